"""A career: games played one after another, each set up from how the earlier ones ended."""

from collections.abc import Sequence
from typing import Any, Protocol

from msgspec import Struct


class Standing(Struct, frozen=True):
    """A career in a list of them."""

    title: str
    line: str
    over: bool


class Career(Protocol):
    """Pure functions. A career has no state of its own: it is folded from an entry for each finished game."""

    @property
    def entry_type(self) -> Any: ...

    @property
    def plan_type(self) -> Any:
        """What the player may choose between games. Every field has a default."""

    def entry(self, rules: Any, setup: Any, state: Any, events: Sequence[Any]) -> Any:
        """All that the career needs to keep of a finished game."""

    def standing(self, rules: Any, entries: Sequence[Any], plan: Any) -> Standing: ...

    def logbook(self, rules: Any, entries: Sequence[Any], plan: Any) -> object:
        """What the game's own page shows."""

    def next_setup(self, rules: Any, entries: Sequence[Any], plan: Any) -> Any:
        """Raises `BadInput` once the career is over."""

    def plan_of(self, rules: Any, entries: Sequence[Any], setup: Any) -> Any:
        """The plan that would have led to a set-up, so that an import can be checked."""
