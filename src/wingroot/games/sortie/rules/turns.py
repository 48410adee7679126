"""The sequence of play (S17). It runs on by itself until somebody has a choice to make."""

from typing import Any, TypeVar

from msgspec.structs import replace

from wingroot.engine.dice import Dice
from wingroot.engine.draft import Draft
from wingroot.games.sortie.model import events as ev
from wingroot.games.sortie.model.actions import Action, Fire, FlyOn, Land, Move, TakeOff
from wingroot.games.sortie.model.settings import Rules
from wingroot.games.sortie.model.state import DEFENDERS, UNDER_WAY, Aircraft, Declaration, Place, State
from wingroot.games.sortie.rules import flying, guns, orders, runway, scoring, to_hit
from wingroot.games.sortie.rules.card import PHASES

AnyAircraft = TypeVar("AnyAircraft", bound=Aircraft)


class Raid(Draft[Rules, State, ev.Event]):
    """The state while one action is being worked through, and the events so far."""

    __slots__ = ()

    def change(self, index: int, **changes: Any) -> None:
        fleet = self.state.aircraft
        self.set(aircraft=(*fleet[:index], replace(fleet[index], **changes), *fleet[index + 1 :]))

    def put(self, index: int, place: Place) -> None:
        self.set(places=(*self.state.places[:index], place, *self.state.places[index + 1 :]))

    def having(self, *statuses: str) -> list[int]:
        return [at for at, each in enumerate(self.state.aircraft) if each.status in statuses]


def begin_turn(raid: Raid) -> None:
    active = raid.having("waiting", "flying")
    # Defenders who are still waiting do not keep the game going (S21).
    if not any(
        each.status == "flying" or (each.status == "waiting" and each.raids) for each in raid.state.aircraft
    ):
        raid.set(queue=(), outcome=scoring.outcome(raid.rules, raid.state))
        return
    raid.set(turn=raid.state.turn + 1, phase=0, step="declare")
    raid.tell(ev.NewTurn(raid.state.turn))
    raid.set(queue=tuple(at for at in active if len(orders.open_to(raid.rules, raid.state, at)) > 1))


def declare(raid: Raid, action: Action) -> None:
    state = raid.state
    raid.set(queue=state.queue[1:], declared=(*state.declared, Declaration(state.actor, action)))


def move(raid: Raid, action: Move, rule: str = "S10") -> None:
    state = raid.state
    index, start = state.actor, state.places[state.actor]
    raid.put(index, end := flying.end_of(start, action))
    raid.set(queue=state.queue[1:])
    raid.tell(ev.Flew(index, state.phase, start, end, action.pivot, action.inches, rule))
    if action.levels:
        raid.change(index, climbed=True)


def run_on(raid: Raid) -> None:
    while (state := raid.state).outcome is None:
        if not state.queue:
            {"declare": _reveal, "move": _take_aim, "fire": _fire}[state.step](raid)
        elif state.step == "move" and (aircraft := state.aircraft[state.actor]).status != "flying":
            own = runway.runway_move(raid.rules, aircraft, state.places[state.actor], state.phase)
            move(raid, own, "S8" if aircraft.status == "landing" else "S7")
        else:
            return


def _reveal(raid: Raid) -> None:
    chosen = {each.aircraft: each.action for each in raid.state.declared}
    all_orders = tuple(Declaration(at, chosen.get(at, FlyOn())) for at in raid.having("waiting", "flying"))
    for each in all_orders:
        index, order = each.aircraft, each.action
        aircraft, place = raid.state.aircraft[index], raid.state.places[index]
        if isinstance(order, TakeOff):
            raid.change(index, status="taking off", attack=False)
            raid.put(index, replace(place, heading=order.heading % 360))
        elif isinstance(order, Land):
            glide = runway.glide(raid.rules, aircraft.kind, place, raid.state.depots[aircraft.side].x)
            raid.change(index, status="landing", glide=glide, attack=False)
        elif isinstance(order, FlyOn):
            raid.change(index, attack=order.attack and aircraft.raids, climbed=False)
    rolls, first = roll_for_first(raid.dice)
    raid.set(declared=(), first=first)
    raid.tell(ev.Revealed(all_orders, rolls, first))
    _begin_phase(raid)


