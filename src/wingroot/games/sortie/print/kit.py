"""What the sortie's printed pages show."""

from collections.abc import Sequence
from pathlib import Path

from wingroot.engine.definition import Kit
from wingroot.games.sortie.model.aircraft import Kind
from wingroot.games.sortie.model.settings import MOST_A_SIDE, Rules
from wingroot.games.sortie.model.setup import compose
from wingroot.games.sortie.rules.card import LEVELS
from wingroot.games.sortie.rules.game import fields_apart
from wingroot.games.sortie.ui.own_aircraft import FlightCards


def kit_of(cards: FlightCards) -> Kit[Rules]:
    def contents(rules: Rules, own: Sequence[Kind]) -> object:
        return {
            "rules": rules,
            "own": [cards.card(rules, kind) for kind in own],
            "shipped": [cards.card(rules, kind) for kind in cards.shipped()],
            "apart": {key: fields_apart(rules, compose(rules, key, ())) for key in rules.scenarios},
            "levels": LEVELS,
            "flight": MOST_A_SIDE,
        }

    return Kit(Path(__file__).with_name("kit.typ"), contents)
