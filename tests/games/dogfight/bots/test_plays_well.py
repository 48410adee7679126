"""A small seeded share of `benchmarks.dogfight`. So few games stray, so the bounds are wider than its own."""

from functools import cache

import pytest

from benchmarks.dogfight import BALANCED, PRESET
from benchmarks.dogfight_measures import Tally, newcomer_game
from benchmarks.games import games_of, match_of
from tests.games import common
from tests.games.dogfight.sky import RULES


@cache
def tally(scenario, games, rules=None, bots="ace", aircraft=()):
    return Tally(games_of(match_of("dogfight", bots, scenario, aircraft, rules), games))


def test_printed_duels_are_brisk_and_head_on():
    duels = tally("duel", 40)
    assert 3 <= duels.rounds <= 12
    assert duels.share("round limit") < 5
    assert duels.share("early fire") >= 90
    assert duels.share("head-on shots", "shots") > 85


def test_the_tail_chase_makes_it_pay_to_get_behind():
    duels = tally("duel", 100, PRESET)
    assert duels.share("head-on shots", "shots") < 70
    assert duels.share("tail kills", "kills") > 55
    assert duels.share("all killed") < 8
    assert duels.share("critical hit") > 50
    assert 6 <= duels.rounds <= 13
    assert duels.share("round limit") < 20
    assert min(duels.share("first"), duels.share("second")) > 20


def test_the_ace_outflies_the_veteran_in_a_tail_chase():
    assert tally("duel", 60, PRESET, "ace,veteran", ("camel", "camel")).score > 75


@pytest.mark.parametrize("scenario", BALANCED)
def test_a_scenario_opens_fire_early_and_either_side_can_win_it(scenario):
    games = tally(scenario, 40)
    assert games.share("early fire") >= 90
    assert min(games.share("first"), games.share("second")) >= 20
    assert games.counts["accidents"] == 0


def test_the_old_hand_sometimes_presses_on_and_sometimes_goes_home():
    games = tally("fifth_kill", 40)
    assert min(games.share("fifth kill"), games.share("home ahead")) >= 5


def test_a_newcomer_mostly_wins_the_first_flight():
    match = match_of("dogfight", "veteran", "first_flight")
    games = Tally(newcomer_game(match, 1, number) for number in range(200))
    assert 65 <= games.share("first") <= 85
    assert 2 <= games.rounds <= 4


@pytest.mark.parametrize("scenario", RULES.scenarios)
@pytest.mark.parametrize("bot", ["random", "veteran", "ace"])
def test_in_a_tail_chase_no_bot_is_lost_by_accident(bot, scenario):
    assert tally(scenario, 4, PRESET, bot).counts["accidents"] == 0


def test_blind_play_is_counted_as_accidents():
    match = common.match_of("dogfight", "melee")
    assert Tally(common.played(match, seed) for seed in range(5)).counts["accidents"]


@pytest.mark.parametrize("bots", ["random,ace", "ace"])
def test_a_two_seater_near_an_edge_allows_for_a_hit_on_its_engine(bots):
    assert tally("melee", 100, PRESET, bots, ("re8", "dr1")).counts["accidents"] == 0
