from random import Random

import pytest
from msgspec.structs import replace

from benchmarks.games import match_of
from benchmarks.sortie import SCENARIOS, ace_score, raids
from wingroot.games.sortie.bots import BOTS
from wingroot.games.sortie.model.actions import Move
from wingroot.games.sortie.model.aircraft import Kind
from wingroot.games.sortie.model.events import Shot
from wingroot.games.sortie.model.setup import Setup, Side
from wingroot.games.sortie.rules.game import Sortie
from wingroot.games.sortie.ui.hints import advise
from wingroot.lab.run.playing import chances

ROCKET = Kind("Rocket", "rocket", 600, 400)
JUMP_JET = Kind("Jump jet", "jet", 740, 800, vstol=True)


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_aces_fight_and_get_home(scenario):
    flown = list(raids(scenario, "ace,ace", 8))
    assert sum(each.fought for each in flown) >= 3
    assert not any(each.dry for each in flown)


def test_the_ace_beats_the_veteran():
    assert ace_score("mixed", 30) >= 60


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