def roll_for_first(dice: Dice, why: str = "who moves first") -> tuple[tuple[tuple[int, ...], ...], int]:
    """Each side's faces, and the side that moves first."""
    rolls: list[tuple[int, ...]] = []
    while not rolls or rolls[-1][0] == rolls[-1][1]:
        rolls.append(dice.roll(why, 2))
    return tuple(zip(*rolls, strict=True)), int(rolls[-1][1] < rolls[-1][0])


def _begin_phase(raid: Raid) -> None:
    state = raid.state
    movers = sorted(
        raid.having(*UNDER_WAY),
        key=lambda at: (state.places[at].level, state.aircraft[at].side != state.first),
    )
    raid.set(phase=state.phase + 1, step="move", queue=tuple(movers))


def _take_aim(raid: Raid) -> None:
    """Guns that bear on just one aircraft fire unasked. The depot is always a choice, for the flak (S20)."""
    found = {at: guns.targets(raid.rules, raid.state, at) for at in raid.having("flying")}
    raid.set(step="fire", queue=tuple(at for at, each in found.items() if len(each) > 1 or None in each))
    if not any(found.values()):
        _end_phase(raid)


def _fire(raid: Raid) -> None:
    """All shots are rolled before any takes effect (S17)."""
    before, rules = raid.state, raid.rules
    chosen = {each.aircraft: each.action for each in before.declared}
    for index in raid.having("flying"):
        wish = chosen.get(index) or next(map(Fire, guns.targets(rules, before, index)), None)
        if isinstance(wish, Fire):
            _shoot(raid, index, wish.target, to_hit.terms(rules, before, index, wish.target))
    raid.set(declared=())
    for index in raid.having(*UNDER_WAY):
        if guns.goes_down(rules, raid.state.aircraft[index]):
            raid.change(index, status="shot down")
            raid.tell(ev.ShotDown(index))
    depot = raid.state.depots[DEFENDERS]
    if depot.stands and guns.destroys_depot(rules, depot.hits):
        _change_depot(raid, fell=(before.turn - 1) * PHASES + before.phase)
        raid.tell(ev.DepotDestroyed(DEFENDERS))
    _end_phase(raid)


def _end_phase(raid: Raid) -> None:
    if raid.state.phase < PHASES:
        _begin_phase(raid)
    else:
        _end_turn(raid)


def _shoot(raid: Raid, index: int, target: int | None, terms: tuple[ev.Term, ...]) -> None:
    shot = guns.shoot(index, target, terms, raid.dice, at_depot=target is None)
    raid.tell(shot)
    if target is not None:
        if shot.hit:
            _take_hit(raid, target)
        return
    hits = raid.state.depots[DEFENDERS].hits
    if shot.hit and not guns.destroys_depot(raid.rules, hits):
        _change_depot(raid, hits=hits + 1)
    if flak := guns.flak(raid.rules, index, raid.dice):
        raid.tell(flak)
        if flak.hit:
            _take_hit(raid, index)


def _take_hit(raid: Raid, index: int) -> None:
    raid.change(index, hits=raid.state.aircraft[index].hits + 1)


def _change_depot(raid: Raid, **changes: Any) -> None:
    home, depot = raid.state.depots
    raid.set(depots=(home, replace(depot, **changes)))


def after_turn(aircraft: AnyAircraft) -> AnyAircraft:
    """One that is under way burns a turn of fuel, and then is down, flies on or crashes (S4)."""
    status = "landed" if aircraft.status == "landing" else "flying" if aircraft.fuel > 1 else "crashed"
    return replace(aircraft, fuel=aircraft.fuel - 1, status=status, climbed=False, attack=aircraft.raids)


def _end_turn(raid: Raid) -> None:
    for index in raid.having(*UNDER_WAY):
        fleet = raid.state.aircraft
        after = after_turn(fleet[index])
        raid.set(aircraft=(*fleet[:index], after, *fleet[index + 1 :]))
        if after.status != "flying":
            raid.tell(ev.Landed(index) if after.status == "landed" else ev.RanDry(index))
    begin_turn(raid)
