"""Standing orders fly the empty phases, and no others."""

from random import Random

import pytest
from msgspec.structs import replace

from tests.games.sortie.airfield import JET, PISTON, RED_DEPOT, ROTARY, RULES, SUPERSONIC, Table, plane
from wingroot.games.sortie.analysis import foresight
from wingroot.games.sortie.bots.autopilot import StandingOrder, follow, usual_move
from wingroot.games.sortie.model.actions import FlyOn, Land, Move, TakeOff, Wait
from wingroot.games.sortie.rules import guns
from wingroot.games.sortie.ui import prompts


def advice(table, task, **order):
    return follow(table.game, table.state, StandingOrder(task, **order))


def red_button(table):
    return next(each.action for each in prompts.ask(table.game, table.state).choices if not each.why_not)


def test_an_interceptor_turns_towards_the_nearest_enemy_and_climbs_above_it():
    table = Table(plane(side=1, x=900, heading=180), plane(x=100), plane(x=700, y=-200))
    assert advice(table, "intercept").action == Move(45, 20, 1)


@pytest.mark.parametrize("task", ["raid", "intercept", "home"])
def test_an_order_never_flies_past_a_shot_or_into_one(task):
    chance, flown, stopped = Random(1), 0, 0
    for _ in range(60):
        x, y, heading = 500 + chance.uniform(-160, 160), chance.uniform(-100, 100), chance.uniform(0, 360)
        table = Table(plane(fuel=20), plane(chance.choice([PISTON, ROTARY, JET]), 1, x, y, heading))
        state = table.state = replace(table.state, queue=(0,))
        if move := advice(table, task).action:
            flown += 1
            assert not any(foresight.shots_after(RULES, state, each) for each in table.game.options(state))
            assert not guns.targets(RULES, foresight.after(state, move), 1)
        else:
            stopped += 1
            assert advice(table, task).paused
    assert flown
    assert stopped


def test_an_order_given_again_flies_one_move_and_hands_back_for_the_next():
    table = Table(plane(x=RED_DEPOT - 74))
    assert advice(table, "raid").stop == "There is a shot to be had at the depot."
    table.do(advice(table, "raid", new=True).action)
    while table.state.step == "fire":
        table.do(red_button(table))
    assert advice(table, "raid").paused


@pytest.mark.parametrize(("enemy", "paused"), [(100, False), (600, True)])
def test_an_order_does_not_spend_a_jet_s_change_of_level_in_the_turn_of_a_fight(enemy, paused):
    table = Table(plane(JET, side=1, x=900, heading=180), plane(x=enemy), phase=1)
    assert advice(table, "intercept").paused == paused


def test_a_raider_that_is_hit_gives_up_the_raid_and_is_offered_the_way_home():
    table = Table(plane(hits=1), plane(side=1, x=900))
    assert "can no longer attack" in advice(table, "raid", new=True).stop
    assert usual_move(table.game, table.state)[0] == "home"


def test_with_no_enemy_up_there_is_nothing_to_intercept():
    table = Table(plane(), plane(side=1, x=RED_DEPOT, level=0, status="waiting"))
    assert advice(table, "intercept").stop == "No enemy is in the air."


@pytest.mark.parametrize(("enemy", "action"), [(900, Land()), (300, Land()), (200, None), (150, None)])
def test_landing_with_an_enemy_near_is_the_player_s_decision(enemy, action):
    table = Table.declaring(plane(x=50, heading=180), plane(side=1, x=enemy))
    assert advice(table, "home").action == action


@pytest.mark.parametrize(("x", "action", "red"), [(100, FlyOn(False), FlyOn(False)), (700, None, FlyOn())])
def test_a_supersonic_raider_hurries_until_its_speed_is_a_real_choice(x, action, red):
    table = Table.declaring(plane(SUPERSONIC, x=x, fuel=20))
    assert (advice(table, "raid").action, red_button(table)) == (action, red)


@pytest.mark.parametrize(
    ("x", "fuel", "red"), [(100, 6, Wait()), (800, 6, TakeOff(180)), (100, 8, TakeOff(180))]
)
def test_a_defender_short_of_fuel_is_not_sent_up_while_the_raiders_are_far_off(x, fuel, red):
    waiting = plane(side=1, x=RED_DEPOT, level=0, fuel=fuel, status="waiting")
    assert red_button(Table.declaring(plane(x=x), waiting)) == red
