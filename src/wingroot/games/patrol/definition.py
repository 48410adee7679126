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
from wingroot.games.patrol.print.kit import KIT
from wingroot.games.patrol.rules.game import Patrol
from wingroot.games.patrol.rules.scoring import OUTCOMES
from wingroot.games.patrol.ui import board, debrief, hints, log, prompts
from wingroot.games.patrol.ui.commands import COMMAND, TAKE_OFF
from wingroot.games.patrol.umpire.overrides import OVERRIDES, after_override
from wingroot.games.patrol.upgrades import UPGRADES

PRESENTATION = Presentation[Patrol, State, Action, Event](
    tell=log.tell,
    standing=debrief.standing,
    captions=board.captions,
    situation=prompts.situation,
    ask=prompts.ask,
    read=prompts.read,
    advise=hints.advise,
    debrief=debrief.debrief,
)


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
    scenarios=lambda rules: {key: each.name for key, each in (setup.SCENARIOS | rules.scenarios).items()},
    setup=setup.choose,
    title=lambda chosen: chosen.name,
    sides=lambda chosen: [chosen.serial],
    outcomes=lambda chosen: OUTCOMES,
    presentation=PRESENTATION,
    kit=KIT,
    upgrades=UPGRADES,
    bots=bots.BOTS,
    overrides=OVERRIDES,
    after_override=after_override,
    procedures={"takeoff": TAKE_OFF, "command": COMMAND},
    queries={"chart": Query(NoOptions, board.chart), "orders": Query(prompts.Picking, prompts.choices)},
)
