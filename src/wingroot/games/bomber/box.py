"""The bomber's entry on the shelf."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from wingroot.core.bots import AnyOption
from wingroot.core.box import Box, NoOptions, Query
from wingroot.core.telling import Debrief, Line, Question
from wingroot.games import hexes
from wingroot.games.bomber import advice, debrief, narration, outlook, questions, raid, setup
from wingroot.games.bomber.ace import Ace
from wingroot.games.bomber.actions import Action
from wingroot.games.bomber.captions import Captions
from wingroot.games.bomber.desk import DESK
from wingroot.games.bomber.dials import RAID_DIALS, after_override
from wingroot.games.bomber.ending import OUTCOMES
from wingroot.games.bomber.events import Event
from wingroot.games.bomber.game import Bomber
from wingroot.games.bomber.kit import KIT
from wingroot.games.bomber.marks import planner
from wingroot.games.bomber.procedures import HIT
from wingroot.games.bomber.rules import Rules
from wingroot.games.bomber.state import State
from wingroot.games.bomber.veteran import Veteran
from wingroot.games.hexes.planning import Given, Plan


class BomberVoice:
    def __init__(self, game: Bomber) -> None:
        self.game = game

    def tell(self, event: Event, state: State) -> Sequence[Line]:
        return [narration.tell(event, state)]

    def standing(self, view: State) -> str:
        return debrief.standing(self.game.rules, view)

    def captions(self, view: State) -> Captions:
        return outlook.captions(self.game.rules, view)

    def situation(self, view: State) -> Sequence[str]:
        return questions.situation(self.game.rules, view)

    def ask(self, view: State) -> Question:
        return questions.ask(self.game, view)

    def read(self, view: State, typed: str) -> Action:
        return questions.read(view, typed)

    def advise(self, view: State, action: Action) -> str:
        return advice.advise(self.game.rules, view, action)

    def debrief(self, state: State, events: Sequence[Event]) -> Debrief:
        return debrief.debrief(self.game.rules, state, events)


# Every screen at a table asks this of the same position.
@lru_cache(maxsize=16)
def reach(game: Bomber, view: State, _: NoOptions) -> list[Plan]:
    if view.phase != "move" or raid.grounded(game.rules, view):
        return []
    return planner(game.rules, view).reach()


def preview(game: Bomber, view: State, given: Given) -> Plan:
    return planner(game.rules, view).preview(given)


BOX = Box(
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
    voice=BomberVoice,
    kit=KIT,
    bots={"random": AnyOption, "veteran": Veteran, "ace": Ace},
    shared_rules=(hexes.RULES,),
    desk=DESK,
    dials=RAID_DIALS,
    after_override=after_override,
    procedures={"hit": HIT},
    queries={"reach": Query(NoOptions, reach), "preview": Query(Given, preview)},
)
