"""Events in plain words and figures. Nothing here needs positions, so the umpire's sheet uses it too."""

from collections.abc import Iterable, Sequence

from wingroot.common.words import listed
from wingroot.engine.presenter import Line, Throw
from wingroot.gamekit.ww1.lines import BreakOffRoll
from wingroot.gamekit.ww1.lines_wording import roll_line
from wingroot.games.dogfight.model import events as ev
from wingroot.games.dogfight.model.events import Burst, Gun, Leg
from wingroot.games.dogfight.model.state import Aircraft
from wingroot.games.dogfight.rules.movement import figure, write_path


def tell_of(event: ev.Event, fleet: Sequence[Aircraft], per_gun: bool) -> list[Line]:
    if isinstance(event, ev.NewRound):
        return _new_round(event, fleet)
    aircraft = fleet[event.aircraft]
    name, side, rule = aircraft.name, aircraft.side, f"({event.rule})"
    match event:
        case ev.Flew():
            return [Line(f"{name} flies {written(event.legs)}.", side)]
        case ev.Shot():
            return [_shot(event, fleet, per_gun)]
        case BreakOffRoll():
            return [roll_line(name, side, event)]
        case ev.HauledDown():
            text = f"{name} is hauled down, and leaves the game {rule}."
        case ev.Stalled():
            text = f"{name} stalls, and spins in {rule}."
        case ev.Withdrew():
            text = f"{name} leaves the table, and has withdrawn {rule}."
        case ev.WentHome():
            text = f"{name} goes home with {'the photograph' if event.photograph else 'its job done'} {rule}."
        case ev.Photographed():
            text = f"{name} photographs the target {rule}. Now to get the plate home."
        case ev.Bombed():
            text = f"{name} bombs the target, and fires no gun this round {rule}."
        case ev.Crashed() if aircraft.post:
            text = f"{name} is destroyed by {fleet[event.by].name} (D26)."
        case ev.Crashed() if fleet[event.by].post:
            text = f"{name} goes down {rule}, to {fleet[event.by].name} (D26)."
        case ev.Crashed():
            text = f"{name} goes down {rule}. The kill is {fleet[event.by].name}'s (D18)."
        case ev.Arrived():
            text = f"{name} arrives {rule}."
        case ev.Tailed():
            text = f"{name} has {fleet[event.by].name} on its tail {rule}."
        case ev.CriticalHit():
            again = ", which was hit already" if event.repeat else ""
            text = f"{name} takes a critical hit to its {event.hit}{again} {rule}."
            return [Line(text, side, (Throw((event.face,)),), "grave")]
        case ev.BecameAce():
            text = f"The pilot of {name} is an ace {rule}."
    return [Line(text, side, tone="grave")]


def written(legs: Sequence[Leg]) -> str:
    path = write_path(legs)
    return f"{path}: {cost_of(legs)}" if len(legs) > 1 else f"{path}″ straight on"


def cost_of(legs: Iterable[Leg]) -> str:
    """As in "1 straight + 3 turn + 1 straight = 5"."""
    items = [(leg.inches, "straight" if leg.turn is None else "turn") for leg in legs]
    sums = " + ".join(f"{figure(inches)} {what}" for inches, what in items)
    return f"{sums} = {figure(sum(inches for inches, _ in items))}" if len(items) > 1 else sums


def arithmetic(burst: Burst, per_gun: bool) -> str:
    """As in "6+3 and 2, less range 3, plus skill 1 = 9"."""
    if all(gun.jammed for gun in burst.guns):
        return f"{'every gun jams' if len(burst.guns) > 1 else 'the gun jams'} (D15)"
    each = "each " if per_gun and len(burst.guns) > 1 else ""
    skill = f", plus skill {burst.skill}" if burst.skill > 0 else ""
    if burst.skill < 0:
        skill = f", less {-burst.skill} for a wound"
    result = f" = {burst.damage}" if burst.damage else ", leaves nothing"
    if burst.before_head_on:
        result = f" = {burst.before_head_on}, cut to {burst.damage} head-on (A2)"
    totals = listed([_total(gun) for gun in burst.guns])
    return f"{totals}, {each}less range {burst.inches}{skill}{result}"


def _total(gun: Gun) -> str:
    return "a jam" if gun.jammed else "+".join(map(str, gun.faces))


def _shot(shot: ev.Shot, fleet: Sequence[Aircraft], per_gun: bool) -> Line:
    firer, target = fleet[shot.aircraft], fleet[shot.target]
    who = firer.name if shot.facing == "front" else f"{firer.name}'s rear gunner"
    verb = "hits" if shot.burst.damage else "misses"
    return Line(f"{who} {verb} {target.name}: {sum_of(shot, per_gun)}", firer.side, gun_dice(shot.burst))


def sum_of(shot: ev.Shot, per_gun: bool) -> str:
    """A jam and a head-on shot cite rules of their own."""
    cites = shot.burst.before_head_on or all(gun.jammed for gun in shot.burst.guns)
    return arithmetic(shot.burst, per_gun) + ("." if cites else f" ({shot.rule}).")


def gun_dice(burst: Burst) -> tuple[Throw, ...]:
    return tuple(Throw(gun.faces, spoilt=gun.jammed) for gun in burst.guns)


def order_dice(order: Sequence[ev.Initiative], fleet: Sequence[Aircraft]) -> tuple[Throw, ...]:
    return tuple(
        Throw(each.faces, fleet[each.aircraft].name + (f" {each.skill:+}" if each.skill else ""))
        for each in order
    )


def _new_round(event: ev.NewRound, fleet: Sequence[Aircraft]) -> list[Line]:
    if not event.order:
        return [Line(f"Round {event.round}", tone="heading")]
    dice = order_dice(event.order, fleet)
    first = fleet[event.order[0].aircraft].name
    tied = ", ties rolled again (D5)" if any(len(each.faces) > 1 for each in event.order) else ""
    return [
        Line(f"Round {event.round}", tone="heading"),
        Line(f"{first} moves first: lowest total ({event.rule}){tied}.", dice=dice),
    ]
