"""The umpire's desk, and that it gives what the game gives for the same dice."""

from random import Random

import pytest

from tests.games.trench.line import BAY, BLANK, GAME, JAM, LEVEL, POST, RULES, begun, over, placed, sheet
from wingroot.common.errors import BadInput, Illegal
from wingroot.engine.dice import GivenDice, NeedRoll, RandomDice
from wingroot.engine.umpire import Entry, Setup
from wingroot.gamekit.umpire.game import Umpire
from wingroot.gamekit.umpire.model import Run
from wingroot.gamekit.umpire.presenter import odds
from wingroot.games.trench.definition import DEFINITION
from wingroot.games.trench.model.actions import Attack
from wingroot.games.trench.model.events import Finished, Hit, Unjammed
from wingroot.games.trench.rules.condition import can_clear, is_armed, is_down
from wingroot.games.trench.ui import log
from wingroot.games.trench.umpire.sheet import UMPIRE_PROCEDURES
from wingroot.settings.load import with_changes

SHIPPED = with_changes(DEFINITION, {"observer_strafes": True})
UMPIRE = Umpire(UMPIRE_PROCEDURES, RULES)


def table(kind="camel"):
    return UMPIRE.start(Setup("Test", (Entry(RULES.aircraft[kind].called, kind),)), GivenDice([]))[0]


def run(books, procedure, *faces, **params):
    dice = GivenDice(faces)
    books, _ = UMPIRE.apply(books, Run(procedure, (0,), params), dice)
    assert dice.left == 0
    return books


def card(books):
    return UMPIRE_PROCEDURES.card(RULES, books.aircraft[0])


@pytest.mark.parametrize("kind", ["camel", "se5a", "re8"])
def test_for_the_same_dice_the_desk_marks_and_tells_what_the_game_does(kind):
    seen = set()
    for seed in range(60):
        chance, books, condition = Random(seed), table(kind), sheet(begun(kind))
        ours, theirs = RandomDice(seed), RandomDice(seed)
        while not is_down(RULES, condition):
            marks = {"guns": condition.guns, "bombs": condition.bombs}
            if can_clear(RULES, condition):
                state, action = placed(begun(kind), **marks, damage=condition.damage), LEVEL
                ruling = Run("clear", (0,))
            elif is_armed(condition):
                target = chance.choice([BAY, POST])
                state = over(target, begun(kind), **marks)
                state = placed(state, damage=condition.damage)
                action = chance.choice([each for each in GAME.options(state) if isinstance(each, Attack)])
                params = {"count": action.count, "post": target == POST}
                ruling = Run("strafe" if action.weapon == "guns" else "bomb", (0,), params)
            else:
                break
            state, events = GAME.apply(state, action, theirs)
            books, said = UMPIRE.apply(books, ruling, ours)
            condition = sheet(state)
            assert books.aircraft[0].condition(RULES) == condition
            told = [each for each in events if isinstance(each, Hit | Unjammed | Finished)]
            words = [log.tell(GAME, each, state)[0].text for each in told]
            assert [each.line.text for each in said][ruling.procedure != "clear" :] == words
            seen |= {type(each) for each in told}
    assert seen == {Hit, Unjammed, Finished}


def test_t6_the_ask_for_attack_dice_names_each_face_and_the_ask_for_damage_does_not():
    with pytest.raises(NeedRoll) as ask:
        run(table(), "bomb", count=3)
    assert ask.value.count == 3
    assert ask.value.names == ["1: D", "2: D", "3: A/J", "4: Blank", "5: Target", "6: Target"]
    with pytest.raises(NeedRoll) as ask:
        run(table(), "bomb", 1, count=1)
    assert not ask.value.names


def test_t10_a_jammed_gun_cannot_fire_until_it_is_cleared():
    jammed = run(table(), "strafe", JAM, BLANK, count=2)
    assert card(jammed).alarms == ("Gun 1 is jammed (T10)",)
    with pytest.raises(Illegal, match="1 forward gun ready"):
        run(jammed, "strafe", count=2)
    assert card(run(jammed, "clear", 6)).alarms == ()


def test_t11_the_card_shows_present_handling_and_an_aircraft_that_is_down_does_nothing():
    hurt = run(table(), "hit", 3, 5, 5, post=True)
    assert "no slips" in card(hurt).facts[0]
    down = run(hurt, "hit", 3, 6, 6)
    assert card(down).stamp == "Shot down"
    with pytest.raises(BadInput, match="cannot do that"):
        run(down, "strafe", count=1)


def test_t7_the_odds_of_an_attack_are_the_sheets():
    destroyed, lost = odds(UMPIRE, table(), Run("bomb", (0,), {"count": 2}))
    assert destroyed.exact == "5/9"
    assert 0 < lost.share < odds(UMPIRE, table(), Run("bomb", (0,), {"count": 2, "post": True}))[1].share


@pytest.mark.parametrize(
    ("ruling", "faces", "told"),
    [
        (Run("posts", (0,), {"count": 2}), [4, 5, 3, 1, 1], "2 posts fire on RE8, needing 5 or more: 1 hit"),
        (Run("scout", (0,)), [6, 5, 3, 1, 1, 3, 2, 2], "Hit in the fuselage for 4: damage 6"),
        (Run("shoot", (0,), {"count": 1}), [5], "It goes down, for 1 point"),
        (Run("observer", (0,), {"forward": 1}), [4, 5], "1 forward gun and the observer's gun"),
        (Run("arrival", ()), [4, 2, 3], "comes in, at column 6, row 9"),
    ],
)
def test_t12_t15_t16_t17_the_desk_rolls_for_the_enemy_and_the_observer(ruling, faces, told):
    umpire = Umpire(UMPIRE_PROCEDURES, SHIPPED)
    books, _ = umpire.start(Setup("Test", (Entry("RE8", "re8"),)), GivenDice([]))
    _, said = umpire.apply(books, ruling, GivenDice(faces))
    assert any(told in each.line.text for each in said)
