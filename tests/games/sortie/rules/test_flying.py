"""A phase's move (S10 to S14)."""

import pytest

from tests.games.sortie.airfield import (
    AIRSHIP,
    DRIFTER,
    JET,
    JUMP_JET,
    PISTON,
    ROCKET,
    ROTARY,
    TILTWING,
    Table,
    named,
    plane,
)
from wingroot.games.sortie.model import events as ev
from wingroot.games.sortie.model.actions import Hold, Move, TakeOff, Wait
from wingroot.games.sortie.rules.card import EXTREME, HIGH, NOE

NIMBLE = [AIRSHIP, ROTARY, TILTWING, JUMP_JET]


def test_s10_an_airborne_aircraft_cannot_sit_a_phase_out():
    table = Table(plane(ROTARY))
    assert [table.refuses(action) for action in (Move(0, 0), Wait(), Hold())] == ["S10", "S17", "S17"]


@pytest.mark.parametrize(("levels", "least", "most"), [(0, 20, 40), (1, 10, 20)])
def test_s10_it_covers_at_least_half_of_what_it_may_after_any_change_of_level(levels, least, most):
    table = Table(plane())
    tried = (least - 0.01, least, most, most + 0.01)
    assert [table.allows(Move(0, inches, levels)) for inches in tried] == [False, True, True, False]


@pytest.mark.parametrize("kind", NIMBLE, ids=named)
@pytest.mark.parametrize("levels", [0, 1])
def test_s10_airships_rotary_and_vstol_types_need_cover_only_an_inch(kind, levels):
    assert Table(plane(kind)).allows(Move(0, 1, levels))
    assert Table(plane(kind)).refuses(Move(0, 0.99, levels)) == "S10"


def test_s10_an_airship_with_one_inch_a_phase_can_still_change_level():
    assert Table(plane(DRIFTER)).allows(Move(0, 0.5, 1))


@pytest.mark.parametrize("way", [1, -1], ids=["climbing", "diving"])
@pytest.mark.parametrize(
    ("kind", "levels", "half"),
    [(AIRSHIP, 1, 5), (ROTARY, 1, 10), (PISTON, 1, 20), (JET, 2, 40), (JUMP_JET, 2, 40), (ROCKET, 3, 50)],
    ids=named,
)
def test_s11_s12_half_a_phases_move_buys_the_classs_levels_or_fewer_up_or_down(kind, levels, half, way):
    start = NOE if way > 0 else EXTREME
    for change in range(way, way * (levels + 1), way):
        table = Table(plane(kind, level=start))
        assert table.refuses(Move(0, half + 0.01, change)) == "S11"
        assert table.refuses(Move(0, half, way * (levels + 1))) == "S11"
        assert table.do(Move(0, half, change)).state.places[0].level == start + change


@pytest.mark.parametrize(("kind", "half"), [(PISTON, 20), (ROTARY, 10), (ROCKET, 50)], ids=named)
def test_s11_all_but_jets_may_change_level_in_every_phase(kind, half):
    table = Table(plane(kind, level=NOE), phase=1).do(*[Move(0, half, 1)] * 3)
    assert table.state.places[0].level == HIGH


def test_s11_a_jet_changes_level_in_one_phase_a_turn_and_pays_only_in_that_one():
    table = Table(plane(JET), phase=1).do(Move(0, 40, 1))
    assert [table.refuses(Move(0, 40, way)) for way in (1, -1)] == ["S11", "S11"]
    assert table.do(Move(0, 80), Move(0, 80)).allows(Move(0, 40, 2))


def test_s11_with_jet_climb_per_phase_a_jet_changes_two_levels_in_every_phase():
    table = Table(plane(JET, level=NOE), phase=1, jet_climb_per_phase=True)
    table.do(Move(0, 40, 2), Move(0, 40, 2), Move(0, 40, -2))
    assert [flew.end.level for flew in table.told(ev.Flew)] == [3, 5, 3]


def test_s12_no_move_goes_below_noe():
    assert Table(plane(JET)).allows(Move(0, 40, -1))
    assert Table(plane(JET)).refuses(Move(0, 40, -2)) == "S12"


@pytest.mark.parametrize(("kind", "inches"), [(PISTON, 40), (JET, 80), (ROCKET, 100)], ids=named)
def test_s13_the_first_phase_of_every_turn_is_straight(kind, inches):
    table = Table(plane(kind), phase=1)
    for _ in range(2):
        assert table.refuses(Move(1, inches)) == "S13"
        table.do(Move(0, inches), Move(1, inches), Move(1, inches))


def test_s13_with_straight_only_on_takeoff_later_turns_may_open_with_a_pivot():
    table = Table.opening(straight_only_on_takeoff=True).do(TakeOff(20), Wait(), Wait())
    assert {(flew.pivot, flew.end.heading) for flew in table.told(ev.Flew)} == {(0, 20)}
    assert table.state.phase == 1
    assert table.allows(Move(90, 40))
    assert table.refuses(Move(91, 40)) == "S14"


@pytest.mark.parametrize("kind", NIMBLE, ids=named)
@pytest.mark.parametrize("phase", [1, 2, 3])
def test_s14_airships_rotary_and_vstol_types_turn_as_they_like_in_any_phase(kind, phase):
    assert all(Table(plane(kind), phase=phase).allows(Move(pivot, 5)) for pivot in (180, -135, 270))


@pytest.mark.parametrize("hand", [1, -1])
def test_s14_others_pivot_up_to_90_before_they_move(hand):
    table = Table(plane(x=500, y=0))
    assert table.refuses(Move(90.01 * hand, 40)) == "S14"
    end = table.do(Move(90 * hand, 40)).state.places[0]
    assert (end.x, end.y, end.heading) == pytest.approx((500, 40 * hand, 90 * hand % 360))
