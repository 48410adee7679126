"""The briefing, the take-off, the landing and the score."""

import pytest
from msgspec.structs import replace

from tests.games.patrol.aloft import (
    AIMS,
    DOGGER,
    END,
    HOME,
    USUAL,
    aloft,
    crew,
    dice,
    game,
    healths,
    hits,
    in_play,
    order,
    refused,
    turn,
)
from wingroot.engine.dice import GivenDice
from wingroot.games.patrol.model import actions as do
from wingroot.games.patrol.model.setup import Setup
from wingroot.games.patrol.model.state import Card
from wingroot.games.patrol.model.zones import ZONES


def briefed(*faces, mission=None):
    return USUAL.start(Setup("Test", mission=mission), GivenDice(faces))[0]


def score(**changes):
    return order(aloft(track=HOME, **changes), do.Land(), 3, 3).outcome.score


@pytest.mark.parametrize(("check", "days"), [(1, 1), (2, 0)])
def test_p1_it_is_fuelled_and_armed_and_a_failed_check_costs_a_day(check, days):
    state = briefed(check, 4, 3, 4)
    assert (state.fuel, state.sticks, state.days, state.mission) == (200, 4, days, 4)


def test_p2_the_sheets_crew_fly_hp_566():
    state = briefed(2, 1, 3, 4)
    assert (state.serial, state.air_minutes) == ("HP 566", 14 * 60)
    assert [state.man(post).name for post in ("pilot", "nose", "hatch", "rear")] == [
        "Niven",
        "Mills",
        "Sinden",
        "Hay",
    ]


@pytest.mark.parametrize(
    ("faces", "modifiers"),
    [
        ((1, 1), [-3, 0]),
        ((1, 2), [-1, -1]),
        ((2, 2), [0, 0]),
        ((5, 5), [0, 0]),
        ((5, 6), [-1, -1]),
        ((6, 6), [0, -1]),
    ],
)
def test_p3_the_weather_modifies_take_off_and_landing(faces, modifiers):
    state = briefed(2, 1, *faces)
    up = USUAL.apply(state, do.TakeOff(), GivenDice([6, 6, *AIMS, 8]))[1][0]
    down = USUAL.apply(aloft(track=HOME, weather=state.weather), do.Land(), GivenDice([6, 6]))[1][0]
    assert [up.modifier, down.modifier] == modifiers


@pytest.mark.parametrize("face", [1, 6])
def test_p3_a_delay_costs_a_day_and_only_then_may_the_mission_be_scrubbed(face):
    state = order(briefed(2, 1, face, face), do.Scrub())
    assert (state.days, state.outcome.name, state.outcome.score) == (1, "scrubbed", 0)
    assert refused(briefed(2, 1, 1, 2), do.Scrub()) == "P3"


@pytest.mark.parametrize(
    ("faces", "outcome", "days", "men"),
    [
        ((3, 4), "aborted", 0, "fit fit dead fit wounded"),
        ((3, 3), "aborted", 1, "fit fit dead fit wounded"),
        ((2, 3), "lost", 0, "fit fit dead fit wounded"),
        ((2, 2, 1, 2, 3, 2), "lost", 0, "wounded wounded dead fit dead"),
        ((1, 2, 1, 3, 4, 4), "lost", 0, "dead wounded dead fit wounded"),
        ((1, 1), "lost", 0, "dead dead dead dead dead"),
    ],
)
def test_p4_each_landing_from_2_down_to_minus_3_has_its_result(faces, outcome, days, men):
    state = aloft(
        track=HOME,
        weather=3,
        hits=hits(undercarriage=3, port_engine=3),
        crew=crew(nose="dead", rear="wounded"),
    )
    state = order(state, do.Land(), *faces)
    assert (state.outcome.name, state.days, healths(state)) == (outcome, days, men.split())


@pytest.mark.parametrize(("faces", "outcome"), [((2, 2), "scrubbed"), ((1, 2), "lost")])
def test_p4_a_1_at_take_off_scrubs_and_a_0_wrecks(faces, outcome):
    assert order(briefed(2, 1, 1, 1), do.TakeOff(), *faces).outcome.name == outcome


