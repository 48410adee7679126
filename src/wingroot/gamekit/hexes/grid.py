"""The map's hexes (X1). Columns and rows count from 1, from the west and from the home edge in the south."""

from functools import lru_cache
from typing import Literal, NamedTuple

from msgspec import Struct

FACINGS = ("north", "north-east", "south-east", "south", "south-west", "north-west")
# A step in each facing, as columns east and half-rows north.
STEPS = ((0, 2), (1, 1), (1, -1), (0, -2), (-1, -1), (-1, 1))

Exit = Literal["home", "astray"]


class Hex(NamedTuple):
    column: int
    row: int


# Hands out one object for each hex, which is quicker to make, to compare and to look up.
hex_at = lru_cache(maxsize=4096)(Hex)


def _half_rows(at: Hex) -> int:
    return 2 * at.row + (at.column + 1) % 2


@lru_cache(maxsize=16384)
def neighbour(at: Hex, facing: int) -> Hex:
    east, north = STEPS[facing % 6]
    return hex_at(at.column + east, (_half_rows(at) + north) // 2)


def distance(one: Hex, other: Hex) -> int:
    east, north = abs(one.column - other.column), abs(_half_rows(one) - _half_rows(other))
    return east + max(0, (north - east) // 2)


class Map(Struct, frozen=True, cache_hash=True):
    columns: int
    rows: int

    @property
    def entry(self) -> Hex:
        return hex_at((self.columns + 1) // 2, 1)

    def hexes(self) -> list[Hex]:
        """Column by column, from the south."""
        return [hex_at(column + 1, row + 1) for column in range(self.columns) for row in range(self.rows)]

    def exit_at(self, at: Hex) -> Exit | None:
        """Which way out this hex is, or None if it is on the map (X9)."""
        if at.row < 1:
            return "home"
        return None if at.row <= self.rows and 1 <= at.column <= self.columns else "astray"


@lru_cache(maxsize=64)
def neighbours_on(area: Map) -> list[dict[Hex, Hex]]:
    """By facing, the next hex from each hex, where both are on the map."""
    hexes = set(area.hexes())
    return [{at: to for at in hexes if (to := neighbour(at, facing)) in hexes} for facing in range(6)]
