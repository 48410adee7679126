"""The dogfight's entry on the shelf."""

from collections.abc import Sequence
from pathlib import Path

from wingroot.core.box import Box, NoOptions, Query
from wingroot.core.telling import Debrief, Line, Question
from wingroot.core.words import ORDINALS
from wingroot.games import roster
from wingroot.games.dogfight import bots, narration, preview, questions
from wingroot.games.dogfight.actions import Action
from wingroot.games.dogfight.debrief import debrief, standing
from wingroot.games.dogfight.desk import DESK
from wingroot.games.dogfight.events import Event
from wingroot.games.dogfight.game import Dogfight
from wingroot.games.dogfight.kit import KIT
from wingroot.games.dogfight.procedures import SHOT, judge_move
from wingroot.games.dogfight.rules import Rules
from wingroot.games.dogfight.scenarios import compose
from wingroot.games.dogfight.setup import Setup
from wingroot.games.dogfight.state import State
from wingroot.games.roster.spreadsheet import read_types


class DogfightVoice:
    def __init__(self, game: Dogfight) -> None:
        self.game = game

    def tell(self, event: Event, state: State) -> Sequence[Line]:
        return narration.tell(event, state, self.game.rules.modifiers_per_gun)

    def standing(self, view: State) -> str:
        return standing(self.game, view)

    def captions(self, view: State) -> None:
        return None

    def situation(self, view: State) -> Sequence[str]:
        return questions.situation(self.game, view)

    def ask(self, view: State) -> Question:
        return questions.ask(self.game, view)

    def read(self, view: State, typed: str) -> Action:
        return questions.read(view, typed)

    def advise(self, view: State, action: Action) -> str:
        return questions.advise(self.game, view, action)

    def debrief(self, state: State, events: Sequence[Event]) -> Debrief:
        return debrief(self.game, state, events)


BOX = Box(
    name="dogfight",
    sheet="Simple World War One Aerial Rules",
    rules_file=Path(__file__).with_name("rules.toml"),
    shared_rules=(roster.RULES,),
    rules_type=Rules,
    setup_type=Setup,
    state_type=State,
    action_type=Action,
    event_type=Event,
    game=Dogfight,
    scenarios=lambda rules: {key: setup.name for key, setup in rules.scenarios.items()},
    setup=compose,
    title=lambda setup: setup.name,
    sides=lambda setup: [side.name for side in setup.sides],
    outcomes=lambda setup: (*ORDINALS[: len(setup.sides)], "draw"),
    voice=DogfightVoice,
    bots={"random": bots.RandomPilot, "veteran": bots.veteran, "ace": bots.ace},
    read_roster=lambda rules, data, options: read_types(rules.aircraft, data, options),
    procedures={"shot": SHOT},
    desk=DESK,
    queries={
        "reach": Query(NoOptions, preview.reach),
        "path": Query(preview.Pointed, preview.find_path),
        "preview": Query(preview.Written, preview.preview),
    },
    kit=KIT,
    judge_move=judge_move,
)
