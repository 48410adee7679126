"""The settings of hex flight. Each game that uses it has them as its `hexes` table."""

from typing import Annotated

from msgspec import Meta, Struct

from wingroot.gamekit.hexes.flight import HIGHEST, LOWEST, STEEPEST
from wingroot.settings.types import about


class HexRules(Struct, frozen=True):
    ceiling: Annotated[
        int, Meta(ge=LOWEST + STEEPEST, le=HIGHEST), about("the highest level to climb to", rule="X6")
    ]
    steepest: Annotated[
        int, Meta(ge=1, le=STEEPEST), about("the most levels that a move can dive", rule="X7")
    ]
    late_percent: Annotated[
        int, Meta(ge=0, le=100), about("of its points for targets that a late aircraft keeps", rule="X9")
    ]

    def late_points(self, points: int) -> int:
        """What an aircraft keeps if it leaves by the wrong edge, rounded down (X9)."""
        return points * self.late_percent // 100


HexTable = Annotated[HexRules, about(title="Flying on hexes", label="house")]
