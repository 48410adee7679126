import random

import pytest

from tests.service.playing import act, let_bots_play, log_of, start, steps_of, undo
from tests.service.positions import HOLD, HOT_SEAT, STRAIGHT, fire_at, head_on
from wingroot.common.errors import BadInput
from wingroot.service.table import Club
from wingroot.service.undo import undo_offer
from wingroot.storage.game_list import GameList


def taken_back(steps):
    return f"{steps} later steps taken back. Any dice are rolled afresh."


@pytest.fixture
def in_the_sights(club):
    """The person is to fire, and the bot has already declared."""
    table = start(club, head_on(), ("veteran", "human"))
    let_bots_play(table)
    act(table, STRAIGHT)
    let_bots_play(table)
    assert table.head().step.state.declared
    return table


def test_a_free_undo_leaves_no_trace(club):
    table = start(club, head_on(), HOT_SEAT)
    before = steps_of(table)
    act(table, {"is": "Fly", "path": "2 L45 2"})
    assert undo_offer(table, table.head())[0] == "free"
    undo(table)
    assert steps_of(table) == before


def test_undo_does_not_restore_only_part_of_the_state(in_the_sights):
    table = in_the_sights
    before = table.head().step.state
    act(table, fire_at(0))
    after = table.head().step.state
    assert after.aircraft[1].front_bursts < before.aircraft[1].front_bursts
    assert after.aircraft[0].structure < before.aircraft[0].structure
    undo(table)
    assert table.head().step.state == before


def test_undo_of_the_last_step_reopens_a_finished_game(club):
    table = start(club, head_on(), HOT_SEAT)
    act(table, {"is": "Fly", "path": "1", "stall": True})
    assert [each.id for each in GameList(club.store).saved("finished", 9)] == [table.id]
    undo(table)
    assert [each.id for each in GameList(club.store).saved("unfinished", 9)] == [table.id]
    assert table.to_act(table.head().step) == 0


def test_undo_does_not_leave_undone_moves_in_the_log(club):
    table = start(club, head_on(), ("human", "veteran"))
    before = log_of(table)
    for total in (2, 4):
        act(table, STRAIGHT)
        let_bots_play(table)
        undo(table)
        assert log_of(table) == [*before, taken_back(total)]
        assert table.record().steps == ()


def test_undo_cannot_peek_at_dice(club, in_the_sights):
    table = Club(club.store).table(in_the_sights.id)
    throws, chance = set(), random.getstate()
    for _ in range(20):
        random.setstate(chance)  # nor may live dice come from Python's shared generator
        act(table, fire_at(0))
        throws.add(table.head().step.rolls[0].faces)
        undo(table)
    assert len(throws) > 1
    assert log_of(table)[-1] == taken_back(20)


def test_undo_cannot_take_back_dice_that_another_person_has_seen(club):
    table = start(club, head_on(), HOT_SEAT)
    act(table, STRAIGHT, STRAIGHT, fire_at(1), HOLD)
    before = table.head()
    with pytest.raises(BadInput, match="dice have been rolled"):
        undo(table)
    assert table.head() == before


@pytest.mark.parametrize("seats", [HOT_SEAT, ("human", "veteran"), ("veteran", "veteran")])
def test_the_start_of_a_game_cannot_be_undone(club, seats):
    with pytest.raises(BadInput, match="Nothing can be taken back"):
        undo(start(club, head_on(), seats))
