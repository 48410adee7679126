"""The trench game's entry on the shelf."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from wingroot.core.box import Box, NoOptions, Query
from wingroot.core.telling import Debrief, Line, Question
from wingroot.games import hexes, roster
from wingroot.games.hexes.planning import Given, Plan
from wingroot.games.roster.spreadsheet import read_types
from wingroot.games.trench import advice, bots, debrief, narration, questions, setup
from wingroot.games.trench.actions import Action
from wingroot.games.trench.captions import Captions, captions
from wingroot.games.trench.desk import DESK
from wingroot.games.trench.dials import DIALS, after_override
from wingroot.games.trench.events import Event
from wingroot.games.trench.game import Trench
from wingroot.games.trench.kit import KIT
from wingroot.games.trench.marks import planner
from wingroot.games.trench.procedures import ATTACK
from wingroot.games.trench.rules import Rules
from wingroot.games.trench.state import OUTCOMES, State


class TrenchVoice:
    def __init__(self, game: Trench) -> None:
        self.game = game

    def tell(self, event: Event, state: State) -> Sequence[Line]:
        return [narration.tell(self.game.rules, event, state)]

    def standing(self, view: State) -> str:
        return debrief.standing(self.game.rules, view)

    def captions(self, view: State) -> Captions:
        return captions(self.game.rules, view)

    def situation(self, view: State) -> Sequence[str]:
        return questions.situation(self.game.rules, view)

    def ask(self, view: State) -> Question:
        return questions.ask(self.game, view)

    def read(self, view: State, typed: str) -> Action:
        return questions.read(view, typed)

    def advise(self, view: State, action: Action) -> str:
        return advice.advise(self.game, view, action)

    def debrief(self, state: State, events: Sequence[Event]) -> Debrief:
        return debrief.debrief(self.game.rules, state, events)


# Every screen at a table asks this of the same position.
@lru_cache(maxsize=16)
def reach(game: Trench, view: State, _: NoOptions) -> list[Plan]:
    return [] if view.outcome or view.crossed else planner(game, view).reach()


def preview(game: Trench, view: State, given: Given) -> Plan:
    return planner(game, view).preview(given)


BOX = Box(
    name="trench",
    sheet="Trench Strafing Rules Draft",
    rules_file=Path(__file__).with_name("rules.toml"),
    shared_rules=(hexes.RULES, roster.RULES),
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
    voice=TrenchVoice,
    kit=KIT,
    bots=bots.BOTS,
    read_roster=lambda rules, data, options: read_types(rules.aircraft, data, options),
    desk=DESK,
    dials=DIALS,
    after_override=after_override,
    procedures={"attack": ATTACK},
    queries={"reach": Query(NoOptions, reach), "preview": Query(Given, preview)},
)
