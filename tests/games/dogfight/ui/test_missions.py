"""What is shown of a game over the lines, at the table and on the umpire's sheet (D32 to D36)."""

from random import Random

import pytest
from msgspec import convert
from msgspec.structs import replace

from tests.games.dogfight.sky import GAME, RULES, Sky, plane
from wingroot.common.errors import BadInput
from wingroot.engine.dice import GivenDice, RandomDice
from wingroot.engine.game import Outcome, Prompt
from wingroot.engine.presenter import Presenter
from wingroot.gamekit.umpire import presenter as desk
from wingroot.gamekit.umpire.game import Umpire
from wingroot.gamekit.umpire.model import EndGame, EndTurn, Run, Skip
from wingroot.gamekit.ww1.lines import Lines, Risks
from wingroot.games.dogfight.definition import DEFINITION
from wingroot.games.dogfight.model.actions import Fly
from wingroot.games.dogfight.model.setup import Setup, Task
from wingroot.games.dogfight.rules.breaking_off import attempt_of
from wingroot.games.dogfight.ui.move_preview import Written, preview
from wingroot.games.dogfight.umpire.entries import sheet_setup
from wingroot.games.dogfight.umpire.sheet import UMPIRE_PROCEDURES

WORDS = Presenter(DEFINITION.presentation, GAME)
UMPIRE = Umpire(UMPIRE_PROCEDURES, RULES)
LINES = Lines(18)
OWN, ENEMY = {"side": "His own side"}, {"side": "The enemy's side"}
BALLOON = {"kind": "balloon", "place": [26, 12], "structure": 12, "worth": 1, "last_round": 2}


def mission(kind="patrol", posts=()):
    sides = [
        {"name": "British", "edge": "west", "pilots": [{"aircraft": "camel", "name": "Quill"}]},
        {"name": "Germans", "edge": "east", "pilots": [{"aircraft": "dr1", "name": "Vogt"}], "posts": posts},
    ]
    task = {"kind": kind, "side": 0}
    return convert({"name": "Trial", "sides": sides, "lines": {"at": 18}, "task": task}, Setup)


def sky_at(x, y, heading=0, lines=LINES, **condition):
    sky = Sky(plane("camel", 0, x, y, heading, **condition), plane("dr1", 1, 30, 20, 180))
    sky.state = replace(sky.state, table=replace(sky.state.table, lines=lines, task=Task("patrol", 0)))
    return sky


def straight_on(sky):
    return preview(GAME, sky.state, Written("5"))


def exact(roll):
    return [each.exact for each in roll.odds]


def test_d33_the_odds_are_those_of_the_place_where_the_move_ends_and_come_from_the_set_up():
    assert exact(straight_on(sky_at(13, 9)).break_off) == ["5/6", "1/6"]
    assert exact(straight_on(sky_at(13.1, 9)).break_off) == ["1/2", "1/2"]
    assert exact(straight_on(sky_at(5, 9, lines=Lines(18, Risks(5, 4)))).break_off) == ["1/3", "2/3"]


def test_d33_it_is_not_offered_to_a_two_seater_or_with_a_short_move_or_without_lines():
    assert not straight_on(sky_at(9, 9, load="camera")).break_off
    assert not straight_on(sky_at(9, 9, lines=None)).break_off
    assert not preview(GAME, sky_at(9, 9).state, Written("1")).break_off


def test_d34_a_wrong_edge_shows_its_odds_and_his_own_needs_no_roll():
    assert exact(straight_on(sky_at(25, 2, 270)).wrong_edge) == ["1/2", "1/4"]
    home = straight_on(sky_at(2, 9, 180))
    assert (home.leaves, home.wrong_edge, home.break_off) == (True, None, None)


