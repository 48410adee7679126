"""Firing at aircraft and at the depot (S15, S19, S20)."""

from fractions import Fraction

import pytest

from tests.games.sortie.airfield import JET, PISTON, RED_DEPOT, RULES, SUPERSONIC, Table, named, plane
from wingroot.gamekit.geometry import nose
from wingroot.games.sortie.analysis.odds import flak_chance, hit_chance
from wingroot.games.sortie.model import events as ev
from wingroot.games.sortie.model.actions import Fire, Hold, Move
from wingroot.games.sortie.rules import guns, to_hit
from wingroot.games.sortie.rules.card import HIGH, LOW, MEDIUM, NOE


def fires(table):
    return bool(guns.targets(RULES, table.state, 0))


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


def sum_for(inches=30, tail=180, level=LOW, firer=PISTON, attack=True, **target):
    """`tail` is how far the firer is from dead astern."""
    other = plane(side=1, x=500 + inches, heading=tail, level=level, **target)
    terms = to_hit.terms(RULES, Table(plane(firer, attack=attack), other).state, 0, 1)
    assert hit_chance(terms) == Fraction(to_hit.total(terms), 100)
    return {term.reason: term.points for term in terms}


@pytest.mark.parametrize(
    ("shot", "added"),
    [
        ({}, {}),
        ({"inches": 18}, {"close": 20}),
        ({"inches": 18.01}, {}),
        ({"tail": 60}, {"astern": 20}),
        ({"tail": 300}, {"astern": 20}),
        ({"tail": 60.1}, {}),
        ({"level": NOE}, {"above": 20}),
        ({"level": MEDIUM}, {}),
        ({"firer": JET}, {"faster": 10}),
        ({"kind": JET}, {"slower": -10}),
        ({"firer": SUPERSONIC, "kind": SUPERSONIC, "inches": 60}, {"slower": -10}),
        ({"firer": SUPERSONIC, "kind": SUPERSONIC, "inches": 60, "attack": False}, {}),
        ({"status": "taking off"}, {"sitting": 10}),
        ({"status": "landing"}, {"sitting": 10}),
    ],
)
def test_s19_each_line_of_the_table(shot, added):
    assert sum_for(**shot) == {"start": 20} | added


@pytest.mark.parametrize(("roll", "hits"), [(1, 1), (80, 1), (81, 0)])
def test_s19_a_shot_hits_at_or_under_its_sum(roll, hits):
    table = Table(plane(), plane(side=1, x=510, level=NOE)).all_have_moved(roll)
    [shot] = table.told(ev.Shot)
    assert [term.reason for term in shot.terms] == ["start", "close", "astern", "above"]
    assert table.state.aircraft[1].hits == hits


@pytest.mark.parametrize(
    ("away", "level", "needed"), [(19, LOW, 20), (18, LOW, 40), (19, NOE, 40), (18, NOE, 60)]
)
def test_s19_the_depot_is_easier_close_and_from_noe(away, level, needed):
    [shot] = Table(strafer(away, level=level)).all_have_moved().do(Fire(None)).told(ev.Shot)
    assert shot.needed == needed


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


def test_s17_a_choice_of_target_is_hidden_and_unrolled_until_all_have_chosen():
    one, other = (two_targets().do(action, action) for action in (Fire(2), Hold()))
    assert one.events == other.events == []
    assert one.game.view(one.state, 1) == other.game.view(other.state, 1)


def test_s20_the_depot_is_attacked_from_noe_or_low_with_the_same_arc_and_range():
    assert [fires(Table(strafer(level=level))) for level in (NOE, LOW, MEDIUM)] == [True, True, False]
    assert [fires(Table(strafer(away))) for away in (36, 36.01)] == [True, False]
    assert [fires(Table(strafer(heading=heading))) for heading in (30, 30.1)] == [True, False]


def test_s20_only_in_a_ground_attack_turn_and_never_by_a_defender():
    assert [fires(Table(strafer(kind=SUPERSONIC, attack=each))) for each in (True, False)] == [True, False]
    assert not fires(Table(strafer(side=1)))
    assert not fires(Table(plane(side=1, x=20, heading=180, attack=True)))


def test_s20_a_shot_at_the_depot_is_a_choice_and_holding_fire_draws_no_flak():
    table = Table(strafer()).all_have_moved()
    assert table.game.options(table.state) == [Fire(None), Hold()]
    assert table.do(Hold()).events == []


@pytest.mark.parametrize("d100", [1, 100])
@pytest.mark.parametrize(("d6", "hits"), [(5, 0), (6, 1)])
def test_s20_flak_hits_on_a_6_after_a_hit_or_a_miss(d100, d6, hits):
    table = Table(strafer()).all_have_moved().do(Fire(None), d100=[d100], d6=[d6])
    assert table.told(ev.Flak) == [ev.Flak(0, d6, 6, bool(hits))]
    assert (table.state.aircraft[0].hits, flak_chance(RULES)) == (hits, Fraction(1, 6))


def test_s20_a_raider_hit_before_this_phase_may_not_attack_the_depot():
    assert not fires(Table(strafer(hits=1)))
    behind = plane(side=1, x=RED_DEPOT - 40)
    table = Table(behind, strafer()).all_have_moved().do(Fire(None), d100=[1, 1], d6=[6])
    assert (table.state.depots[1].hits, table.statuses) == (1, ["flying", "shot down"])


def test_s20_four_hits_destroy_the_depot_and_more_do_not_count():
    table = Table(strafer(), strafer(), phase=1, depot_hits=2)
    table.all_have_moved().do(Fire(None), Fire(None), d100=[20, 21])
    assert (table.state.depots[1].hits, table.told(ev.DepotDestroyed)) == (3, [])
    table.all_have_moved().do(Fire(None), Fire(None), d100=[1, 1])
    assert (table.state.depots[1].hits, table.told(ev.DepotDestroyed)) == (4, [ev.DepotDestroyed(1)])
    assert not fires(table)
