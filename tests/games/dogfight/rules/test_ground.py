"""Photographs and bombs (D19 to D21)."""

import pytest

from tests.games.dogfight.sky import GAME, Sky, plane
from wingroot.games.dogfight.model.actions import Fire, Fly, Hold

ONLOOKER = plane("dr1", 1, 25, 22, front_bursts=0)


def run_in(load, *targets):
    """An RE8 at 10, 10, heading east."""
    return Sky(plane("re8", 0, 10, 10, load=load), ONLOOKER, targets=targets)


def test_d19_a_whole_move_straight_over_the_target_takes_the_photograph():
    assert run_in("camera", (12, 10)).do("4")[0].load == "photograph"
    assert run_in("camera", (12, 10)).do("1 3")[0].load == "photograph"


@pytest.mark.parametrize("move", ["2 L1", "1 R5 1", Fly("3", stall=True)])
def test_d19_a_turn_or_a_short_move_takes_none(move):
    assert run_in("camera", (11, 10)).do(move)[0].load == "camera"


def test_d19_it_takes_a_camera():
    assert run_in("nothing", (12, 10)).do("4")[0].load == "nothing"


@pytest.mark.parametrize(
    ("path", "target"), [("4", (12, 10)), ("1 R90", (10.5, 10)), ("1 R45 1", (12.2, 11.2))]
)
def test_d20_only_the_leg_that_crosses_the_target_need_be_straight(path, target):
    sky = run_in("bombs", target).do(Fly(path, bomb=True))
    assert (sky[0].load, sky.state.targets[0].bombed) == ("bombed", True)


def test_d20_bombing_is_declared_with_the_move():
    sky = run_in("bombs", (12, 10)).do("4")
    assert (sky[0].load, sky.state.targets[0].bombed) == ("bombs", False)


def test_d20_bombing_away_from_the_target_is_refused():
    assert run_in("bombs", (14, 10)).refuses(Fly("1 R90", bomb=True)) == "D20"


def test_d20_no_gun_of_the_bomber_fires_that_round_but_it_may_be_fired_at():
    def sandwich(bomb):
        planes = plane("re8", 0, 10, 10, load="bombs"), plane("taube", 1, 13, 10), plane("taube", 1, 7, 10)
        return Sky(*planes, targets=[(12, 10)]).do(Fly("4", bomb=bomb)).straight_on()

    assert (sandwich(False).targets_of(0), sandwich(False).targets_of(0, "rear")) == ((1,), (2,))
    sky = sandwich(True)
    assert list(GAME.options(sky.state)) == [Hold(), Fire(0)]
    sky.do(Hold()).straight_on()
    assert (sky.targets_of(0), sky.targets_of(0, "rear")) == ((1,), (2,))


@pytest.mark.parametrize(
    ("target", "over"),
    [
        ((12, 11), True),
        ((12, 11.001), False),
        ((15, 10), True),
        ((15.001, 10), False),
        ((9, 10), True),
        ((8.999, 10), False),
        ((14.8, 10.8), False),
    ],
)
def test_d21_over_means_that_the_leg_touches_a_circle_of_1_inch(target, over):
    assert (run_in("camera", target).do("4")[0].load == "photograph") == over
    assert GAME.options(run_in("bombs", target).state)[0] == Fly("4", bomb=over)


def test_d21_neither_needs_a_roll():
    assert run_in("camera", (12, 10)).do("4").rolls == []
    assert run_in("bombs", (12, 10)).do(Fly("4", bomb=True)).rolls == []


@pytest.mark.parametrize("load", ["nothing", "camera", "bombed"])
def test_d21_only_an_aircraft_with_its_load_may_bomb(load):
    assert run_in(load, (12, 10)).refuses(Fly("4", bomb=True)) == "D21"


def test_d21_one_load_does_for_one_target():
    sky = run_in("bombs", (11, 10), (13, 10)).do(Fly("4", bomb=True))
    assert sum(target.bombed for target in sky.state.targets) == 1


def test_d21_a_target_is_bombed_once():
    bombers = [plane("re8", 0, 10, 10, load="bombs")] * 2
    sky = Sky(*bombers, ONLOOKER, targets=[(12, 10)]).do(Fly("4", bomb=True))
    assert sky.refuses(Fly("4", bomb=True)) == "D20"


@pytest.mark.parametrize(
    ("place", "points"),
    [
        ((1, 10, 180), [5, 0]),
        ((18, 1, 270), [5, 0]),
        ((18, 23, 90), [5, 0]),
        ((35, 10, 0), [0, 1]),
        ((35, 0.5, 315), [5, 0]),
        ((35.5, 1, 315), [0, 1]),
    ],
)
def test_d21_a_photograph_comes_home_over_any_edge_but_the_enemys(place, points):
    assert Sky(plane("re8", 0, *place, load="photograph"), ONLOOKER).do("4").points == points


def test_d21_or_by_flying_on_when_no_enemy_is_left():
    sky = Sky(plane("dr1", 1, 35, 10), plane("re8", 0, 18, 12, load="photograph")).do("5")
    assert sky.points == [6, 0]


def test_d21_a_photograph_still_in_the_air_when_time_runs_out_is_not_home():
    assert Sky(plane("re8", 0, 10, 5, load="photograph"), ONLOOKER, in_round=30).straight_on().points == [
        0,
        0,
    ]


def test_d21_a_photograph_goes_down_with_its_aircraft():
    sky = Sky.after_moving(
        plane("re8", 0, 18, 12, load="photograph", structure=1), plane("dr1", 1, 16, 12, structure=1)
    )
    assert sky.do(Fire(1), Fire(0), dice=[5, 5, 5]).points == [2, 2]
