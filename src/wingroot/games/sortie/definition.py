"""The sortie's definition."""

from pathlib import Path

from wingroot.engine.definition import GameDefinition, NoOptions, Query
from wingroot.engine.presenter import Presentation
from wingroot.games.sortie import bots
from wingroot.games.sortie.analysis.pointing import Pointed
from wingroot.games.sortie.bots import autopilot
from wingroot.games.sortie.bots.standing_orders import STANDING_ORDERS
from wingroot.games.sortie.model.actions import Action
from wingroot.games.sortie.model.events import Event
from wingroot.games.sortie.model.settings import Rules
from wingroot.games.sortie.model.setup import Setup, compose
from wingroot.games.sortie.model.state import State
from wingroot.games.sortie.print.kit import kit_of
from wingroot.games.sortie.rules.game import Sortie
from wingroot.games.sortie.rules.scoring import OUTCOMES
from wingroot.games.sortie.ui import board, debrief, hints, log, move_preview, prompts
from wingroot.games.sortie.ui.own_aircraft import FlightCards, aircraft_source
from wingroot.games.sortie.ui.pilots import PILOTS
from wingroot.games.sortie.umpire.sheet import UMPIRE_PROCEDURES
from wingroot.games.sortie.upgrades import UPGRADES
from wingroot.settings.load import with_changes

PRESENTATION = Presentation[Sortie, State, Action, Event](
    tell=log.tell,
    standing=log.standing,
    captions=board.captions,
    situation=prompts.situation,
    ask=prompts.ask,
    read=prompts.read,
    advise=hints.advise,
    debrief=debrief.debrief,
    tallies=debrief.tallies,
)


CARDS = FlightCards(lambda: with_changes(DEFINITION))

DEFINITION: GameDefinition[Rules, Setup, State, Action, Event] = GameDefinition(
    name="sortie",
    sheet="Aircraft Movement",
    rules_file=Path(__file__).with_name("rules.toml"),
    rules_type=Rules,
    setup_type=Setup,
    state_type=State,
    action_type=Action,
    event_type=Event,
    game=Sortie,
    scenarios=lambda rules: {key: scenario.name for key, scenario in rules.scenarios.items()},
    setup=compose,
    title=lambda setup: setup.name,
    sides=lambda setup: [side.name for side in setup.sides],
    outcomes=lambda setup: OUTCOMES,
    presentation=PRESENTATION,
    pilots=PILOTS,
    bots=bots.BOTS,
    aircraft=aircraft_source(CARDS),
    kit=kit_of(CARDS),
    umpire_procedures=UMPIRE_PROCEDURES,
    standing_orders=STANDING_ORDERS,
    upgrades=UPGRADES,
    queries={
        "path": Query(Pointed, move_preview.find_path),
        "preview": Query(move_preview.Given, move_preview.preview),
        "autopilot": Query(autopilot.StandingOrder, autopilot.follow),
        "shots": Query(NoOptions, move_preview.find_shots),
        "fuel": Query(NoOptions, board.turns_home),
    },
)
