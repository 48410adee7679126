"""A small seeded share of the bots' targets. `benchmarks/` measures them in full."""

from collections import Counter

import pytest

from tests.games.common import match_of, played
from tests.games.dogfight.sky import RULES
from wingroot.engine.match import Match
from wingroot.games.dogfight.definition import DEFINITION
from wingroot.lab.run.playing import play


def share(bot, rival, games):
    """With equal aircraft, from either edge, and a draw as half."""
    points = 0
    for kind in ("camel", "dr1"):
        setup = DEFINITION.setup(RULES, "duel", [kind, kind])
        for seats, win in (((bot, rival), "first"), ((rival, bot), "second")):
            match = Match(DEFINITION, RULES, setup, seats)
            names = Counter(play(match, 1, number)[0].name for number in range(games // 4))
            points += names[win] + names["draw"] / 2
    return points / games


def last_states(scenario, bot, games, aircraft=()):
    match = match_of("dogfight", scenario, aircraft=aircraft)
    return [played(match, seed, bot)[-1].state for seed in range(games)]


def test_the_veteran_beats_random():
    assert share("veteran", "random", 200) >= 0.95


def test_the_ace_beats_the_veteran():
    assert share("ace", "veteran", 120) >= 0.65


@pytest.mark.parametrize("kind", RULES.aircraft)
@pytest.mark.parametrize(("bot", "games"), [("random", 8), ("veteran", 8), ("ace", 2)])
def test_no_bot_leaves_the_table_or_stalls_by_accident(bot, games, kind):
    ends = last_states("duel", bot, games, [kind, kind]) + last_states(
        "melee", bot, games // 2, [kind, "dr1"]
    )
    assert {each.fate for end in ends for each in end.aircraft} <= {"flying", "crashed"}


@pytest.mark.parametrize(("scenario", "done"), [("recon", "photograph"), ("bombing", "bombed")])
@pytest.mark.parametrize("bot", ["veteran", "ace"])
def test_left_in_peace_a_bot_does_its_task_and_goes_home(bot, scenario, done):
    unarmed = {"aircraft": {"dr1": {"front": 0, "structure": 100}}}
    match = match_of("dogfight", scenario, aircraft=["re8+pup", "dr1"], changes=unarmed)
    for seed in range(3):
        carrier = played(match, seed, bot)[-1].state.aircraft[0]
        assert (carrier.load, carrier.fate) == (done, "home")


@pytest.mark.parametrize("scenario", ["recon", "bombing"])
def test_between_aces_either_side_can_win_a_ground_mission(scenario):
    ends = last_states(scenario, "ace", 60)
    wins = Counter(end.outcome.name for end in ends)
    assert min(wins["first"], wins["second"]) >= 0.3 * len(ends)
    assert not {each.fate for end in ends for each in end.aircraft} & {"withdrawn", "stalled"}
