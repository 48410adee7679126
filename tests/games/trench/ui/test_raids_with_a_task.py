"""What is shown of a raid over the lines, at the table and on the umpire's sheet (T18, T19)."""

from random import Random

import pytest

from wingroot.common.errors import BadInput, Illegal
from wingroot.engine.definition import NoOptions
from wingroot.engine.dice import GivenDice, RandomDice
from wingroot.engine.game import Outcome, Prompt
from wingroot.engine.presenter import Presenter
from wingroot.gamekit.umpire.game import Umpire
from wingroot.gamekit.umpire.model import Run
from wingroot.gamekit.ww1.lines import Lines
from wingroot.games.trench.bots.ace import Ace
from wingroot.games.trench.definition import DEFINITION
from wingroot.games.trench.model.actions import Attack
from wingroot.games.trench.model.setup import Setup
from wingroot.games.trench.rules.game import Trench
from wingroot.games.trench.ui.move_preview import reach
from wingroot.games.trench.umpire.entries import sheet_setup
from wingroot.games.trench.umpire.sheet import UMPIRE_PROCEDURES
from wingroot.settings.load import with_changes

RULES = with_changes(DEFINITION)
GAME, UMPIRE = Trench(RULES), Umpire(UMPIRE_PROCEDURES, RULES)
WORDS = Presenter(DEFINITION.presentation, GAME)
RAID = Setup("Trenches", ("camel",), pilots=("Quill",), lines=Lines(4), task=5)
TARGET = 5


def test_t18_a_wrong_edge_shows_its_odds_and_is_not_suggested_while_home_is_in_reach():
    shown = set()
    for seed in range(8):
        chance, dice = Random(seed), RandomDice(seed)
        state, events = GAME.start(RAID, dice)
        while not state.outcome:
            plans = reach(GAME, state, NoOptions())
            astray = {plan.action: plan for plan in plans if plan.exit == "astray"}
            shown |= {(plan.end.hex.row < 4, plan.marks[-1].odds[0].exact) for plan in astray.values()}
            question = WORDS.ask(state)
            assert question.choices[0].action not in astray or "out of reach" in question.text
            staying = [plan.action for plan in plans if plan.exit != "home"]
            state, more = GAME.apply(state, chance.choice(staying or GAME.options(state)), dice)
            assert not any("its points" in line.text for each in more for line in WORDS.tell(each, state))
            events += more
        debrief = WORDS.debrief(state, events)
        assert (debrief.headline, debrief.tallies) == ("Task not done", ())
    assert shown == {(True, "5/6"), (False, "1/2")}


def run(books, procedure, *faces, **params):
    return UMPIRE.apply(books, Run(procedure, (0,), params), GivenDice(faces))[0]


def test_t19_the_sheet_asks_what_was_destroyed_and_where_he_came_down():
    books = run(UMPIRE.start(sheet_setup(RULES, RAID), GivenDice([]))[0], "bomb", TARGET, count=1)
    with pytest.raises(BadInput, match="What did he destroy"):
        run(books, "home")
    books = run(run(books, "target", target="battery"), "bomb", TARGET, count=1)
    with pytest.raises(Illegal, match="No battery"):
        run(books, "target", target="battery")
    books = run(books, "target", target="machine-gun post")
    assert UMPIRE.prompt(run(books, "home")) == Outcome("done", 1)
    assert run(books, "astray", 3, side="The enemy's side").aircraft[0].status == "down"
    books = run(run(books, "hit", 3, 6, 6), "hit", 3, 6, 6)
    assert isinstance(UMPIRE.prompt(books), Prompt)
    books = run(books, "down", side="The enemy's side")
    sheet = books.aircraft[0]
    assert (sheet.status, sheet.own_side, sheet.destroyed) == ("shot down", False, 5)
    assert UMPIRE.prompt(books) == Outcome("done", 1)


def test_a_hint_does_not_give_the_aces_measure_as_points_of_the_task():
    dice, chance, ace = RandomDice(1), Random(1), Ace(GAME)
    state, _ = GAME.start(RAID, dice)
    while not isinstance(
        action := (options := GAME.options(state))[ace.choose(state, options, chance)], Attack
    ):
        state, _ = GAME.apply(state, action, dice)
    hint = WORDS.advise(state, action)
    assert "better than" in hint
    assert "points better" not in hint
