"""The story of a finished flight: its result, its score, and its luck."""

from collections.abc import Sequence

from wingroot.common.words import counted
from wingroot.engine.presenter import Debrief, Tally
from wingroot.games.patrol.model import events as ev
from wingroot.games.patrol.model.settings import Rules
from wingroot.games.patrol.model.state import TURN_MINUTES, State
from wingroot.games.patrol.rules.ending import score_items
from wingroot.games.patrol.ui.choices import at_least
from wingroot.games.patrol.ui.log import CAUSES, waters

HEADLINES = {
    "completed": "Mission completed",
    "aborted": "Home early",
    "lost": "Aircraft lost",
    "scrubbed": "Scrubbed",
}


def time_aloft(turns: int) -> str:
    hours, minutes = divmod(turns * TURN_MINUTES, 60)
    return (
        " ".join(f"{count} {unit}" for count, unit in ((hours, "h"), (minutes, "min")) if count) or "no time"
    )


def standing(rules: Rules, state: State) -> str:
    if not state.turn:
        return f"{state.serial}, at Redcar"
    score = (
        state.outcome.score if state.outcome else sum(points for _, points in score_items(rules, state, None))
    )
    return f"Turn {state.turn} · Score {score} · {state.zone}"


def debrief(rules: Rules, state: State, events: Sequence[ev.Event]) -> Debrief:
    assert state.outcome is not None
    name = state.outcome.name
    ditching = next((event for event in events if isinstance(event, ev.WentIn)), None)
    if ditching:
        reason = (
            f"{CAUSES[ditching.cause]}: down in {waters(ditching.zone)} after {time_aloft(state.turn)} (P18)."
        )
    elif name == "lost":
        reason = f"{state.serial} was wrecked on {'landing' if state.landed else 'take-off'} (P4)."
    elif name == "scrubbed":
        reason = f"{state.serial} never got away (P22)."
    else:
        reason = (
            f"Back at Redcar after {time_aloft(state.turn)}, with {counted(state.fuel, 'gallon')} left (P22)."
        )
    tally = Tally("Score", state.outcome.score, tuple(score_items(rules, state, name)))
    return Debrief(HEADLINES[name], reason, (tally,), tuple(_luck(events)))


def _luck(events: Sequence[ev.Event]) -> list[str]:
    share = float(at_least(1, 1))
    turns = [event for event in events if isinstance(event, ev.NewTurn)]
    own = [
        face
        for event in events
        if isinstance(event, ev.Tried) and event.what != "repair"
        for face in event.faces
    ]
    enemy = [
        face for event in events if isinstance(event, ev.Archie | ev.RumplerFired) for face in event.faces
    ]
    lines = []
    if turns:
        faces = [face for turn in turns for face in turn.faces]
        useful = sum(face in (1, 5, 6) for face in faces)
        wipes = counted(sum(turn.wiped for turn in turns), "wipe")
        lines.append(
            f"{useful} of {len(faces)} command dice were Pilot, Navigation or Wild, where half is the"
            f" average. {wipes}."
        )
    for whose, faces in (("Your rolls", own), ("The enemy's fire", enemy)):
        if faces:
            got = sum(face >= 5 for face in faces)
            lines.append(
                f"{whose}: {got} of {counted(len(faces), 'die', 'dice')} came off, where"
                f" {len(faces) * share:.1f} is the average."
            )
    return lines
