"""The patrol's entry on the shelf."""

from collections.abc import Sequence
from pathlib import Path

from wingroot.engine.definition import GameDefinition, NoOptions, Query
from wingroot.engine.presenter import Debrief, Line, Question
from wingroot.games.patrol import bots
from wingroot.games.patrol.model import setup
from wingroot.games.patrol.model.actions import Action
from wingroot.games.patrol.model.events import Event
from wingroot.games.patrol.model.settings import Rules
from wingroot.games.patrol.model.state import State
from wingroot.games.patrol.model.zones import REDCAR, ZONES
from wingroot.games.patrol.print.kit import KIT
from wingroot.games.patrol.rules.ending import OUTCOMES
from wingroot.games.patrol.rules.game import Patrol
from wingroot.games.patrol.ui import debrief, hints, log, prompts
from wingroot.games.patrol.ui.board import Outlook, outlook
from wingroot.games.patrol.ui.commands import COMMAND, TAKE_OFF
from wingroot.games.patrol.umpire.overrides import OVERRIDES, after_override


class PatrolPresenter:
    def __init__(self, game: Patrol) -> None:
        self.game = game

    def tell(self, event: Event, state: State) -> Sequence[Line]:
        return log.tell(event, state)

    def standing(self, view: State) -> str:
        return debrief.standing(self.game.rules, view)

    def captions(self, view: State) -> Outlook:
        return outlook(self.game.rules, view)

    def situation(self, view: State) -> Sequence[str]:
        return prompts.situation(self.game.rules, view)

    def ask(self, view: State) -> Question:
        return prompts.ask(self.game, view)

    def read(self, view: State, typed: str) -> Action:
        return prompts.read(self.game, view, typed)

    def advise(self, view: State, action: Action) -> str:
        return hints.advise(self.game, view, action)

    def debrief(self, state: State, events: Sequence[Event]) -> Debrief:
        return debrief.debrief(self.game.rules, state, events)


def chart(game: Patrol, view: State, _: NoOptions) -> object:
    return {"aerodrome": REDCAR, "zones": {name: zone._asdict() for name, zone in ZONES.items()}}


DEFINITION = GameDefinition(
    name="patrol",
    sheet="What a Handley Page!",
    rules_file=Path(__file__).with_name("rules.toml"),
    rules_type=Rules,
    setup_type=setup.Setup,
    state_type=State,
    action_type=Action,
    event_type=Event,
    game=Patrol,
    scenarios=lambda rules: {key: each.name for key, each in setup.SCENARIOS.items()},
    setup=setup.choose,
    title=lambda chosen: chosen.name,
    sides=lambda chosen: [chosen.serial],
    outcomes=lambda chosen: OUTCOMES,
    presenter=PatrolPresenter,
    kit=KIT,
    bots=bots.BOTS,
    overrides=OVERRIDES,
    after_override=after_override,
    procedures={"takeoff": TAKE_OFF, "command": COMMAND},
    queries={"chart": Query(NoOptions, chart), "orders": Query(prompts.Picking, prompts.choices)},
)
