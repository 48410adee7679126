"""The prompt, the plan and the next order agree on which target a move is for."""

from random import Random

import pytest

from benchmarks.red_button import red_button
from tests.games import common
from tests.games.bomber.aboard import AHEAD, FACTORY, GAME, act, flying, port
from wingroot.engine.definition import NoOptions
from wingroot.gamekit.hexes.grid import Hex
from wingroot.gamekit.hexes.planning import Given
from wingroot.games.bomber.model import actions as do
from wingroot.games.bomber.model.state import Target
from wingroot.games.bomber.ui.hints import advise
from wingroot.games.bomber.ui.move_preview import preview, reach

MATCH = common.match_of("bomber", "raid", "veteran")


def short_of_a_yard(worth, **more):
    """It lies on the way to the factory."""
    return flying(row=7, targets=(Target("rail yard", Hex(7, 12), worth), FACTORY), **{"moves": 1} | more)


def attacks(plan):
    return any(mark.kind == "attack" for mark in plan.marks)


def test_the_suggestion_is_an_attack_only_if_the_next_one_is_to_drop_and_the_prompt_agrees():
    seen = set()
    for worth in range(1, 13):
        state = short_of_a_yard(worth)
        move = red_button(MATCH, state)
        drops = red_button(MATCH, act(state, move)) == do.Drop()
        assert attacks(preview(GAME, state, Given(move, proposer="suggestion"))) == drops, worth
        assert f"makes for the {'rail yard' if drops else 'factory'}" in MATCH.presenter.ask(state).text
        seen.add(drops)
    assert seen == {True, False}


def test_a_hint_is_an_attack_only_if_the_next_one_is_to_drop():
    seen, move = set(), red_button(MATCH, short_of_a_yard(1))
    for worth in range(1, 13):
        state = short_of_a_yard(worth)
        drops = MATCH.decide("ace", act(state, move), 0, Random(0)) == do.Drop()
        assert attacks(preview(GAME, state, Given(move, proposer="hint"))) == drops, worth
        words = advise(GAME, state, move)
        assert ("bombing run" in words, "the factory" in words) == (drops, not drops)
        seen.add(drops)
    assert seen == {True, False}


def test_a_player_may_attack_the_target_that_the_suggestion_passes():
    state = short_of_a_yard(2)
    move = red_button(MATCH, state)
    marks = preview(GAME, state, Given(move, proposer="suggestion")).marks
    assert any(mark.text.startswith("Passes over the rail yard") for mark in marks)
    assert attacks(preview(GAME, state, Given(move)))
    assert attacks(next(each for each in reach(GAME, state, NoOptions()) if each.action == move))
    assert "Hold the bombs for the factory" in MATCH.presenter.ask(act(state, move)).text


def test_the_prompt_owns_to_a_run_on_the_way_home():
    state = flying(row=12, facing=3, moves=11, targets=(Target("dock", Hex(7, 11), 9),))
    assert attacks(preview(GAME, state, Given(red_button(MATCH, state), proposer="suggestion")))
    assert (
        "Bring her home, off the south edge. The suggested move can bomb" in MATCH.presenter.ask(state).text
    )


@pytest.mark.parametrize(
    ("state", "order"),
    [
        (flying(row=20, flak=[(7, 23)]), ["Flak", "Run", "In"]),
        (flying(port(tank_fire=True), row=20, flak=[(7, 23)]), ["Level", "Flak", "Run", "In"]),
        (flying(row=29, flak=[(7, 28)]), ["Leaves", "Flak"]),
        (flying(row=15, facing=3, bombs="hit", flak=[(7, 13)]), ["Flak", "In", "Home"]),
    ],
)
def test_a_moves_gravest_danger_comes_first(state, order):
    assert [mark.text.split()[0].rstrip(":") for mark in preview(GAME, state, Given(AHEAD)).marks] == order
