"""Who decides within a side, so that each aircraft can have a player of its own.

A pilot is known by his aircraft's index in the state.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from msgspec import Struct

State = TypeVar("State")


class Pilot(Struct, frozen=True):
    name: str
    side: int
    aircraft: str
    """Its type, as shown."""
    out: bool
    """Down, or gone for good."""


def _as_it_is(state: State, pilot: int) -> State:
    return state


@dataclass(frozen=True, kw_only=True)
class Pilots(Generic[State]):
    listed: Callable[[Any, State], Sequence[Pilot]]
    """From the game and a state. Posts, which come after the aircraft, are left out."""
    deciding: Callable[[State], Sequence[int]]
    """Who may decide now: one for a move, or all who have yet to declare. `prompt` asks the first.

    A post may be among them. Its side is that of the prompt, once the state is turned to it.
    """
    next_up: Callable[[State], Sequence[int]]
    """Who moves after that, in order, as far as is known."""
    turn_to: Callable[[State, int], State] = _as_it_is
    """The same position, with the question put to this one of `deciding`.

    The order in which pilots declare never changes what comes of it.
    """
