"""An action being worked out, for games in which one action sets off a long chain of rules."""

from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from wingroot.engine.dice import Dice

Rules = TypeVar("Rules")
State = TypeVar("State", bound=Struct)
Event = TypeVar("Event")


class Cut(Exception):
    """Ends the chain at once: there is no aircraft left for the rest of it to happen to."""


class Draft(Generic[Rules, State, Event]):
    """The state so far and the events that led to it. States stay frozen: `set` makes a new one."""

    __slots__ = ("dice", "events", "rules", "state")

    def __init__(self, rules: Rules, state: State, dice: Dice) -> None:
        self.rules = rules
        self.state = state
        self.dice = dice
        self.events: list[Event] = []

    def set(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def tell(self, event: Event) -> None:
        self.events.append(event)
