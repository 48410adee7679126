"""The sortie's entry on the shelf."""

from collections.abc import Sequence
from pathlib import Path

from wingroot.engine.definition import GameDefinition, NoOptions, Query
from wingroot.engine.presenter import Debrief, Line, Question
from wingroot.games.sortie import bots
from wingroot.games.sortie.bots import autopilot
from wingroot.games.sortie.model.actions import Action
from wingroot.games.sortie.model.events import Event
from wingroot.games.sortie.model.settings import Rules
from wingroot.games.sortie.model.setup import Setup, compose
from wingroot.games.sortie.model.state import State
from wingroot.games.sortie.print.kit import kit_of
from wingroot.games.sortie.rules.game import Sortie
from wingroot.games.sortie.rules.scoring import OUTCOMES
from wingroot.games.sortie.ui import board, log, move_preview, prompts
from wingroot.games.sortie.ui.flight_card import FlightCards
from wingroot.games.sortie.umpire.sheet import UMPIRE_PROCEDURES
from wingroot.settings.load import with_changes


class SortiePresenter:
    def __init__(self, game: Sortie) -> None:
        self.game = game

    def tell(self, event: Event, state: State) -> Sequence[Line]:
        return log.tell(event, state)

    def standing(self, view: State) -> str:
        return log.standing(self.game.rules, view)

    def captions(self, view: State) -> list[board.Figures]:
        return board.figures(self.game.rules, view)

    def situation(self, view: State) -> Sequence[str]:
        return prompts.situation(self.game, view)

    def ask(self, view: State) -> Question:
        return prompts.ask(self.game, view)

    def read(self, view: State, typed: str) -> Action:
        return prompts.read(self.game, view, typed)

    def advise(self, view: State, action: Action) -> str:
        return bots.advise(self.game, view, action)

    def debrief(self, state: State, events: Sequence[Event]) -> Debrief:
        return log.debrief(self.game.rules, state, events)


CARDS = FlightCards(lambda: with_changes(DEFINITION))

DEFINITION: GameDefinition[Rules] = GameDefinition(
    name="sortie",
    sheet="Aircraft Movement",
    rules_file=Path(__file__).with_name("rules.toml"),
    rules_type=Rules,
    setup_type=Setup,
    state_type=State,
    action_type=Action,
    event_type=Event,
    game=Sortie,
    scenarios=lambda rules: {key: scenario.name for key, scenario in rules.scenarios.items()},
    setup=compose,
    title=lambda setup: setup.name,
    sides=lambda setup: [side.name for side in setup.sides],
    outcomes=lambda setup: OUTCOMES,
    presenter=SortiePresenter,
    bots=bots.BOTS,
    cards=CARDS,
    kit=kit_of(CARDS),
    umpire_procedures=UMPIRE_PROCEDURES,
    queries={
        "path": Query(move_preview.Pointed, move_preview.find_path),
        "preview": Query(move_preview.Given, move_preview.preview),
        "autopilot": Query(autopilot.Standing, autopilot.follow),
        "fuel": Query(NoOptions, board.turns_home),
    },
)
