"""A finished game: who won, on what points, and with how much luck."""

from collections.abc import Sequence

from wingroot.common.words import ORDINALS, counted
from wingroot.engine.presenter import Debrief, Tally
from wingroot.games.dogfight.analysis.odds import damage_odds, mean_damage
from wingroot.games.dogfight.model import events as ev
from wingroot.games.dogfight.model.state import State
from wingroot.games.dogfight.rules.breaking_off import is_scout
from wingroot.games.dogfight.rules.game import Dogfight
from wingroot.games.dogfight.rules.scoring import awards
from wingroot.games.dogfight.ui.mission import DOWN, fate_of, task_caption
from wingroot.games.dogfight.ui.report import Report

REASONS = {
    "sky clear": "The fight was over in {} (D22).",
    "nothing left to do": "After {}, no ammunition or task remained (D22).",
    "round limit": "Time ran out after {} (D22).",
}


def tallies(game: Dogfight, state: State) -> tuple[Tally, ...]:
    if state.table.task:
        return ()
    sides = state.table.sides
    scored = list(awards(game.rules, state.aircraft, len(sides), state.ending))
    found = []
    for side, name in enumerate(sides):
        items = tuple((f"{each.name} {what}", points) for by, each, what, points in scored if by == side)
        found.append(Tally(name, sum(points for _, points in items), items))
    return tuple(found)


def debrief(game: Dogfight, state: State, events: Sequence[ev.Event]) -> Debrief:
    assert state.outcome is not None
    assert state.ending is not None
    sides = state.table.sides
    luck = tuple(f"{name}: {_luck(game, state, events, side)}" for side, name in enumerate(sides))
    reason = REASONS[state.ending].format(counted(state.round, "round"))
    report = Report(game.rules, state, events).sentences()
    if state.table.task:
        task = task_caption(state.table.task, sides, state.aircraft)
        fallen = [each for each in state.aircraft if each.fate in DOWN and is_scout(each)]
        fates = [fate_of(each, state.table.lines is not None) for each in fallen]
        return Debrief(task.verdict, f"{reason} {task.words}", (), luck, (*report, *fates))
    winner = state.outcome.name
    headline = "Honours even" if winner == "draw" else f"Victory: {sides[ORDINALS.index(winner)]}"
    return Debrief(headline, reason, tallies(game, state), luck, report)


def _luck(game: Dogfight, state: State, events: Sequence[ev.Event], side: int) -> str:
    rounds = [event for event in events if isinstance(event, ev.NewRound)]
    last = sum(state.aircraft[each.order[-1].aircraft].side == side for each in rounds if each.order)
    order = f"Had the last move in {last} of {counted(len(rounds), 'round')}."
    shots = [
        each for each in events if isinstance(each, ev.Shot) and state.aircraft[each.aircraft].side == side
    ]
    if not shots:
        return f"never fired. {order}"
    done = sum(min(shot.burst.damage, shot.structure) for shot in shots)
    due = sum(
        mean_damage(
            damage_odds(
                len(shot.burst.guns),
                shot.burst.inches,
                shot.burst.skill,
                shot.structure,
                game.firing.burst_rules,
                head_on=shot.burst.before_head_on is not None,
            )
        )
        for shot in shots
    )
    spare = sum(shot.burst.damage for shot in shots) - done
    uncounted = f" That leaves out {spare} more than the targets had left to lose." if spare else ""
    jams = sum(gun.jammed for shot in shots for gun in shot.burst.guns)
    verdict = "about par" if abs(done - due) <= max(1, due / 5) else "lucky" if done > due else "unlucky"
    return (
        f"{verdict}. {counted(len(shots), 'burst')} did {done} damage where {due:.1f} was the average, "
        f"with {counted(jams, 'jam')}.{uncounted} {order}"
    )
