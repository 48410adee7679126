"""What the player is told under the other readings of P12 and C5."""

from fractions import Fraction
from random import Random

import pytest

from benchmarks.games import match_of
from benchmarks.red_button import games, red_button, trapped
from benchmarks.red_button_patrol import SWITCHED, traps
from tests.games.patrol.aloft import USUAL, aloft, dice
from wingroot.engine.dice import GivenDice
from wingroot.engine.presenter import chance
from wingroot.games.patrol.model import actions as do
from wingroot.games.patrol.model.deck import NOSE_WIND
from wingroot.games.patrol.model.state import Card
from wingroot.games.patrol.ui import board, hints, log
from wingroot.games.patrol.ui.choices import offer

MATCH = match_of("patrol", "veteran", sets=SWITCHED)
ROLL = do.Improvise(("navigation",) * 2)
LAST_FUEL = aloft(fuel=8, held=dice(pilot=2, navigation=2))


def test_p12_the_roll_shows_its_odds_and_what_else_the_crossing_lacks():
    offered = offer(MATCH.rules, LAST_FUEL, ROLL)
    assert offered.odds == (chance("to find a course", Fraction(5, 9)),)
    assert "short" not in offered.detail
    assert "56% chance of paying all" in hints.advise(MATCH.game, LAST_FUEL, ROLL)
    assert (
        "1 Pilot die short"
        in offer(MATCH.rules, aloft(fuel=8, held=dice(pilot=1, navigation=2)), ROLL).detail
    )


def test_p12_by_the_usual_reading_rolling_navigation_dice_is_shown_to_gain_nothing():
    assert "at best win itself back" in offer(USUAL.rules, LAST_FUEL, ROLL).detail


@pytest.mark.parametrize(("face", "words"), [(4, "no course is found"), (5, "takes no Navigation dice")])
def test_p12_the_log_says_whether_a_course_is_found(face, words):
    after, (event,) = MATCH.game.apply(LAST_FUEL, ROLL, GivenDice([1, face]))
    assert words in log.tell(MATCH.game, event, after)[0].text


def test_p12_the_red_button_and_the_bots_roll_for_a_course_and_then_cross():
    found, _ = MATCH.game.apply(LAST_FUEL, ROLL, GivenDice([1, 5]))
    home = do.Cross("Home waters")
    assert isinstance(red_button(MATCH, LAST_FUEL), do.Improvise)
    assert red_button(MATCH, found) == home
    assert offer(MATCH.rules, found, home).detail.startswith("No Navigation")
    for bot in ("veteran", "ace"):
        assert MATCH.decide(bot, LAST_FUEL, 0, Random(0)) == do.Improvise(("navigation",))
        assert MATCH.decide(bot, found, 0, Random(0)) == home


def test_c5_the_card_says_which_way_the_wind_works():
    state = aloft(Card(NOSE_WIND))
    assert board.captions(USUAL, state).cards[0].text.endswith("easier.")
    assert board.captions(MATCH.game, state).cards[0].text.endswith("harder.")


def test_flights_by_the_red_button_alone_meet_no_trap():
    assert trapped(games(MATCH, traps, 30)) == {}