@pytest.mark.parametrize(
    ("mission", "zones", "quarry"),
    [
        (1, ["Dogger Bank", "Devil's Hole"], 14),
        (2, ["Oyster Ground", "Great Fisher Bank"], 14),
        (3, ["Norfolk Banks", "Silver Pit"], 6),
        (4, ["Long Forties"], 6),
        (5, ["Flamborough Head", "Devil's Hole"], 15),
    ],
)
def test_p5_zones_are_swept_in_order_for_two_spot_dice_and_the_quarry_is_found(mission, zones, quarry):
    state = aloft(mission=mission, deck=(quarry, 7))
    for zone in zones:
        state = replace(state, held=dice(spot=2))
        assert {refused(replace(state, track=(other,)), do.Sweep()) for other in ZONES if other != zone} == {
            "P5"
        }
        state = order(replace(state, track=(zone,)), do.Sweep())
        assert (state.held, in_play(state), state.card(quarry).spot, state.deck) == (
            dice(),
            [quarry],
            2,
            (7,),
        )
    assert order(replace(state, track=HOME), do.Land(), 3, 3).outcome.name == "completed"


def test_p5_a_sunk_quarry_is_not_found_again():
    state = order(aloft(mission=1, sunk=(14,), held=dice(spot=2)), do.Sweep())
    assert (state.visited, state.cards) == (1, ())


def test_p5_a_picked_mission_is_not_rolled():
    assert briefed(2, 3, 4, mission=5).mission == 5


@pytest.mark.parametrize(("sweep", "visited"), [("true", 0), ("false", 1)])
def test_p5_without_the_sweep_switch_entering_is_enough(sweep, visited):
    state = aloft(mission=1, track=HOME, held=dice(wild=5))
    assert turn(state, action=do.Cross(*DOGGER), by=game(f"sweep={sweep}")).visited == visited


def test_p6_take_off_ends_in_home_waters_at_5000_ft():
    state = order(briefed(2, 1, 3, 4), do.TakeOff(), 1, 1, *AIMS, 8)
    assert (state.track, state.feet, state.turn) == (HOME, 5000, 1)


def test_p6_every_border_runs_both_ways():
    borders = {(name, other) for name, zone in ZONES.items() for other in zone.borders}
    assert borders == {(other, name) for name, other in borders}


def test_p14_landing_is_free_from_home_waters_after_the_first_turn():
    assert refused(aloft(), do.Land()) == refused(aloft(track=HOME, turn=1), do.Land()) == "P14"
    state = order(
        aloft(Card(22), Card(11, "failing"), track=HOME, turn=2, feet=7000, fuel=1), do.Land(), 1, 1
    )
    assert (state.outcome.name, state.fuel) == ("aborted", 1)


@pytest.mark.parametrize(("pilot", "modifier"), [("wounded", -1), ("dead", -2)])
def test_p17_a_hurt_pilot_makes_the_landing_harder(pilot, modifier):
    _, events = USUAL.apply(aloft(track=HOME, crew=crew(pilot=pilot)), do.Land(), GivenDice([6, 6]))
    assert events[0].modifier == modifier


@pytest.mark.parametrize(
    ("visited", "faces", "outcome"), [(2, (2, 2), "completed"), (1, (2, 2), "aborted"), (2, (1, 2), "lost")]
)
def test_p22_completion_takes_every_zone_and_no_wreck(visited, faces, outcome):
    state = aloft(track=HOME, mission=1, visited=visited, hits=hits(undercarriage=3))
    assert order(state, do.Land(), *faces).outcome.name == outcome


@pytest.mark.parametrize(
    ("changes", "points"),
    [
        ({}, 0),
        ({"visited": 1}, 10),
        ({"mission": 6, "visited": 1, "scouted": True}, 20),
        ({"sunk": (6,), "damaged": (6, 14)}, 14),
        ({"mission": 1, "sunk": (14, 15)}, 30),
        ({"mission": 2, "damaged": (14,)}, 8),
        ({"mission": 5, "sunk": (15,)}, 20),
        ({"mission": 3, "sunk": (6,)}, 10),
        ({"bight_result": "light"}, 2),
        ({"bight_result": "heavy"}, 5),
        ({"bight_result": "destroyed"}, 10),
        ({"sunk": (22,)}, 5),
        ({"reports": (1, 9)}, 4),
        ({"crew": crew(nose="dead", rear="wounded")}, -3),
    ],
)
def test_p23_each_deed_scores(changes, points):
    assert score(**changes) == points


def test_p23_a_ditching_loses_the_reports_and_the_completion_but_not_a_sinking():
    state = order(aloft(fuel=1, visited=1, reports=(1, 9), sunk=(6,)), END, 1, 6, 6, 6, 6)
    assert state.outcome.score == 10 - 10 - 3
