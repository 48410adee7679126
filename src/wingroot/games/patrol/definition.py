"""The patrol's definition."""

from pathlib import Path

from wingroot.engine.definition import GameDefinition, NoOptions, Query
from wingroot.engine.presenter import Presentation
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
from wingroot.games.patrol.ui.board import outlook
from wingroot.games.patrol.ui.commands import COMMAND, TAKE_OFF
from wingroot.games.patrol.umpire.overrides import OVERRIDES, after_override

PRESENTATION = Presentation[Patrol, State, Action, Event](
    tell=lambda game, event, state: log.tell(event, state),
    standing=lambda game, view: debrief.standing(game.rules, view),
    captions=lambda game, view: outlook(game.rules, view),
    situation=lambda game, view: prompts.situation(game.rules, view),
    ask=prompts.ask,
    read=prompts.read,
    advise=hints.advise,
    debrief=lambda game, state, events: debrief.debrief(game.rules, state, events),
)


def chart(game: Patrol, view: State, _: NoOptions) -> object:
    return {"aerodrome": REDCAR, "zones": {name: zone._asdict() for name, zone in ZONES.items()}}


DEFINITION: GameDefinition[Rules, setup.Setup, State, Action, Event] = GameDefinition(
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
    presentation=PRESENTATION,
    kit=KIT,
    bots=bots.BOTS,
    overrides=OVERRIDES,
    after_override=after_override,
    procedures={"takeoff": TAKE_OFF, "command": COMMAND},
    queries={"chart": Query(NoOptions, chart), "orders": Query(prompts.Picking, prompts.choices)},
)
