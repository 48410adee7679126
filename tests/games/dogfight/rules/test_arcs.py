"""What guns bear on, and at what range (D11, D16)."""

import pytest

from tests.games.dogfight.sky import Sky, plane, towards
from wingroot.games.dogfight.model.actions import Fire
from wingroot.games.dogfight.model.events import Shot


def sighted(kind, heading, off, inches=3):
    """An enemy with no ammunition, `off` degrees to the right of the nose."""
    there = towards(18, 12, heading + off, inches)
    return Sky.after_moving(plane(kind, 0, 18, 12, heading), plane("dr1", 1, *there, heading, front_bursts=0))


@pytest.mark.parametrize(
    ("off", "front", "rear"),
    [(0, 1, 0), (29, 1, 0), (31, 0, 0), (89, 0, 0), (91, 0, 1), (180, 0, 1)],
)
@pytest.mark.parametrize("hand", [1, -1])
def test_d11_front_guns_bear_30_from_the_nose_and_rear_guns_90_from_the_tail(hand, off, front, rear):
    sky = sighted("re8", 10, hand * off)
    assert (len(sky.targets_of(0)), len(sky.targets_of(0, "rear"))) == (front, rear)


@pytest.mark.parametrize(("facing", "edge", "beyond"), [("front", 30, 30.00001), ("rear", 90, 89.99999)])
@pytest.mark.parametrize("hand", [1, -1])
def test_d11_edges_count_as_inside_on_every_heading(hand, facing, edge, beyond):
    assert [at for at in range(360) if not sighted("re8", at, hand * edge).targets_of(0, facing)] == []
    assert [at for at in range(360) if sighted("re8", at, hand * beyond).targets_of(0, facing)] == []


def test_d11_an_aircraft_without_a_rear_gun_has_no_rear_arc():
    assert sighted("camel", 0, 180).state.aiming == ()


def test_d11_nothing_bears_on_an_aircraft_at_the_very_same_point():
    for heading in range(360):
        sky = Sky.after_moving(plane("re8", 0, 18, 12, heading), plane("se5a", 1, 18, 12, 3 * heading % 360))
        assert sky.state.aiming == ()


def test_d11_friends_are_not_targets_and_block_nothing():
    sky = Sky.after_moving(
        plane("camel", 0, 10, 12), plane("pup", 0, 11, 12, 90), plane("dr1", 1, 12, 12, 90)
    )
    assert sky.targets_of(0) == (2,)
    assert sky.refuses(Fire(1)) == sky.refuses(Fire(0)) == "D11"


@pytest.mark.parametrize("target", [2, 3, -1])
def test_d11_fire_out_of_arc_or_at_nobody_is_refused(target):
    sky = Sky.after_moving(plane("camel", 0, 10, 12), plane("dr1", 1, 12, 12), plane("dr1", 1, 10, 18))
    assert sky.refuses(Fire(target)) == "D11"


def range_of_shot(heading, inches):
    return sighted("camel", heading, 0, inches).do(Fire(1), dice=[2, 2]).seen(Shot)[0].burst.inches


@pytest.mark.parametrize(("inches", "counted"), [(0.01, 1), (2.5, 3), (3.00001, 4), (11, 11)])
def test_d16_range_is_in_inches_rounded_up(inches, counted):
    assert range_of_shot(0, inches) == counted


def test_d16_an_exact_3_inch_tail_chase_is_range_3_on_every_heading():
    assert [heading for heading in range(360) if range_of_shot(heading, 3) != 3] == []
