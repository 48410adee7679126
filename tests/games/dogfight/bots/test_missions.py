"""How the bots fly where there are lines and a task."""

from random import Random

import pytest
from msgspec.structs import replace

from tests.games.dogfight.sky import GAME, RULES, Sky, plane
from wingroot.gamekit.ww1.lines import Lines
from wingroot.games.dogfight.bots import BOTS
from wingroot.games.dogfight.model.actions import Fire
from wingroot.games.dogfight.model.setup import Task
from wingroot.games.dogfight.ui.hints import advise
from wingroot.games.dogfight.ui.prompts import ask

HALF = RULES.aircraft["camel"].structure // 2
PATROL = Task("patrol", 0)


@pytest.fixture(scope="module", params=["veteran", "ace"])
def choice(request):
    bot = BOTS[request.param](GAME)

    def choose(sky, task=PATROL):
        sky.state = replace(sky.state, table=replace(sky.state.table, lines=Lines(18), task=task))
        options = GAME.options(sky.state)
        return options[bot.choose(sky.state, options, Random(0))]

    return choose


@pytest.mark.parametrize(
    ("mine", "enemy", "breaks_off"),
    [
        ({"structure": HALF}, plane("dr1", 1, 22, 12, 180), True),
        ({"structure": HALF + 1}, plane("dr1", 1, 22, 12, 180), False),
        ({"structure": HALF}, plane("dr1", 1, 22.1, 12, 180), False),
        ({"structure": HALF}, plane("re8", 1, 22, 12, 180, load="bombed"), False),
        ({"front_bursts": 0}, plane("dr1", 1, 34, 12, 180), True),
    ],
)
def test_he_breaks_off_when_unarmed_or_hurt_with_a_scout_near(choice, mine, enemy, breaks_off):
    assert choice(Sky(plane("camel", 0, 10, 12, **mine), enemy)).break_off is breaks_off


def test_a_hurt_pilot_who_moves_last_fights_on(choice):
    sky = Sky(plane("dr1", 1, 22, 12, 180), plane("camel", 0, 10, 12, structure=1))
    assert not choice(sky.do(str(RULES.aircraft["dr1"].move))).break_off


def test_he_breaks_off_from_his_own_side_if_he_can_reach_it(choice):
    sky = Sky(plane("camel", 0, 19, 12, 90, front_bursts=0), plane("dr1", 1, 33, 12, 180))
    assert sky.do(choice(sky), dice=[2])[0].fate == "withdrawn"


def test_he_takes_his_own_edge_rather_than_roll(choice):
    sky = Sky(plane("camel", 0, 2, 12, 180, front_bursts=0), plane("dr1", 1, 9, 12, 180))
    assert (sky.do(choice(sky))[0].fate, sky.rolls) == ("withdrawn", [])


@pytest.mark.parametrize(("load", "target"), [("bombs", 2), ("bombed", 1)])
def test_a_defender_fires_at_the_two_seater_only_while_the_task_hangs_on_it(choice, load, target):
    sky = Sky.after_moving(
        plane("dr1", 1, 20, 12, 180),
        plane("camel", 0, 17, 11, 180, structure=6),
        plane("re8", 0, 17, 13, 180, structure=6, load=load, rear_bursts=0),
        targets=[(30, 3)],
    )
    assert choice(sky, Task("bomb", 0)) == Fire(target)


@pytest.mark.parametrize(
    ("mine", "reason"), [({"front_bursts": 0}, "ammunition is gone"), ({"structure": HALF}, "badly hurt")]
)
def test_the_first_choice_and_the_hint_are_to_break_off_when_he_would(choice, mine, reason):
    sky = Sky(plane("camel", 0, 10, 12, **mine), plane("dr1", 1, 22, 12, 180), in_round=2)
    action, question = choice(sky), ask(GAME, sky.state)
    assert question.choices[0].action.break_off
    assert reason in question.text
    assert reason in advise(GAME, sky.state, action)
