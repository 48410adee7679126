"""The first order offered is never a trap. Runs of thousands are in benchmarks/red_button.py."""

from random import Random

import pytest

from benchmarks.games import match_of
from benchmarks.red_button import games, red_button, trapped
from benchmarks.red_button_patrol import traps
from tests.games.patrol.aloft import BIGHT, HOME, aloft, dice, hits
from wingroot.games.patrol.model import actions as do
from wingroot.games.patrol.model.deck import DESTROYER, ENGINE, GULLS, OIL, SHIPPING, TAIL_WIND
from wingroot.games.patrol.model.state import Card

MATCH = match_of("patrol", "veteran")
FARE = dice(pilot=2, navigation=3)
HOMEWARD = do.Cross("Home waters")
# A position, the order that must come first, a word of the prompt, and a trap that was legal too.
CASES = {
    "the last fuel": (
        aloft(track=HOME, mission=1, fuel=7, held=FARE),
        do.Land(), "Land while you can", do.Cross("Dogger Bank"),
    ),
    "fuel to go out but not to come back": (
        aloft(track=HOME, mission=1, fuel=14, held=FARE),
        do.Land(), "Land while you can", do.Cross("Dogger Bank"),
    ),
    "an engine that cannot be nursed": (
        aloft(Card(ENGINE, "failing"), track=HOME),
        do.Land(), "Land while you can", do.EndTurn(),
    ),
    "a fire that one die cannot put out": (
        aloft(Card(OIL, "fire"), feet=1000, held=dice(pilot=1)),
        do.Climb(), "Climb", do.Restart(1),
    ),
    "a birdstrike at sea level": (
        aloft(Card(GULLS, "birdstrike"), feet=1000, held=dice(pilot=1)),
        do.Climb(), "Climb", do.EndTurn(),
    ),
    "two faults and one die": (
        aloft(Card(OIL, "stall"), Card(ENGINE, "failing"), held=dice(pilot=1)),
        do.Nurse(ENGINE), "See to it", do.Restart(1),
    ),
    "a Wild that the crossing needs": (
        aloft(Card(DESTROYER), fuel=8, held=dice(pilot=2, navigation=2, wild=1)),
        HOMEWARD, "Make for home", do.Spot(DESTROYER, 1),
    ),
    "a crossing that only the emergency roll can pay for": (
        aloft(fuel=8, held=dice(pilot=2, navigation=1, aim=2)),
        do.Improvise(("aim", "aim")), "Fuel", do.EndTurn(),
    ),
    "a tail wind that a crossing would lose": (
        aloft(Card(TAIL_WIND), fuel=7, held=FARE),
        do.EndTurn(), "Fuel", HOMEWARD,
    ),
    "racks destroyed": (
        aloft(Card(DESTROYER), hits=hits(racks=3), held=dice(spot=2)),
        do.EndTurn(), "Not enough dice", do.Spot(DESTROYER, 2),
    ),
    "shipping destroyed": (
        aloft(
            track=BIGHT, mission=6, visited=1, scouted=True, bight_result="destroyed",
            shipping=Card(SHIPPING, spot=1, aim=1), held=dice(pilot=2, navigation=3, shoot=1),
        ),
        do.Cross("Oyster Ground"), "The job is done", do.Bomb(SHIPPING, 1),
    ),
}  # fmt: skip


@pytest.mark.parametrize(("state", "order", "words", "trap"), CASES.values(), ids=CASES)
def test_the_order_that_matters_comes_first_and_the_prompt_says_why(state, order, words, trap):
    assert red_button(MATCH, state) == order
    assert words in MATCH.presenter.ask(state).text
    assert not list(traps(MATCH, state, order))
    assert list(traps(MATCH, state, trap))


@pytest.mark.parametrize("state", [case[0] for case in CASES.values()], ids=CASES)
def test_the_hint_is_no_trap_either(state):
    assert not list(traps(MATCH, state, MATCH.decide("ace", state, 0, Random(0))))


@pytest.mark.parametrize("rules", [None, "forgiving"])
def test_flights_by_the_red_button_alone_meet_no_trap(rules):
    assert trapped(games(match_of("patrol", "veteran", rules=rules), traps, 50)) == {}


@pytest.mark.parametrize(("held", "rolled"), [(1, 1), (2, 2), (5, 3)])
def test_the_emergency_roll_is_offered_with_only_pilot_dice(held, rolled):
    offered = MATCH.presenter.ask(aloft(fuel=50, held=dice(pilot=held))).choices
    assert do.Improvise(("pilot",) * rolled) in [each.action for each in offered if not each.why_not]


def test_a_crossing_that_leaves_no_way_home_says_so():
    offered = MATCH.presenter.ask(aloft(track=HOME, fuel=14, held=FARE)).choices
    assert all(
        "too little to get home" in each.detail for each in offered if isinstance(each.action, do.Cross)
    )
