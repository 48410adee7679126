"""The forgiving preset."""

import pytest

from tests.games.patrol.aloft import (
    RESCUED,
    aloft,
    dice,
    draw,
    game,
    hits,
    order,
    refused,
    turn,
)
from wingroot.games.patrol.model import actions as do
from wingroot.games.patrol.model.state import Card

KIND = game(preset="forgiving")


@pytest.mark.parametrize("card", [11, 13])
def test_f1_a_dying_engine_is_survived_only_while_both_are_whole(card):
    state = draw(aloft(), card, 1, by=KIND)
    assert (state.outcome, state.hits, state.cards, state.feet) == (None, hits(starboard_engine=3), (), 5000)
    assert draw(aloft(hits=hits(port_engine=3)), card, 1, *RESCUED, by=KIND).outcome.name == "lost"


@pytest.mark.parametrize(
    ("fault", "feet", "level"),
    [
        (Card(11, "cutting out"), 3000, 1000),
        (Card(13, "fire"), 1000, 1000),
        (Card(17, "birdstrike"), 1000, 1000),
        (Card(11, "failing"), 5000, 5000),
    ],
)
def test_f1_a_fault_that_would_ditch_it_takes_the_starboard_engine(fault, feet, level):
    state = turn(aloft(fault, feet=feet), by=KIND)
    assert (state.feet, state.hits, state.cards) == (level, hits(starboard_engine=3), ())


@pytest.mark.parametrize(
    "fault", [Card(11, "failing"), Card(11, "cutting out"), Card(13, "leak"), Card(13, "bad leak")]
)
def test_f2_a_6_on_a_spare_die_clears_a_lasting_fault(fault):
    state, mend = aloft(fault, held=dice(spot=1, shoot=1, wild=1)), do.Repair(fault.number, ("spot", "shoot"))
    failed = order(state, mend, 5, 5, by=KIND)
    assert (failed.cards, failed.held, order(state, mend, 1, 6, by=KIND).cards) == (
        (fault,),
        dice(wild=1),
        (),
    )
    assert (refused(state, do.Repair(fault.number, ("wild",)), KIND), refused(state, mend)) == ("F2", "P9")


def test_f2_a_fire_cannot_be_mended():
    assert refused(aloft(Card(13, "fire"), held=dice(aim=1)), do.Repair(13, ("aim",)), KIND) == "F2"


def test_f3_three_spare_dice_buy_a_navigation_die():
    state, pay = aloft(held=dice(spot=1, aim=1, shoot=1)), do.Reckon(("spot", "aim", "shoot"))
    assert order(state, pay, by=KIND).held == dice(navigation=1)
    assert (refused(state, do.Reckon(("spot", "aim")), KIND), refused(state, pay)) == ("F3", "P9")
