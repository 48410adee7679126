"""The lines, breaking off, a post's last round, and tasks."""

from fractions import Fraction

import pytest
from msgspec import convert
from msgspec.structs import replace

from tests.games.dogfight.sky import GAME, RULES, Sky, plane
from wingroot.common.errors import BadInput
from wingroot.engine.dice import RandomDice
from wingroot.gamekit.ww1.lines import BreakOffRoll, Lines, Risks, break_off_odds
from wingroot.games.dogfight.model import events as ev
from wingroot.games.dogfight.model.actions import Fly
from wingroot.games.dogfight.model.setup import Post, Setup, Task
from wingroot.games.dogfight.model.state import Place
from wingroot.games.dogfight.rules.deployment import fresh_post
from wingroot.games.dogfight.rules.task import task_done

CAMEL = str(RULES.aircraft["camel"].move)
BREAK_OFF = Fly(CAMEL, break_off=True)


def over_lines(*planes, **rest):
    sky = Sky(*planes, **rest)
    sky.state = replace(sky.state, table=replace(sky.state.table, lines=Lines(18)))
    return sky


@pytest.mark.parametrize(
    ("side", "x", "own"), [(0, 18, True), (0, 18.01, False), (1, 18, True), (1, 17.99, False), (1, 30, True)]
)
def test_d32_the_lines_themselves_are_both_sides_own(side, x, own):
    sky = over_lines(plane("camel", side, x, 4, 90), plane("dr1", 1 - side, 5, 20))
    assert sky.do(CAMEL)[0].own_side is own


@pytest.mark.parametrize(
    ("more", "edge", "cause"),
    [
        ({"lines": {"at": 40}}, "west", "off a table 36″ wide"),
        ({"lines": {"at": 18}}, "north", "west or east"),
        ({"task": {"kind": "patrol", "side": 2}}, "west", "from 0 to 1"),
    ],
)
def test_d32_lines_and_tasks_that_do_not_fit_the_table_are_refused(more, edge, cause):
    pilots = [{"aircraft": "camel"}]
    sides = [{"name": "A", "pilots": pilots, "edge": edge}, {"name": "B", "pilots": pilots}]
    with pytest.raises(BadInput, match=cause):
        GAME.start(convert({"name": "Test", "sides": sides, **more}, Setup), RandomDice(1))


def test_d33_a_failure_silences_his_guns_for_that_round_alone():
    sky = over_lines(plane("camel", 0, 2, 12), plane("camel", 1, 12, 12)).do(BREAK_OFF, dice=[1])
    sky.do(CAMEL, dice=[1, 2])
    assert (sky[0].fate, sky.state.round, sky.seen(ev.Shot)) == ("flying", 2, [])
    assert sky.straight_on().targets_of(0) == (1,)


def test_d33_he_needs_lines_a_full_move_and_a_scout():
    enemy = plane("dr1", 1, 30, 12)
    assert Sky(plane("camel", 0, 8, 12), enemy).refuses(BREAK_OFF) == "D33"
    assert over_lines(plane("camel", 0, 8, 12), enemy).refuses(Fly("2", stall=True, break_off=True)) == "D33"
    for load in ("camera", "photograph", "bombs", "bombed"):
        sky = over_lines(plane("camel", 0, 8, 12, load=load), enemy, targets=[(30, 3)])
        assert sky.refuses(BREAK_OFF) == "D33"
        assert not any(each.break_off for each in GAME.options(sky.state))


def test_d33_a_bot_is_offered_moves_both_with_and_without_it():
    options = GAME.options(over_lines(plane("camel", 0, 8, 12), plane("dr1", 1, 30, 12)).state)
    assert len(options) <= 128
    assert {Fly(CAMEL), BREAK_OFF} <= set(options)


def test_d33_the_odds_follow_the_set_up():
    lines = Lines(18, Risks(needs=1, lost=0), Risks(needs=7, lost=6))
    assert (break_off_odds(lines, True), break_off_odds(lines, False)) == (Fraction(1), Fraction(0))


@pytest.mark.parametrize("declared", [False, True])
@pytest.mark.parametrize(("face", "fate", "points"), [(3, "down", [0, 2]), (4, "withdrawn", [0, 1])])
def test_d34_a_wrong_edge_is_one_roll_declared_or_not(declared, face, fate, points):
    sky = over_lines(plane("camel", 0, 20, 2, 270), plane("dr1", 1, 30, 12))
    sky.do(Fly(CAMEL, break_off=declared), dice=[face])
    assert (sky[0].fate, sky.points, len(sky.rolls), sky.seen(ev.Withdrew)) == (fate, points, 1, [])
    assert sky.seen(BreakOffRoll)[0].rule == "D34"


def balloon(**condition):
    post = fresh_post(RULES, Post("balloon", (30, 3), 12, worth=1, last_round=2), 1)
    return replace(post, **condition), Place(30, 3, 0)


def test_d35_a_post_is_hauled_down_after_its_last_round_and_counts_as_standing():
    sky = Sky(plane("camel", 0, 25, 12, 180), balloon())
    sky.state = replace(sky.state, order=(0,))
    assert sky.do(CAMEL)[1].fate == "flying"
    assert (sky.do(CAMEL)[1].fate, sky.points) == ("hauled down", [0, 1])


@pytest.mark.parametrize(
    ("kind", "mine", "enemy", "done"),
    [
        ("patrol", {}, "withdrawn", True),
        ("patrol", {}, "flying", False),
        ("patrol", {"fate": "crashed"}, "crashed", False),
        ("photograph", {"load": "photograph", "fate": "home"}, "flying", True),
        ("photograph", {"load": "photograph", "fate": "withdrawn"}, "crashed", False),
        ("photograph", {"load": "photograph"}, "flying", False),
        ("photograph", {"load": "camera"}, "down", True),
        ("bomb", {"load": "bombed", "fate": "crashed"}, "flying", True),
        ("bomb", {"load": "bombs"}, "crashed", True),
        ("bomb", {"load": "bombs"}, "flying", False),
        ("bomb", {}, "crashed", False),
    ],
)
def test_d36_what_does_a_task(kind, mine, enemy, done):
    fleet = [plane("re8", 0, 0, 0, **mine)[0], plane("dr1", 1, 0, 0, fate=enemy)[0]]
    assert task_done(Task(kind, 0), fleet) is done


@pytest.mark.parametrize("fate", ["flying", "hauled down", "crashed"])
def test_d36_a_balloon_must_be_shot_down(fate):
    fleet = [plane("camel", 0, 0, 0)[0], balloon(fate=fate)[0]]
    assert task_done(Task("balloon", 0), fleet) is (fate == "crashed")
