"""The suggested order, the prompt and the fuel shown."""

from itertools import product

import pytest
from msgspec.structs import replace

from benchmarks.red_button import games, red_button, trapped
from benchmarks.red_button_trench import in_crossfire, mean_hits, traps
from tests.games.common import match_of
from tests.games.trench.line import BATTERY, LEVEL, QUIET, RULES, act, begun, home, over, placed, razed
from wingroot.gamekit.hexes.flight import Move, Position, fly
from wingroot.gamekit.hexes.grid import Hex
from wingroot.gamekit.hexes.menu import menu
from wingroot.games.trench.bots.veteran import Veteran
from wingroot.games.trench.model.actions import HoldFire

MATCH = match_of("trench", "lone", "veteran", changes=QUIET)
FUEL = RULES.mission.fuel


@pytest.mark.parametrize("scenario", ["lone", "harry-tate", "pair"])
def test_the_red_button_is_never_a_trap(scenario):
    assert trapped(games(match_of("trench", scenario, "veteran"), traps, 6)) == {}


def test_with_no_fuel_to_spare_the_red_button_flies_home():
    state = replace(placed(row=6), turn=FUEL - 1)
    assert list(traps(MATCH, state, Move("AAAA"))) == ["leaves no way home"]
    assert "Fly home" in MATCH.presenter.ask(state).text
    while not state.outcome:
        state = act(state, red_button(MATCH, state))
    assert state.flier.status == "home"


def test_the_red_button_avoids_crossfire_and_owns_up_to_any_fire():
    match = match_of("trench", "lone")
    game, avoided, warned = match.game, 0, 0
    for column, row, facing, turn in product(range(9, 15), range(2, 8), (0, 3), (1, FUEL - 4)):
        state = placed(begun(game=game), column, row, facing)
        state = replace(state, scout=Hex(12, 7), alerted=True, turn=turn)
        question, veterans = match.presenter.ask(state), Veteran(game).approach(state)
        first, second, *_ = question.choices
        assert not in_crossfire(game, state, first.action)
        avoided += veterans is not None and in_crossfire(game, state, game.options(state)[veterans.option])
        if "there are safer" in question.text:
            warned += 1
            assert hit_chance(second) < hit_chance(first)
    assert avoided
    assert warned


def hunted(match, state):
    """The aircraft in many places about a scout, each with the veteran's move and the red button's."""
    game = match.game
    for column, row, facing in product(range(8, 15, 2), range(3, 8), (0, 2, 3)):
        here = replace(placed(state, column, row, facing, level=1), scout=Hex(10, 6), alerted=True)
        options = game.options(here)
        yield here, options[Veteran(game).choose(here, options, None)], red_button(match, here)


def test_an_aircraft_that_is_going_home_takes_no_fire_that_it_can_avoid():
    match = match_of("trench", "lone")
    game, spared = match.game, 0
    for state, veterans, suggested in hunted(match, razed(begun(game=game), 0, 1, BATTERY)):
        assert list(traps(match, state, suggested)) == []
        assert "there are safer" not in match.presenter.ask(state).text
        spared += "goes home under fire, with no need" in traps(match, state, veterans)
    assert spared


def test_the_way_home_outruns_the_scout_even_by_a_move_that_is_not_on_the_menu():
    match = match_of("trench", "lone")
    done = razed(begun("se5a", game=match.game), 0, 1, BATTERY)
    done = replace(done, scout=Hex(3, 7), alerted=True, turn=11)
    flier = replace(done.flier, position=Position(Hex(4, 6), 5, 1, 8))
    state = replace(done, aircraft=(flier,))
    suggested = red_button(match, state)
    assert suggested not in menu(match.game.handling(state), flier.position)
    assert mean_hits(match.game, state, suggested) == 0


def test_with_fuel_in_hand_a_crippled_aircraft_lines_up_out_of_the_fire():
    match = match_of("trench", "lone")
    game, spared = match.game, 0
    crippled = placed(begun("se5a", game=game), bombs=0, damage=(0, 0, 7, 7, 0))
    for state, veterans, suggested in hunted(match, replace(crippled, turn=2)):
        assert "there are safer" not in match.presenter.ask(state).text
        assert not state.map.exit_at(
            fly(state.map, game.handling(state), state.flier.position, suggested).end.hex
        )
        spared += mean_hits(game, state, suggested) < mean_hits(game, state, veterans)
    assert spared


def test_a_risk_is_still_taken_for_an_attack_and_the_prompt_says_so():
    match = match_of("trench", "lone")
    state = replace(placed(begun(game=match.game), row=4), scout=Hex(8, 9), alerted=True)
    question = match.presenter.ask(state)
    assert "Attack the battery" in question.choices[0].detail
    assert question.text.endswith("The suggested attack ends under fire: there are safer moves.")


def test_at_level_1_the_prompt_does_not_demand_a_climb_that_can_wait():
    match, climbs = match_of("trench", "lone"), set()
    for facing in range(6):
        question = match.presenter.ask(placed(begun("se5a", game=match.game), 8, 8, facing, level=1))
        assert "Climb now or later" in question.text
        climbs.add(question.choices[0].action.levels)
    assert climbs == {0, 1}


def test_a_pilot_with_no_gun_is_not_told_to_shoot():
    armed = replace(placed(), scout=Hex(1, 13), alerted=True)
    assert MATCH.presenter.ask(armed).text.endswith("Outrun the scout, or face it and shoot.")
    assert MATCH.presenter.ask(placed(armed, guns=())).text.endswith("Outrun the scout.")


def hit_chance(choice):
    return sum(each.share for each in choice.odds if each.label == "You are hit")


def test_the_prompt_says_when_home_is_out_of_reach():
    assert "Leave by another" in MATCH.presenter.ask(replace(placed(row=13), turn=FUEL)).text


def test_the_best_target_is_suggested_and_a_hopeless_attack_is_not():
    state = act(placed(row=7), Move("AAAAA", -1))
    assert len(state.crossed) == 2
    assert red_button(MATCH, state).target == BATTERY
    hopeless = match_of("trench", "lone", changes={"die": {"faces": ["D"] * 6}})
    assert red_button(hopeless, state) == HoldFire()


def test_a_move_that_has_been_flown_has_used_its_fuel():
    shown = [
        MATCH.presenter.captions(each).fuel for each in (begun(), act(begun(), LEVEL), over(), home(begun()))
    ]
    assert shown == [FUEL, FUEL - 1, FUEL - 1, FUEL - 1]
