"""Whole flights: under every reading of the rules, and enough of them to meet every card."""

import pytest

from tests.games import common
from tests.games.patrol.aloft import DEFINITION
from wingroot.games.patrol.model.events import Drew
from wingroot.settings.load import presets
from wingroot.settings.rulebook import switches

VARIANTS = {each.key: {each.key: not each.usual} for each in switches(DEFINITION)} | {
    name: each.changes for name, each in presets(DEFINITION).items()
}
DICED = (1, 2, 3, 7, 9, 10, 11, 13, 17)


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_common_suite_holds_under_each_switch_and_preset(variant):
    match = common.match_of("patrol", "rolled", changes=VARIANTS[variant])
    for seed, bot in enumerate((None, None, None, "veteran", "veteran")):
        steps = common.played(match, seed, bot)
        for check in common.CHECKS:
            check(match, steps)


def test_random_flights_all_end_and_between_them_reach_every_branch_of_every_card():
    match, seen = common.match_of("patrol", "rolled"), set()
    for seed in range(1000):
        steps = common.played(match, seed)
        common.it_ends_in_a_listed_outcome(match, steps)
        seen |= {
            (event.card, event.face) for step in steps for event in step.events if isinstance(event, Drew)
        }
    assert seen == {
        (card, face) for card in range(1, 23) for face in (range(1, 7) if card in DICED else [None])
    }
