"""Every branch of the chart outside the wings."""

import pytest
from msgspec.structs import replace

from tests.games.bomber.aboard import (
    AHEAD,
    FAINT,
    FIT,
    GAME,
    MISS,
    OUT,
    RULES,
    SOUND,
    act,
    both,
    fit,
    flying,
    marked,
    next_turn,
    port,
    refused,
    with_dice,
)
from wingroot.gamekit.hexes.flight import Move
from wingroot.games.bomber.model.actions import FightFire
from wingroot.games.bomber.model.condition import Condition, Man, Wing
from wingroot.games.bomber.rules.damage import hits
from wingroot.games.bomber.rules.handling import handling

each_face = pytest.mark.parametrize("face", range(1, 7))
BURNING, AIRLESS = Condition(fire="new"), Condition(oxygen=2)


@each_face
def test_b2_a_die_picks_the_gun_that_is_out(face):
    gun = ("nose", "nose", "rear", "rear", "ventral", "ventral")[face - 1]
    assert {marked("weapons", face, second) for second in (1, 2, 3, 4)} == {Condition(guns_out=(gun,))}


def test_b2_a_five_starts_a_fire():
    assert marked("weapons", 1, 5) == Condition(guns_out=("nose",), fire="new")


def test_b2_a_six_does_d6_hits_on_the_nose_which_join_those_waiting():
    faces = (2, 2, 3, 6, 2, *MISS, 6, 6, 6, 6)
    damage = with_dice(lambda dice: hits.hits_on(RULES, SOUND, ["nose", "tail"], 0, dice), faces)
    assert [each.section for each in damage.events] == ["nose", "tail", "nose", "nose"]
    assert damage.condition == Condition(guns_out=("rear",), cables=2)


def test_b2_a_gun_that_is_already_out_has_no_second_roll():
    assert marked("weapons", 3, on=Condition(guns_out=("rear",))) == Condition(guns_out=("rear",))


@each_face
def test_b3_a_die_picks_the_man_who_marks_two_d6_hits(face):
    wounded = (0, 0, 1, 1, 2, 2)[face - 1]
    assert marked("crew", face, 2, 3).crew == tuple(Man(5 * (post == wounded)) for post in range(3))


def test_b3_hits_add_up_and_seven_put_him_out_of_action():
    assert fit(marked("crew", 3, 3, 3)) == (0, 1, 2)
    assert fit(marked("crew", 3, 3, 4)) == fit(marked("crew", 3, 1, 1, on=marked("crew", 4, 2, 3))) == (0, 2)


@each_face
def test_b4_a_die_says_which_controls_fail(face):
    failed = [
        SOUND,
        both(extinguishers=0),
        both(flap=2),
        Condition(rudder=2),
        both(elevator_out=True),
        both(engine=2),
    ]
    assert marked("controls", face) == failed[face - 1]


def test_b4_losing_the_extinguishers_sends_an_engine_fire_to_the_tank():
    after = marked("controls", 2, 3, on=port(engine_fire=True, extinguishers=1))
    assert after.wings[0] == Wing(extinguishers=0, tank_fire=True)


@each_face
def test_b5_three_or_more_marks_the_oxygen_and_rolls_again(face):
    no_fire = [5] if face >= 3 else []
    assert marked("oxygen", face, *no_fire) == Condition(oxygen=int(face >= 3))


def test_b5_two_hits_or_that_fire_put_the_oxygen_out():
    assert marked("oxygen", 3, 1, on=Condition(oxygen=1)) == AIRLESS
    assert marked("oxygen", 3, 6) == Condition(oxygen=2, fire="new")
    assert marked("weapons", 1, 5).oxygen == 0


def test_b5_each_turn_without_oxygen_each_man_passes_out_on_a_six():
    first = next_turn(AIRLESS, 5, 6, 1)
    assert first.crew == (FIT, FAINT, FIT)
    assert fit(next_turn(first, 6, 5)) == (2,)


def test_b5_nobody_rolls_until_the_turn_after_it_fails():
    after = next_turn(Condition(fire="raging", oxygen=1), 1, 5, 6, 3, 1)
    assert (after.oxygen, fit(after)) == (2, (0, 1, 2))


