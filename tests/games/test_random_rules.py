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
from wingroot.games import all_games
from wingroot.settings.load import with_changes
from wingroot.settings.rulebook import rulebook

EXAMPLES = int(os.environ.get("WINGROOT_EXAMPLES", "25"))


@pytest.mark.parametrize("definition", all_games(), ids=lambda definition: definition.name)
@settings(
    max_examples=EXAMPLES,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
@given(data=st.data())
def test_bots_play_to_the_end_by_any_accepted_rules(definition, data):
    changes = data.draw(changes_to(definition), label="changes")
    scenario = data.draw(
        st.sampled_from(list(definition.scenarios(with_changes(definition)))), label="scenario"
    )
    try:
        rules = with_changes(definition, *changes)
        setup = choose_setup(definition, rules, scenario)
        definition.game(rules).start(setup, RandomDice(0))
    except BadInput:
        reject()
    assert rulebook(definition, rules)
    for bot in definition.bots:
        match = Match(definition, rules, setup, (bot,) * len(definition.sides(setup)))
        steps = common.played(match, 0, bot)
        common.it_ends_in_a_listed_outcome(match, steps)
        common.every_event_can_be_told(match, steps)
    common.every_question_can_be_asked(match, steps)
