"""The bomber's entry on the shelf."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from wingroot.engine.definition import GameDefinition, NoOptions, Query
from wingroot.engine.presenter import Debrief, Line, Question
from wingroot.engine.random_bot import AnyOption
from wingroot.gamekit import hexes
from wingroot.gamekit.hexes.planning import Given, Plan
from wingroot.games.bomber.bots.ace import Ace
from wingroot.games.bomber.bots.veteran import Veteran
from wingroot.games.bomber.model import setup
from wingroot.games.bomber.model.actions import Action
from wingroot.games.bomber.model.events import Event
from wingroot.games.bomber.model.settings import Rules
from wingroot.games.bomber.model.state import State
from wingroot.games.bomber.print.kit import KIT
from wingroot.games.bomber.rules import mission
from wingroot.games.bomber.rules.ending import OUTCOMES
from wingroot.games.bomber.rules.game import Bomber
from wingroot.games.bomber.ui import board, debrief, hints, log, prompts
from wingroot.games.bomber.ui.board_types import Captions
from wingroot.games.bomber.ui.commands import HIT
from wingroot.games.bomber.ui.move_preview import planner
from wingroot.games.bomber.umpire.overrides import RAID_DIALS, after_override
from wingroot.games.bomber.umpire.sheet import UMPIRE_PROCEDURES


class BomberPresenter:
    def __init__(self, game: Bomber) -> None:
        self.game = game

    def tell(self, event: Event, state: State) -> Sequence[Line]:
        return [log.tell(event, state)]

    def standing(self, view: State) -> str:
        return debrief.standing(self.game.rules, view)

    def captions(self, view: State) -> Captions:
        return board.captions(self.game.rules, view)

    def situation(self, view: State) -> Sequence[str]:
        return prompts.situation(self.game.rules, view)

    def ask(self, view: State) -> Question:
        return prompts.ask(self.game, view)

    def read(self, view: State, typed: str) -> Action:
        return prompts.read(view, typed)

    def advise(self, view: State, action: Action) -> str:
        return hints.advise(self.game.rules, view, action)

    def debrief(self, state: State, events: Sequence[Event]) -> Debrief:
        return debrief.debrief(self.game.rules, state, events)


# Every screen at a table asks this of the same position.
@lru_cache(maxsize=16)
def reach(game: Bomber, view: State, _: NoOptions) -> list[Plan]:
    if view.phase != "move" or mission.grounded(game.rules, view):
        return []
    return planner(game.rules, view).reach()


def preview(game: Bomber, view: State, given: Given) -> Plan:
    return planner(game.rules, view).preview(given)


DEFINITION = GameDefinition(
    name="bomber",
    sheet="An untitled damage chart for a twin-engined bomber",
    rules_file=Path(__file__).with_name("rules.toml"),
    rules_type=Rules,
    setup_type=setup.Setup,
    state_type=State,
    action_type=Action,
    event_type=Event,
    game=Bomber,
    scenarios=lambda rules: {key: each.name for key, each in setup.SCENARIOS.items()},
    setup=setup.choose,
    title=lambda chosen: chosen.name,
    sides=lambda chosen: [f"{chosen.crew[0]}'s crew"],
    outcomes=lambda chosen: OUTCOMES,
    presenter=BomberPresenter,
    kit=KIT,
    bots={"random": AnyOption, "veteran": Veteran, "ace": Ace},
    shared_rules=(hexes.RULES,),
    umpire_procedures=UMPIRE_PROCEDURES,
    overrides=RAID_DIALS,
    after_override=after_override,
    procedures={"hit": HIT},
    queries={"reach": Query(NoOptions, reach), "preview": Query(Given, preview)},
)
