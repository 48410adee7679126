"""Moving (D7 to D10)."""

from math import sqrt

import pytest

from tests.games.dogfight.sky import GAME, RULES, Sky, plane
from wingroot.common.errors import BadInput
from wingroot.games.dogfight.definition import DEFINITION
from wingroot.games.dogfight.model.actions import Fly
from wingroot.games.dogfight.rules.handling import handling_of
from wingroot.games.dogfight.rules.movement import judge
from wingroot.settings.load import load_rules


def ready(kind="camel", heading=0):
    return Sky(plane(kind, 0, 18, 12, heading), plane("dr1", 1, 3, 3))


def end(path, kind="camel", heading=0):
    sky = ready(kind, heading).do(path)
    assert sky[0].fate == "flying"
    place = sky.state.places[0]
    return pytest.approx((place.x - 18, place.y - 12, place.heading))


def test_d7_a_move_is_straight_legs_and_turns():
    assert end("5") == (5, 0, 0)
    assert end("1 L45 1 R90", "dr1") == (1 + sqrt(0.5), -sqrt(0.5), 45)
    assert end("1 R90 1", heading=90) == (-1, 1, 180)


@pytest.mark.parametrize("path", ["L45 4", "0.99 L45 3.01", "0 R45 4", ""])
def test_d7_a_move_opens_with_an_inch_straight(path):
    assert ready().refuses(path) == "D7"


@pytest.mark.parametrize("path", ["1 L45 L45 2", "1 L45 0.99 R45 1.01", "3 L45 0 L45"])
def test_d7_an_inch_straight_separates_two_turns(path):
    assert ready().refuses(path) == "D7"


def test_d7_straights_that_follow_one_another_are_one_leg():
    assert end("0.5 0.5 R90 1") == (1, 1, 90)


@pytest.mark.parametrize(("degrees", "cost"), [(1, 1), (45, 1), (45.01, 2), (90, 2), (90.01, 4), (180, 4)])
@pytest.mark.parametrize("hand", "LR")
def test_d8_a_turn_costs_inches_by_its_band(hand, degrees, cost):
    assert judge(handling_of(RULES, "dr1"), f"1 {hand}{degrees}").spent == 1 + cost


def test_d8_a_turn_is_a_pivot_on_the_spot_and_may_end_the_move():
    assert end("1 L180") == (1, 0, 180)
    assert end("4 L17.5") == (4, 0, 342.5)


def test_d8_the_last_leg_may_be_under_an_inch():
    assert end("1.5 R90 0.5") == (1.5, 0.5, 90)


@pytest.mark.parametrize("path", ["1 L0.9 3", "1 R0 3"])
def test_d8_a_turn_is_at_least_a_degree(path):
    assert ready().refuses(path) == "D8"


@pytest.mark.parametrize("kind", ["taube", "morane", "albatross", "re8"])
def test_d9_not_applicable_forbids_a_single_turn_of_that_size(kind):
    assert ready(kind).refuses("1 L91") == "D9"


def test_d9_smaller_turns_may_add_up_to_more():
    assert end("1 R90 1 R45", "albatross") == (1, 1, 135)


def test_d9_only_a_users_own_aircraft_turns_more_than_180_at_once():
    assert {ready(kind).refuses("1 R181") for kind in RULES.aircraft} == {"D9"}
    move = judge(handling_of(load_rules(DEFINITION, sets=["aircraft.se5a.over_180=6"]), "se5a"), "1 R270")
    assert (move.verdict, move.spent) == ("legal", 7)


@pytest.mark.parametrize("path", ["5.001", "1 L45 4", "1 L90 1 L45"])
def test_d10_a_move_that_overspends_is_refused(path):
    assert ready().refuses(path) == ready().refuses(Fly(path, stall=True)) == "D10"


def test_d10_fractions_that_add_up_are_a_full_move():
    assert ready("se5a").do("1.1 L10 2.2 L10 1.7")[0].fate == "flying"
    assert end(" ".join(["0.1"] * 50)) == (5, 0, 0)


@pytest.mark.parametrize("path", ["4.999", "1 L45 2"])
def test_d10_a_short_move_is_flown_only_once_the_stall_is_confirmed(path):
    assert ready().refuses(path) == "D10"
    sky = ready().do(Fly(path, stall=True))
    assert (sky[0].fate, sky[0].downed_by, sky[1].kills) == ("stalled", None, 0)


def test_d10_confirming_a_stall_does_not_spoil_a_full_move():
    assert ready().do(Fly("5", stall=True))[0].fate == "flying"


@pytest.mark.parametrize("path", ["1 l45 3", "1, L45, 3", '1" L 45° 3″', " 1.0  L45.0\t3. ", "1L45 3"])
def test_a_move_may_be_written_loosely(path):
    assert judge(handling_of(RULES, "camel"), path) == judge(handling_of(RULES, "camel"), "1 L45 3")


@pytest.mark.parametrize(
    "path", ["1 X45 3", "6 -1", "1,5 L45 2,5", "1 L 45 L", "nan", "1e1", "1.2.3", "1 " * 200]
)
def test_a_move_that_cannot_be_read_is_not_guessed_at(path):
    with pytest.raises(BadInput, match=r"Cannot read|at most 200"):
        judge(handling_of(RULES, "camel"), path)


@pytest.mark.parametrize("kind", RULES.aircraft)
def test_the_menu_holds_only_full_moves_and_favours_neither_hand(kind):
    moves = [judge(handling_of(RULES, kind), option.path) for option in GAME.options(ready(kind).state)]
    ends = {(round(move.ahead, 4), round(move.right, 4), move.turned) for move in moves}
    assert {move.verdict for move in moves} == {"legal"}
    assert ends == {(ahead, -right, -turned) for ahead, right, turned in ends}
