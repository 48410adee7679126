"""Bots at a club's table."""

import pytest

from tests.service.playing import act, let_bots_play, play_out, start, steps_of
from tests.service.positions import STRAIGHT, head_on
from wingroot.engine.dice import RandomDice
from wingroot.service.table import Club


def test_bots_do_not_make_the_player_wait_to_see_his_own_move(club):
    table = start(club, head_on(), ("human", "ace"))
    act(table, STRAIGHT)
    assert [step.side for step in steps_of(table)] == [None, 0]


def test_bots_do_not_make_the_player_wait_for_more_than_one_thing_to_see(club):
    table = start(club, head_on(), ("veteran", "veteran"))
    batches = []
    while (head := table.head()).step.outcome is None:
        let_bots_play(table)
        batches.append([bool(step.events) for step in club.store.steps(table.id, head.number + 1)])
    # A declaration shows nothing, so it comes with the next step that does.
    assert {tuple(batch) for batch in batches} == {(True,), (False, True)}


def test_bots_never_decide_for_a_person(club):
    table = start(club, head_on(), ("human", "ace"))
    before = table.head()
    let_bots_play(table)
    assert table.head() == before


@pytest.mark.parametrize("bot", ["veteran", "ace"])
def test_bots_do_not_fly_off_the_table(store, bot):
    dice = RandomDice(1)
    along_the_edge = head_on()
    for side in along_the_edge["sides"]:
        side["pilots"][0]["along"] = 0.5
    table = start(Club(store, lambda: dice), along_the_edge, (bot, bot))
    play_out(table)
    assert {each.fate for each in table.head().step.state.aircraft} <= {"flying", "crashed"}
