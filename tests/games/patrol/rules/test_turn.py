"""The turn, and the orders that fly the aircraft."""

import pytest
from msgspec.structs import replace

from tests.games.patrol.aloft import (
    AIMS,
    BIGHT,
    END,
    ONWARD,
    QUIET,
    RESCUED,
    USUAL,
    aloft,
    burn,
    dice,
    fare,
    game,
    hits,
    in_play,
    order,
    refused,
    turn,
)
from wingroot.engine.dice import GivenDice
from wingroot.games.patrol.model import actions as do
from wingroot.games.patrol.model.state import Card


def test_p7_the_command_dice_join_those_held():
    assert order(aloft(held=dice(pilot=40)), END, 1, 2, 3, 4, 5, 1, 3).held == (41, 1, 1, 1, 1, 0)


def test_p7_wilds_stand_in_but_each_only_once():
    state = aloft(held=dice(pilot=1, navigation=2, wild=2))
    assert turn(state, action=ONWARD).held == dice(aim=5)
    assert refused(replace(state, held=dice(pilot=1, navigation=2, wild=1)), ONWARD) == "P11"


@pytest.mark.parametrize("wilds", range(6))
def test_p8_wilds_draw_more_cards_and_three_wipe_everything_but_the_bonus(wilds):
    state = aloft(
        Card(13, "leak"),
        Card(4),
        deck=(20, 5, 6),
        held=dice(spot=1),
        bonus=dice(shoot=1),
        hits=hits(tail=1),
        reports=(9,),
        scouted=True,
    )
    count = (1, 1, 2, 3, 3, 3)[wilds]
    after = order(state, END, *[6] * wilds, *[1] * (5 - wilds), *[1] * count)
    assert in_play(after) == [13, 4] * (wilds < 3) + [20, 5, 6][:count]
    assert after.held == (dice(shoot=1) if wilds >= 3 else dice(pilot=5 - wilds, spot=1, shoot=1, wild=wilds))
    assert (after.hits, after.reports, after.scouted) == (state.hits, (9,), True)


def test_p8_cards_an_empty_deck_is_remade_without_those_in_play_sunk_or_shot_down():
    state = order(aloft(Card(20), deck=(), sunk=(6, 22)), END, *AIMS, 4)
    assert sorted(state.deck) == sorted(set(range(1, 23)) - {4, 6, 20, 22})


@pytest.mark.parametrize(
    ("cards", "gallons"), [((), 7), ((Card(5), Card(16)), 6), ((Card(5), Card(13, "leak")), 21)]
)
def test_p9_fuel_factors_multiply_and_round_up_once(cards, gallons):
    assert burn(aloft(*cards)) == gallons


def test_p9_with_no_fuel_left_it_goes_in():
    assert turn(aloft(fuel=8)).fuel == 1
    assert order(aloft(fuel=7), END, *RESCUED).outcome.name == "lost"


def test_p9_faults_come_in_card_order_then_the_rumpler_then_the_fuel():
    state = aloft(Card(22), Card(17, "birdstrike"), Card(11, "coughs"), feet=7000)
    _, events = USUAL.apply(state, END, GivenDice([4, 1, *QUIET]))
    assert [event.rule for event in events[:5]] == ["C11", "C17", "P20", "P20", "P9"]


def test_p10_steps_cost_a_pilot_die_each_and_go_one_way_within_the_heights():
    state = order(aloft(held=dice(pilot=3)), do.Dive())
    assert refused(state, do.Climb()) == refused(aloft(), do.Dive()) == "P10"
    state = order(state, do.Dive())
    assert (state.feet, state.held, refused(state, do.Dive())) == (1000, dice(pilot=1), "P6")
    assert order(turn(state), do.Climb()).feet == 3000
    assert refused(aloft(feet=7000, held=dice(pilot=1)), do.Climb()) == "P6"


def test_p10_a_forced_drop_is_not_a_dive():
    state = turn(aloft(Card(11, "coughs")))
    assert (state.feet, fare(state)) == (1000, 3)


