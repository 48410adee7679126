"""Types, jams and damage: what the lost rulebook covered."""

import pytest

from tests.games.trench.line import LEVEL, RULES, RUN, D, act, attacked, begun, placed, refused, sheet
from wingroot.gamekit.hexes.flight import Handling, Move
from wingroot.games.trench.model.state import Gun
from wingroot.games.trench.rules.condition import handling

JAMMED = (Gun(5, jammed=True), Gun(5, jammed=True))
# A Camel's structure is 12.
STRENGTHS = (20, 18, 15, 14, 12)


def hurt(area, points):
    return tuple(points * (at == area) for at in range(5))


@pytest.mark.parametrize("kind", RULES.aircraft)
def test_t9_guns_have_ten_bursts_and_three_types_carry_four_bombs(kind):
    condition = sheet(begun(kind))
    assert condition.guns == (Gun(10),) * RULES.aircraft[kind].front
    assert condition.bombs == (4 if kind in ("camel", "se5a", "re8") else 0)


@pytest.mark.parametrize(
    ("kind", "fastest", "cost"), [("camel", 4, 1), ("dvii", 5, 1), ("re8", 3, 2)], ids=str
)
def test_t9_handling_follows_the_dogfight_move(kind, fastest, cost):
    assert handling(RULES, sheet(begun(kind))) == Handling(2, fastest, cost, cost, climb=2, dive_bonus=1)


def test_t10_after_a_straight_level_move_each_jam_clears_on_four_or_more():
    assert sheet(act(placed(guns=JAMMED), LEVEL, 3, 4)).guns == (Gun(5, jammed=True), Gun(5))


@pytest.mark.parametrize("move", [Move("AAR"), Move("A<"), Move("A", 1), RUN])
def test_t10_no_other_move_rolls_for_a_jam(move):
    assert sheet(act(placed(row=2, guns=JAMMED), move)).guns == JAMMED


@pytest.mark.parametrize(("general", "area"), [(1, 0), (2, 0), (3, 1), (4, 2), (5, 3), (6, 4)])
def test_t11_the_general_die_picks_the_area_and_damage_adds_up(general, area):
    assert sheet(attacked("guns", 1, D, general, 3, 4, damage=hurt(area, 2))).damage == hurt(area, 9)


@pytest.mark.parametrize("area", range(5))
def test_t11_at_an_areas_full_strength_the_aircraft_is_down(area):
    before = hurt(area, STRENGTHS[area] - 3)
    assert attacked("guns", 1, D, area + 2, 1, 1, damage=before).outcome is None
    assert attacked("guns", 1, D, area + 2, 1, 2, damage=before).outcome.name == "lost"


def test_t11_the_cockpit_is_as_strong_in_any_type():
    assert attacked("guns", 1, D, 6, 5, 6, state=begun("dr1")).outcome is None


@pytest.mark.parametrize(
    ("area", "half", "move", "rule"),
    [
        (0, 10, Move("RARA"), "X4"),
        (1, 9, Move("A<"), "X5"),
        (2, 8, Move("AAAA", -2), "X7"),
        (3, 7, Move("AAAA"), "X2"),
    ],
    ids=["wings turn wider", "fuselage cannot slip", "tail dives one level", "engine is slower"],
)
def test_t11_an_area_is_crippled_at_half_its_strength(area, half, move, rule):
    assert act(placed(row=1, level=4, damage=hurt(area, half - 1)), move).turn == 2
    assert refused(placed(row=1, level=4, damage=hurt(area, half)), move) == rule


def test_t11_crippled_wings_tail_and_engine_cost_just_one_each():
    crippled = sheet(placed(damage=(10, 0, 8, 7, 0)))
    assert handling(RULES, crippled) == Handling(2, 3, turn=2, slip=1, climb=2, dive_bonus=1, steepest=1)


def test_t11_a_crippled_engine_never_slows_it_under_three():
    assert handling(RULES, sheet(placed(begun("re8"), damage=hurt(3, 10)))).fastest == 3


def test_t11_a_crippled_cockpit_clears_no_jams():
    assert sheet(act(placed(guns=JAMMED, damage=hurt(4, 5)), LEVEL, 6, 6)).guns == (Gun(5), Gun(5))
    assert sheet(act(placed(guns=JAMMED, damage=hurt(4, 6)), LEVEL)).guns == JAMMED
