"""What a burst is worth, from the exact odds of its damage."""

from functools import lru_cache

import numpy as np

from wingroot.games.dogfight.analysis.odds import damage_odds
from wingroot.games.dogfight.rules.envelope import Floats
from wingroot.games.dogfight.rules.gunnery import BurstRules

# A shot's handicap is its range less the firer's skill. Beyond these it counts as the best, or as worthless.
BEST_SHOT, LONGEST_SHOT = 8, 20
# Beyond this structure, a target is as tough as any.
TOUGHEST = 24
# The chance of a kill; short of one, the share of its structure that the target loses, and a critical hit.
KILL, SHARE, CRITICAL = range(3)
SHAPE = (2, BEST_SHOT + LONGEST_SHOT + 2, TOUGHEST + 1, 3)
# In kills: a target's whole structure, lost a little at a time, and a critical hit.
WOUND, CRIPPLE = 0.7, 0.08


@lru_cache(maxsize=32)
def harm_table(guns: int, burst_rules: BurstRules, critical_damage: int | None) -> Floats:
    """By whether the shot is head-on, its handicap, and the target's structure."""
    table = np.zeros(SHAPE)
    damage, structure = np.ogrid[: TOUGHEST + 1, : TOUGHEST + 1]
    survives = damage < structure
    critical = survives & (damage >= (critical_damage or TOUGHEST))
    effects = np.stack([~survives, survives * damage / np.maximum(structure, 1), critical], axis=-1)
    for head_on in (False, True):
        weakened = head_on and burst_rules.head_on_percent is not None
        for row, handicap in enumerate(range(-BEST_SHOT, LONGEST_SHOT + 1)):
            odds = damage_odds(guns, max(handicap, 0), max(-handicap, 0), TOUGHEST, burst_rules, weakened)
            table[int(head_on), row] = (np.array(odds, dtype=float)[:, None, None] * effects).sum(axis=0)
    return table


def shot_worth(
    harm: Floats, guns: int, head_on: int, handicap: int, structure: int, post: bool, lasting: float
) -> float:
    """In kills. `harm` has a table for each number of guns, and `lasting` scales all that is not a kill."""
    row, column = min(max(handicap + BEST_SHOT, 0), harm.shape[2] - 1), min(structure, TOUGHEST)
    wounds = WOUND * harm[guns, head_on, row, column, SHARE]
    if not post:
        wounds += CRIPPLE * harm[guns, head_on, row, column, CRITICAL]
    return float(harm[guns, head_on, row, column, KILL] + lasting * wounds)
