"""The dogfight's entry on the shelf."""

from collections.abc import Sequence
from pathlib import Path

from wingroot.common.words import ORDINALS
from wingroot.engine.definition import GameDefinition, NoOptions, Query
from wingroot.engine.presenter import Debrief, Line, Question
from wingroot.gamekit import ww1
from wingroot.gamekit.ww1.roster import read_types
from wingroot.games.dogfight import bots
from wingroot.games.dogfight.model.actions import Action
from wingroot.games.dogfight.model.events import Event
from wingroot.games.dogfight.model.settings import Rules
from wingroot.games.dogfight.model.setup import Setup
from wingroot.games.dogfight.model.state import State
from wingroot.games.dogfight.print.kit import KIT
from wingroot.games.dogfight.rules.game import Dogfight
from wingroot.games.dogfight.rules.scenarios import compose
from wingroot.games.dogfight.ui import log, move_preview, prompts
from wingroot.games.dogfight.ui.commands import SHOT, judge_move
from wingroot.games.dogfight.ui.debrief import debrief, standing
from wingroot.games.dogfight.umpire.sheet import UMPIRE_PROCEDURES


class DogfightPresenter:
    def __init__(self, game: Dogfight) -> None:
        self.game = game

    def tell(self, event: Event, state: State) -> Sequence[Line]:
        return log.tell(event, state, self.game.rules.modifiers_per_gun)

    def standing(self, view: State) -> str:
        return standing(self.game, view)

    def captions(self, view: State) -> None:
        return None

    def situation(self, view: State) -> Sequence[str]:
        return prompts.situation(self.game, view)

    def ask(self, view: State) -> Question:
        return prompts.ask(self.game, view)

    def read(self, view: State, typed: str) -> Action:
        return prompts.read(view, typed)

    def advise(self, view: State, action: Action) -> str:
        return prompts.advise(self.game, view, action)

    def debrief(self, state: State, events: Sequence[Event]) -> Debrief:
        return debrief(self.game, state, events)


DEFINITION = GameDefinition(
    name="dogfight",
    sheet="Simple World War One Aerial Rules",
    rules_file=Path(__file__).with_name("rules.toml"),
    shared_rules=(ww1.RULES,),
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
    presenter=DogfightPresenter,
    bots={"random": bots.RandomPilot, "veteran": bots.veteran, "ace": bots.ace},
    read_roster=lambda rules, data, options: read_types(rules.aircraft, data, options),
    procedures={"shot": SHOT},
    umpire_procedures=UMPIRE_PROCEDURES,
    queries={
        "reach": Query(NoOptions, move_preview.reach),
        "path": Query(move_preview.Pointed, move_preview.find_path),
        "preview": Query(move_preview.Written, move_preview.preview),
    },
    kit=KIT,
    judge_move=judge_move,
)
