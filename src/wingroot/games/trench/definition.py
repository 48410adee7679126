"""The trench game's definition."""

from functools import lru_cache
from pathlib import Path

from wingroot.engine.definition import GameDefinition, NoOptions, Query
from wingroot.engine.presenter import Presentation
from wingroot.gamekit import hexes, ww1
from wingroot.gamekit.hexes.planning import Given, Plan
from wingroot.gamekit.ww1.roster import ROSTER
from wingroot.games.trench import bots
from wingroot.games.trench.model import setup
from wingroot.games.trench.model.actions import Action
from wingroot.games.trench.model.events import Event
from wingroot.games.trench.model.settings import Rules
from wingroot.games.trench.model.state import OUTCOMES, State
from wingroot.games.trench.print.kit import KIT
from wingroot.games.trench.rules.game import Trench
from wingroot.games.trench.ui import debrief, hints, log, prompts
from wingroot.games.trench.ui.board import captions
from wingroot.games.trench.ui.commands import ATTACK
from wingroot.games.trench.ui.move_preview import planner
from wingroot.games.trench.umpire.overrides import OVERRIDES, after_override
from wingroot.games.trench.umpire.sheet import UMPIRE_PROCEDURES

PRESENTATION = Presentation[Trench, State, Action, Event](
    tell=lambda game, event, state: [log.tell(game.rules, event, state)],
    standing=lambda game, view: debrief.standing(game.rules, view),
    captions=lambda game, view: captions(game.rules, view),
    situation=lambda game, view: prompts.situation(game.rules, view),
    ask=prompts.ask,
    read=lambda game, view, typed: prompts.read(view, typed),
    advise=hints.advise,
    debrief=lambda game, state, events: debrief.debrief(game.rules, state, events),
)


# Every screen at a table asks this of the same position.
@lru_cache(maxsize=16)
def reach(game: Trench, view: State, _: NoOptions) -> list[Plan]:
    return [] if view.outcome or view.crossed else planner(game, view).reach()


def preview(game: Trench, view: State, given: Given) -> Plan:
    return planner(game, view).preview(given)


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
    scenarios=lambda rules: {key: each.name for key, each in setup.SCENARIOS.items()},
    setup=setup.choose,
    title=lambda chosen: chosen.name,
    sides=lambda chosen: ["The flight" if len(chosen.aircraft) > 1 else "The pilot"],
    outcomes=lambda chosen: OUTCOMES,
    presentation=PRESENTATION,
    kit=KIT,
    bots=bots.BOTS,
    aircraft=ROSTER,
    umpire_procedures=UMPIRE_PROCEDURES,
    overrides=OVERRIDES,
    after_override=after_override,
    procedures={"attack": ATTACK},
    queries={"reach": Query(NoOptions, reach), "preview": Query(Given, preview)},
)
