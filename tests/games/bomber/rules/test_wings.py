"""Every branch of the chart in the wings."""

from fractions import Fraction

import pytest
from msgspec.structs import replace

from tests.games.bomber.aboard import (
    GAME,
    MISS,
    OUT,
    RULES,
    SOUND,
    STOPPED,
    both,
    flying,
    hit,
    marked,
    next_turn,
    port,
)
from wingroot.engine.odds import chance_of
from wingroot.gamekit.hexes.flight import Move
from wingroot.games.bomber.model.condition import Condition, Wing
from wingroot.games.bomber.rules.damage import hits
from wingroot.games.bomber.rules.damage import lasting as persisting
from wingroot.games.bomber.rules.handling import handling
from wingroot.games.bomber.ui.smoke import smoke

each_face = pytest.mark.parametrize("face", range(1, 7))
ENGINE_FIRE, TANK_FIRE = port(engine_fire=True, extinguishers=1), port(tank_fire=True)


def speeds(*wings):
    flies = handling(RULES, Condition(wings=wings))
    return flies.slowest, flies.fastest


@each_face
def test_b8_a_die_picks_the_root_if_the_side_is_unknown(face):
    assert [wing.root for wing in marked("wing-root", face, side=None).wings] == [face <= 3, face >= 4]


def test_b8_three_hits_on_one_root_break_the_wing_off():
    assert marked("wing-root", on=port(root=1)) == port(root=2)
    assert not marked("wing-root", on=port(root=2), side=1).destroyed
    assert marked("wing-root", on=port(root=2)).destroyed == "wing"


@each_face
def test_b12_three_or_more_marks_that_wings_flap(face):
    assert marked("flaps", face) == port(flap=int(face >= 3))


def test_b12_two_hits_put_a_flap_out_for_two_more_on_turns_and_slips():
    one_out = marked("flaps", 3, on=port(flap=1))
    flying = [
        handling(RULES, each)
        for each in (both(flap=1), one_out, marked("flaps", 3, on=one_out), both(flap=2))
    ]
    assert [(each.turn, each.slip) for each in flying] == [(3, 2), (5, 4), (5, 4), (7, 6)]


def test_b12_with_both_flaps_out_it_flies_at_its_present_maximum():
    assert speeds(Wing(flap=2), Wing()) == (3, 6)
    assert speeds(Wing(flap=2), Wing(flap=2)) == (6, 6)
    assert speeds(Wing(flap=2), Wing(flap=2, engine=2)) == (4, 4)


@pytest.mark.parametrize(
    ("faces", "after"),
    [
        *(((face,), SOUND) for face in (1, 2)),
        *(((face,), port(engine=1)) for face in (3, 4)),
        ((5, 6), ENGINE_FIRE),
        *(((6, face), SOUND) for face in (1, 2)),
        ((6, 3, 4), port(oil=4)),
        ((6, 4, 1), port(oil=1)),
        *(((6, face, 6), ENGINE_FIRE) for face in (5, 6)),
    ],
)
def test_b13_an_engine_hit_follows_the_chart(faces, after):
    assert marked("engine", *faces) == after


def test_b13_two_hits_stop_an_engine_and_the_maximum_is_then_four():
    assert speeds(*both(engine=1).wings) == (3, 6)
    assert speeds(*marked("engine", 3, on=port(engine=1)).wings) == (3, 4)


def test_b13_an_oil_leak_stops_the_engine_after_its_turns():
    after_one = next_turn(hit("engine", 6, 3, 2))
    assert after_one == port(oil=1)
    assert next_turn(after_one) == port(engine=2)


def test_b13_of_two_oil_leaks_the_sooner_counts():
    assert [marked("engine", 6, 3, turns, on=port(oil=3)) for turns in (2, 5)] == [port(oil=2), port(oil=3)]


def test_b13_a_stopped_engine_can_still_burn():
    assert marked("engine", 5, 5, on=port(engine=2)).wings[0].engine_fire


@pytest.mark.parametrize(
    "condition", [both(engine=2), both(engine=2, flap=2), Condition((OUT,) * 3, (STOPPED,) * 2)]
)
def test_b13_with_no_engines_it_dives_two_levels_on_its_dive_bonus_whatever_else_is_wrong(condition):
    moves = [each for each in GAME.options(flying(condition)) if isinstance(each, Move)]
    assert {(each.levels, each.hexes) for each in moves} == {(-2, 2)}


