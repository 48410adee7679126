"""Moves as they are typed and told."""

import pytest

from tests.gamekit.hexes.air import HANDLINGS, SCOUT, at, every_move
from wingroot.common.errors import BadInput
from wingroot.gamekit.hexes.flight import Move
from wingroot.gamekit.hexes.wording import cost_of, described, read_move, written


@pytest.mark.parametrize("name", HANDLINGS)
def test_every_legal_move_reads_back_as_it_was_written(name):
    moves = list(every_move(HANDLINGS[name], at()))
    assert [read_move(written(move)) for move in moves] == moves


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("dive 2 L 2", Move("AALAA", -1)),
        ("DIVE2 4", Move("AAAA", -2)),
        ("1, sl, 1 r climb", Move("A<AR", 1)),
        ("2L1SR", Move("AALA>")),
        ("a a r", Move("AAR")),
    ],
)
def test_a_typed_move_may_be_spaced_and_cased_freely(typed, move):
    assert read_move(typed) == move


@pytest.mark.parametrize(
    ("typed", "fault"),
    [("2 loop", "loop"), ("climb dive 3", "dive"), ("-1", "-"), ("99", "long"), ("٣", "٣")],
)
def test_what_cannot_be_read_is_named(typed, fault):
    with pytest.raises(BadInput, match=fault):
        read_move(typed)


def test_a_move_is_told_with_its_cost():
    assert described(Move("AAL>", -2)) == "dive 2 levels, 2 ahead, turn left, slip right"
    assert cost_of(SCOUT, Move("A<", 1), 4) == "speed 4 = 2 climb + 1 ahead + 1 slip"
    assert cost_of(SCOUT, Move("AAAAA", -2), 3) == "speed 3 + 2 dive = 5 ahead"
