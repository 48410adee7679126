"""The attack, as the sheet has it."""

import pytest

from tests.games.trench.line import (
    BATTERY,
    BAY,
    BLANK,
    JAM,
    LEVEL,
    QUIET,
    RULES,
    RUN,
    TARGET,
    D,
    act,
    attacked,
    begun,
    over,
    placed,
    razed,
    refused,
    sheet,
)
from wingroot.gamekit.hexes.flight import Move
from wingroot.games.trench.definition import DEFINITION
from wingroot.games.trench.model.actions import Attack, HoldFire
from wingroot.games.trench.model.state import Gun
from wingroot.settings.load import with_changes

STRAFE = Attack(BAY, "guns", 1)


@pytest.mark.parametrize(("level", "move"), [(2, RUN), (3, Move("AAAA", -2))])
def test_t1_a_straight_dive_to_level_one_allows_an_attack(level, move):
    assert not act(act(placed(level=level), move), STRAFE, TARGET).targets[BAY].stands


@pytest.mark.parametrize(("level", "move"), [(1, Move("AAA")), (3, RUN), (4, Move("AAAA", -2))])
def test_t1_a_move_that_does_not_dive_or_ends_higher_allows_none(level, move):
    assert refused(act(placed(level=level), move), STRAFE) == "T1"


@pytest.mark.parametrize(("facing", "steps"), [(1, "LAAA"), (0, "AAAR"), (0, "AARA"), (0, "AA<")])
def test_t1_a_turn_or_slip_spoils_the_run_even_at_its_start_or_end(facing, steps):
    assert refused(act(placed(facing=facing), Move(steps, -1)), STRAFE) == "T1"


@pytest.mark.parametrize(("column", "row"), [(8, 5), (7, 6), (8, 4)], ids=["ends in it", "beside", "short"])
def test_t2_the_move_must_cross_the_target_and_end_beyond_it(column, row):
    assert refused(act(placed(column=column, row=row), RUN), STRAFE) in ("T1", "T2")


def test_t2_starting_in_the_hex_is_not_entering_it():
    assert refused(act(placed(row=8), Move("AAAA", -1)), STRAFE) == "T2"


def test_t2_a_move_over_two_targets_makes_one_attack_on_either():
    state = act(placed(row=7), Move("AAAAA", -1))
    assert not act(state, Attack(BATTERY, "guns", 1), TARGET).targets[BATTERY].stands
    assert refused(act(state, STRAFE, BLANK), Attack(BATTERY, "guns", 1)) == "T1"


def test_t2_a_pilot_may_hold_his_fire_but_must_say_so():
    assert refused(over(), LEVEL) == "T2"
    assert sheet(act(over(), HoldFire())) == sheet(begun())


@pytest.mark.parametrize("target", [-1, 0, 6])
def test_t2_a_target_that_was_not_crossed_is_refused(target):
    assert refused(over(), Attack(target, "guns", 1)) == "T2"


def test_t2_a_ruin_cannot_be_attacked_again():
    assert refused(over(state=razed(begun(), BAY)), STRAFE) == "T1"


def test_t3_each_forward_gun_fired_rolls_a_die_and_spends_a_burst():
    assert sheet(attacked("guns", 2, BLANK, BLANK)).guns == (Gun(9), Gun(9))


def test_t3_the_pilot_may_fire_fewer_guns_than_he_has():
    assert sorted(gun.bursts for gun in sheet(attacked("guns", 1, BLANK)).guns) == [9, 10]


def test_t3_an_observers_gun_cannot_strafe():
    assert RULES.aircraft["re8"].rear
    assert refused(over(state=begun("re8")), Attack(BAY, "guns", 2)) == "T3"


@pytest.mark.parametrize("useless", [Gun(0), Gun(10, jammed=True)])
def test_t3_an_empty_or_jammed_gun_cannot_fire(useless):
    assert refused(over(guns=(useless, Gun(3))), Attack(BAY, "guns", 2)) == "T3"
    assert sheet(attacked("guns", 1, BLANK, guns=(useless, Gun(3)))).guns == (useless, Gun(2))


@pytest.mark.parametrize("count", [1, 2, 3, 4])
def test_t4_any_number_of_the_bombs_may_go_for_a_die_each(count):
    assert sheet(attacked("bombs", count, *[BLANK] * count)).bombs == 4 - count


def test_t4_only_bombs_that_are_aboard_can_be_dropped():
    assert refused(over(bombs=2), Attack(BAY, "bombs", 3)) == "T4"
    assert refused(over(state=begun("pup")), Attack(BAY, "bombs", 1)) == "T4"


def test_t5_an_attack_is_guns_or_bombs_and_never_both():
    strafed = attacked("guns", 1, BLANK)
    assert sheet(strafed).bombs == 4
    assert refused(strafed, Attack(BAY, "bombs", 1)) == "T1"
    assert sheet(attacked("bombs", 1, BLANK)).guns == (Gun(10), Gun(10))


def test_t6_a_game_rolls_the_faces_that_its_rules_give():
    game = DEFINITION.game(with_changes(DEFINITION, QUIET | {"die": {"faces": ["Target", *["Blank"] * 5]}}))
    assert [act(over(), STRAFE, face, game=game).targets[BAY].stands for face in (1, 6)] == [False, True]


def test_t7_a_target_face_destroys_and_a_blank_does_nothing():
    assert not attacked("guns", 2, BLANK, TARGET).targets[BAY].stands
    missed = attacked("guns", 1, BLANK)
    assert missed.targets[BAY].stands
    assert not any(sheet(missed).damage)


def test_t7_an_aj_jams_that_gun_or_makes_that_bomb_a_dud():
    assert sheet(attacked("guns", 2, BLANK, JAM)).guns == (Gun(9), Gun(9, jammed=True))
    dud = attacked("bombs", 1, JAM)
    assert (dud.targets[BAY].stands, sheet(dud).bombs, sheet(dud).guns) == (True, 3, (Gun(10), Gun(10)))


def test_t7_each_d_rolls_a_general_die_and_two_d6():
    assert sheet(attacked("bombs", 2, D, D, 1, 2, 3, 4, 1, 1)).damage == (5, 0, 2, 0, 0)


def test_t8_a_target_falls_to_an_aircraft_that_is_shot_down_in_the_attack():
    state = attacked("guns", 2, D, TARGET, 6, 6, 6)
    assert not state.targets[BAY].stands
    assert (state.outcome.name, state.outcome.score) == ("lost", 1 - 4)
