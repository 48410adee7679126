"""Fire at will, at the scout."""

import pytest

from tests.games.trench.line import LEVEL, RUN, placed
from tests.games.trench.rules.test_enemy import GAME, act, hunted
from wingroot.engine.standing_orders import FIRE_AT_WILL, FireAtWill
from wingroot.games.trench.analysis import odds
from wingroot.games.trench.bots.standing_orders import STANDING_ORDERS
from wingroot.games.trench.model.actions import HoldFire, Shoot

ORDER = STANDING_ORDERS[FIRE_AT_WILL]


@pytest.mark.parametrize(("above", "expected"), [(0, Shoot(2)), (1, HoldFire())])
def test_the_scout_is_fired_at_with_every_gun_from_the_chance_picked(above, expected):
    state = act(placed(hunted((5, 5)), 5, 1), LEVEL)
    percent = int(100 * odds.attack(GAME.rules, 2).destroyed) + above
    assert ORDER.covers(state)
    assert ORDER.rule(GAME, state, FireAtWill(percent)).action == expected


def test_with_a_ground_target_too_the_pilot_is_asked():
    state = act(placed(hunted((8, 7)), 8, 2), RUN)
    assert ORDER.rule(GAME, state, FireAtWill(0)).action is None
