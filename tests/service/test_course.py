"""What Play opens, and where a debrief leads."""

from itertools import count

import pytest

from tests.games import common
from wingroot.engine.game import Outcome
from wingroot.engine.match import Match
from wingroot.service.context import Context
from wingroot.service.course import sequel
from wingroot.service.snapshot import snapshot
from wingroot.service.use_cases.new_games import NewGame, match_for, start_game


def opens(context, game="dogfight"):
    return match_for(context, NewGame(game, by_course=True)).setup


def finish(club, scenario, outcome, seats=("human", "veteran")):
    """Saves a game that ended so, and gives its id."""
    match = common.match_of("dogfight", scenario)
    games = (common.played(match, seed) for seed in count())
    steps = next(steps for steps in games if steps[-1].outcome.name == outcome)
    return club.store.create(Match(match.definition, match.rules, match.setup, seats), steps)


def test_d31_play_opens_the_first_flight_until_it_is_won_and_then_the_melee(club):
    context = Context(club)
    assert opens(context) == common.match_of("dogfight", "first_flight").setup
    finish(club, "first_flight", "second")
    finish(club, "first_flight", "first", seats=("veteran", "human"))
    finish(club, "duel", "first")
    assert opens(context) == common.match_of("dogfight", "first_flight").setup
    won = finish(club, "first_flight", "first")
    assert opens(context) == common.match_of("dogfight", "melee").setup
    context.game_list.rename(won, "At last")
    context.game_list.set_deleted(won, True)
    assert opens(context) == common.match_of("dogfight", "melee").setup
    assert opens(context, "trench") == match_for(context, NewGame("trench")).setup


def test_d31_the_opponent_is_the_veteran_and_the_default_scenario_is_still_the_duel(club):
    match = club.table(start_game(Context(club), NewGame("dogfight")).id).match
    assert (match.setup.name, match.seats) == ("Duel", ("human", "veteran"))


def test_each_scenario_leads_to_the_next_in_the_order_of_d30():
    met = ["first_flight"]
    while following := sequel(common.match_of("dogfight", met[-1]), Outcome("first", 1)):
        met.append(following.scenario)
    assert met == ["first_flight", "balloon", "patrols", "rescue", "fifth_kill", "bounce"]
    assert sequel(common.match_of("dogfight", "duel"), Outcome("first", 1)) is None


@pytest.mark.parametrize(("outcome", "due"), [("first", True), ("second", False)])
def test_a_lost_lesson_is_tried_again_before_going_on(club, outcome, due):
    following = snapshot(club.table(finish(club, "first_flight", outcome))).sequel
    assert (following.title, following.seats, following.due) == ("Balloon busting", ("human", "veteran"), due)
