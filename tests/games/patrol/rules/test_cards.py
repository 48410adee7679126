"""Every branch of the cards. The targets and the Rumpler are in test_fighting.py."""

import pytest
from msgspec.structs import replace

from tests.games.patrol.aloft import (
    END,
    ONWARD,
    RESCUED,
    USUAL,
    aloft,
    burn,
    dice,
    draw,
    fare,
    game,
    in_play,
    order,
    refused,
    turn,
)
from wingroot.engine.dice import GivenDice
from wingroot.games.patrol.model import actions as do
from wingroot.games.patrol.model.setup import Setup
from wingroot.games.patrol.model.state import Card


def drawn(card, *faces, **changes):
    return draw(aloft(**changes), card, *faces)


def test_cards_the_deck_has_one_of_each_of_22():
    assert sorted(USUAL.start(Setup("Test"), GivenDice([3] * 4))[0].deck) == list(range(1, 23))


@pytest.mark.parametrize(
    ("face", "plight"), list(enumerate(["aground"] * 3 + ["torpedoed"] * 2 + ["sinking"], 1))
)
def test_c1_a_ship_is_identified_below_2000_ft(face, plight):
    state = drawn(1, face, feet=3000, held=dice(pilot=1))
    assert (state.card(1).branch, state.reports) == (plight, ())
    assert order(state, do.Dive()).reports == drawn(1, face, feet=1000).reports == (1,)


def test_c1_a_forced_drop_identifies_her_too():
    assert turn(aloft(Card(1, "aground"), Card(11, "coughs"))).reports == (1,)


@pytest.mark.parametrize(("face", "toll"), [(3, 2), (4, 2), (5, 1), (6, 1)])
def test_c2_an_error_is_a_toll(face, toll):
    assert fare(drawn(2, face)) == 3 + toll


@pytest.mark.parametrize("face", [1, 2])
@pytest.mark.parametrize(
    ("way", "zone"), list(enumerate(["Devil's Hole", "Oyster Ground", "Silver Pit", "Home waters"], 1))
)
def test_c2_lost_it_enters_the_neighbour_nearest_the_bearing(face, way, zone):
    state = draw(aloft(Card(20), Card(13, "leak")), 2, face, 5, 6, way)
    assert (state.zone, in_play(state)) == (zone, [13])


@pytest.mark.parametrize("face", [1, 2])
def test_c3_murk_stops_navigation_even_by_wilds_above_4000_ft(face):
    state = draw(aloft(Card(14), held=dice(wild=9)), 3, face)
    assert (refused(state, ONWARD), fare(replace(state, feet=3000))) == ("C3", 3)
    assert order(state, do.Spot(14, 1), 5).card(14).spot == 1


@pytest.mark.parametrize("face", [3, 4])
def test_c3_a_low_ceiling_stops_spot_and_aim_too_above_2000_ft(face):
    state = draw(aloft(Card(14, spot=1), mission=1, feet=3000, held=dice(wild=9)), 3, face)
    orders = {ONWARD, do.Sweep(), do.Spot(14, 1), do.Aim(14, 1)}
    assert {refused(state, each) for each in orders} == {"C3"}
    assert orders <= set(USUAL.options(order(state, do.Dive())))


@pytest.mark.parametrize(
    ("card", "face"),
    [(3, 5), (3, 6), (11, 6), *((17, face) for face in range(2, 7)), *((7, face) for face in range(1, 7))],
)
def test_c3_c7_c11_c17_a_harmless_result_changes_nothing(card, face):
    assert replace(drawn(card, face), drawn=()) == replace(turn(aloft()), drawn=())


def test_c7_the_pigeons_fate_is_recorded():
    assert [drawn(7, face).drawn[0].branch for face in range(1, 7)] == ["propeller"] * 2 + ["nothing"] * 3 + [
        "fouls"
    ]


def test_c4_rain_needs_two_successes_and_then_the_usual_cost():
    state = order(drawn(4, held=dice(wild=9)), do.FindWay(2), 4, 5)
    assert refused(state, ONWARD) == "C4"
    assert fare(order(turn(state), do.FindWay(1), 6)) == 3


def test_c4_switched_rain_is_a_toll_of_2():
    assert fare(drawn(4), by=game("rain_is_a_toll=true")) == 5


@pytest.mark.parametrize(("card", "cost", "gallons"), [(5, 5, 11), (16, 2, 4), (20, 4, 7)])
def test_c5_c16_c20_a_wind_changes_the_toll_and_the_fuel(card, cost, gallons):
    assert (fare(drawn(card)), burn(drawn(card))) == (cost, gallons)


def test_c5_one_spot_success_fewer_is_needed_but_at_least_one():
    assert do.Aim(14, 1) in USUAL.options(aloft(Card(5), Card(14, spot=1), held=dice(aim=1)))
    assert refused(aloft(Card(5), Card(14), feet=1000, held=dice(aim=1)), do.Aim(14, 1)) == "P13"


@pytest.mark.parametrize(("feet", "needed"), [(5000, 3), (3000, 2)])
def test_c5_switched_one_spot_success_more_is_needed(feet, needed):
    switched = game("nose_wind_hinders=true")
    state = aloft(Card(5), Card(14, spot=needed - 1), feet=feet, held=dice(spot=1, aim=1))
    assert refused(state, do.Aim(14, 1), by=switched) == "P13"
    assert do.Aim(14, 1) in switched.options(order(state, do.Spot(14, 1), 5, by=switched))


