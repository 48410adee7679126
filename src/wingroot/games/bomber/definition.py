"""The bomber's definition."""

from functools import lru_cache
from pathlib import Path

from wingroot.engine.definition import GameDefinition, NoOptions, Query
from wingroot.engine.presenter import Presentation
from wingroot.engine.random_bot import AnyOption
from wingroot.gamekit import hexes
from wingroot.gamekit.hexes.planning import Given, Plan
from wingroot.games.bomber.bots.ace import Ace
from wingroot.games.bomber.bots.veteran import Veteran
from wingroot.games.bomber.model import setup
from wingroot.games.bomber.model.actions import Action
from wingroot.games.bomber.model.events import Event
from wingroot.games.bomber.model.settings import Rules
from wingroot.games.bomber.model.state import State
from wingroot.games.bomber.print.kit import KIT
from wingroot.games.bomber.rules import mission
from wingroot.games.bomber.rules.ending import OUTCOMES
from wingroot.games.bomber.rules.game import Bomber
from wingroot.games.bomber.ui import board, debrief, hints, log, prompts
from wingroot.games.bomber.ui.commands import HIT
from wingroot.games.bomber.ui.move_preview import planner
from wingroot.games.bomber.umpire.overrides import RAID_DIALS, after_override
from wingroot.games.bomber.umpire.sheet import UMPIRE_PROCEDURES

PRESENTATION = Presentation[Bomber, State, Action, Event](
    tell=lambda game, event, state: [log.tell(event, state)],
    standing=lambda game, view: debrief.standing(game.rules, view),
    captions=lambda game, view: board.captions(game.rules, view),
    situation=lambda game, view: prompts.situation(game.rules, view),
    ask=prompts.ask,
    read=lambda game, view, typed: prompts.read(view, typed),
    advise=lambda game, view, action: hints.advise(game.rules, view, action),
    debrief=lambda game, state, events: debrief.debrief(game.rules, state, events),
)


# Every screen at a table asks this of the same position.
@lru_cache(maxsize=16)
def reach(game: Bomber, view: State, _: NoOptions) -> list[Plan]:
    if view.phase != "move" or mission.grounded(game.rules, view):
        return []
    return planner(game.rules, view).reach()


def preview(game: Bomber, view: State, given: Given) -> Plan:
    return planner(game.rules, view).preview(given)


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
    scenarios=lambda rules: {key: each.name for key, each in setup.SCENARIOS.items()},
    setup=setup.choose,
    title=lambda chosen: chosen.name,
    sides=lambda chosen: [f"{chosen.crew[0]}'s crew"],
    outcomes=lambda chosen: OUTCOMES,
    presentation=PRESENTATION,
    kit=KIT,
    bots={"random": AnyOption, "veteran": Veteran, "ace": Ace},
    shared_rules=(hexes.RULES,),
    umpire_procedures=UMPIRE_PROCEDURES,
    overrides=RAID_DIALS,
    after_override=after_override,
    procedures={"hit": HIT},
    queries={"reach": Query(NoOptions, reach), "preview": Query(Given, preview)},
)
