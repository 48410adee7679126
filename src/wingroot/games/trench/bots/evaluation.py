"""What the rest of a raid is worth, by dynamic programming over targets, bombs, hits taken and passes left.

It is a model, not the game: every pass takes the same flying under the same fire, and no gun stays jammed.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wingroot.games.trench.analysis import odds
from wingroot.games.trench.model.settings import Rules
from wingroot.games.trench.model.state import Condition, Target
from wingroot.games.trench.rules import front

MOST_PASSES = 10
# The chance of a hit from the posts or the scout between one pass and the next.
HARRIED = 0.4
# In points: doing a task. A tour values it at somewhat more than a pilot down.
TASK_WORTH = 6
# Worse than any raid can go.
BARRED = -1e6
# More hits than these are taken to be fatal.
MOST_HITS = 5

Values = NDArray[np.float64]


class Evaluation(NamedTuple):
    """In points still to come. The first index of each table is the number of passes left."""

    home: float
    onward: Values
    """By the bombs on board."""
    attack: Values
    """By target, dice less one, and the bombs left afterwards. The passes are those that follow it."""
    hit: Values
    """What one more hit would cost, by the bombs on board."""


def interpolate(table: Values, passes: float) -> Values:
    """A table's row for a number of passes that need not be whole."""
    last = len(table) - 1
    passes = min(max(passes, 0), last)
    whole = min(int(passes), last - 1)
    mixed: Values = table[whole] + (passes - whole) * (table[whole + 1] - table[whole])
    return mixed


def _one_pass(rules: Rules, condition: Condition, dice: int) -> Values:
    """The chance of living on: by a post's cover, dice, target destroyed, and hits before and after."""
    size = MOST_HITS + 1
    table = np.zeros((2, dice, 2, size, size))
    for covered in (0, 1):
        if covered and not front.hit_extra(rules, True):
            table[1] = table[0]
            break
        lives = list(
            map(float, odds.survival(rules, condition, front.hit_extra(rules, bool(covered)), MOST_HITS))
        )
        for count in range(dice):
            for (destroyed, hits), exact in odds.results(rules.die, count + 1).items():
                chance = float(exact)
                for before in range(size - hits):
                    if lives[before]:
                        table[covered, count, int(destroyed), before, before + hits] = (
                            chance * lives[before + hits] / lives[before]
                        )
    return table


def evaluate(
    rules: Rules,
    condition: Condition,
    guns: int,
    targets: tuple[Target, ...],
    wanted: int | None,
    passes: int,
    task: bool = False,
) -> Evaluation:
    """`targets` are those that stand. `wanted` is what a success still needs, if there can be one.

    With a `task`, only reaching that counts, and it counts even if the pilot is then lost (T19).
    """
    bombs = condition.bombs
    dice, loss = max(guns, bombs, 1), rules.mission.loss
    # A set of standing targets is a number, with a bit for each.
    sets, bits = np.arange(1 << len(targets)), 1 << np.arange(len(targets))
    stands = (sets & bits[:, None]) > 0
    points = np.array([each.points for each in targets], int)
    posts = np.array(
        [
            sum(1 << at for at, post in enumerate(targets) if front.covers(rules, post, each.hex))
            for each in targets
        ],
        int,
    )
    covered, without = ((sets & posts[:, None]) > 0).astype(int), sets & ~bits[:, None]
    succeeds = points @ ~stands >= (np.inf if wanted is None else wanted)
    home = np.where(succeeds, 0 if task else rules.mission.bonus, 0)
    prizes = TASK_WORTH * (succeeds[without] & ~succeeds) if task else points[:, None]
    kills = np.array([float(odds.attack(rules, count + 1).destroyed) for count in range(dice)])
    gains = np.where(stands[:, :, None], prizes[:, :, None] * kills - loss, BARRED)[..., None, None]
    one_pass = _one_pass(rules, condition, dice).swapaxes(-1, -2)
    value = stop = np.broadcast_to(home[:, None, None], (len(sets), bombs + 1, MOST_HITS + 1)).astype(float)
    lives = np.array(odds.survival(rules, condition, 0, MOST_HITS), float)
    # Takes a table by hits to what it is worth after one more.
    struck = np.diag(np.divide(lives[1:], lives[:-1], out=np.zeros(MOST_HITS), where=lives[:-1] > 0), -1)
    harried = HARRIED if rules.enemy.comes or rules.front.post_dice else 0
    between = (1 - harried) * np.eye(MOST_HITS + 1) + harried * struck
    onward, attacks, hits = [], [], []
    for _ in range(min(passes, MOST_PASSES) + 1):
        after = ((value + loss).reshape(-1, MOST_HITS + 1) @ one_pass).reshape(2, dice, 2, *value.shape)
        attack = after[covered, :, 0, sets] + after[covered, :, 1, without] + gains
        onward.append(value[-1, :, 0])
        attacks.append(attack[:, -1, :, :, 0].copy())
        hits.append(value[-1, :, 0] + loss - (value[-1] + loss) @ struck[:, 0])
        best = ((attack.max(axis=0, initial=BARRED) + loss).reshape(-1, MOST_HITS + 1) @ between).reshape(
            attack.shape[1:]
        ) - loss
        value = np.maximum(stop, best[:, :guns].max(axis=1, initial=BARRED))
        for count in range(1, bombs + 1):
            np.maximum(value[:, count:], best[:, count - 1, :-count], out=value[:, count:])
    return Evaluation(float(home[-1]), np.array(onward), np.array(attacks), np.array(hits))
