"""Exact places, starting skill, late arrivals, posts, worths and round limits."""

from fractions import Fraction

import pytest
from msgspec import convert
from msgspec.structs import replace

from tests.games.dogfight.sky import GAME, RULES, Sky, plane
from wingroot.common.errors import BadInput
from wingroot.engine.dice import RandomDice
from wingroot.games.dogfight.analysis.sights import sight
from wingroot.games.dogfight.model import events as ev
from wingroot.games.dogfight.model.actions import Fire, Fly, Hold
from wingroot.games.dogfight.model.setup import Setup
from wingroot.games.dogfight.model.state import Place
from wingroot.games.dogfight.rules.damage import Hit, settle_fire
from wingroot.games.dogfight.rules.scoring import awards, points_of
from wingroot.games.dogfight.rules.skill import is_ace, skill_of

BALLOON = {"kind": "balloon", "place": [28, 12], "structure": 4, "worth": 3}
ARCHIE = {"kind": "archie", "place": [15, 16], "structure": 6, "guns": 1, "skill": 1}


def pilot(aircraft, *place, **more):
    return {"aircraft": aircraft, "place": place or None, **more}


def begun(west, east, posts=(), **more):
    sides = [{"name": "West", "pilots": west}, {"name": "East", "pilots": east, "posts": posts}]
    sky = Sky(plane("camel", 0, 1, 1))
    sky.state, events = GAME.start(convert({"name": "Test", "sides": sides, **more}, Setup), RandomDice(1))
    sky.events = list(events)
    return sky


def test_d23_a_placed_aircraft_starts_there_and_leaves_the_whole_line_to_the_rest():
    placed = begun([pilot("camel", 31, 12, 180), pilot("pup")], [pilot("dr1", 3, 4, 360)])
    alone = begun([pilot("pup")], [pilot("dr1", 3, 4, 0)])
    assert placed.state.places == (Place(31, 12, 180), *alone.state.places)
    assert placed.state.table.edges == ("west", "east")


def test_d24_kills_add_to_starting_skill_but_only_kills_make_an_ace():
    veteran = begun([pilot("camel", skill=5)], [pilot("dr1")])[0]
    assert (skill_of(RULES, veteran), is_ace(RULES, veteran)) == (5, False)
    assert skill_of(RULES, replace(veteran, kills=2)) == 7


def test_d25_a_late_aircraft_is_no_target_until_it_arrives_and_then_moves():
    sky = begun([pilot("camel", 1, 2, 0)], [pilot("dr1", 35, 22, 180), pilot("pup", 13, 2, 0, arrives=3)])
    assert sky.straight_on().straight_on().seen(ev.Shot) == []
    assert (sky.state.round, sky.seen(ev.Arrived)) == (3, [ev.Arrived(2, early=False)])
    assert sorted(sky.state.order) == [0, 1, 2]


def test_d25_a_side_with_nothing_on_the_table_gets_only_its_soonest_aircraft_at_once():
    sky = begun(
        [pilot("camel")], [pilot("dr1", arrives=4), pilot("pup", arrives=9), pilot("dvii", arrives=4)]
    )
    assert sky.seen(ev.Arrived) == [ev.Arrived(1, early=True), ev.Arrived(3, early=True)]
    assert begun([pilot("camel")], [pilot("dr1", arrives=4)], [ARCHIE]).seen(ev.Arrived) == []


def test_d26_a_post_rolls_no_order_die_and_fires_all_round():
    sky = begun([pilot("camel", 10, 12, 0)], [], [BALLOON, ARCHIE])
    assert sky.state.order == (0,)
    assert sky.straight_on().targets_of(2) == (0,)
    assert Fraction(sight(GAME, sky.state, 2, "front", 0).odds[0].exact) == Fraction(1, 2)


def test_d26_posts_neither_gain_kills_nor_count_as_them_but_score_for_their_side():
    sky = begun([pilot("camel", 21, 12, 0)], [], [BALLOON, ARCHIE | {"place": [26, 13]}])
    sky.straight_on().do(Fire(1), Fire(0), dice=[5, 5, 6, 6, 5])
    assert [(each.fate, each.kills) for each in sky.state.aircraft] == [("crashed", 0)] * 2 + [("flying", 0)]
    assert sky.points == [3, 2]


