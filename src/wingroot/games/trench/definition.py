"""The trench game's definition."""

from pathlib import Path

from wingroot.engine.definition import GameDefinition, NoOptions, Query
from wingroot.engine.presenter import Presentation
from wingroot.gamekit import hexes, ww1
from wingroot.gamekit.hexes.planning import Given
from wingroot.gamekit.ww1.roster import ROSTER
from wingroot.games.trench import bots
from wingroot.games.trench.bots.standing_orders import STANDING_ORDERS
from wingroot.games.trench.model import setup
from wingroot.games.trench.model.actions import Action
from wingroot.games.trench.model.events import Event
from wingroot.games.trench.model.settings import Rules
from wingroot.games.trench.model.state import OUTCOMES, State
from wingroot.games.trench.print.kit import KIT
from wingroot.games.trench.rules.game import Trench
from wingroot.games.trench.ui import board, debrief, hints, log, move_preview, prompts
from wingroot.games.trench.ui.commands import ATTACK, FIRE
from wingroot.games.trench.ui.pilots import PILOTS
from wingroot.games.trench.umpire.overrides import OVERRIDES, after_override
from wingroot.games.trench.umpire.sheet import UMPIRE_PROCEDURES
from wingroot.games.trench.upgrades import UPGRADES

PRESENTATION = Presentation[Trench, State, Action, Event](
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
    scenarios=lambda rules: {key: each.name for key, each in (setup.SCENARIOS | rules.scenarios).items()},
    setup=setup.choose,
    title=lambda chosen: chosen.name,
    sides=lambda chosen: ["The flight" if len(chosen.aircraft) > 1 else "The pilot"],
    outcomes=lambda chosen: OUTCOMES,
    presentation=PRESENTATION,
    pilots=PILOTS,
    kit=KIT,
    bots=bots.BOTS,
    aircraft=ROSTER,
    umpire_procedures=UMPIRE_PROCEDURES,
    overrides=OVERRIDES,
    after_override=after_override,
    procedures={"attack": ATTACK, "fire": FIRE},
    queries={"reach": Query(NoOptions, move_preview.reach), "preview": Query(Given, move_preview.preview)},
    standing_orders=STANDING_ORDERS,
    upgrades=UPGRADES,
)
