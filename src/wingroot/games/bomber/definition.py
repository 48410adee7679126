"""The bomber's definition."""

from pathlib import Path

from wingroot.engine.definition import GameDefinition, NoOptions, Query
from wingroot.engine.presenter import Presentation
from wingroot.gamekit import hexes
from wingroot.gamekit.hexes.planning import Given
from wingroot.games.bomber.bots import BOTS
from wingroot.games.bomber.model import setup
from wingroot.games.bomber.model.actions import Action
from wingroot.games.bomber.model.events import Event
from wingroot.games.bomber.model.settings import Rules
from wingroot.games.bomber.model.state import State
from wingroot.games.bomber.print.kit import KIT
from wingroot.games.bomber.rules.game import Bomber
from wingroot.games.bomber.rules.scoring import OUTCOMES
from wingroot.games.bomber.ui import board, debrief, hints, log, prompts
from wingroot.games.bomber.ui.commands import FIGHTER, HIT
from wingroot.games.bomber.ui.move_preview import preview, reach
from wingroot.games.bomber.umpire.overrides import RAID_OVERRIDES, after_override
from wingroot.games.bomber.umpire.sheet import UMPIRE_PROCEDURES
from wingroot.games.bomber.upgrades import UPGRADES

PRESENTATION = Presentation[Bomber, State, Action, Event](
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
    name="bomber",
    sheet="An untitled damage chart for a twin-engined bomber",
    rules_file=Path(__file__).with_name("rules.toml"),
    rules_type=Rules,
    setup_type=setup.Setup,
    state_type=State,
    action_type=Action,
    event_type=Event,
    game=Bomber,
    scenarios=lambda rules: {key: each.name for key, each in (setup.SCENARIOS | rules.scenarios).items()},
    setup=setup.choose,
    title=lambda chosen: chosen.name,
    sides=lambda chosen: [f"{chosen.crew[0]}'s crew"],
    outcomes=lambda chosen: OUTCOMES,
    presentation=PRESENTATION,
    kit=KIT,
    bots=BOTS,
    shared_rules=(hexes.RULES,),
    umpire_procedures=UMPIRE_PROCEDURES,
    overrides=RAID_OVERRIDES,
    after_override=after_override,
    procedures={"hit": HIT, "fighter": FIGHTER},
    queries={"reach": Query(NoOptions, reach), "preview": Query(Given, preview)},
    upgrades=UPGRADES,
)