def test_d34_the_first_choice_takes_no_roll_while_any_move_needs_none():
    chance, narrow = Random(1), 0
    for _ in range(60):
        state = sky_at(chance.uniform(0, 2), chance.uniform(0, 2), chance.uniform(180, 300)).state
        handling, first = GAME.handling(state, 0), WORDS.ask(state).choices[0]
        rolls = [bool(attempt_of(state, move, False)) for move in GAME.menu(handling).moves]
        narrow += rolls[0] and not all(rolls)
        assert bool(attempt_of(state, GAME.judge(handling, first.action.path), False)) == all(rolls)
        assert (first.action.break_off, bool(first.odds)) == (False, all(rolls))
    assert narrow > 10


@pytest.mark.parametrize("typed", ["1 l45 3 break off", "Break off 1 L45 3", "1 L45 3 break"])
def test_d33_breaking_off_can_be_typed(typed):
    assert WORDS.read(sky_at(9, 9).state, typed) == Fly("1 L45 3", break_off=True)


def test_d36_no_word_of_a_mission_speaks_of_points_or_a_winner():
    told = set()
    for seed in range(12):
        chance, dice = Random(seed), RandomDice(seed)
        state, events = GAME.start(mission("balloon", [BALLOON]), dice)
        while not state.outcome:
            said = [WORDS.ask(state).text, WORDS.standing(state), *WORDS.situation(state)]
            assert not any(word in " ".join(said) for word in ("point", "worth"))
            state, more = GAME.apply(state, chance.choice(GAME.options(state)), dice)
            told |= {type(each).__name__ for each in more if WORDS.tell(each, state)}
            events += more
        debrief = WORDS.debrief(state, events)
        assert (debrief.headline, debrief.tallies) == ("British: task not done", ())
        assert "on points" not in " ".join(debrief.report)
    assert {"BreakOffRoll", "HauledDown"} <= told


def opened(*args):
    return UMPIRE.start(sheet_setup(RULES, mission(*args)), GivenDice([]))[0]


def rule(books, action, *faces):
    return UMPIRE.apply(books, action, GivenDice(faces))[0]


def test_the_sheet_rolls_for_breaking_off_and_silences_a_pilot_who_fails():
    stayed = rule(opened(), Run("break_off", (1,), ENEMY), 3)
    with pytest.raises(BadInput, match="cannot do that"):
        rule(stayed, Run("front", (1, 0), {"inches": 1}))
    gone = rule(rule(stayed, EndTurn()), Run("break_off", (1,), OWN), 2)
    assert desk.debrief(UMPIRE, gone, []).headline == "British: task done"


def test_the_sheet_needs_no_more_about_a_pilot_who_fails_at_a_wrong_edge():
    books = rule(opened(), Run("wrong_edge", (0,), ENEMY), 3)
    assert (books.aircraft[0].fate, books.aircraft[0].own_side) == ("down", False)
    assert UMPIRE.prompt(books) == Outcome("not done", 0)


@pytest.mark.parametrize("closing", [EndTurn(), EndGame()])
def test_the_sheet_does_not_end_until_it_is_told_where_a_pilot_came_down(closing):
    failed = rule(rule(opened(), Run("break_off", (1,), OWN), 1), EndTurn())
    books = rule(rule(failed, Run("front", (0, 1), {"inches": 1}), 5, 5), closing)
    assert isinstance(UMPIRE.prompt(books), Prompt)
    for evasion in (Skip(), EndTurn(), EndGame()):
        with pytest.raises(BadInput, match="Where did he come down"):
            rule(books, evasion)
    books = rule(books, Run("down", (1,), ENEMY))
    assert UMPIRE.prompt(books) == Outcome("done", 1)
    assert desk.debrief(UMPIRE, books, []).report == (
        "Quill came home, with 1 kill.",
        "Vogt is down on the enemy's side of the lines.",
    )


def test_d35_the_sheet_hauls_the_balloon_down():
    books = rule(opened("balloon", [BALLOON]), EndTurn())
    assert books.aircraft[2].fate == "flying"
    assert rule(books, EndTurn()).aircraft[2].fate == "hauled down"
