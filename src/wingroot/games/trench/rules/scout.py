"""The enemy scout: where it comes in, whom it chases, and who can shoot at it (T15, T16)."""

from functools import lru_cache

from wingroot.engine.dice import Dice
from wingroot.gamekit.hexes.grid import FACINGS, Hex, distance, neighbour
from wingroot.games.trench.model.events import ScoutRolled
from wingroot.games.trench.model.settings import EnemyRules, Rules
from wingroot.games.trench.model.state import State
from wingroot.games.trench.rules.front import roll_column


def comes(enemy: EnemyRules, face: int) -> bool:
    return face >= enemy.arrives_on


def arrival(rules: Rules, dice: Dice) -> ScoutRolled:
    face = dice.die("the scout's arrival")
    if not comes(rules.enemy, face):
        return ScoutRolled(face)
    faces, column = roll_column(rules, dice, "the scout's column")
    return ScoutRolled(face, faces, Hex(column, rules.front.depth))


def quarry(state: State, scout: Hex) -> int:
    """The nearest aircraft that is still flying. In a tie it is the first in order."""
    return min(state.flying, key=lambda at: distance(scout, state.aircraft[at].position.hex))


@lru_cache(maxsize=4096)
def chase(enemy: EnemyRules, scout: Hex, prey: Hex) -> tuple[Hex, ...]:
    """The scout's path, from the hex where it starts."""
    path = [scout]
    while len(path) <= enemy.steps and not in_range(enemy, path[-1], prey):
        around = [neighbour(path[-1], facing) for facing in range(len(FACINGS))]
        path.append(min(around, key=lambda at: distance(at, prey)))
    return tuple(path)


def in_range(enemy: EnemyRules, scout: Hex, prey: Hex) -> bool:
    return distance(scout, prey) <= enemy.range


def reach(enemy: EnemyRules) -> int:
    """How far off an aircraft can be, and still be caught and fired on. Every step closes by a hex."""
    return enemy.steps + enemy.range


@lru_cache(maxsize=1024)
def firing_places(enemy: EnemyRules, scout: Hex) -> frozenset[tuple[Hex, int]]:
    """Each hex and facing that has the scout dead ahead, and near enough for a shot."""
    places = set()
    for facing in range(len(FACINGS)):
        at = scout
        for _ in range(enemy.shot_range):
            at = neighbour(at, facing + 3)
            places.add((at, facing))
    return frozenset(places)
