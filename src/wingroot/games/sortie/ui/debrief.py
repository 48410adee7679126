"""The story of a finished raid."""

from collections.abc import Sequence

from wingroot.common.words import counted
from wingroot.engine.presenter import Debrief, Tally
from wingroot.games.sortie.analysis.odds import flak_chance
from wingroot.games.sortie.model import events as ev
from wingroot.games.sortie.model.state import State
from wingroot.games.sortie.rules.game import Sortie
from wingroot.games.sortie.rules.scoring import OUTCOMES, awards, points_of


def tallies(game: Sortie, state: State) -> tuple[Tally, ...]:
    return tuple(
        Tally(state.depots[side].side_name, points, tuple(awards(game.rules, state, side)))
        for side, points in enumerate(points_of(game.rules, state))
    )


def debrief(game: Sortie, state: State, events: Sequence[ev.Event]) -> Debrief:
    assert state.outcome is not None
    rules, luck = game.rules, []
    turns = [event for event in events if isinstance(event, ev.Revealed)]
    for side, depot in enumerate(state.depots):
        shots = [
            each
            for each in events
            if isinstance(each, ev.Shot) and state.aircraft[each.aircraft].side == side
        ]
        hits, average = sum(each.hit for each in shots), sum(each.needed for each in shots) / 100
        fire = (
            f"{counted(hits, 'hit')} from {counted(len(shots), 'shot')}, where {average:.1f} is the average"
            if shots
            else "never fired"
        )
        last = sum(turn.first != side for turn in turns)
        luck.append(
            f"{depot.side_name}: {fire}. Won the roll to move second in {last} of"
            f" {counted(len(turns), 'turn')}."
        )
    if flak := [event for event in events if isinstance(event, ev.Flak)]:
        luck.append(
            f"Flak: {counted(sum(each.hit for each in flak), 'hit')} from {counted(len(flak), 'shot')}, where"
            f" {float(len(flak) * flak_chance(rules)):.1f} is the average."
        )
    name = state.outcome.name
    headline = (
        "Honours even" if name == "draw" else f"Victory: {state.depots[OUTCOMES.index(name)].side_name}"
    )
    more, fewer = sorted(points_of(rules, state), reverse=True)
    return Debrief(
        headline,
        f"{counted(more, 'point')} to {fewer}, with nobody left flying after"
        f" {counted(state.turn, 'turn')} (S21).",
        tallies(game, state),
        tuple(luck),
    )
