"""Sharing an umpire's work: players who have joined enter their own aircraft's shots, all at once."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from wingroot.engine.match import Match
from wingroot.engine.presenter import Line
from wingroot.engine.record import AnyStep
from wingroot.engine.seats import holder
from wingroot.gamekit.umpire.game import Umpire
from wingroot.gamekit.umpire.model import EndGame, EndTurn, Run, Said


def why_not_theirs(match: Match, state: Any, seat: int, action: Any) -> str | None:
    """Why a player's seat may not enter this, if it may not."""
    game = match.game
    assert isinstance(game, Umpire)
    if not (isinstance(action, Run) and action.procedure in game.procedures.for_players):
        return "Only the umpire can do that. You can enter your own aircraft's shots."
    if _seat_of(match, action) != seat:
        return "That is not your aircraft."
    if state.agenda:
        return f"The umpire is already ending the {game.procedures.turn_name.lower()}."
    return None


def closes_the_shooting(action: Any) -> bool:
    """The umpire must have seen every shot before doing this."""
    return isinstance(action, EndTurn | EndGame)


def signed(step: AnyStep, name: str) -> AnyStep:
    return replace(step, events=(*step.events, Said(Line(f"Entered by {name}."))))


def undisturbed(match: Match, before: AnyStep, steps: Sequence[AnyStep], by: Sequence[int]) -> list[int]:
    """The seats whose half-entered shots still stand, when the seats `by` add or undo these steps."""
    if any(_occasion(step.state) != _occasion(before.state) for step in steps):
        return []
    touched = {*by, *(_seat_of(match, step.action) for step in steps)}
    return [seat for seat in range(len(match.seating)) if seat not in touched]


def _seat_of(match: Match, action: Any) -> int | None:
    """Whose aircraft an action is entered for, unless it is for the whole table."""
    return holder(match.seating, 0, action.picked[0]) if isinstance(action, Run) and action.picked else None


def _occasion(state: Any) -> object:
    return state.turn, state.phase, state.agenda, state.ending
