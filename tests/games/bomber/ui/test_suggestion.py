"""The suggested move and flak."""

from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from benchmarks.red_button import red_button
from tests.games import common
from tests.games.bomber.aboard import GAME, RULES, SOUND, Condition, flying
from wingroot.common.errors import Illegal
from wingroot.gamekit.hexes.flight import Move, fly
from wingroot.games.bomber.bots.steering import plain_order
from wingroot.games.bomber.rules import mission
from wingroot.games.bomber.rules.handling import handling

MATCH = common.match_of("bomber", "raid", "veteran")
AREA, FLYING = mission.area(RULES), handling(RULES, SOUND)
BOMBED = {"condition": Condition(laden=False), "bombs": "hit", "moves": 4}


def veteran(state):
    return plain_order(RULES, state, GAME.options(state))


def salvoes(state, flown):
    return len(mission.firing(RULES, state, flown.entered))


@cache
def every_level_move(start):
    """By trying every step, and with none of the planner's searches."""
    found, growing = [], [""]
    for steps in growing:
        padding = "A" * max(0, FLYING.slowest - Move(steps).hexes)
        try:
            flown = fly(AREA, FLYING, start, Move(steps + padding))
        except Illegal:
            continue
        found += [] if padding else [flown]
        growing += [steps + step for step in "ALR<>"]
    return found


def flak_home_in_two(state, first):
    """The least, if she can be home in the move after this."""
    last = [] if first.exit else [each for each in every_level_move(first.end) if each.exit == "home"]
    return min((salvoes(state, first) + salvoes(state, each) for each in last), default=99)


def test_the_way_home_has_the_least_flak_of_all_that_are_as_quick():
    chance, bettered = Random(1), 0
    for _ in range(12):
        flak = [(chance.randint(4, 10), chance.randint(1, 6)) for _ in range(2)]
        state = flying(row=10, facing=3, flak=flak, **BOMBED)
        firsts = [
            each for each in every_level_move(state.position) if not mission.beyond_coast(RULES, each.end.hex)
        ]
        suggested, plain = (
            flak_home_in_two(state, fly(AREA, FLYING, state.position, move))
            for move in (red_button(MATCH, state), veteran(state))
        )
        assert suggested == min(flak_home_in_two(state, each) for each in firsts), flak
        bettered += suggested < plain
    assert bettered


def raid(state, order):
    """The salvoes in each move up to the end of the bombing run, if nothing is hit."""
    for moves in range(1, 9):
        move = order(state)
        flown = fly(AREA, FLYING, state.position, move)
        yield salvoes(state, flown)
        if mission.is_run(state, move, flown.entered):
            return
        state = replace(state, position=flown.end, moves=moves)


def test_the_way_out_goes_round_a_battery_when_that_takes_no_longer():
    state = flying(flak=[(8, 11)])
    plain, suggested = list(raid(state, veteran)), list(raid(state, lambda now: red_button(MATCH, now)))
    assert (len(plain), sum(plain)) == (4, 1)
    assert suggested == [0, 0, 0, 0]


def test_with_no_flak_to_avoid_the_move_is_the_veterans():
    assert red_button(MATCH, flying()) == veteran(flying()) == Move("AAAAAA")


@pytest.mark.parametrize("more", [{}, BOMBED])
def test_the_prompt_says_when_the_suggested_move_draws_flak(more):
    assert "flak" in MATCH.presenter.ask(flying(row=15, flak=[(7, 15)], **more)).text
    assert "flak" not in MATCH.presenter.ask(flying(row=15, flak=[(1, 1)], **more)).text
