"""The posts' fire, the enemy scout and the observer's gun, under the shipped rules."""

from fractions import Fraction

import pytest
from msgspec.structs import replace

from tests.games.trench import line
from tests.games.trench.line import (
    BATTERY,
    BAY,
    BLANK,
    JAM,
    LEVEL,
    OTHER_POST,
    POST,
    RUN,
    TARGET,
    D,
    placed,
    razed,
    sheet,
)
from wingroot.common.errors import Illegal
from wingroot.engine.dice import GivenDice
from wingroot.engine.game import Outcome
from wingroot.engine.odds import EnumeratingDice, chance_of
from wingroot.gamekit.hexes.grid import Hex, Map, distance
from wingroot.games.trench.definition import DEFINITION
from wingroot.games.trench.model.actions import Attack, HoldFire, Shoot
from wingroot.games.trench.model.events import FiredOn
from wingroot.games.trench.model.state import Gun
from wingroot.games.trench.rules import scout
from wingroot.games.trench.ui import board, move_preview, prompts
from wingroot.settings.load import with_changes

GAME = DEFINITION.game(with_changes(DEFINITION))
OBSERVER = DEFINITION.game(with_changes(DEFINITION, {"observer_strafes": True}))
MISS, HIT = 4, 5


def begun(*kinds, game=GAME):
    """Bays in row 4, columns 3, 8 and 10; posts in row 5, columns 12 and 13; the battery at 8, 7."""
    return line.begun(*kinds, game=game)


def act(state, action, *faces, game=GAME):
    return line.act(state, action, *faces, game=game)


def hunted(at, *kinds, game=GAME):
    return replace(begun(*kinds, game=game), alerted=True, scout=Hex(*at))


def refused(state, action, game=GAME):
    with pytest.raises(Illegal) as refusal:
        game.apply(state, action, GivenDice([]))
    return refusal.value.rule


def test_t12_the_map_is_nine_deep_with_targets_in_rows_four_five_and_seven():
    assert begun().map == Map(15, 9)
    assert [each.hex.row for each in begun().targets] == [4, 4, 4, 5, 5, 7]


@pytest.mark.parametrize(
    ("column", "level", "posts"), [(12, 1, 2), (12, 2, 2), (12, 3, 0), (11, 2, 1), (10, 1, 0)]
)
def test_t12_each_post_within_a_hex_rolls_a_die_at_levels_one_and_two(column, level, posts):
    assert not any(sheet(act(placed(begun(), column, 3, level=level), LEVEL, *[MISS] * posts)).damage)


def test_t12_a_five_or_six_from_a_post_is_a_hit_with_nothing_added():
    assert sheet(act(placed(begun(), 12, 3), LEVEL, 5, 6, 1, 1, 2, 3, 2, 2)).damage == (3, 4, 0, 0, 0)


def test_t12_posts_fire_after_the_attack_so_one_just_destroyed_is_silent():
    over = act(placed(begun(), 13, 3), RUN)
    no_scout = 1
    assert act(over, Attack(OTHER_POST, "guns", 1), TARGET, MISS, no_scout).turn == 2
    assert act(over, Attack(OTHER_POST, "guns", 1), BLANK, MISS, MISS, no_scout).turn == 2
    assert act(over, HoldFire(), MISS, MISS).turn == 2


def test_t13_t14_the_shipped_fuel_and_goals():
    flights = [begun(*["camel"] * count) for count in (1, 2, 3, 4)]
    assert [board.captions(GAME, each).goal for each in flights] == [5, 7, 8, 9]
    assert board.captions(GAME, begun()).fuel == 14


def test_t15_after_an_attack_the_scout_arrives_on_a_four_and_does_no_more():
    over = act(placed(begun(), 8, 5), RUN)
    assert act(over, HoldFire()).scout is None
    assert act(over, Attack(BATTERY, "guns", 1), BLANK, 3).scout is None
    assert act(over, Attack(BATTERY, "guns", 1), BLANK, 4, 3, 4).scout == (8, 9)


def test_t15_it_takes_three_steps_and_fires_two_dice_only_within_a_hex():
    assert act(placed(hunted((5, 9)), 5, 6, facing=3), LEVEL).scout == (5, 6)
    caught = act(placed(hunted((5, 9)), 5, 7, facing=3), LEVEL, HIT, MISS, 3, 1, 1)
    assert (caught.scout, sheet(caught).damage) == ((5, 6), (0, 2, 0, 0, 0))
    assert act(placed(hunted((5, 7)), 5, 7, facing=3), LEVEL, MISS, MISS).scout == (5, 6)


def test_t15_tied_steps_go_clockwise_from_north():
    assert scout.chase(GAME.rules.enemy, Hex(5, 5), Hex(9, 5)) == ((5, 5), (6, 5), (7, 6), (8, 5))


def test_t15_its_reach_is_just_where_the_chase_ends_in_range():
    enemy, start = GAME.rules.enemy, Hex(6, 9)
    for at in begun().map.hexes():
        caught = scout.in_range(enemy, scout.chase(enemy, start, at)[-1], at)
        assert caught == (distance(start, at) <= scout.reach(enemy))
        assert caught == (at in board.captions(GAME, hunted(start)).hunted)


