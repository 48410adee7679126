"""The figures and words that the board shows, so that it need work nothing out."""

from typing import Literal

from msgspec import Struct

from wingroot.gamekit.hexes.flight import Handling
from wingroot.gamekit.hexes.grid import Hex


class Figure(Struct, frozen=True):
    """Speed, Turn, Slip, Climb or Dive: its value now, as built, and why they differ."""

    name: str
    value: str
    sound: str
    causes: tuple[str, ...]


class Crewman(Struct, frozen=True):
    name: str
    post: str
    hits: int
    state: Literal["fit", "wounded", "passed out", "out of action", "safe", "prisoner", "dead"]
    job: str
    boxes: int


class Part(Struct, frozen=True):
    """A row of boxes on the damage sheet."""

    key: str
    """port-root, port-engine, port-flap, port-elevator (and starboard-), waist, tail, rudder, cables, oxygen,
    nose-gun, rear-gun or ventral-gun."""
    name: str
    hits: int
    most: int
    out: bool
    rule: str


class Smoke(Struct, frozen=True):
    """Lasting trouble, shown where the sheet puts cotton (B18)."""

    place: str
    """cabin, port-engine, port-tank or port-wing (and starboard-)."""
    kind: Literal["fire", "leak", "oil", "stopped"]
    text: str
    rule: str


class Captions(Struct, frozen=True):
    columns: int
    rows: int
    coast: int
    """The first row beyond the enemy coast."""
    covered: tuple[tuple[Hex, ...], ...]
    """The hexes that each battery covers."""
    cloud: tuple[int, int]
    flak_dice: tuple[int, ...]
    """For levels 1 to 6, as are the next two."""
    bombs_need: tuple[int, ...]
    fighter_needs: tuple[int, ...]
    handling: Handling
    handling_words: str
    figures: tuple[Figure, ...]
    fuel: int
    """Moves left."""
    full_fuel: int
    going_down: bool
    """She has no engines, or can reach no edge."""
    fuel_words: str
    scoring_words: str
    crew: tuple[Crewman, ...]
    parts: tuple[Part, ...]
    smoke: tuple[Smoke, ...]
    harmless: tuple[str, ...]
    """A hit whose chain has no links but these did no harm."""