@each_face
def test_b14_one_extinguisher_is_tried_at_once_and_works_on_one_to_four(face):
    assert marked("engine", 5, face) == port(engine_fire=face >= 5, extinguishers=1)


def test_b14_the_second_is_tried_a_turn_later_and_if_it_fails_the_fire_moves_to_the_tank():
    burning = hit("engine", 5, 5)
    assert next_turn(burning, 4) == port(extinguishers=0)
    assert next_turn(burning, 5, 2) == port(extinguishers=0, tank_fire=True)


def test_b14_extinguishers_are_not_refilled():
    in_the_tank = port(extinguishers=0, tank_fire=True)
    assert marked("engine", 5, 5, 2, on=port(extinguishers=1)) == in_the_tank
    assert marked("engine", 5, 2, on=port(extinguishers=0)) == in_the_tank


def test_b14_a_burning_engine_ignores_another_fire():
    assert marked("engine", 5, on=ENGINE_FIRE) == marked("engine", 6, 6, on=ENGINE_FIRE) == ENGINE_FIRE


def test_b14_a_fire_that_reaches_a_burning_tank_starts_no_second_one():
    burning = port(extinguishers=0, tank_fire=True)
    assert marked("engine", 5, on=burning) == burning


def test_b14_a_first_engine_fire_becomes_a_tank_fire_one_time_in_nine():
    def spreads(dice):
        given = iter([(5,)])

        class FireFirst:
            def roll(self, why, count):
                return next(given, None) or dice.roll(why, count)

        burning = hits.by_result(RULES, SOUND, "engine", "wing", 0, 0, FireFirst()).condition
        after = persisting.persist(RULES, burning, persisting.Turn(), dice).condition
        return bool(after.wings[0].tank_fire or after.leaks)

    assert chance_of(spreads) == Fraction(1, 9)


@each_face
@pytest.mark.parametrize("leaks", [0, 1, 3])
def test_b15_a_fuel_hit_adds_one_for_each_leak_but_the_fires_roll_does_not(face, leaks):
    total, before = face + leaks, port(leaks=leaks)
    if total >= 5:
        assert marked("fuel", face, 4, on=before) == port(leaks=leaks, tank_fire=True)
    else:
        assert marked("fuel", face, on=before) == port(leaks=leaks + (total >= 3))


def test_b15_every_leak_counts_unless_they_are_read_by_wing():
    leaking, by_wing = port(leaks=1), replace(RULES, leaks_by_wing=True)
    assert marked("fuel", 2, on=leaking, side=1) == both(leaks=1)
    assert marked("fuel", 2, on=leaking, side=1, rules=by_wing) == leaking


def test_b15_a_burning_tank_ignores_a_fuel_hit():
    assert marked("fuel", on=TANK_FIRE) == TANK_FIRE


@each_face
@pytest.mark.parametrize(("levels", "modifier"), [(0, 0), (1, 1), (-1, -1), (-2, -1)])
def test_b16_a_tank_fire_rolls_at_once_and_each_turn_less_one_diving_and_plus_one_climbing(
    face, levels, modifier
):
    total = face + modifier
    for after in (marked("fuel", 5, face, levels=levels), next_turn(TANK_FIRE, face, levels=levels)):
        if total >= 6:
            assert after.destroyed == "tank"
        else:
            assert after == (
                port(leaks=1) if total <= 1 else port(tank_fire=True, wing_fires=int(total == 5))
            )


def test_b16_each_five_does_two_wing_hits_a_turn_while_the_fire_lasts():
    twice = next_turn(hit("fuel", 5, 5), 6, 6, *MISS, 5)
    assert twice == port(root=1, tank_fire=True, wing_fires=2)
    out = next_turn(twice, *MISS * 4, 1)
    assert out == next_turn(out) == port(root=1, leaks=1)


def test_b16_a_new_tank_fire_neither_rolls_again_nor_does_its_hits_that_turn():
    assert next_turn(ENGINE_FIRE, 6, 5) == port(extinguishers=0, tank_fire=True, wing_fires=1)


@pytest.mark.parametrize(
    "lasting", [Condition(fire="new"), ENGINE_FIRE, TANK_FIRE, port(leaks=1), port(oil=2), port(engine=2)]
)
def test_b18_fires_leaks_and_stopped_engines_show_smoke(lasting):
    assert len(list(smoke(RULES, lasting))) == 1


def test_b18_other_damage_shows_none():
    assert not list(smoke(RULES, replace(both(root=2, flap=2, engine=1), rudder=2, waist=4, oxygen=2)))
