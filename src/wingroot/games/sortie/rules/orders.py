"""What an aircraft may declare at the start of a turn (S17, S18)."""

from wingroot.common.errors import Illegal
from wingroot.games.sortie.model.actions import FlyOn, Land, Order, TakeOff, Wait
from wingroot.games.sortie.model.settings import Rules
from wingroot.games.sortie.model.state import Aircraft, State
from wingroot.games.sortie.rules import runway
from wingroot.games.sortie.rules.card import card_of

# Take-off headings offered to bots, as degrees off the way to the enemy.
SPREAD = (0, 15, -15, 30, -30, 60, -60)


def slowed_by_attack(rules: Rules, aircraft: Aircraft) -> bool:
    card = card_of(rules.card, aircraft.kind)
    return aircraft.raids and card.attack_per_phase < card.per_phase


def refusal(rules: Rules, state: State, index: int, order: Order) -> Illegal | None:
    aircraft = state.aircraft[index]
    if (aircraft.status == "waiting") != isinstance(order, Wait | TakeOff):
        return Illegal(
            "S17", f"{aircraft.name} is {'on the ground' if aircraft.status == 'waiting' else 'in the air'}"
        )
    if isinstance(order, Wait) and aircraft.raids:
        return Illegal("S17", "Only defenders may wait")
    if isinstance(order, FlyOn) and not order.attack and not slowed_by_attack(rules, aircraft):
        return Illegal("S17", "Only a raider that a ground attack would slow has a choice of speeds")
    if isinstance(order, Land):
        glide = runway.glide(rules, aircraft.kind, state.places[index], state.depots[aircraft.side].x)
        return glide if isinstance(glide, Illegal) else None
    return None


def open_to(rules: Rules, state: State, index: int) -> list[Order]:
    aircraft = state.aircraft[index]
    orders: list[Order] = [FlyOn(), FlyOn(attack=False), Land()]
    if aircraft.status == "waiting":
        orders = [*(TakeOff((180 * aircraft.side + off) % 360) for off in SPREAD), Wait()]
    return [order for order in orders if not refusal(rules, state, index, order)]
