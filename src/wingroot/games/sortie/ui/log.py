"""Events as lines of the log, and the story of a finished raid."""

from collections.abc import Sequence

from wingroot.common.words import counted
from wingroot.engine.presenter import Debrief, Line, Tally, Throw
from wingroot.games.sortie.model import events as ev
from wingroot.games.sortie.model.actions import Action, FlyOn, Land, Move, TakeOff, Wait
from wingroot.games.sortie.model.settings import Rules
from wingroot.games.sortie.model.state import State
from wingroot.games.sortie.rules.card import GROUND, LEVELS
from wingroot.games.sortie.rules.scoring import OUTCOMES, awards, points_of
from wingroot.games.sortie.ui.move_preview import described


def compass(heading: float) -> str:
    return f"{round(heading + 90) % 360:03}°"


def target_name(state: State, target: int | None) -> str:
    return "the depot" if target is None else state.aircraft[target].name


def tell(event: ev.Event, state: State) -> list[Line]:
    if isinstance(event, ev.NewTurn):
        return [Line(f"Turn {event.turn}", tone="heading")]
    if isinstance(event, ev.Revealed):
        return _revealed(event, state)
    if isinstance(event, ev.DepotDestroyed):
        return [
            Line(
                f"{state.depots[event.side].side_name}'s depot is destroyed ({event.rule}).",
                event.side,
                tone="grave",
            )
        ]
    aircraft = state.aircraft[event.aircraft]
    if isinstance(event, ev.Flew):
        return [Line(f"Phase {event.phase}: {aircraft.name} {_flew(event)}.", aircraft.side)]
    if isinstance(event, ev.Shot):
        return [shot_line(event, aircraft.name, target_name(state, event.target), aircraft.side)]
    return [fate_line(event, aircraft.name, aircraft.side)]


def shot_line(shot: ev.Shot, firer: str, target: str, side: int | None = None) -> Line:
    hit = shot.roll <= shot.needed
    sums = f"{shot.roll} on d100, needing {shot.needed} or less"
    text = f"{firer} {'hits' if hit else 'misses'} {target}: {sums} ({shot.rule})."
    return Line(text, side, (Throw((shot.roll,), kind="d100"),), "grave" if hit else "plain")


def fate_line(event: ev.ShotDown | ev.Landed | ev.RanDry, name: str, side: int | None = None) -> Line:
    fates = {ev.ShotDown: "is shot down", ev.Landed: "is safely down", ev.RanDry: "runs dry, and crashes"}
    return Line(f"{name} {fates[type(event)]} ({event.rule}).", side, tone="grave")


def _flew(event: ev.Flew) -> str:
    inches = f"{round(event.inches, 1):g}″"
    if event.rule == "S10":
        return (
            "flies"
            f" {described(Move(event.pivot, event.inches, event.end.level - event.start.level), event.end)}"
        )
    if event.end.level == GROUND:
        return f"rolls {inches} along the ground ({event.rule})"
    return (
        f"{'climbs out' if event.rule == 'S7' else 'comes in'} {inches}, at {LEVELS[event.end.level]}"
        f" ({event.rule})"
    )


def _order(action: Action) -> str:
    if isinstance(action, TakeOff):
        return f"takes off on {compass(action.heading)}"
    return {Wait(): "waits", Land(): "comes in to land", FlyOn(attack=False): "flies at full speed"}.get(
        action, ""
    )


def _revealed(event: ev.Revealed, state: State) -> list[Line]:
    news = [
        f"{state.aircraft[each.aircraft].name} {words}"
        for each in event.orders
        if (words := _order(each.action))
    ]
    dice = tuple(
        Throw(faces, depot.side_name) for faces, depot in zip(event.rolls, state.depots, strict=True)
    )
    order = Line(f"{state.depots[event.first].side_name} moves first this turn ({event.rule}).", dice=dice)
    return [Line(f"{'; '.join(news)}."), order] if news else [order]


def standing(rules: Rules, state: State) -> str:
    phase = f", phase {state.phase}" if state.phase and not state.outcome else ""
    scores = (
        f"{depot.side_name} {points}"
        for depot, points in zip(state.depots, points_of(rules, state), strict=True)
    )
    return " · ".join([f"Turn {state.turn}{phase}", *scores])


def debrief(rules: Rules, state: State, events: Sequence[ev.Event]) -> Debrief:
    assert state.outcome is not None
    tallies, luck = [], []
    turns = [event for event in events if isinstance(event, ev.Revealed)]
    for side, (depot, points) in enumerate(zip(state.depots, points_of(rules, state), strict=True)):
        tallies.append(Tally(depot.side_name, points, tuple(awards(rules, state, side))))
        shots = [
            each
            for each in events
            if isinstance(each, ev.Shot) and state.aircraft[each.aircraft].side == side
        ]
        hits, due = sum(each.roll <= each.needed for each in shots), sum(each.needed for each in shots) / 100
        fire = (
            f"{counted(hits, 'hit')} from {counted(len(shots), 'shot')}, where {due:.1f} is the average"
            if shots
            else "never fired"
        )
        last = sum(turn.first != side for turn in turns)
        luck.append(f"{depot.side_name}: {fire}. Moved second in {last} of {counted(len(turns), 'turn')}.")
    name = state.outcome.name
    headline = (
        "Honours even" if name == "draw" else f"Victory: {state.depots[OUTCOMES.index(name)].side_name}"
    )
    more, fewer = sorted((tally.points for tally in tallies), reverse=True)
    return Debrief(
        headline,
        f"{counted(more, 'point')} to {fewer}, with nobody left flying after"
        f" {counted(state.turn, 'turn')} (S21).",
        tuple(tallies),
        tuple(luck),
    )
