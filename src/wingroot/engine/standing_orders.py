"""Standing orders: a player's word, given beforehand, on how a pilot is to decide.

An order is no part of the position or the record. Only the decisions that it makes are.
"""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Any, Generic, NamedTuple, TypeVar

from msgspec import Meta, Struct

State = TypeVar("State")
Terms = TypeVar("Terms")

FIRE_AT_WILL = "fire_at_will"


class Ruling(Struct, frozen=True):
    """What an order makes of one decision. With no action, the player is asked."""

    action: Any = None
    stop: str = ""
    """Why the order is over. With an action too, that is its last."""
    paused: bool = False
    """It has stopped for this decision, and could be given again."""
    terms: Any = None
    """What it goes on with after the action, if that differs."""


@dataclass(frozen=True, kw_only=True)
class OrderKind(Generic[State, Terms]):
    """Its functions get the view of the pilot's own side, with the question put to him."""

    terms: type[Terms]
    covers: Callable[[State], bool]
    """Whether this is the sort of decision that it is for."""
    rule: Callable[[Any, State, Terms], Ruling]
    """From the game, a view that it covers, and the player's terms."""
    lasting: bool = False
    """Whether it outlives a decision that it covers being made by hand."""


AnyOrderKind = OrderKind[Any, Any]


class FireAtWill(Struct, frozen=True, forbid_unknown_fields=True):
    percent: Annotated[int, Meta(ge=0, le=100)]
    """The least chance of damage that is worth a shot."""


class LoneShot(NamedTuple):
    fire: Any
    hold: Any
    damage: Fraction
    """The exact chance that firing does any."""


def fire_at_will(
    aiming: Callable[[State], bool], lone_shot: Callable[[Any, State], LoneShot | None]
) -> OrderKind[State, FireAtWill]:
    """`lone_shot` gives None where there is a choice of targets, which is always the player's."""

    def rule(game: Any, view: State, terms: FireAtWill) -> Ruling:
        shot = lone_shot(game, view)
        if shot is None:
            return Ruling()
        worthwhile = shot.damage > 0 and shot.damage >= Fraction(terms.percent, 100)
        return Ruling(shot.fire if worthwhile else shot.hold)

    return OrderKind(terms=FireAtWill, covers=aiming, rule=rule, lasting=True)
