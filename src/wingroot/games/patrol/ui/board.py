"""What the instruments, the chart and the cards show: worked out here, so that the page need not."""

from msgspec import Struct

from wingroot.common.words import listed
from wingroot.engine.definition import NoOptions
from wingroot.games.patrol.analysis.estimates import likely_fuel_home, needs_nursing, planned_route
from wingroot.games.patrol.model import deck
from wingroot.games.patrol.model.actions import Nurse
from wingroot.games.patrol.model.missions import MISSIONS, Mission
from wingroot.games.patrol.model.settings import Rules
from wingroot.games.patrol.model.state import State
from wingroot.games.patrol.model.zones import HOME, REDCAR, ZONES, Zone, route
from wingroot.games.patrol.rules import conditions
from wingroot.games.patrol.rules.game import Patrol
from wingroot.games.patrol.rules.scoring import score_factor
from wingroot.games.patrol.ui.card_words import as_drawn, doing
from wingroot.games.patrol.ui.words import (
    weather_words,
)


class Chart(Struct, frozen=True):
    aerodrome: tuple[float, float]
    zones: dict[str, Zone]


class CardFace(Struct, frozen=True):
    number: int
    name: str
    kind: str
    text: str
    fresh: bool


class Outlook(Struct, frozen=True):
    mission: str
    task: str
    weather: str
    zones: tuple[str, ...]
    route: tuple[str, ...]
    """From here, by the zones still to visit, to Home waters."""
    homeward: str | None
    cards: tuple[CardFace, ...]
    burn: int
    turns_left: int
    fuel_home: int
    guns_out: tuple[str, ...]
    nursing: Nurse | None
    """The order that a sick engine will need every turn."""


def _task(rules: Rules, mission: Mission) -> str:
    points = rules.points
    if mission.quarry is None:
        return (
            f"Spot the shipping there and come home, for {points.scouted} points. Bomb it if you dare (P19)."
        )
    prize = points.sunk * score_factor(rules, mission, mission.quarry)
    sinking = f"Sinking the {deck.VESSELS[mission.quarry]} scores {prize}"
    return (
        f"{'Sweep' if rules.sweep else 'Visit'} each zone and come home, for {points.completed} points."
        f" {sinking} (P23)."
    )


def chart(game: Patrol, state: State, _: NoOptions) -> Chart:
    return Chart(REDCAR, ZONES)


def captions(game: Patrol, state: State) -> Outlook:
    rules = game.rules
    mission, fresh = MISSIONS[state.mission], {card.number for card in state.drawn}
    faces = []
    for card in (*filter(None, [state.shipping]), *state.cards):
        number = card.number
        kind = "target" if number in deck.VESSELS else "fault" if number in deck.FAULTS else "zone"
        faces.append(CardFace(number, deck.NAMES[number], kind, doing(rules, state, card), number in fresh))
    for card in state.drawn:
        if not state.card(card.number):
            faces.append(
                CardFace(
                    card.number,
                    deck.NAMES[card.number],
                    "gone",
                    as_drawn(rules, card.number, card.branch, state),
                    True,
                )
            )
    burn, row = conditions.burn(rules, state.cards), state.weather - 2
    return Outlook(
        mission=f"{mission.name}: {listed(mission.zones, 'then')}",
        weather=weather_words(
            rules.weather.take_off[row], rules.weather.landing[row], state.weather in rules.weather.delays
        ),
        task=_task(rules, mission),
        homeward=next(iter(route(state.zone, HOME)), None),
        zones=mission.zones,
        route=planned_route(state),
        cards=tuple(faces),
        burn=burn,
        turns_left=max(0, state.fuel - 1) // burn,
        fuel_home=likely_fuel_home(rules, state),
        guns_out=tuple(gun for gun in conditions.GUN_MOUNTS if not conditions.gun_works(rules, state, gun)),
        nursing=Nurse(deck.ENGINE) if needs_nursing(state) else None,
    )
