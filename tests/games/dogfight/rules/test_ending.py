"""When a game ends, and who wins (D22)."""

import pytest

from tests.games.dogfight.sky import Sky, plane
from wingroot.games.dogfight.model.actions import Fire, Fly

STALL = Fly("1", stall=True)


def abreast(first=None, second=None, **rest):
    return Sky(plane("camel", 0, 5, 5, **first or {}), plane("dr1", 1, 5, 20, **second or {}), **rest)


def test_d22_a_crash_scores_2_and_the_last_one_ends_the_game():
    sky = Sky.after_moving(plane("camel", 0, 10, 12), plane("dr1", 1, 11, 12)).do(Fire(1), dice=[5, 5])
    assert (sky.points, sky.result) == ([2, 0], ("first", 2))


def test_d22_a_stall_scores_2():
    sky = abreast().do(STALL)
    assert (sky.points, sky.result) == ([0, 2], ("second", -2))


def test_d22_a_withdrawal_scores_1():
    assert Sky(plane("camel", 0, 35, 5), plane("dr1", 1, 5, 20)).do("5").result == ("second", -1)


def test_d22_equal_points_draw():
    sky = Sky.after_moving(plane("camel", 0, 10, 12, structure=1), plane("dr1", 1, 11, 12, 180, structure=1))
    assert sky.do(Fire(1), Fire(0), dice=[5] * 4).result == ("draw", 0)


def test_d22_the_game_goes_on_while_two_sides_fly():
    sky = Sky(plane("pup", 0, 5, 12), plane("camel", 0, 5, 5), plane("dr1", 1, 5, 20)).do(STALL).straight_on()
    assert (sky.result, sky.state.round) == (None, 2)


def test_d22_points_win_and_not_the_last_side_flying():
    sky = abreast({"load": "bombs"}, targets=[(6, 5)]).do(Fly("1", bomb=True, stall=True))
    assert (sky.points, sky.result) == ([3, 2], ("first", 1))


@pytest.mark.parametrize(("in_round", "result"), [(29, None), (30, ("draw", 0))])
def test_d22_it_ends_after_30_rounds(in_round, result):
    assert abreast(in_round=in_round).straight_on().result == result


def test_d22_the_last_rounds_fire_counts():
    sky = Sky.after_moving(plane("camel", 0, 10, 12), plane("dr1", 1, 11, 12), in_round=30)
    assert sky.do(Fire(1), dice=[5, 5]).result == ("first", 2)


@pytest.mark.parametrize(
    ("condition", "over"),
    [
        ({}, True),
        ({"load": "bombed"}, True),
        ({"front_bursts": 1}, False),
        ({"load": "camera"}, False),
        ({"load": "photograph"}, False),
        ({"load": "bombs"}, False),
    ],
)
def test_d22_it_ends_when_no_ammunition_or_task_remains(condition, over):
    empty = {"front_bursts": 0}
    assert (abreast(empty | condition, empty, targets=[(30, 12)]).straight_on().result is not None) == over


@pytest.mark.parametrize(
    ("load", "points"), [("photograph", [5, 0]), ("bombed", [3, 0]), ("camera", [0, 1]), ("bombs", [0, 1])]
)
def test_d22_an_aircraft_that_leaves_with_its_task_done_has_not_withdrawn(load, points):
    sky = Sky(plane("re8", 0, 1, 5, 180, load=load), plane("dr1", 1, 5, 20), targets=[(30, 12)])
    assert sky.do("4").points == points


def test_d22_with_three_sides_only_the_killers_side_scores_a_crash():
    planes = plane("pup", 0, 10, 3), plane("dr1", 1, 11, 12), plane("camel", 2, 10, 12)
    sky = Sky.after_moving(*planes, in_round=30).do(Fire(1), dice=[5, 5])
    assert (sky.points, sky.result) == ([0, 0, 2], ("third", -2))


def test_d22_with_three_sides_every_enemy_scores_a_stall():
    sky = Sky(*(plane("camel", side, 5, 5 + 5 * side) for side in range(3)), in_round=30)
    assert sky.do(STALL).straight_on().points == [0, 2, 2]
    assert sky.result == ("draw", -2)


def test_d22_nothing_can_be_done_once_it_is_over():
    assert abreast().do(STALL).refuses("5") == "D22"