def test_p11_a_crossing_costs_3_or_6_after_a_climb_or_2_after_a_dive():
    state = aloft(held=dice(pilot=1))
    assert [fare(state), fare(order(state, do.Climb())), fare(order(state, do.Dive()))] == [3, 6, 2]
    assert fare(order(aloft(Card(5), Card(20), held=dice(pilot=1)), do.Climb())) == 9


def test_p11_the_cost_is_at_least_1():
    assert fare(aloft(Card(16)), by=game("flight.navigation_dice=1")) == 1


@pytest.mark.parametrize(("switch", "left"), [("true", 0), ("false", 2)])
def test_p11_it_takes_two_pilot_dice_unless_switched(switch, left):
    state = turn(
        aloft(held=dice(pilot=2, navigation=3)), action=ONWARD, by=game(f"pilot_dice_to_cross={switch}")
    )
    assert (state.zone, state.held) == ("Silver Pit", dice(pilot=left, aim=5))


def test_p11_cards_crossing_to_a_neighbour_ends_the_turn_and_leaves_all_but_faults_behind():
    state = aloft(Card(22), Card(6), Card(5), Card(13, "leak"), held=dice(wild=9))
    assert refused(state, do.Cross(*BIGHT)) == "P11"
    state = turn(state, action=ONWARD)
    assert (in_play(state), state.turn, state.fuel) == ([13], 4, 186)


@pytest.mark.parametrize(
    "state",
    [aloft(fuel=50), aloft(Card(13, "leak")), aloft(Card(10, "worsening")), aloft(hits=hits(port_engine=3))],
)
def test_p12_in_an_emergency_each_success_becomes_a_navigation_die(state):
    state = replace(state, held=dice(pilot=1, aim=1, wild=1, navigation=1))
    assert order(state, do.Improvise(("pilot", "aim", "wild")), 4, 5, 6).held == dice(navigation=3)
    assert refused(state, do.Improvise(("aim", "aim"))) == "P12"


def test_p12_navigation_dice_may_be_rolled_too_but_not_in_cloud_or_by_the_old_rule():
    state, roll = aloft(fuel=50, held=dice(navigation=2)), do.Improvise(("navigation",) * 2)
    assert order(state, roll, 4, 5).held == dice(navigation=1)
    assert refused(replace(state, cards=(Card(3, "murk"),)), roll) == "C3"
    assert refused(state, roll, by=game("flight.roll_navigation=false")) == "P12"


def test_p12_switched_one_success_pays_all_the_navigation_dice_of_a_crossing():
    switched, roll = game("emergency_roll_crosses=true"), do.Improvise(("navigation",))
    state = aloft(Card(5), fuel=50, held=dice(pilot=2, navigation=2))
    assert refused(order(state, roll, 4, by=switched), ONWARD, by=switched) == "P11"
    found = order(state, roll, 5, by=switched)
    assert (found.held, refused(found, roll, by=switched)) == (dice(pilot=2, navigation=1), "P12")
    crossed = turn(found, action=ONWARD, by=switched)
    assert (crossed.zone, crossed.held) == ("Silver Pit", dice(navigation=1, aim=5))


def test_p12_switched_the_success_lasts_one_turn_and_pays_for_neither_pilot_dice_nor_rain():
    switched = game("emergency_roll_crosses=true")
    found = order(aloft(fuel=50, held=dice(pilot=2, aim=1)), do.Improvise(("aim",)), 6, by=switched)
    assert refused(turn(found, by=switched), ONWARD, by=switched) == "P11"
    assert refused(replace(found, held=dice(pilot=1)), ONWARD, by=switched) == "P11"
    assert refused(replace(found, cards=(Card(4),)), ONWARD, by=switched) == "C4"


def test_p12_51_gallons_and_a_damaged_engine_are_no_emergency():
    assert (
        refused(aloft(fuel=51, hits=hits(port_engine=2), held=dice(aim=1)), do.Improvise(("aim",))) == "P12"
    )
