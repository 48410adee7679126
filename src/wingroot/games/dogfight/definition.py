"""The dogfight's definition."""

from pathlib import Path

from wingroot.common.words import ORDINALS
from wingroot.engine.course import Course
from wingroot.engine.definition import GameDefinition, NoOptions, Query
from wingroot.engine.presenter import Presentation
from wingroot.gamekit import ww1
from wingroot.gamekit.ww1.roster import ROSTER
from wingroot.games.dogfight.bots import BOTS
from wingroot.games.dogfight.bots.standing_orders import STANDING_ORDERS
from wingroot.games.dogfight.model.actions import Action
from wingroot.games.dogfight.model.events import Event
from wingroot.games.dogfight.model.settings import Rules
from wingroot.games.dogfight.model.setup import Setup
from wingroot.games.dogfight.model.state import State
from wingroot.games.dogfight.print.kit import KIT
from wingroot.games.dogfight.rules.game import Dogfight
from wingroot.games.dogfight.rules.scenarios import compose
from wingroot.games.dogfight.ui import board, hints, move_preview, prompts, story
from wingroot.games.dogfight.ui.commands import SHOT, judge_move
from wingroot.games.dogfight.ui.debrief import debrief, tallies
from wingroot.games.dogfight.ui.pilots import PILOTS
from wingroot.games.dogfight.umpire.sheet import UMPIRE_PROCEDURES
from wingroot.games.dogfight.upgrades import UPGRADES

PRESENTATION = Presentation[Dogfight, State, Action, Event](
    tell=story.tell,
    standing=board.standing,
    captions=board.captions,
    situation=board.situation,
    ask=prompts.ask,
    read=prompts.read,
    advise=hints.advise,
    debrief=debrief,
    tallies=tallies,
)


DEFINITION: GameDefinition[Rules, Setup, State, Action, Event] = GameDefinition(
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
    presentation=PRESENTATION,
    pilots=PILOTS,
    bots=BOTS,
    usual_bot="veteran",
    course=Course(  # D31
        lesson="first_flight",
        afterwards="melee",
        sequels=("balloon", "patrols", "rescue", "fifth_kill", "bounce"),
    ),
    aircraft=ROSTER,
    procedures={"shot": SHOT},
    umpire_procedures=UMPIRE_PROCEDURES,
    queries={
        "reach": Query(NoOptions, move_preview.reach),
        "path": Query(move_preview.Pointed, move_preview.find_path),
        "preview": Query(move_preview.Written, move_preview.preview),
    },
    standing_orders=STANDING_ORDERS,
    upgrades=UPGRADES,
    kit=KIT,
    judge_move=judge_move,
)