@pytest.mark.parametrize(("column", "prey", "warning"), [(7, 0, "not catch"), (6, 1, "will catch")])
def test_t15_it_acts_once_all_have_moved_on_the_nearest_or_else_the_first(column, prey, warning):
    first = placed(hunted((5, 7), "camel", "pup"), 3, 5)
    assert "unless a comrade" in move_preview.planner(GAME, first).plan(LEVEL).marks[0].text
    second = placed(act(first, LEVEL), column, 5)
    assert warning in move_preview.planner(GAME, second).plan(LEVEL).marks[0].text
    _, events = GAME.apply(second, LEVEL, GivenDice([MISS, MISS]))
    assert [each.aircraft for each in events if isinstance(each, FiredOn)] == [prey]


def test_t15_the_scout_can_end_the_mission():
    assert act(placed(hunted((5, 7)), 5, 7, facing=3), LEVEL, 6, 1, 6, 6, 6).outcome == Outcome("lost", -4)


@pytest.mark.parametrize(
    ("at", "shot"), [((5, 4), True), ((5, 6), True), ((5, 7), False), ((5, 3), False), ((6, 4), False)]
)
def test_t16_a_shot_needs_the_scout_one_to_three_hexes_dead_ahead(at, shot):
    state = placed(hunted(at), 5, 1)
    assert act(state, LEVEL, *([] if shot else [MISS, MISS])).sighted == shot
    assert refused(state, Shoot(1)) == "T16"


def test_t16_a_d_does_nothing_a_jam_jams_and_the_scout_then_fires():
    after = act(act(placed(hunted((5, 5)), 5, 1), LEVEL), Shoot(2), D, JAM, MISS, MISS)
    assert (sheet(after).guns, any(sheet(after).damage)) == ((Gun(9), Gun(9, jammed=True)), False)


def test_t16_a_kill_scores_a_point_that_is_not_halved_and_another_may_come_at_once():
    aiming = act(placed(razed(hunted((5, 5)), POST, BAY, 0), 5, 1), LEVEL)
    assert act(aiming, Shoot(1), TARGET, 6, 1, 1).scout == (3, 9)
    after = act(aiming, Shoot(1), TARGET, 1)
    assert act(placed(after, row=9), LEVEL).outcome == Outcome("returned", 2 + 1)
    assert act(placed(after, row=1, facing=3), LEVEL).outcome == Outcome("returned", 4 + 1)


def test_t16_the_shot_follows_the_roll_for_jams_and_is_not_made_after_an_attack():
    jammed = placed(hunted((5, 5)), 5, 1, guns=(Gun(5, jammed=True),))
    assert act(jammed, LEVEL, 6).sighted
    assert not act(jammed, LEVEL, 1, MISS, MISS).sighted
    both = act(placed(hunted((8, 7)), 8, 2), RUN)
    assert {type(each) for each in GAME.options(both)} == {Attack, Shoot, HoldFire}
    assert refused(act(both, Attack(BAY, "guns", 1), BLANK, MISS, MISS), Shoot(1)) == "T16"


def test_t17_the_observer_strafes_alone_or_with_the_pilot_and_jams_and_clears():
    over = act(placed(begun("re8", game=OBSERVER), 8, 2, bombs=0), RUN, game=OBSERVER)
    orders = [Attack(BAY, "guns", 1), Attack(BAY, "guns", 1, 1), Attack(BAY, "guns", 2, 1)]
    assert OBSERVER.options(over) == [*orders, HoldFire()]
    assert sheet(act(over, orders[1], BLANK, 1, game=OBSERVER)).guns == (Gun(10), Gun(9, rear=True))
    jammed = act(over, orders[2], BLANK, JAM, 1, game=OBSERVER)
    assert sheet(jammed).guns == (Gun(9), Gun(9, jammed=True, rear=True))
    assert sheet(act(jammed, LEVEL, 4, 1, game=OBSERVER)).guns == (Gun(9), Gun(9, rear=True))
    assert refused(act(placed(begun("re8"), 8, 2), RUN), orders[1]) == "T3"


def test_t17_the_observer_cannot_fire_at_the_scout():
    aiming = act(placed(hunted((5, 5), "re8", game=OBSERVER), 5, 1), LEVEL, game=OBSERVER)
    assert OBSERVER.options(aiming) == [Shoot(1), HoldFire()]
    assert refused(aiming, Shoot(2), OBSERVER) == "T3"


class FewerBranches(EnumeratingDice):
    """For an aircraft that any hit brings down, so that the damage dice need not be followed."""

    def roll(self, why, count, sides=6):
        matters = why.startswith(("fire", "the attack", "the shot"))
        return super().roll(why, count, sides) if matters else (1,) * count


def really_down(state, action):
    dice, total, more = FewerBranches(), Fraction(0), True
    while more:
        total += (GAME.apply(state, action, dice)[0].aircraft[0].status == "shot down") * dice.chance()
        more = dice.advance()
    return total


@pytest.mark.parametrize("order", [Attack(POST, "guns", 1), Shoot(1), HoldFire()], ids=repr)
def test_the_odds_shown_of_the_fire_to_come_are_those_of_the_game(order):
    wreck = placed(razed(hunted((12, 8)), OTHER_POST), 12, 3, damage=(19, 17, 14, 13, 11))
    aiming = act(wreck, RUN)
    assert prompts.offer(GAME, aiming, order).odds[-1].exact == str(really_down(aiming, order))


def test_a_move_shows_the_exact_odds_of_the_fire_where_it_ends():
    state = placed(razed(begun(), OTHER_POST), 12, 3, damage=(12, 9, 0, 0, 5))
    mark = move_preview.planner(GAME, state).plan(LEVEL).marks[0]
    down = chance_of(lambda dice: GAME.apply(state, LEVEL, dice)[0].outcome is not None)
    assert [each.exact for each in mark.odds] == ["1/3", str(down)]