def test_b5_a_move_that_ends_low_brings_men_round_and_needs_no_roll():
    state = flying(replace(AIRLESS, crew=(FIT, FAINT, OUT)), level=4)
    assert fit(act(state, Move("AAAAA", -2)).condition) == (0, 1)
    assert fit(act(state, Move("AAAA", -1), 5).condition) == (0,)


@each_face
def test_b6_an_extinguisher_puts_the_fire_out_on_one_to_four_and_the_first_turn_does_no_damage(face):
    assert next_turn(BURNING, face, fighting=1) == Condition(
        fire="none" if face <= 4 else "raging", extinguishers=2
    )


def test_b6_in_later_turns_it_does_d6_hits_on_the_nose_after_the_attempt():
    raging = next_turn(BURNING, 5, fighting=1)
    assert next_turn(raging, 6, 2, 6, 6, 6, 6, fighting=1) == Condition(
        fire="raging", extinguishers=1, cables=2
    )
    assert next_turn(raging, 4, fighting=1) == Condition(extinguishers=1)


def test_b6_each_man_fighting_uses_one_extinguisher():
    assert (
        next_turn(BURNING, 6, 1, fighting=2)
        == next_turn(BURNING, 1, 6, fighting=2)
        == Condition(extinguishers=1)
    )


def test_b6_the_cabin_has_one_fire_at_a_time():
    assert marked("weapons", 1, 5, on=Condition(fire="raging")).fire == "raging"


@pytest.mark.parametrize("lack", [{"extinguishers": 0}, {"crew": (OUT, FIT, FAINT)}])
def test_b6_with_no_free_man_or_no_extinguisher_the_attempt_fails(lack):
    assert act(flying(replace(BURNING, **lack)), AHEAD).condition == Condition(fire="raging", **lack)


def test_b6_the_fire_must_be_fought_and_not_by_the_man_who_is_flying():
    state = act(flying(BURNING), AHEAD)
    assert {option.men for option in GAME.options(state)} == {(1,), (2,), (1, 2)}
    assert {refused(state, FightFire(men)) for men in ((), (0,), (1, 1))} == {"B6"}


@each_face
def test_b7_the_bombs_destroy_the_aircraft_on_five_or_six(face):
    assert bool(marked("bombs", face).destroyed) == (face >= 5)


def test_b7_an_empty_bay_takes_no_roll():
    assert marked("bombs", on=Condition(laden=False)) == Condition(laden=False)


@pytest.mark.parametrize(("section", "fatal"), [("waist", 5), ("tail", 3)])
def test_b9_five_waist_hits_or_three_tail_hits_break_it_up(section, fatal):
    condition = SOUND
    for taken in range(fatal):
        assert condition == Condition(**{section: taken})
        condition = marked("structural", on=condition, section=section)
    assert condition.destroyed == section


@each_face
def test_b10_one_hit_puts_out_the_elevator_that_the_die_picks(face):
    assert [wing.elevator_out for wing in marked("elevator", face).wings] == [face in (3, 4), face in (5, 6)]


def test_b10_climb_cost_doubles_for_each_elevator_out():
    conditions = (SOUND, port(elevator_out=True), both(elevator_out=True))
    assert [handling(RULES, each).climb for each in conditions] == [2, 4, 8]


@each_face
def test_b11_three_or_more_marks_the_rudder(face):
    assert marked("rudder", face) == Condition(rudder=int(face >= 3))


def test_b11_two_hits_add_eight_to_turns_and_two_to_slips_and_a_third_no_more():
    condition, costs = SOUND, []
    for _ in range(3):
        condition = marked("rudder", 3, on=condition)
        costs.append((handling(RULES, condition).turn, handling(RULES, condition).slip))
    assert costs == [(3, 2), (11, 4), (11, 4)]


def test_b17_three_cable_hits_put_out_the_rudder_and_both_elevators():
    twice = marked("cables", on=marked("cables"))
    assert twice == Condition(cables=2)
    assert marked("cables", on=twice) == replace(both(elevator_out=True), cables=3, rudder=2)
