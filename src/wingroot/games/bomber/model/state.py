"""A raid at one moment."""

from typing import Literal

from msgspec import Struct

from wingroot.engine.game import Outcome
from wingroot.gamekit.hexes.flight import Position
from wingroot.gamekit.hexes.grid import Hex
from wingroot.games.bomber.model.condition import Condition

Phase = Literal["move", "fire", "drop", "guns", "over"]
Approach = Literal["front", "port", "starboard", "rear", "below"]
Ending = Literal["home", "astray", "baled out", "crash-landed", "destroyed"]
Fate = Literal["safe", "prisoner", "dead"]
Bombs = Literal["aboard", "hit", "missed", "jettisoned"]


class Target(Struct, frozen=True, gc=False):
    name: str
    hex: Hex
    worth: int


class Leg(Struct, frozen=True, gc=False):
    """The move just flown, kept while the rest of its turn waits on a decision."""

    entered: tuple[Hex, ...]
    levels: int
    bombing_run: bool
    exit: Literal["home", "astray"] | None


class State(Struct, frozen=True, gc=False):
    crew: tuple[str, ...]
    """Names, in the order of `condition.POSTS`."""
    position: Position
    target: Hex
    """Where the bombs were aimed. Until then, it is the richest of `targets`."""
    batteries: tuple[Hex, ...]
    cloud: tuple[int, int]
    """Its two levels."""
    condition: Condition
    moves: int = 0
    """Flown so far."""
    phase: Phase = "move"
    bombs: Bombs = "aboard"
    leg: Leg | None = None
    fighting: tuple[int, ...] = ()
    """The posts of the men who fight the cabin fire this turn."""
    fighter: Approach | None = None
    """Where it is coming from, until the player has answered it."""
    ending: Ending | None = None
    fates: tuple[Fate, ...] = ()
    outcome: Outcome | None = None
    targets: tuple[Target, ...] = ()
    corkscrews: int = 0
