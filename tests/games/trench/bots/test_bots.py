"""The bots' judgement, and the truth of their hints. Runs of thousands are in benchmarks/trench.py."""

from functools import cache
from itertools import pairwise
from random import Random
from statistics import mean

import pytest
from msgspec.structs import replace

from tests.games.common import match_of
from tests.games.trench.line import placed
from wingroot.engine.dice import GivenDice
from wingroot.gamekit.hexes.flight import Move
from wingroot.games.trench.model.actions import Attack
from wingroot.games.trench.model.events import Attacked
from wingroot.lab.run.playing import play, play_recorded

MATCH = match_of("trench", "lone", "ace")
# Bays in columns 3, 4 and 5, posts in 8 and 12, and the battery in 8.
COLUMNS = [1, 1, 1, 2, 2, 2, 3, 4, 5, 6, 3, 4]


@cache
def raids(bot):
    match = match_of("trench", "lone", bot)
    return [play_recorded(match, 1, number) for number in range(1, 31)]


def after(*moves):
    state, _ = MATCH.game.start(MATCH.setup, GivenDice(COLUMNS))
    for move in moves:
        state, _ = MATCH.game.apply(state, move, GivenDice([]))
    return state


def hint(state):
    action = MATCH.decide("ace", state, 0, Random(0))
    return action, MATCH.presenter.advise(state, action)


def test_random_does_not_wander_off_at_once():
    assert mean(steps[-1].state.turn for steps in raids("random")) > 5


@pytest.mark.parametrize("bot", ["veteran", "ace"])
def test_a_good_pilot_attacks_and_then_comes_home_unless_shot_down(bot):
    for steps in raids(bot):
        assert any(isinstance(event, Attacked) for step in steps for event in step.events)
    assert sum(steps[-1].state.flier.status in ("home", "shot down") for steps in raids(bot)) >= 29
    assert sum(steps[-1].outcome.name == "success" for steps in raids(bot)) >= 8


def over_the_battery():
    return MATCH.game.apply(placed(after(), 8, 5), Move("AAA", -1), GivenDice([]))[0]


def test_the_ace_rolls_several_dice_on_his_last_pass():
    action, why = hint(replace(over_the_battery(), turn=10))
    assert action.count > 1
    assert "fuel for 4 more moves" in why


def test_the_ace_takes_a_wreck_home_where_he_would_attack_in_a_sound_aircraft():
    assert "a run at" in hint(after())[1]
    assert "not worth the risk" in hint(placed(after(), row=2, damage=(19, 17, 14, 13, 11)))[1]


def test_the_ace_turns_for_home_when_fuel_is_short():
    assert "fuel will not stretch" in hint(replace(placed(after(), 14, 4), turn=13))[1]


def test_the_ace_shoots_at_some_scouts_and_outruns_others():
    steps = [pair for raid in raids("ace")[:10] for pair in pairwise(raid) if pair[0].state.scout]
    hints = " ".join(MATCH.presenter.advise(before.state, step.action) for before, step in steps)
    assert "in your sights" in hints
    assert "to bring it down" in hints
    assert "will not catch you" in hints


def test_a_hinted_run_does_cross_the_target_that_it_names():
    runs = 0
    for steps in raids("ace")[:5]:
        for before, step in pairwise(steps):
            why = MATCH.presenter.advise(before.state, step.action)
            if "makes a run at" in why:
                runs += 1
                assert any(step.state.targets[at].name in why for at in step.state.crossed)
            if isinstance(step.action, Attack):
                assert "the ace rates" in why
    assert runs


@pytest.mark.parametrize("bot", ["veteran", "ace"])
@pytest.mark.parametrize(
    "changes",
    [
        {"die": {"faces": ["D"] * 6}},
        {"die": {"faces": ["A/J"] * 6}, "arms": {"clears_on": 7}},
        {"front": {"entry_level": 6}},
        {"front": {kind: {"count": 0} for kind in ("bay", "post", "battery")}},
        {"aircraft": {"camel": {"front": 0, "move": 24}}, "arms": {"bombs": 0}},
        {"flight": {"scout": {"climb": 6}}},
        {"enemy": {"steps": 6, "range": 0, "arrives_on": 1}, "mission": {"fuel": 2}},
    ],
)
def test_the_bots_finish_under_odd_rules(bot, changes):
    outcome, _ = play(match_of("trench", "lone", bot, changes=changes), 1, 1)
    assert outcome.name in ("success", "returned", "lost")