def test_d26_in_a_tie_for_a_kill_posts_count_as_moving_first_in_their_order():
    fleet = begun([pilot("camel")], [pilot("dr1")], [ARCHIE, ARCHIE]).state.aircraft
    for firers, killer in (((3, 2), 3), ((3, 1), 1)):
        hits = [Hit(firer, 0, 6) for firer in firers]
        assert settle_fire(RULES, fleet, hits, (1, 0), [])[0].downed_by == killer


@pytest.mark.parametrize(
    ("kills", "fate", "points"), [(4, "crashed", [8, 9]), (5, "crashed", [10, 9]), (3, "withdrawn", [6, 5])]
)
def test_d27_the_fifth_kill_outweighs_the_pilot(kills, fate, points):
    state, _ = GAME.start(RULES.scenarios["fifth_kill"], RandomDice(1))
    ace, *novices = state.aircraft
    ace = replace(ace, fate=fate, downed_by=5 if fate == "crashed" else None)
    downed = [replace(each, fate="crashed", downed_by=0) for each in novices[:kills]]
    assert points_of(RULES, replace(state, aircraft=(ace, *downed, *novices[kills:]))) == points


def test_d27_a_target_yields_its_worth_and_a_post_stands_for_its_own_side_only_at_the_end():
    sky = begun([pilot("re8", 8, 5, 0, carries="bombs")], [], [BALLOON], targets=[[10, 5, 7]], rounds=2)
    assert points_of(RULES, sky.do(Fly("4", bomb=True)).state) == [7, 0]
    sky.straight_on()
    while sky.state.aiming:
        sky.do(Hold())
    assert [(each.what, each.points) for each in awards(RULES, sky.state.aircraft, 2, sky.state.ending)] == [
        ("bombed the target", 7),
        ("still standing", 3),
    ]


def test_d28_a_scenario_ends_at_its_own_limit_and_one_that_never_arrives_yields_nothing():
    sky = begun([pilot("camel", 1, 2, 0)], [pilot("dr1", arrives=9)], [BALLOON | {"worth": 0}], rounds=2)
    while not sky.result:
        sky.do(Hold()) if sky.state.aiming else sky.straight_on()
    assert (sky.state.round, sky.state.ending, sky.result) == (2, "round limit", ("draw", 0))


def test_d28_rounds_with_only_posts_on_the_table_pass_by_themselves():
    west = {"name": "West", "posts": [BALLOON | {"place": [2, 2]}]}
    east = {"name": "East", "pilots": [pilot("dr1", arrives=150)], "posts": [ARCHIE]}
    state, _ = GAME.start(
        convert({"name": "Late", "sides": [west, east], "rounds": 200}, Setup), RandomDice(1)
    )
    assert (state.round, state.order) == (150, (0,))


@pytest.mark.parametrize(
    ("east", "posts", "field"),
    [
        ([], [ARCHIE], ("sides", 1, "pilots")),
        ([pilot("dr1", 40, 3, 0)], [], ("sides", 1, "pilots", 0, "place", 0)),
        ([pilot("dr1")], [BALLOON | {"place": [3, 25]}], ("sides", 1, "posts", 0, "place", 1)),
    ],
)
def test_a_side_that_is_not_in_the_game_or_a_place_off_the_table_is_refused_at_its_field(east, posts, field):
    with pytest.raises(BadInput) as refusal:
        begun([pilot("camel")], east, posts)
    assert refusal.value.field == field


def test_d29_the_duel_sets_up_12_inches_in():
    state, _ = GAME.start(RULES.scenarios["duel"], RandomDice(1))
    assert [place.x for place in state.places] == [12, 24]


@pytest.mark.parametrize(
    ("scenario", "rounds", "fleet"),
    [
        ("first_flight", 6, "camel taube"),
        ("balloon", 6, "camel dvii balloon archie archie"),
        ("patrols", 12, "camel se5a camel dr1 dvii albatross"),
        ("rescue", 10, "spad camel camel albatross albatross"),
        ("fifth_kill", 20, "dvii morane morane morane pup pup"),
        ("bounce", 8, "se5a se5a albatross albatross albatross"),
    ],
)
def test_d30_the_six_scenarios(scenario, rounds, fleet):
    state, _ = GAME.start(RULES.scenarios[scenario], RandomDice(1))
    assert [each.type or each.post.kind for each in state.aircraft] == fleet.split()
    assert (state.table.rounds, state.table.edges) == (rounds, ("west", "east"))
