"""Numbers that a user changes reach the rules, the odds and the words alike."""

import pytest

from tests.games.trench.line import (
    BATTERY,
    BAY,
    LEVEL,
    POST,
    QUIET,
    D,
    act,
    astray,
    begun,
    placed,
    razed,
    sheet,
)
from wingroot.common.errors import BadInput, Illegal
from wingroot.engine.dice import GivenDice
from wingroot.engine.odds import chance_of
from wingroot.gamekit.hexes.flight import Move
from wingroot.games.trench.analysis import odds
from wingroot.games.trench.definition import DEFINITION
from wingroot.games.trench.model.actions import Attack
from wingroot.games.trench.model.setup import Setup
from wingroot.games.trench.rules import rolls
from wingroot.games.trench.rules.condition import cripples_at, fresh, handling, is_down, strength
from wingroot.games.trench.ui import board, debrief
from wingroot.settings.load import with_changes


def game_with(**tables):
    return DEFINITION.game(with_changes(DEFINITION, QUIET, tables))


def test_t7_the_damage_dice_are_rolled_and_counted_in_the_odds():
    game = game_with(damage={"dice": 3})
    over = act(placed(), Move("AAA", -1), game=game)
    assert sheet(act(over, Attack(BAY, "guns", 1), D, 1, 2, 3, 4, game=game)).damage == (9, 0, 0, 0, 0)
    camel = fresh(game.rules, "camel")
    rolled = chance_of(lambda dice: is_down(game.rules, rolls.take_hit(game.rules, camel, 0, dice)[0]))
    assert odds.next_hit(game.rules, camel, 0) == rolled > odds.next_hit(game_with().rules, camel, 0)


@pytest.mark.parametrize(("percent", "damage"), [(1, 1), (30, 4), (50, 6), (100, 12)])
def test_t11_the_share_that_cripples_rounds_up(percent, damage):
    rules = game_with(damage={"crippled_percent": percent}).rules
    assert (strength(rules, "camel", "cockpit"), cripples_at(rules, "camel", "cockpit")) == (12, damage)


def test_t9_no_scout_is_faster_than_the_limit():
    rules = game_with(flight={"scout_fastest": 3}).rules
    assert handling(rules, fresh(rules, "camel")).fastest == 3


def test_t12_the_column_roll_can_change_but_must_stay_on_the_map():
    none = {"count": 0}
    game = game_with(front={"columns": 20, "column_dice": 3, "column_plus": 2, "bay": none, "post": none})
    state, _ = game.start(Setup("Test", ("camel",)), GivenDice([6, 6, 6]))
    assert [each.hex.column for each in state.targets] == [20]
    with pytest.raises(BadInput, match="column 19 is off a map of 15"):
        game_with(front={"column_dice": 3})


def test_x6_x7_the_ceiling_and_the_steepest_dive_bind_moves_and_options():
    game, state = game_with(hexes={"ceiling": 4, "steepest": 1}), placed(level=4)
    for move, rule in ((Move("AA", 1), "X6"), (Move("AAAA", -2), "X7")):
        assert act(state, move).flier.position.level == 4 + move.levels
        with pytest.raises(Illegal) as refusal:
            act(state, move, game=game)
        assert refusal.value.rule == rule
    assert {move.levels for move in game.options(state)} == {0, -1}
    with pytest.raises(BadInput, match="above the ceiling"):
        game_with(hexes={"ceiling": 3}, front={"entry_level": 4})


def test_x9_a_late_aircraft_keeps_its_share_and_the_debrief_says_which():
    game, state = game_with(hexes={"late_percent": 80}), razed(begun(), POST, BATTERY)
    late = act(placed(state, row=13), LEVEL, game=game)
    assert (astray(state).outcome.score, late.outcome.score) == (2, 4)
    assert "for 80% of its points" in debrief.debrief(game, late, []).reason


def test_t12_the_board_is_told_which_hexes_the_standing_posts_cover():
    one_post = razed(begun(), POST)
    covered = board.captions(game_with(front={"post_range": 1}), one_post).covered
    assert set(covered) == {(12, 8), (12, 9), (13, 8), (13, 9), (13, 10), (14, 8), (14, 9)}
    assert not board.captions(game_with(front={"post_damage": 0}), one_post).covered


def test_t12_the_map_grows_to_hold_a_target_that_is_set_further_back():
    game = DEFINITION.game(with_changes(DEFINITION, {"front": {"battery": {"row": 12}}}))
    assert begun(game=game).map.rows == 12
