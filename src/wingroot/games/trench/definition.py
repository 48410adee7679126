"""The trench game's entry on the shelf."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from wingroot.engine.definition import GameDefinition, NoOptions, Query
from wingroot.engine.presenter import Debrief, Line, Question
from wingroot.gamekit import hexes, ww1
from wingroot.gamekit.hexes.planning import Given, Plan
from wingroot.gamekit.ww1.roster import read_types
from wingroot.games.trench import bots
from wingroot.games.trench.model import setup
from wingroot.games.trench.model.actions import Action
from wingroot.games.trench.model.events import Event
from wingroot.games.trench.model.settings import Rules
from wingroot.games.trench.model.state import OUTCOMES, State
from wingroot.games.trench.print.kit import KIT
from wingroot.games.trench.rules.game import Trench
from wingroot.games.trench.ui import debrief, hints, log, prompts
from wingroot.games.trench.ui.board import Captions, captions
from wingroot.games.trench.ui.commands import ATTACK
from wingroot.games.trench.ui.move_preview import planner
from wingroot.games.trench.umpire.overrides import OVERRIDES, after_override
from wingroot.games.trench.umpire.sheet import UMPIRE_PROCEDURES


class TrenchPresenter:
    def __init__(self, game: Trench) -> None:
        self.game = game

    def tell(self, event: Event, state: State) -> Sequence[Line]:
        return [log.tell(self.game.rules, event, state)]

    def standing(self, view: State) -> str:
        return debrief.standing(self.game.rules, view)

    def captions(self, view: State) -> Captions:
        return captions(self.game.rules, view)

    def situation(self, view: State) -> Sequence[str]:
        return prompts.situation(self.game.rules, view)

    def ask(self, view: State) -> Question:
        return prompts.ask(self.game, view)

    def read(self, view: State, typed: str) -> Action:
        return prompts.read(view, typed)

    def advise(self, view: State, action: Action) -> str:
        return hints.advise(self.game, view, action)

    def debrief(self, state: State, events: Sequence[Event]) -> Debrief:
        return debrief.debrief(self.game.rules, state, events)


# Every screen at a table asks this of the same position.
@lru_cache(maxsize=16)
def reach(game: Trench, view: State, _: NoOptions) -> list[Plan]:
    return [] if view.outcome or view.crossed else planner(game, view).reach()


def preview(game: Trench, view: State, given: Given) -> Plan:
    return planner(game, view).preview(given)


DEFINITION = GameDefinition(
    name="trench",
    sheet="Trench Strafing Rules Draft",
    rules_file=Path(__file__).with_name("rules.toml"),
    shared_rules=(hexes.RULES, ww1.RULES),
    rules_type=Rules,
    setup_type=setup.Setup,
    state_type=State,
    action_type=Action,
    event_type=Event,
    game=Trench,
    scenarios=lambda rules: {key: each.name for key, each in setup.SCENARIOS.items()},
    setup=setup.choose,
    title=lambda chosen: chosen.name,
    sides=lambda chosen: ["The flight" if len(chosen.aircraft) > 1 else "The pilot"],
    outcomes=lambda chosen: OUTCOMES,
    presenter=TrenchPresenter,
    kit=KIT,
    bots=bots.BOTS,
    read_roster=lambda rules, data, options: read_types(rules.aircraft, data, options),
    umpire_procedures=UMPIRE_PROCEDURES,
    overrides=OVERRIDES,
    after_override=after_override,
    procedures={"attack": ATTACK},
    queries={"reach": Query(NoOptions, reach), "preview": Query(Given, preview)},
)
