"""Firing at aircraft and at the depot (S15, S19, S20)."""

import pytest

from tests.games.sortie.airfield import JET, PISTON, RED_DEPOT, SUPERSONIC, Table, named, plane
from wingroot.gamekit.geometry import nose
from wingroot.games.sortie.model import events as ev
from wingroot.games.sortie.model.actions import Fire, Hold, Move
from wingroot.games.sortie.rules.card import HIGH, LOW, MEDIUM, NOE


def fires(table):
    return any(shot.aircraft == 0 for shot in table.all_have_moved().told(ev.Shot))


def bears(inches=20, off=0, level=MEDIUM, side=1, **firer):
    cos, sin = nose(40 + off)
    target = plane(side=side, x=500 + inches * cos, y=inches * sin, level=level)
    return fires(Table(plane(heading=40, level=MEDIUM, **firer), target))


def strafer(away=20, **more):
    return plane(x=RED_DEPOT - away, **more)


def two_targets():
    """Blue has the depot and an aircraft ahead, and Red has two aircraft."""
    red = plane(side=1, x=RED_DEPOT - 5, heading=180)
    return Table(strafer(), strafer(away=25), red).all_have_moved()


def test_s15_guns_fire_when_everybody_has_moved_and_not_before():
    for escape, shots in ((0, 1), (90, 0)):
        table = Table(plane(), plane(side=1, x=545)).do(Move(0, 40))
        assert table.told(ev.Shot) == []
        assert len(table.do(Move(escape, 20)).told(ev.Shot)) == shots


def test_s15_an_aircraft_with_a_choice_of_targets_may_hold_its_fire():
    assert two_targets().do(Hold(), Hold(), Hold()).told(ev.Shot) == []


def test_s19_guns_bear_30_either_side_of_the_nose():
    assert [bears(off=off) for off in (-30.1, -30, 0, 30, 30.1, 180)] == [
        False,
        True,
        True,
        True,
        False,
        False,
    ]


@pytest.mark.parametrize(
    ("kind", "attack", "reach"),
    [(PISTON, True, 36), (JET, True, 40), (SUPERSONIC, True, 60.5), (SUPERSONIC, False, 100)],
    ids=named,
)
def test_s19_guns_reach_36_or_half_the_phase_move(kind, attack, reach):
    assert [bears(inches, kind=kind, attack=attack) for inches in (reach, reach + 0.01)] == [True, False]


def test_s19_the_target_is_an_enemy_at_most_one_level_away():
    assert [bears(level=level) for level in (NOE, LOW, MEDIUM, HIGH, HIGH + 1)] == [
        False,
        True,
        True,
        True,
        False,
    ]
    assert not bears(side=0)


@pytest.mark.parametrize(("roll", "hits"), [(1, 1), (50, 1), (51, 0)])
def test_s19_a_shot_hits_on_50_or_less(roll, hits):
    assert Table(plane(), plane(side=1, x=520)).all_have_moved(roll).state.aircraft[1].hits == hits


def test_s19_the_second_hit_downs_an_aircraft():
    table = Table(plane(), plane(side=1, x=520), phase=1)
    assert table.all_have_moved(1).statuses == ["flying", "flying"]
    assert table.all_have_moved(1).statuses == ["flying", "shot down"]
    assert table.state.queue == (0,)


def test_s19_s20_an_aircraft_fires_once_a_phase_at_an_aircraft_or_the_depot():
    table = two_targets()
    assert table.refuses(Fire(1)) == "S18"
    table.do(Fire(None), Fire(2), Fire(1))
    assert [(shot.aircraft, shot.target) for shot in table.told(ev.Shot)] == [(0, None), (1, 2), (2, 1)]


def test_s17_fire_is_simultaneous_so_two_aircraft_can_down_each_other():
    table = Table(plane(hits=1), plane(side=1, x=520, heading=180, hits=1)).all_have_moved(1, 1)
    assert table.statuses == ["shot down", "shot down"]
    assert table.state.outcome.name == "draw"


def test_s17_a_choice_of_target_is_hidden_and_unrolled_until_all_have_chosen():
    one, other = (two_targets().do(action, action) for action in (Fire(2), Hold()))
    assert one.events == other.events == []
    assert one.game.view(one.state, 1) == other.game.view(other.state, 1)


def test_s20_the_depot_is_attacked_from_noe_or_low_with_the_same_arc_and_range():
    assert [fires(Table(strafer(level=level))) for level in (NOE, LOW, MEDIUM)] == [True, True, False]
    assert [fires(Table(strafer(away))) for away in (36, 36.01)] == [True, False]
    assert [fires(Table(strafer(heading=heading))) for heading in (30, 30.1)] == [True, False]


def test_s20_only_in_a_ground_attack_turn_and_never_at_ones_own_depot():
    assert [fires(Table(strafer(kind=SUPERSONIC, attack=each))) for each in (True, False)] == [True, False]
    assert not fires(Table(strafer(side=1)))


def test_s20_two_hits_on_50_or_less_destroy_the_depot():
    table = Table(strafer(), phase=1).all_have_moved(51).all_have_moved(50)
    assert (table.state.depots[1].hits, table.told(ev.DepotDestroyed)) == (1, [])
    assert table.all_have_moved(50).told(ev.DepotDestroyed) == [ev.DepotDestroyed(1)]
    assert len(table.all_have_moved().told(ev.Shot)) == 3
