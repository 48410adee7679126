"""Checking a record against today's rules. Reading spoilt files is in `tests/cli/test_replay.py`."""

import pytest
from msgspec.structs import replace

from tests.games.common import match_of, played
from wingroot.common.errors import BadInput
from wingroot.engine.dice import RandomDice, Roll
from wingroot.engine.record import first_mismatch, next_step

MATCH = match_of("dogfight", "duel")
STEPS = played(MATCH, 1, "random")


def test_a_true_record_has_no_mismatch():
    assert first_mismatch(MATCH.game, MATCH.record(STEPS)) is None


@pytest.mark.parametrize(
    "change",
    [
        {"rolls": ()},
        {"rolls": (*STEPS[2].rolls, Roll("a spare", (1,)))},
        {"rolls": (Roll("a slip", (7, 7)),)},
        {"state": STEPS[1].state},
        {"action": None},
    ],
)
def test_the_first_step_that_differs_is_found(change):
    steps = [*STEPS[:2], replace(STEPS[2], **change), *STEPS[3:]]
    assert first_mismatch(MATCH.game, MATCH.record(steps)) == 2


def test_an_outcome_that_the_state_does_not_give_is_a_mismatch():
    steps = [*STEPS[:-1], replace(STEPS[-1], outcome=replace(STEPS[-1].outcome, name="third"))]
    assert first_mismatch(MATCH.game, MATCH.record(steps)) == len(steps) - 1


def test_no_step_follows_the_end():
    with pytest.raises(BadInput, match="over"):
        next_step(MATCH.game, STEPS[-1].state, STEPS[1].action, RandomDice(1))
