"""The odds beside each order, against arithmetic done by hand."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from tests.games.patrol.aloft import BIGHT, HOME, USUAL, aloft, dice, hits
from wingroot.engine.dice import GivenDice
from wingroot.engine.presenter import chance
from wingroot.games.patrol.model import actions as do
from wingroot.games.patrol.model import events as ev
from wingroot.games.patrol.model.state import Card
from wingroot.games.patrol.ui.choices import offer

WILDS = dice(wild=9)


@pytest.mark.parametrize(
    ("state", "action", "odds"),
    [
        (
            aloft(Card(6), held=WILDS),
            do.Spot(6, 3),
            {"spotted": Fraction(7, 27), "to get at least 1 of the 2 needed": Fraction(19, 27)},
        ),
        (aloft(Card(6, spot=2, aim=1), held=WILDS), do.Aim(6, 2), {"on aim": Fraction(5, 9)}),
        (
            aloft(Card(6, spot=2, aim=2), held=WILDS),
            do.Bomb(6, 2),
            {"sunk": Fraction(12, 36), "damaged": Fraction(8, 36), "Archie hits": Fraction(5, 9)},
        ),
        (aloft(Card(14, spot=2, aim=2), held=WILDS, damaged=(14,)), do.Bomb(14, 2), {"sunk": Fraction(5, 9)}),
        (
            aloft(track=BIGHT, shipping=Card(0, spot=1, aim=1), held=WILDS),
            do.Bomb(0, 2),
            {
                "destroyed": Fraction(11, 36),
                "heavy": Fraction(9, 36),
                "light": Fraction(7, 36),
                "Archie hits": 1 - sum(Fraction(2, 3) ** guns for guns in (0, 1, 1, 2, 3, 4)) / 6,
            },
        ),
        (
            aloft(track=HOME, hits=hits(undercarriage=3)),
            do.Land(),
            {"safe": Fraction(30, 36), "a day's repair": Fraction(3, 36), "wrecked": Fraction(3, 36)},
        ),
        (
            aloft(fuel=9, held=dice(aim=2)),
            do.Improvise(("aim", "aim")),
            {"to gain 1 or more": Fraction(5, 9), "to gain 2 or more": Fraction(1, 9)},
        ),
        (
            aloft(Card(22, successes=1), phase="defence", approach=6, held=WILDS),
            do.Lewis(2),
            {"shot down": Fraction(5, 9), "to jam the gun": Fraction(7, 36)},
        ),
    ],
)
def test_an_order_is_offered_with_its_exact_odds(state, action, odds):
    assert offer(USUAL.rules, state, action).odds == tuple(chance(*each) for each in odds.items())


def told(kind):
    return lambda state, events: any(isinstance(event, kind) for event in events)


def successes(least):
    return lambda state, events: events[0].successes >= least


def gone(card):
    return lambda state, events: state.card(card) is None


def runway(*results):
    return lambda state, events: events[0].result in results


MEANINGS = {
    "spotted": lambda state, events: state.targets[0].spot >= 2,
    "on aim": lambda state, events: state.targets[0].aim >= 2,
    "to get at least 1 of the 2 needed": successes(1),
    "through": successes(2),
    "cleared": gone(13),
    "to gain 1 or more": successes(1),
    "to gain 2 or more": successes(2),
    "sunk": lambda state, events: 14 in state.sunk,
    "damaged": lambda state, events: 14 in state.damaged,
    "shot down": told(ev.RumplerDown),
    "to jam the gun": told(ev.Jammed),
    "to be hit": lambda state, events: any(isinstance(each, ev.Casualty | ev.Struck) for each in events),
    "safe": runway("safe"),
    "a day's repair": runway("repair"),
    "wrecked": runway("wrecked", "injuries", "bad injuries", "crash"),
}
ATTACKED = {"phase": "defence", "approach": 6, "held": WILDS}


@pytest.mark.parametrize(
    ("state", "action", "count"),
    [
        (aloft(Card(6), held=WILDS), do.Spot(6, 3), 3),
        (aloft(Card(6, spot=2), held=WILDS), do.Aim(6, 3), 3),
        (aloft(Card(14, spot=2, aim=2), held=WILDS), do.Bomb(14, 3), 3),
        (aloft(Card(4), held=WILDS), do.FindWay(3), 3),
        (aloft(Card(13, "fire"), held=WILDS), do.Restart(3), 3),
        (aloft(fuel=9, held=dice(pilot=3)), do.Improvise(("pilot",) * 3), 3),
        (aloft(Card(22), **ATTACKED), do.Lewis(4), 4),
        (aloft(Card(22, successes=1), **ATTACKED), do.Lewis(3), 3),
        (aloft(Card(22), jamming="nose", **ATTACKED), do.Lewis(2), 2),
        (aloft(Card(22), **ATTACKED), do.Brace(), 2),
        (aloft(track=HOME, hits=hits(undercarriage=3)), do.Land(), 2),
        (aloft(phase="briefing", weather=2, turn=0), do.TakeOff(), 2),
    ],
)
def test_the_odds_shown_are_those_of_giving_the_order_with_every_fall_of_its_dice(state, action, count):
    shown, ways = offer(USUAL.rules, state, action).odds, Counter()
    for faces in product(range(1, 7), repeat=count):
        after = USUAL.apply(state, action, GivenDice([*faces, *[1] * 40]))
        ways.update(each.label for each in shown if MEANINGS[each.label](*after))
    assert shown
    assert {each.label: Fraction(each.exact) for each in shown} == {
        label: Fraction(times, 6**count) for label, times in ways.items()
    }


def test_a_long_burst_seldom_jams_because_it_usually_shoots_the_rumpler_down():
    assert offer(USUAL.rules, aloft(Card(22), **ATTACKED), do.Lewis(8)).odds[-1].text == "17%"


def test_a_crossing_is_costed_item_by_item():
    offered = offer(USUAL.rules, aloft(Card(5), Card(20), held=WILDS), do.Cross("Silver Pit"))
    assert "6 Navigation (3, +2 nose wind, +1 crosswinds) and 2 Pilot" in offered.detail
