"""What is shown of a position: the score, the pilots' captions, and the whole table in words."""

from msgspec import Struct
from msgspec.structs import replace

from wingroot.common.words import listed
from wingroot.gamekit.geometry import off_the_nose
from wingroot.games.dogfight.model.state import State
from wingroot.games.dogfight.rules.firing import distance
from wingroot.games.dogfight.rules.game import Dogfight
from wingroot.games.dogfight.rules.geometry import range_of
from wingroot.games.dogfight.rules.scoring import points_of, round_limit
from wingroot.games.dogfight.rules.skill import is_ace, skill_of


class PilotCaption(Struct, frozen=True):
    skill: int
    ace: bool


class Captions(Struct, frozen=True):
    pilots: tuple[PilotCaption, ...]
    """One for each aircraft."""


def captions(game: Dogfight, view: State) -> Captions:
    rules = game.rules
    return Captions(tuple(PilotCaption(skill_of(rules, each), is_ace(rules, each)) for each in view.aircraft))


def standing(game: Dogfight, state: State) -> str:
    scores = zip(state.table.sides, points_of(game.rules, state), strict=True)
    shown = [f"{name} {points}" for name, points in scores if points or len(state.table.sides) == 2]
    return " · ".join([f"Round {state.round} of {round_limit(game.rules, state.table)}", *shown])


def situation(game: Dogfight, view: State) -> list[str]:
    me = view.aiming[0].aircraft if view.aiming else view.mover
    here, table = view.places[me], view.table
    kind = game.rules.aircraft[view.aircraft[me].type]

    def seen(x: float, y: float) -> str:
        off = off_the_nose(x - here.x, y - here.y, here.heading)
        side = "dead ahead" if abs(off) < 0.5 else f"{abs(off):.0f}° {'right' if off > 0 else 'left'}"
        return f"{range_of(distance(here, replace(here, x=x, y=y)))}″ away, {side}"

    lines = [f"The table is {table.width:g}″ west to east (x) by {table.depth:g}″ north to south (y)."]
    for index, (aircraft, place) in enumerate(zip(view.aircraft, view.places, strict=True)):
        if aircraft.fate == "flying":
            rear = f"+{aircraft.rear_bursts}" if aircraft.rear_bursts else ""
            lines.append(
                f"{aircraft.name} ({table.sides[aircraft.side]}): structure {aircraft.structure}, "
                f"bursts {aircraft.front_bursts}{rear}, skill {skill_of(game.rules, aircraft)}, "
                f"at {place.x:.1f}, {place.y:.1f}, course {(place.heading + 90) % 360:03.0f}°"
                + ("" if index == me else f"; {seen(place.x, place.y)}")
            )
    lines += [
        f"Target at {each.x:g}, {each.y:g}; {seen(each.x, each.y)}"
        for each in view.targets
        if not each.bombed
    ]
    if not view.aiming:
        costs = listed([f"{band.cost}″ up to {band.up_to}°" for band in kind.bands])
        lines.append(f"It moves {kind.move}″. " + (f"Turns cost {costs}." if costs else "It cannot turn."))
    return lines