@pytest.mark.parametrize(
    ("card", "faces", "bonus"),
    [
        (8, (), {"spot": 1}),
        (19, (), {"navigation": 1}),
        (21, (), {"navigation": 1, "wild": 1}),
        *((10, (face,), {"navigation": 1}) for face in (4, 5, 6)),
    ],
)
def test_c8_c10_c19_c21_bonus_dice_come_next_turn_and_once(card, faces, bonus):
    state = drawn(card, *faces)
    assert (state.held, state.cards) == (dice(aim=5), ())
    assert (turn(state).held, turn(turn(state)).held) == (dice(aim=10, **bonus), dice(aim=15, **bonus))


@pytest.mark.parametrize(("face", "bound"), list(enumerate(["Germany"] * 3 + ["Britain"] * 3, 1)))
def test_c9_zeppelins_are_only_reported(face, bound):
    state = drawn(9, face)
    assert (state.drawn[0].branch, state.reports, state.cards) == (bound, (9,), ())


@pytest.mark.parametrize("face", [1, 2, 3])
def test_c10_worsening_weather_costs_one_more_each_turn(face):
    state = drawn(10, face)
    assert [fare(state), fare(turn(state)), fare(turn(turn(state)))] == [4, 5, 6]


def test_c11_a_5_takes_a_pilot_die_or_4000_ft_once():
    state = drawn(11, 5, held=dice(pilot=1))
    paid, unpaid = turn(order(state, do.Nurse(11))), turn(state)
    assert (paid.feet, paid.held[0], paid.cards, unpaid.feet, unpaid.cards) == (5000, 0, (), 1000, ())


@pytest.mark.parametrize("face", [3, 4])
def test_c11_p18_a_3_or_4_asks_every_turn_until_a_drop_reaches_the_sea(face):
    state = turn(order(drawn(11, face, held=dice(pilot=1)), do.Nurse(11)))
    assert (state.feet, turn(state).feet) == (5000, 1000)
    assert order(turn(state), END, *RESCUED).outcome.name == "lost"


def test_c11_a_2_goes_in_on_the_first_turn_unpaid():
    state = turn(order(drawn(11, 2, feet=7000, held=dice(pilot=1)), do.Nurse(11)))
    assert order(state, END, *RESCUED).outcome.name == "lost"


@pytest.mark.parametrize("card", [11, 13])
def test_c11_c13_a_1_goes_in_at_once(card):
    assert drawn(card, 1, *RESCUED).outcome.name == "lost"


@pytest.mark.parametrize(("held", "left"), [(2, 1), (0, 0)])
def test_c12_a_spot_die_and_every_target_are_lost(held, left):
    state = draw(aloft(Card(6), Card(20), Card(14), held=dice(spot=held, wild=1)), 12)
    assert (in_play(state), state.held) == ([20], dice(spot=left, wild=1, aim=5))


@pytest.mark.parametrize(("face", "gallons"), [(4, 28), (5, 14), (6, 14)])
def test_c13_a_leak_multiplies_the_fuel_and_cannot_be_cleared(face, gallons):
    state = turn(drawn(13, face, held=dice(pilot=2)))
    assert (burn(state), state.feet, refused(state, do.Restart(1))) == (gallons, 5000, "C13")


@pytest.mark.parametrize(("face", "needed"), [(3, 1), (2, 2)])
def test_c13_a_stall_or_fire_drops_2000_ft_a_turn_until_its_successes_are_rolled(face, needed):
    state = turn(order(drawn(13, face, held=dice(pilot=3)), do.Restart(needed), 4, *[5] * (needed - 1)))
    assert (state.feet, in_play(state)) == (3000, [13])
    assert turn(order(state, do.Restart(1), 6)).feet == 3000


def test_c16_only_the_first_target_spotted_brings_a_wild():
    state = order(aloft(Card(16), Card(6), Card(14), held=dice(spot=4)), do.Spot(6, 1), 5)
    assert state.held == dice(spot=3)
    state = order(state, do.Spot(6, 1), 5)
    assert (state.held, order(state, do.Spot(14, 2), 5, 5).held) == (dice(spot=2, wild=1), dice(wild=1))


def test_c17_a_birdstrike_drops_2000_ft_a_turn_until_two_pilot_dice_are_paid_together():
    state = turn(drawn(17, 1, held=dice(pilot=1)))
    assert (state.feet, refused(state, do.Nurse(17))) == (3000, "C17")
    state = order(replace(state, held=dice(pilot=2)), do.Nurse(17))
    assert (state.cards, state.held) == ((), dice())


def test_c18_the_latest_target_is_discarded():
    assert in_play(draw(aloft(Card(14), Card(6), Card(20)), 18)) == [14, 20]
    assert in_play(draw(aloft(Card(20)), 18)) == [20]


def test_c20_one_more_aim_success_is_needed():
    state = aloft(Card(20), Card(14, spot=2, aim=2), held=dice(wild=2))
    assert refused(state, do.Bomb(14, 1)) == "P13"
    assert do.Bomb(14, 1) in USUAL.options(order(state, do.Aim(14, 1), 5))
