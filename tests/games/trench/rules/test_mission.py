"""The front, the fuel and the outcome."""

import pytest
from msgspec.structs import replace

from tests.games.trench.line import (
    BATTERY,
    BAY,
    BLANK,
    GAME,
    LEVEL,
    NEAR_BAY,
    OTHER_POST,
    POST,
    SITES,
    TARGET,
    D,
    act,
    astray,
    attacked,
    begun,
    home,
    placed,
    razed,
    sheet,
)
from wingroot.engine.dice import GivenDice
from wingroot.engine.game import Outcome
from wingroot.gamekit.hexes.flight import Move
from wingroot.gamekit.hexes.grid import Map
from wingroot.games.trench.model.actions import Attack
from wingroot.games.trench.model.setup import Setup

SEVEN = (POST, OTHER_POST, BATTERY)


def test_t12_six_targets_stand_in_their_rows_in_column_two_d6_plus_one():
    assert begun().map == Map(15, 13)
    assert [(each.kind, *each.hex, each.points) for each in begun().targets] == [
        ("bay", 3, 8, 1),
        ("bay", 8, 8, 1),
        ("bay", 10, 8, 1),
        ("post", 12, 9, 2),
        ("post", 13, 9, 2),
        ("battery", 8, 11, 3),
    ]


def test_t12_a_taken_hex_is_rolled_again():
    assert (
        GAME.start(Setup("Test", ("camel",)), GivenDice((1, 1, 1, 1, *SITES)))[0].targets == begun().targets
    )


def test_t12_with_post_damage_a_post_within_two_hexes_adds_two_to_each_hit():
    hits = (D, D, 1, 1, 1, 3, 1, 1)
    assert sheet(attacked("guns", 2, *hits, target=NEAR_BAY)).damage == (4, 4, 0, 0, 0)
    only_at_three = razed(begun(), POST)
    assert sheet(attacked("guns", 2, *hits, target=NEAR_BAY, state=only_at_three)).damage == (2, 2, 0, 0, 0)


@pytest.mark.parametrize("gone", [(), (OTHER_POST,)])
def test_t12_a_post_covers_itself_as_it_falls_and_two_add_no_more(gone):
    state = attacked("guns", 2, TARGET, D, 1, 1, 1, target=POST, state=razed(begun(), *gone))
    assert sheet(state).damage[0] == 4


def test_t12_aircraft_enter_at_level_two_move_in_order_and_may_share_a_hex():
    state, order = begun("camel", "pup", "re8"), []
    assert {(*each.position.hex, each.position.facing, each.position.level) for each in state.aircraft} == {
        (8, 1, 0, 2)
    }
    for _ in range(6):
        order.append((state.turn, state.up))
        state = act(state, LEVEL)
    assert order == [(1, 0), (1, 1), (1, 2), (2, 0), (2, 1), (2, 2)]
    assert {each.position.hex for each in state.aircraft} == {(8, 5)}


def test_t13_an_aircraft_still_on_the_map_after_its_14th_move_is_lost():
    state = razed(begun(), BATTERY)
    for _ in range(14):
        assert state.outcome is None
        state = act(placed(state), LEVEL)
    assert state.outcome == Outcome("lost", 3 - 4)


def test_t13_the_last_move_may_still_reach_home_or_attack():
    last = replace(begun(), turn=14)
    assert home(last).outcome == Outcome("returned", 0)
    assert attacked("guns", 1, TARGET, state=last).outcome == Outcome("lost", 1 - 4)


def test_t13_each_aircraft_has_its_14_moves_and_each_loss_costs_four():
    first_gone = act(replace(begun("camel", "pup"), turn=14), LEVEL)
    assert first_gone.outcome is None
    assert act(first_gone, LEVEL).outcome == Outcome("lost", -8)


def test_t14_five_points_and_home_is_a_success_worth_three_more():
    assert home(razed(begun(), POST, BATTERY)).outcome == Outcome("success", 8)
    assert home(razed(begun(), BAY, BATTERY)).outcome == Outcome("returned", 4)


def test_t14_two_aircraft_need_seven():
    pair = begun("camel", "pup")
    assert home(home(razed(pair, *SEVEN))).outcome == Outcome("success", 10)
    assert home(home(razed(pair, BAY, POST, BATTERY))).outcome == Outcome("returned", 6)


def test_t14_one_loss_makes_the_mission_lost_though_the_rest_fly_on():
    state = attacked("guns", 2, D, TARGET, 6, 6, 6, state=razed(begun("camel", "pup"), 0, 2, 3, 4, 5))
    assert [state.up, act(state, LEVEL).up] == [1, 1]
    assert home(state).outcome == Outcome("lost", 10 - 4)


def test_x9_leaving_by_another_edge_halves_target_points_and_is_no_success():
    assert astray(razed(begun(), BAY, *SEVEN)).outcome == Outcome("returned", 4)


def test_x9_penalties_are_not_halved():
    state = attacked("guns", 1, D, 6, 6, 6, state=razed(begun("camel", "pup"), POST, OTHER_POST, by=1))
    assert astray(state).outcome == Outcome("lost", 2 - 4)


def test_x9_fire_drawn_on_the_way_out_is_resolved_first():
    leaving, attack = act(placed(row=10), Move("AAAA", -1)), Attack(BATTERY, "guns", 2)
    assert act(leaving, attack, TARGET, D, 6, 6, 6).outcome == Outcome("lost", 3 - 4)
    assert act(leaving, attack, TARGET, BLANK).outcome == Outcome("returned", 1)
