"""The tour's bots, and the estimates that they go by."""

from fractions import Fraction
from random import Random
from statistics import mean

import pytest
from hypothesis import reject
from msgspec.structs import replace

from tests.campaigns.squadron.tours import (
    ASHBY,
    DENHOLM,
    EBERLE,
    GAME,
    HARCOURT,
    MALLORY,
    QUILL,
    REINACH,
    RULES,
    SQUADRON,
    TENNANT,
    act,
    begun,
    chosen,
    game_by,
    named,
    random_tour,
    rested_until,
    with_pilots,
)
from tests.games.random_rules import changes_to
from tests.garbage import for_examples
from wingroot.campaigns.squadron.analysis import odds
from wingroot.campaigns.squadron.analysis.plans import Planner, weigh_offer, weigh_team
from wingroot.campaigns.squadron.analysis.prospects import prospects
from wingroot.campaigns.squadron.bots import BOTS
from wingroot.campaigns.squadron.model.actions import Choose, LeaveToBots, NameTeam
from wingroot.common.errors import BadInput
from wingroot.engine.dice import RandomDice

ENDINGS = ("own side", "enemy side")


def choice(state, bot="veteran", game=GAME):
    options = game.options(state)
    return options[BOTS[bot](game).choose(state, options, Random(0))]


def test_the_exact_odds_for_a_pilot_who_is_down():
    ace, novice = begun().roster[HARCOURT], begun().roster[ASHBY]
    assert [odds.chance_lost(RULES, ending) for ending in ENDINGS] == [Fraction(1, 6), Fraction(1, 2)]
    assert [odds.expected_points(RULES, novice, ending) for ending in ENDINGS] == [Fraction(7, 3), 3]
    assert [odds.expected_points(RULES, ace, ending) for ending in ENDINGS] == [Fraction(8, 3), 4]


@pytest.mark.parametrize(
    ("key", "attackers", "defenders"),
    [
        ("hunt", [HARCOURT], [EBERLE]),
        ("hunt", [DENHOLM], [REINACH]),
        ("bombing", [MALLORY], [REINACH, EBERLE]),
        ("balloon", [HARCOURT, ASHBY], [REINACH, EBERLE]),
    ],
)
def test_the_estimates_agree_with_fresh_missions(key, attackers, defenders):
    """If the games' bots have changed, run tools.fit_missions again."""
    state, dice = named(begun(), key, attackers, defenders), RandomDice(5)
    forecast = Planner(RULES, state, key).plan(tuple(attackers), tuple(defenders)).forecast
    entries = [GAME.apply(state, LeaveToBots(), dice)[0].diary[0] for _ in range(150)]
    assert forecast.task[0] == pytest.approx(mean(each.report.done for each in entries), abs=0.15)
    down = mean(each.sorties[0].report.down for each in entries)
    assert forecast.risks[0][0].down == pytest.approx(down, abs=0.15)
    assert forecast.swing == pytest.approx(mean(each.front for each in entries), abs=1.5)


def test_the_push_doubles_the_swing_and_the_last_mission_has_no_future():
    def plan(number):
        state = replace(rested_until(begun(), number), roster=begun().roster, attacker=0)
        return weigh_team(RULES, chosen(state, "hunt"), [HARCOURT]), state

    (early, _), (last, state) = plan(1), plan(12)
    assert last.value == pytest.approx(last.forecast.swing)
    assert early.value != pytest.approx(early.forecast.swing)
    same_teams = Planner(RULES, state, "hunt").plan(*early.teams)
    assert same_teams.forecast.swing == pytest.approx(2 * early.forecast.swing)


def test_tiredness_costs_only_a_pilot_with_skill_to_lose_and_most_before_the_push():
    roster = begun().roster
    assert prospects(RULES, roster[ASHBY], 3).flies == 0
    assert prospects(RULES, roster[MALLORY], 8).flies == 2 * prospects(RULES, roster[MALLORY], 3).flies < 0


@pytest.mark.parametrize("bot", ["veteran", "ace"])
@pytest.mark.parametrize(("rich", "offer"), [("hunt", 0), ("recon", 1)])
def test_a_commander_takes_an_offer_that_is_worth_far_more(bot, rich, offer):
    game = game_by({"missions": {rich: {"worth": 20}}})
    assert choice(replace(begun(game), offers=("hunt", "recon")), bot, game) == Choose(offer)


def test_of_two_like_pilots_the_rested_one_is_sent_and_by_bots_of_the_commanders_name():
    state = with_pilots(rested_until(begun(), 11), [HARCOURT, QUILL, DENHOLM, TENNANT], fit_from=20)
    state = with_pilots(state, [MALLORY, ASHBY], kills=2, aircraft="camel")
    for tired, rested in ((MALLORY, ASHBY), (ASHBY, MALLORY)):
        asked = chosen(with_pilots(state, [tired], flown=(10,)), "hunt")
        assert choice(asked) == NameTeam((rested,), "veteran")
        assert choice(asked, "ace") == NameTeam((rested,), "ace")


def test_a_defender_stays_at_home_rather_than_raid_for_nothing():
    for worth, pilots in ((0, 0), (20, 1)):
        game = game_by({"missions": {"trenches": {"defender_worth": worth}}})
        state = chosen(with_pilots(begun(game), range(12), kills=2), "trenches", game)
        assert len(choice(act(state, NameTeam((ASHBY,)), game=game), game=game).lines) == pilots


def test_an_unopposed_dogfight_is_certain():
    forecast = weigh_offer(RULES, with_pilots(begun(), range(6, 12), fit_from=5), "sweep").forecast
    assert (forecast.task, forecast.swing) == ((1, 0), 6)


def test_every_commander_has_an_answer_by_any_rules_that_are_accepted():
    def check(changes):
        try:
            game = game_by({"tour": {"missions": 5}}, *changes)
        except BadInput:
            reject()
        for step in random_tour(0, game)[:-1]:
            for bot in BOTS:
                assert choice(step.state, bot, game) in game.options(step.state)

    for_examples(4, changes_to(SQUADRON), check)
