"""The story of a finished flight: its result, its score, and its luck."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from wingroot.common.words import counted
from wingroot.engine.presenter import Debrief, Tally
from wingroot.games.patrol.analysis import odds
from wingroot.games.patrol.model import events as ev
from wingroot.games.patrol.model.settings import Rules
from wingroot.games.patrol.model.state import NAVIGATION, PILOT, WILD, State
from wingroot.games.patrol.model.zones import in_sentence
from wingroot.games.patrol.rules.game import Patrol
from wingroot.games.patrol.rules.scoring import score, score_items
from wingroot.games.patrol.ui.log import CAUSES

# Whether a die came off, and the chance that it had.
DieResult = tuple[bool, Fraction]

HEADLINES = {
    "completed": "Mission completed",
    "aborted": "Home early",
    "lost": "Aircraft lost",
    "scrubbed": "Scrubbed",
}


def time_aloft(rules: Rules, turns: int) -> str:
    hours, minutes = divmod(turns * rules.flight.turn_minutes, 60)
    return (
        " ".join(f"{count} {unit}" for count, unit in ((hours, "h"), (minutes, "min")) if count) or "no time"
    )


def standing(game: Patrol, state: State) -> str:
    if not state.turn:
        return f"{state.serial}, at Redcar"
    points = state.outcome.score if state.outcome else score(game.rules, state, None)
    return f"Turn {state.turn} · Score {points} · {state.zone}"


def debrief(game: Patrol, state: State, events: Sequence[ev.Event]) -> Debrief:
    assert state.outcome is not None
    rules, name = game.rules, state.outcome.name
    ditching = next((event for event in events if isinstance(event, ev.WentIn)), None)
    aloft = time_aloft(rules, state.turn)
    if ditching:
        reason = f"{CAUSES[ditching.cause]}: down in {in_sentence(ditching.zone)} after {aloft} (P18)."
    elif name == "lost":
        reason = f"{state.serial} was wrecked on {'landing' if state.landed else 'take-off'} (P4)."
    elif name == "scrubbed":
        reason = f"{state.serial} never got away (P22)."
    else:
        reason = f"Back at Redcar after {aloft}, with {counted(state.fuel, 'gallon')} left (P22)."
    tally = Tally("Score", state.outcome.score, tuple(score_items(rules, state, name)))
    return Debrief(HEADLINES[name], reason, (tally,), tuple(_luck(rules, events)))


def _luck(rules: Rules, events: Sequence[ev.Event]) -> list[str]:
    turns = [event for event in events if isinstance(event, ev.NewTurn)]
    lines = []
    if turns:
        faces = [face for turn in turns for face in turn.faces]
        useful = sum(face - 1 in (PILOT, NAVIGATION, WILD) for face in faces)
        wipes = counted(sum(turn.wiped for turn in turns), "wipe")
        lines.append(
            f"{useful} of {len(faces)} command dice were Pilot, Navigation or Wild, where half is the"
            f" average. {wipes}."
        )
    for whose, throws in (
        ("Your rolls", _own_dice(rules, events)),
        ("The enemy's fire", _enemy_dice(rules, events)),
    ):
        if results := list(throws):
            got, average = sum(hit for hit, _ in results), float(sum(chance for _, chance in results))
            lines.append(
                f"{whose}: {got} of {counted(len(results), 'die', 'dice')} came off, where"
                f" {average:.1f} is the average."
            )
    return lines


def _own_dice(rules: Rules, events: Sequence[ev.Event]) -> Iterator[DieResult]:
    for event in events:
        if isinstance(event, ev.Tried) and event.what == "lewis":
            for face in event.faces:
                yield rules.rumpler.lewis[face - 1] == "hit", odds.lewis_hits(rules, 1, 1)
        elif isinstance(event, ev.Tried) and event.what != "repair":
            yield from _against(rules.command.success, event.faces)


def _enemy_dice(rules: Rules, events: Sequence[ev.Event]) -> Iterator[DieResult]:
    for event in events:
        if isinstance(event, ev.Archie):
            yield from _against(rules.damage.archie_hit, event.faces)
        elif isinstance(event, ev.RumplerFired):
            for face in event.faces:
                yield rules.rumpler.fire[face - 1] != "miss", odds.rumpler_hits(rules, 1)


def _against(least: int, faces: ev.Faces) -> Iterator[DieResult]:
    return ((face >= least, odds.at_least(1, 1, least)) for face in faces)
