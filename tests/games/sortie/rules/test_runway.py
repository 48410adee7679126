"""Taking off and landing (S7 to S9, S18)."""

from math import hypot
from random import Random

import pytest

from tests.games.sortie.airfield import (
    AIRSHIP,
    JET,
    KINDS,
    PISTON,
    RED_DEPOT,
    ROCKET,
    ROTARY,
    RULES,
    SUPERSONIC,
    Table,
    named,
    plane,
)
from wingroot.gamekit.geometry import nose
from wingroot.games.sortie.model import events as ev
from wingroot.games.sortie.model.actions import FlyOn, Land, TakeOff, Wait
from wingroot.games.sortie.rules.card import EXTREME, GROUND, HIGH, LOW, MEDIUM, NOE
from wingroot.games.sortie.rules.runway import approach_of, touchdown


def coming_in(kind=PISTON, away=50, **more):
    return Table.declaring(plane(kind, x=-away, **more))


def can_land(kind=PISTON, away=50, **more):
    table = coming_in(kind, away, **more)
    return table.allows(Land())


@pytest.mark.parametrize(
    ("kind", "phases"),
    [
        (AIRSHIP, [(GROUND, 10), (NOE, 10), (LOW, 10)]),
        (ROTARY, [(GROUND, 20), (NOE, 20), (LOW, 20)]),
        (PISTON, [(GROUND, 20), (GROUND, 20), (LOW, 40)]),
        (JET, [(GROUND, 40), (GROUND, 40), (LOW, 80)]),
        (SUPERSONIC, [(GROUND, 42), (GROUND, 42), (LOW, 200)]),
        (ROCKET, [(GROUND, 84), (MEDIUM, 100), (EXTREME, 100)]),
    ],
    ids=named,
)
def test_s7_a_take_off_follows_the_row_with_the_runway_shared_and_the_rest_at_full_move(kind, phases):
    table = Table.opening([kind]).do(TakeOff(0), Wait())
    assert [(flew.end.level, flew.inches) for flew in table.told(ev.Flew)] == phases


@pytest.mark.parametrize(
    ("kind", "start", "away", "levels", "run"),
    [
        (AIRSHIP, LOW, 20, [LOW, NOE, GROUND], 10),
        (ROTARY, NOE, 20, [NOE, NOE, GROUND], 20),
        (PISTON, LOW, 50, [LOW, GROUND, GROUND], 40),
        (JET, NOE, 90, [NOE, GROUND, GROUND], 80),
        (ROCKET, EXTREME, 200, [EXTREME, MEDIUM, GROUND], 84),
        (ROCKET, HIGH, 200, [HIGH, MEDIUM, GROUND], 84),
        (ROCKET, LOW, 200, [LOW, LOW, GROUND], 84),
    ],
    ids=named,
)
def test_s8_a_landing_is_the_row_backwards_and_never_climbs(kind, start, away, levels, run):
    phases = coming_in(kind, away, level=start).do(Land()).told(ev.Flew)
    assert [flew.end.level for flew in phases] == levels
    assert sum(flew.inches for flew in phases if flew.end.level == GROUND) == run


@pytest.mark.parametrize("kind", [AIRSHIP, ROTARY, PISTON, JET], ids=named)
def test_s8_a_landing_starts_at_low_or_below(kind):
    assert can_land(kind, 70, level=LOW)
    assert not can_land(kind, 70, level=MEDIUM)


def test_s4_a_landing_in_the_last_turn_of_fuel_is_in_time():
    assert coming_in(fuel=1).do(Land()).statuses == ["landed"]


@pytest.mark.parametrize("status", ["taking off", "landing"])
def test_s9_an_aircraft_taking_off_or_landing_does_not_fire(status):
    table = Table(plane(x=RED_DEPOT - 30, status=status), plane(side=1, x=RED_DEPOT - 10, y=5), phase=3)
    assert table.all_have_moved().told(ev.Shot) == []


def test_s9_nobody_is_asked_to_manoeuvre_in_a_take_off_or_landing():
    away, back = Table.opening([ROTARY]).do(TakeOff(0), Wait()), coming_in(ROTARY).do(Land())
    for table in (away, back):
        assert [flew.pivot for flew in table.told(ev.Flew)] == [0, 0, 0]


@pytest.mark.parametrize("status", ["taking off", "landing"])
@pytest.mark.parametrize(("roll", "hits"), [(50, 1), (51, 0)])
def test_s9_shots_at_an_aircraft_taking_off_or_landing_get_ten_points(status, roll, hits):
    table = Table(plane(), plane(side=1, x=520, status=status)).all_have_moved(roll)
    assert table.state.aircraft[1].hits == hits


def test_s18_the_whole_run_must_fit_the_field_after_a_legal_approach():
    """20" to 40" in the air, and then 40" of run, in a field that reaches 60" each way."""
    assert [can_land(away=away) for away in (100.01, 100, 0, -0.01)] == [False, True, True, False]
    assert [can_land(y=aside) for aside in (56.5, 56.6)] == [True, False]
    assert not can_land(heading=180)


def test_s18_only_its_own_field_will_do():
    assert [can_land(away=50 - RED_DEPOT, side=side) for side in (0, 1)] == [False, True]
    assert not can_land(side=1)


def test_s18_a_landing_is_never_forced():
    assert coming_in().do(FlyOn()).statuses == ["flying"]


def test_s18_a_landed_aircraft_stays_down():
    table = Table.declaring(plane(x=-50), plane(side=1, y=500)).do(Land()).straight_on(6)
    assert table.statuses == ["landed", "flying"]
    assert [flew.aircraft for flew in table.told(ev.Flew)].count(0) == 3


@pytest.mark.parametrize(("status", "shots"), [("waiting", 0), ("landed", 0), ("taking off", 1)])
def test_s18_an_aircraft_that_is_waiting_or_has_landed_is_no_target(status, shots):
    table = Table(plane(level=NOE), plane(side=1, x=520, level=GROUND, status=status))
    assert len(table.all_have_moved().told(ev.Shot)) == shots


@pytest.mark.parametrize("kind", KINDS, ids=named)
def test_s18_touchdown_agrees_with_trying_every_speed(kind):
    chance, approach = Random(1), approach_of(RULES, kind)
    move = (int(kind.max_mph / 2) + 3) // 3
    run, phases = min(move, 84), 1 if kind.klass in ("piston", "jet") else 2
    least, most = phases * (1 if kind.nimble else move / 2), phases * move
    step = (most - least) / 100
    found = []
    for _ in range(150):
        cos, sin = nose(chance.uniform(0, 360))
        ahead, aside = chance.uniform(-80, most + 80), chance.uniform(-65, 65)

        def overrun(inches, ahead=ahead, aside=aside):
            return max(hypot(ahead - inches, aside), hypot(ahead - inches - run, aside)) - 60

        inches = touchdown(ahead * cos - aside * sin, ahead * sin + aside * cos, cos, sin, approach)
        found.append(inches >= 0)
        if inches >= 0:
            assert least - 1e-6 <= inches <= most + 1e-6
            assert overrun(inches) <= 1e-6
        else:
            assert all(overrun(least + step * at) > 0 for at in range(101))
    assert 10 < sum(found) < 140
