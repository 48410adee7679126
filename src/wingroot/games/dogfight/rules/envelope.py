"""A sample of everything that a type can do in one move. Menus, reach and path-finding all draw on it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np
from numpy.typing import NDArray

from wingroot.gamekit.ww1.types import Band
from wingroot.games.dogfight.model.events import Leg
from wingroot.games.dogfight.rules.handling import Handling
from wingroot.games.dogfight.rules.movement import write_path

Floats = NDArray[np.float64]
# No printed type has the inches for a fourth turn. A user's may; such a move can still be built leg by leg.
MOST_TURNS = 3


@dataclass(frozen=True)
class Envelope:
    """A row for each move. Unused turns are 0, as are the legs after them."""

    straights: Floats
    turns: Floats
    ahead: Floats
    right: Floats
    turned: Floats

    def path(self, row: int) -> str:
        return path_of(self.straights[row].tolist(), self.turns[row].tolist())


def path_of(straights: Sequence[float], turns: Sequence[float]) -> str:
    legs = [Leg(straights[0])]
    for turn, straight in zip(turns, straights[1:], strict=True):
        legs += [Leg(0, turn), Leg(straight)]
    return write_path(legs)


def least_straights(handling: Handling, turns: int) -> list[int]:
    """A straight leg comes before every turn (D7); none is needed after the last (D8)."""
    return [handling.least_leg] * turns + [0] * (MOST_TURNS + 1 - turns)


def envelope(
    handling: Handling, angles: Callable[[Band, int], Sequence[float]], shares: Sequence[int]
) -> Envelope:
    """Moves of n turns try `angles(band, n)`, with the spare inches dealt out in `shares[n]` lots."""
    all_straights, all_turns = [], []
    for bands, spare in _affordable(handling):
        count = len(bands)
        lots = shares[count] if spare else 1
        deals = np.array([deal for deal in product(range(lots + 1), repeat=count + 1) if sum(deal) == lots])
        # Tenths of an inch, dealt so that they still add up.
        extra = np.diff(np.round(np.cumsum(deals, axis=1) * spare / lots, 1), axis=1, prepend=0)
        straights = np.unique(
            np.pad(extra, ((0, 0), (0, MOST_TURNS - count))) + least_straights(handling, count), axis=0
        )
        choices = [[hand * angle for angle in angles(band, count) for hand in (1, -1)] for band in bands]
        grid = np.meshgrid(*choices, *[[0.0]] * (MOST_TURNS - count))
        turns = np.stack(grid, axis=-1).reshape(-1, MOST_TURNS)
        all_straights.append(np.repeat(straights, len(turns), axis=0))
        all_turns.append(np.tile(turns, (len(straights), 1)))
    straights, turns = np.concatenate(all_straights), np.concatenate(all_turns).astype(float)
    if handling.most_turning:
        legal = np.abs(turns).sum(axis=1) <= handling.most_turning
        straights, turns = straights[legal], turns[legal]
    headings = np.radians(np.cumsum(np.pad(turns, ((0, 0), (1, 0))), axis=1))
    ahead, right = (straights * np.cos(headings)).sum(axis=1), (straights * np.sin(headings)).sum(axis=1)
    return Envelope(straights, turns, ahead, right, turns.sum(axis=1))


def _affordable(handling: Handling) -> Iterator[tuple[tuple[Band, ...], int]]:
    """Each run of turn sizes that the type can pay for, fewest turns first, and the inches that it leaves."""
    for count in range(2 if handling.tailed_turn else MOST_TURNS + 1):
        for bands in product(handling.bands, repeat=count):
            spare = handling.move - count * handling.least_leg - sum(band.cost for band in bands)
            if spare >= 0:
                yield bands, spare
