"""The suggested order, the prompt and the hint as the way home closes."""

from random import Random

import pytest

from benchmarks.red_button import games, red_button, trapped
from benchmarks.red_button_bomber import traps
from tests.games import common
from tests.games.bomber.aboard import (
    AHEAD,
    FACTORY,
    GAME,
    OUT,
    RULES,
    SOUND,
    Condition,
    act,
    both,
    flying,
    port,
)
from wingroot.engine.definition import NoOptions
from wingroot.gamekit.hexes.flight import Move
from wingroot.gamekit.hexes.grid import Hex
from wingroot.games.bomber.model import actions as do
from wingroot.games.bomber.model.state import Target
from wingroot.games.bomber.rules import mission
from wingroot.games.bomber.ui.move_preview import reach

MATCH = common.match_of("bomber", "raid", "veteran")
BOMBED = {"condition": Condition(laden=False), "bombs": "hit", "moves": 4}


def test_the_red_button_is_never_a_trap_and_often_succeeds():
    played = list(games(MATCH, traps, 12))
    assert trapped(played) == {}
    assert sum(each.outcome == "success" for each in played) >= 2


def test_flying_on_to_the_north_edge_is_known_for_a_trap_and_is_not_promised_home():
    state = flying(row=24, **BOMBED)
    assert list(traps(MATCH, state, Move("AAAAAA"))) == ["leaves no way home"]
    assert list(traps(MATCH, state, do.BaleOut())) == ["leaves no way home", "loses the aircraft"]
    assert list(traps(MATCH, state, red_button(MATCH, state))) == []
    plan = next(each for each in reach(GAME, state, NoOptions()) if each.action == Move("AAAAAA"))
    assert (plan.marks[0].kind, plan.marks[0].text[:11]) == ("danger", "No way home")


def test_the_way_home_allows_for_an_engine_that_an_oil_leak_will_stop():
    sound, leaking = (flying(each, row=24, facing=3, level=1) for each in (SOUND, port(oil=1)))
    assert [mission.ways(RULES, each).way(each.position).home for each in (sound, leaking)] == [4, 6]


@pytest.mark.parametrize("bot", ["veteran", "ace"])
@pytest.mark.parametrize("level", [2, 3])
def test_without_engines_the_crew_jump_while_they_can(bot, level):
    state = flying(both(engine=2, oil=None), row=15, level=level)
    assert red_button(MATCH, state) == do.BaleOut()
    hinted = MATCH.decide(bot, state, 0, Random(0))
    if hinted == do.Jettison():
        hinted = MATCH.decide(bot, GAME.apply(state, hinted, None)[0], 0, Random(0))
    assert hinted == do.BaleOut()


def test_a_glide_that_reaches_home_is_flown():
    state = flying(both(engine=2), row=2, facing=3, level=3)
    assert GAME.apply(state, red_button(MATCH, state), None)[0].ending == "home"


def test_a_man_who_cannot_jump_is_brought_down_with_her_unless_through_flak():
    wounded = both(engine=2).with_man(2, hits=OUT.hits)
    assert isinstance(red_button(MATCH, flying(wounded, row=15, level=3)), Move)
    assert red_button(MATCH, flying(wounded, row=15, level=3, flak=[(7, 15)])) == do.BaleOut()


@pytest.mark.parametrize(
    ("state", "words"),
    [
        (flying(), "makes for the factory"),
        (flying(both(engine=2), row=15), "Both engines are out"),
        (flying(row=10, moves=9), "Fuel is short"),
        (flying(row=30, **BOMBED), "Leave by another, for a 50% chance"),
    ],
)
def test_the_prompt_follows_the_situation(state, words):
    text = MATCH.presenter.ask(state).text
    assert words in text
    assert ("makes for" in text) == (state == flying())


@pytest.mark.parametrize("change", [{"slip": 4}, {"turn": 1}])
def test_the_ace_flies_an_aircraft_that_turns_sooner_than_it_slips(change):
    match = common.match_of("bomber", "raid", "ace", changes={"aircraft": change})
    for seed in range(3):
        common.it_ends_in_a_listed_outcome(match, common.played(match, seed, "ace"))


def test_b22_the_red_button_corkscrews_only_with_fuel_to_spare():
    gunless = Condition(laden=False, guns_out=("nose",))
    spare, tight = (act(flying(gunless, row=15, facing=3, moves=moves), AHEAD, 6, 1) for moves in (9, 10))
    assert (red_button(MATCH, spare), red_button(MATCH, tight)) == (do.Corkscrew(), do.ManGuns(()))
    assert "corkscrews away the fuel to get home" in traps(MATCH, tight, do.Corkscrew())
    assert "will not get her home" in MATCH.presenter.ask(tight).choices[1].detail


@pytest.mark.parametrize(("approach", "off", "mean"), [(1, "1/2", "3.5"), (4, "3/4", "1.75")])
def test_b22_the_player_is_asked_about_a_fighter_with_the_odds_of_holding_steady(approach, off, mean):
    question = MATCH.presenter.ask(act(flying(row=9), AHEAD, 6, approach))
    evade, steady = sorted(question.choices, key=lambda each: each.label)
    assert (question.routine, evade.label, steady.odds[0].exact) == (False, "Corkscrew", off)
    assert f"expect {mean} " in steady.detail


def test_b28_a_move_off_the_wrong_edge_shows_its_odds():
    plans = reach(GAME, flying(row=29, **BOMBED), NoOptions())
    (mark,) = next(each for each in plans if each.exit).marks
    assert [each.exact for each in mark.odds] == ["1/2", "1/2"]


@pytest.mark.parametrize(("worth", "order"), [(4, do.Hold()), (10, do.Drop())])
def test_b20_the_red_button_holds_the_bombs_only_for_a_much_richer_target(worth, order):
    targets = Target("rail yard", Hex(7, 12), worth), FACTORY
    assert red_button(MATCH, act(flying(row=9, targets=targets), AHEAD)) == order
