"""The tour's definition."""

from collections.abc import Sequence
from pathlib import Path

from wingroot.campaigns.squadron.bots import BOTS
from wingroot.campaigns.squadron.model.actions import Action
from wingroot.campaigns.squadron.model.events import Event
from wingroot.campaigns.squadron.model.settings import Rules
from wingroot.campaigns.squadron.model.setup import SCENARIOS, SIDE_NAMES, Setup
from wingroot.campaigns.squadron.model.state import OUTCOMES, State
from wingroot.campaigns.squadron.print.kit import KIT
from wingroot.campaigns.squadron.rules.game import Squadron
from wingroot.campaigns.squadron.rules.seating import PILOTS
from wingroot.campaigns.squadron.settling import MISSIONS
from wingroot.campaigns.squadron.ui.presentation import PRESENTATION
from wingroot.common.errors import BadInput
from wingroot.engine.definition import GameDefinition
from wingroot.gamekit import ww1


def _setup(rules: Rules, scenario: str, aircraft: Sequence[str]) -> Setup:
    if aircraft:
        raise BadInput("A tour's aircraft are in its rules: set british.aircraft or german.aircraft.")
    return SCENARIOS[scenario]


DEFINITION: GameDefinition[Rules, Setup, State, Action, Event] = GameDefinition(
    name="squadron",
    sheet="",
    rules_file=Path(__file__).with_name("rules.toml"),
    shared_rules=(ww1.RULES,),
    rules_type=Rules,
    setup_type=Setup,
    state_type=State,
    action_type=Action,
    event_type=Event,
    game=Squadron,
    scenarios=lambda rules: {key: each.name for key, each in SCENARIOS.items()},
    setup=_setup,
    title=lambda chosen: chosen.name,
    sides=lambda chosen: SIDE_NAMES,
    outcomes=lambda chosen: OUTCOMES,
    presentation=PRESENTATION,
    pilots=PILOTS,
    missions=MISSIONS,
    kit=KIT,
    bots=BOTS,
    usual_bot="veteran",
)
