"""The sum and the odds beside a shot are those of the shot that the rules roll."""

from fractions import Fraction

import pytest
from msgspec.structs import replace

from tests.games.sortie.airfield import JET, PISTON, RED_DEPOT, ROCKET, ROTARY, RULES, Table, named, plane
from wingroot.games.sortie.analysis.good_shots import good_shots
from wingroot.games.sortie.analysis.pointing import Pointed
from wingroot.games.sortie.model.actions import Fire
from wingroot.games.sortie.model.events import Shot, Term
from wingroot.games.sortie.rules.card import MEDIUM, NOE
from wingroot.games.sortie.ui import log, move_preview, prompts
from wingroot.games.sortie.ui.shot_words import sum_of


def over_the_depot():
    """A raider at NOE, 10″ short of the depot and 30″ behind a faster defender."""
    return Table(plane(x=RED_DEPOT - 10, level=NOE), plane(JET, 1, x=RED_DEPOT + 20)).all_have_moved()


def test_each_choice_has_its_sum_before_and_after_and_the_odds_of_the_real_roll():
    table = over_the_depot()
    *shots, _ = prompts.ask(table.game, table.state).choices
    assert [each.action for each in shots] == [Fire(None), Fire(1)]
    for choice, working in zip(
        shots, ["20 + 20 close + 20 at NOE = 60", "20 + 20 astern − 10 slower = 30"], strict=True
    ):
        rolled = [over_the_depot().do(choice.action, d100=[face]).told(Shot)[0] for face in range(1, 101)]
        assert Fraction(choice.odds[0].exact) == Fraction(sum(shot.hit for shot in rolled), 100)
        assert working in choice.detail
        assert working in log.tell(table.game, rolled[0], table.state)[0].text


def test_only_a_shot_at_the_depot_shows_the_odds_of_flak():
    table = over_the_depot()
    depot, aircraft, _ = prompts.ask(table.game, table.state).choices
    hits = sum(over_the_depot().do(depot.action, d6=[face]).state.aircraft[0].hits for face in range(1, 7))
    assert [Fraction(each.exact) for each in depot.odds[1:]] == [Fraction(hits, 6)] == [Fraction(1, 6)]
    assert len(aircraft.odds) == 1


def test_a_sum_past_the_die_does_not_claim_to_add_up():
    assert sum_of((Term("start", 90), Term("close", 20))) == "90 + 20 close, which counts as 100"


def last_to_move(kind):
    table = Table(plane(kind, level=MEDIUM), plane(side=1, x=545, y=15, heading=20))
    table.state = replace(table.state, queue=(0,))
    return table


@pytest.mark.parametrize("kind", [PISTON, JET, ROTARY, ROCKET], ids=named)
def test_pointing_at_a_good_shot_gives_that_move_and_that_shot(kind):
    table = last_to_move(kind)
    spots = good_shots(RULES, table.state)
    assert spots[0].needed == max(spot.needed for spot in spots)
    for spot in spots[:: 1 + len(spots) // 12]:
        plan = move_preview.find_path(
            table.game, table.state, Pointed(spot.end.x, spot.end.y, spot.end.level)
        )
        assert (plan.end.x, plan.end.y) == pytest.approx((spot.end.x, spot.end.y), abs=0.5)
        fired = {shot.aircraft: shot.needed for shot in last_to_move(kind).do(plan.action).told(Shot)}
        assert (fired[0], 1 in fired) == (spot.needed, spot.under_fire)


def test_no_shot_is_promised_at_an_enemy_that_has_yet_to_move():
    assert good_shots(RULES, replace(last_to_move(PISTON).state, queue=(0, 1))) == []


@pytest.mark.parametrize(("fuel", "any_shot"), [(20, True), (2, False)])
def test_a_shot_that_strands_the_aircraft_is_not_marked(fuel, any_shot):
    table = Table(plane(x=110, heading=90, fuel=fuel), plane(side=1, x=175), phase=3)
    assert bool(good_shots(RULES, replace(table.state, queue=(0,)))) == any_shot


def test_the_terminal_gives_moves_that_can_be_typed():
    table = last_to_move(PISTON)
    lines = [line for line in prompts.situation(table.game, table.state) if "good shot" in line]
    assert lines
    for line in lines:
        move = prompts.read(table.game, table.state, line.split('"')[1])
        assert f"gives {last_to_move(PISTON).do(move).told(Shot)[0].needed}%" in line
