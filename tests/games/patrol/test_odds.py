"""The odds beside each order, against arithmetic done by hand."""

from fractions import Fraction

import pytest

from tests.games.patrol.aloft import BIGHT, HOME, USUAL, aloft, dice, hits
from wingroot.core.telling import chance
from wingroot.games.patrol import actions as do
from wingroot.games.patrol.offers import offer
from wingroot.games.patrol.state import Card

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
            {"shot down": Fraction(5, 9), "to jam the gun": Fraction(11, 36)},
        ),
    ],
)
def test_an_order_is_offered_with_its_exact_odds(state, action, odds):
    assert offer(USUAL.rules, state, action).odds == tuple(chance(*each) for each in odds.items())


def test_a_crossing_is_costed_item_by_item():
    offered = offer(USUAL.rules, aloft(Card(5), Card(20), held=WILDS), do.Cross("Silver Pit"))
    assert "6 Navigation (3, +2 nose wind, +1 crosswinds) and 2 Pilot" in offered.detail
