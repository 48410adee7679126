"""A game made of games: a tour, whose missions are each settled by a report."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, TypeVar

State = TypeVar("State")
Action = TypeVar("Action")

# A mission is flown on screen, left to bots, fought on a real table with an umpire's sheet, or typed in.
Way = Literal["flown", "bots", "table", "typed"]
# Only a decision is made in turn. "bots" is the action that leaves a mission to them.
Role = Literal["decision", "report", "bots", "correction", "renaming"]


class Flier(NamedTuple):
    """One aircraft of a mission's game."""

    side: int
    """Its side in that game."""
    pilot: int | None
    """Its pilot's number in the tour, if he is on a roster."""


class MissionGame(NamedTuple):
    key: str
    """Its definition's."""
    rules: Any
    setup: Any
    title: str
    sides: Sequence[int]
    """For each of its sides, the tour's."""
    bots: Sequence[str]
    """For each of its sides, the bot that flies what no person does."""
    fliers: Sequence[Flier]


@dataclass(frozen=True, kw_only=True)
class Missions(Generic[State, Action]):
    reported: Callable[[State], int]
    """How many missions have their report."""
    waiting: Callable[[State], bool]
    """Whether the next is ready to be settled."""
    games: Callable[[Any, State, bool], Sequence[MissionGame]]
    """From the rules, a waiting state, and whether they are wanted as an umpire's sheets."""
    report: Callable[[Any, State, Sequence[Any]], Action]
    """From the rules, a waiting state, and the last state of each of those games."""
    marked: Callable[[Any, Way, bool], Action]
    """A report that says how its mission was settled, and whether dice were undone."""
    role: Callable[[Action], Role]
    renamed: Callable[[Any], int]
    """The pilot whom a renaming is for."""
    allows_undo: Callable[[Any], bool]
    """From the rules: whether a mission's dice may be undone."""
