from random import Random

import pytest
from msgspec.structs import replace

from benchmarks.games import match_of
from benchmarks.red_button_sortie import RedButton
from benchmarks.sortie import SCENARIOS, ace_score, lead, raids
from benchmarks.sortie_plans import PLANS
from tests.games.sortie.airfield import JET, RULES, Table, plane
from wingroot.gamekit.geometry import nose
from wingroot.games.sortie.bots import BOTS
from wingroot.games.sortie.bots.ace import Ace
from wingroot.games.sortie.bots.shots import gunnery, shot_chance
from wingroot.games.sortie.model.actions import Move
from wingroot.games.sortie.model.aircraft import Kind
from wingroot.games.sortie.model.events import Shot
from wingroot.games.sortie.model.setup import Setup, Side
from wingroot.games.sortie.rules import guns, to_hit
from wingroot.games.sortie.rules.game import Sortie
from wingroot.games.sortie.ui.hints import advise
from wingroot.lab.run.playing import chances

ROCKET = Kind("Rocket", "rocket", 600, 400)
JUMP_JET = Kind("Jump jet", "jet", 740, 800, vstol=True)


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_aces_fight_and_get_home(scenario):
    flown = raids(SCENARIOS[scenario], 5)
    assert sum(each.fought for each in flown) >= 3
    assert not any(each.dry for each in flown)


def test_the_ace_beats_the_veteran():
    assert ace_score(SCENARIOS["great-war"], 20) >= 60


def test_raiding_by_the_red_button_alone_costs_points():
    assert lead(raids(SCENARIOS["pistons"], 10, RedButton)) < lead(raids(SCENARIOS["pistons"], 10)) - 3


@pytest.mark.parametrize("plan", PLANS)
def test_a_fixed_plan_plays_to_the_end(plan):
    bot, side, _ = PLANS[plan]
    [raid] = raids(SCENARIOS["pistons"], 1, *((Ace, bot) if side else (bot, Ace)))
    assert raid.moves


def test_the_aces_compiled_chance_of_a_hit_is_the_rules():
    chance, seen = Random(1), set()
    for _ in range(3000):
        near = {"x": chance.uniform(505, 545), "y": chance.uniform(-20, 20), "level": chance.randint(1, 4)}
        state = Table(plane(), plane(JET, side=1, heading=chance.uniform(0, 360), **near)).state
        needed = to_hit.total(to_hit.terms(RULES, state, 0, 1)) if guns.targets(RULES, state, 0) else 0
        poses = [(at.x, at.y, *nose(at.heading), at.level) for at in state.places]
        assert 100 * shot_chance(*poses, 36, 0.1, gunnery(RULES)) == pytest.approx(needed)
        seen.add(needed)
    assert seen == {0, 10, 30, 50, 70}


@pytest.mark.parametrize("switched", [False, True])
@pytest.mark.parametrize("name", ["veteran", "ace"])
def test_a_rocket_and_a_jump_jet_get_home_and_hints_of_a_shot_are_true(name, switched):
    rules = match_of("sortie", "random").rules
    game = Sortie(replace(rules, jet_climb_per_phase=switched, straight_only_on_takeoff=switched))
    bot, (dice, _), promised = BOTS[name](game), chances(1, 1), 0
    state, _ = game.start(Setup("Odd", (Side("Blue", (ROCKET,)), Side("Red", (JUMP_JET,)))), dice)
    while not state.outcome:
        view, options = game.view(state, game.prompt(state).side), game.options(state)
        action = options[bot.choose(view, options, Random(1))]
        hint, last = advise(game, view, action), len(state.queue) == 1
        state, events = game.apply(state, action, dice)
        if isinstance(action, Move) and last and "in its sights" in hint:
            promised += 1
            fired = any(isinstance(each, Shot) for each in events)
            assert fired or (state.step == "fire" and state.queue)
    assert promised
    assert {each.status for each in state.aircraft} <= {"landed", "shot down"}


def test_a_flight_of_defenders_does_not_fly_as_one():
    game = Sortie(RULES)
    bot, (dice, chance) = Ace(game), chances(1, 1)
    state, _ = game.start(SCENARIOS["pistons"], dice)
    while state.turn < 3:
        options = game.options(state)
        view = game.view(state, game.prompt(state).side)
        state, _ = game.apply(state, options[bot.choose(view, options, chance)], dice)
    assert len(set(state.places[2:])) == 3
