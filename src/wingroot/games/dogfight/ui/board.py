"""What is shown of a position: the score, the pilots' captions, and the whole table in words."""

from msgspec import Struct
from msgspec.structs import replace

from wingroot.common.words import listed
from wingroot.gamekit.geometry import off_the_nose
from wingroot.games.dogfight.model.state import State
from wingroot.games.dogfight.rules.breaking_off import may_break_off
from wingroot.games.dogfight.rules.firing import distance
from wingroot.games.dogfight.rules.game import Dogfight
from wingroot.games.dogfight.rules.geometry import range_of
from wingroot.games.dogfight.rules.scoring import points_of, round_limit, worth_of
from wingroot.games.dogfight.rules.skill import is_ace, skill_of
from wingroot.games.dogfight.ui.briefing import HITS, turns_left
from wingroot.games.dogfight.ui.mission import task_caption


class PilotCaption(Struct, frozen=True):
    skill: int
    ace: bool
    move: int
    """Inches, this round. A post has none."""
    turns: str
    worth: int | None
    """Given for every aircraft if the scenario gives any worth, and for a post that has one."""
    hits: tuple[str, ...]
    note: str = ""
    """Which side of the lines a scout is on, or when a post is hauled down."""


class Captions(Struct, frozen=True):
    pilots: tuple[PilotCaption, ...]
    """One for each aircraft."""
    task: str
    """Empty where the game is played for points."""


def captions(game: Dogfight, view: State) -> Captions:
    task = view.table.task
    return Captions(
        tuple(_caption(game, view, index) for index in range(len(view.aircraft))),
        task_caption(task, view.table.sides, view.aircraft).words if task else "",
    )


def _caption(game: Dogfight, view: State, index: int) -> PilotCaption:
    rules, aircraft = game.rules, view.aircraft[index]
    skill = skill_of(rules, aircraft)
    if aircraft.post:
        last = aircraft.post.last_round
        note = f"hauled down after round {last}" if last and aircraft.fate == "flying" else ""
        return PilotCaption(
            skill, False, 0, "", None if view.table.task else aircraft.worth or None, (), note
        )
    handling = game.handling(view, index)
    worth = worth_of(rules, aircraft) if any(each.worth for each in view.aircraft) else aircraft.worth
    hits = tuple(HITS[each] for each in aircraft.criticals)
    placed = may_break_off(view, index) and aircraft.fate not in ("withdrawn", "waiting")
    note = ("own side" if aircraft.own_side else "enemy's side") if placed else ""
    if index in view.breaking_off:
        note += ", cannot fire this round"
    worth = None if view.table.task else worth
    return PilotCaption(
        skill, is_ace(rules, aircraft), handling.move, turns_left(handling), worth, hits, note
    )


def standing(game: Dogfight, state: State) -> str:
    clock = f"Round {state.round} of {round_limit(game.rules, state.table)}"
    if state.table.task:
        task = task_caption(state.table.task, state.table.sides, state.aircraft)
        return f"{clock} · {task.verdict if state.outcome else task.progress}"
    scores = zip(state.table.sides, points_of(game.rules, state), strict=True)
    shown = [f"{name} {points}" for name, points in scores if points or len(state.table.sides) == 2]
    return " · ".join([clock, *shown])


def situation(game: Dogfight, view: State) -> list[str]:
    me = view.aiming[0].aircraft if view.aiming else view.mover
    here, table = view.places[me], view.table

    def seen(x: float, y: float) -> str:
        inches = range_of(distance(here, replace(here, x=x, y=y)))
        if view.aircraft[me].post:
            return f"{inches}″ away"
        off = off_the_nose(x - here.x, y - here.y, here.heading)
        side = "dead ahead" if abs(off) < 0.5 else f"{abs(off):.0f}° {'right' if off > 0 else 'left'}"
        return f"{inches}″ away, {side}"

    lines = [f"The table is {table.width:g}″ west to east (x) by {table.depth:g}″ north to south (y)."]
    if table.task:
        lines.append(task_caption(table.task, table.sides, view.aircraft).words)
    if table.lines:
        edges = listed([f"{name} {edge}" for name, edge in zip(table.sides, table.edges, strict=True)])
        lines.append(f"The lines run north to south at x = {table.lines.at:g}. Own edges: {edges}.")
    for index, (aircraft, place) in enumerate(zip(view.aircraft, view.places, strict=True)):
        if aircraft.fate in ("flying", "waiting"):
            lines.append(
                _described(game, view, index) + ("" if index == me else f"; {seen(place.x, place.y)}")
            )
    lines += [
        f"Target at {each.x:g}, {each.y:g}{_worth(each.worth)}; {seen(each.x, each.y)}"
        for each in view.targets
        if not each.bombed
    ]
    if not view.aiming:
        handling = game.handling(view, me)
        costs = listed([f"{band.cost}″ up to {band.up_to}°" for band in handling.bands])
        lines.append(
            f"It moves {handling.move}″. " + (f"Turns cost {costs}." if costs else "It cannot turn.")
        )
        if handling.most_turning and not handling.tailed_turn:
            lines.append(f"Its turns may add up to {handling.most_turning}° (A1).")
    return lines


def _worth(points: int | None) -> str:
    return "" if points is None else f", worth {points}"


def _described(game: Dogfight, view: State, index: int) -> str:
    aircraft, place, caption = view.aircraft[index], view.places[index], _caption(game, view, index)
    rear = f"+{aircraft.rear_bursts}" if aircraft.rear_bursts else ""
    facts = [f"structure {aircraft.structure}{_worth(caption.worth)}"]
    if not aircraft.post or aircraft.post.guns:
        facts.append(f"bursts {aircraft.front_bursts}{rear}, skill {caption.skill}")
    facts += [hit.lower() for hit in caption.hits]
    facts += filter(None, [caption.note])
    facts += [f"tailed by {view.aircraft[each.by].name}" for each in view.tailed if each.aircraft == index]
    due = f"due in round {aircraft.arrives} " if aircraft.fate == "waiting" else ""
    facts.append(f"{due}at {place.x:.1f}, {place.y:.1f}")
    if not aircraft.post:
        facts.append(f"course {(place.heading + 90) % 360:03.0f}°")
    return f"{aircraft.name} ({view.table.sides[aircraft.side]}): {', '.join(facts)}"
