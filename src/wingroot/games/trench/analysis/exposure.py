"""The enemy's fire at every place on the map at once, for comparing many moves."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from wingroot.gamekit.hexes.grid import FACINGS, Hex, Map, distance
from wingroot.gamekit.hexes.places import Numbers, place
from wingroot.games.trench.model.settings import EnemyRules
from wingroot.games.trench.rules.scout import firing_places

# Further than any gun reaches.
OFF_MAP = 999


@lru_cache(maxsize=1024)
def ranges_from(area: Map, origin: Hex) -> Numbers:
    """The distance to each place. Nothing fires at the two that are off the map."""
    ranges = np.repeat([distance(origin, at) for at in area.hexes()], len(FACINGS))
    return np.array([OFF_MAP, OFF_MAP, *ranges.tolist()], np.int32)


@lru_cache(maxsize=1024)
def shots_at(area: Map, enemy: EnemyRules, scout: Hex) -> NDArray[np.bool_]:
    """Whether each place has the scout in its sights."""
    table = np.zeros(len(ranges_from(area, scout)), bool)
    table[[place(area, *each) for each in firing_places(enemy, scout) if not area.exit_at(each[0])]] = True
    return table
