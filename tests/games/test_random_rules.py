"""Whatever rules a game accepts, its bots can play by them and its table can word them.

`WINGROOT_EXAMPLES=1000` makes it a long search.
"""

import os

import pytest
from hypothesis import HealthCheck, given, reject, settings
from hypothesis import strategies as st

from tests.games import common
from tests.games.random_rules import changes_to
from wingroot.common.errors import BadInput
from wingroot.engine.dice import RandomDice
from wingroot.engine.match import Match, choose_setup
from wingroot.games import boxes
from wingroot.settings.load import with_changes
from wingroot.settings.rulebook import rulebook

EXAMPLES = int(os.environ.get("WINGROOT_EXAMPLES", "25"))


@pytest.mark.parametrize("box", boxes(), ids=lambda box: box.name)
@settings(
    max_examples=EXAMPLES,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
@given(data=st.data())
def test_bots_play_to_the_end_by_any_accepted_rules(box, data):
    changes = data.draw(changes_to(box), label="changes")
    scenario = data.draw(st.sampled_from(list(box.scenarios(with_changes(box)))), label="scenario")
    try:
        rules = with_changes(box, *changes)
        setup = choose_setup(box, rules, scenario)
        box.game(rules).start(setup, RandomDice(0))
    except BadInput:
        reject()
    assert rulebook(box, rules)
    for bot in box.bots:
        match = Match(box, rules, setup, (bot,) * len(box.sides(setup)))
        steps = common.played(match, 0, bot)
        common.it_ends_in_a_listed_outcome(match, steps)
        common.every_event_can_be_told(match, steps)
    common.every_question_can_be_asked(match, steps)
