"""A changed setting reaches the rules, the odds, the bots' moves, the wording and the umpire alike."""

from fractions import Fraction
from random import Random

import pytest
from icepool import d6

from tests.games.dogfight.sky import Sky, plane
from wingroot.common.errors import BadInput
from wingroot.games.dogfight.analysis.paths import nearest_path
from wingroot.games.dogfight.analysis.sights import sight
from wingroot.games.dogfight.definition import DEFINITION
from wingroot.games.dogfight.model.actions import Fire
from wingroot.games.dogfight.model.events import NewRound, Shot
from wingroot.games.dogfight.rules.game import Dogfight
from wingroot.games.dogfight.rules.handling import handling_of
from wingroot.games.dogfight.ui import board
from wingroot.games.dogfight.ui.commands import SHOT, ShotParams
from wingroot.games.dogfight.umpire.card import card
from wingroot.games.dogfight.umpire.entries import enlist
from wingroot.settings.load import with_changes

STIFF = {"least_leg": 2, "least_turn": 40}
SKILLED = {"starting": 1, "per_kill": 2}


def chase(kills=0, **changes):
    firer, target = plane("camel", 0, 10, 12, kills=kills), plane("spad", 1, 13, 12, structure=50)
    return Sky.after_moving(firer, target, **changes)


def test_d7_d8_the_least_leg_and_turn_are_settings():
    sky = Sky(plane("camel", 0, 10, 12), plane("dr1", 1, 30, 12), moves=STIFF)
    assert [sky.refuses(path) for path in ("1 R45 3", "2 R45 1 R45", "2 R39 2")] == ["D7", "D7", "D8"]
    assert sky.do("2 R40 2").state.places[0].heading == 40


@pytest.mark.parametrize("key", ["dr1", "re8", "se5a"])
def test_menus_and_found_paths_keep_to_the_least_leg_and_turn(key):
    game, chance = Dogfight(with_changes(DEFINITION, {"moves": STIFF})), Random(key)
    handling = handling_of(game.rules, key)
    paths = [action.path for action in game.menu(handling).actions]
    paths += [nearest_path(handling, chance.uniform(0, 7), chance.uniform(-2, 2), 10, 1) for _ in range(20)]
    moves = [game.judge(handling, path) for path in paths]
    assert {move.verdict for move in moves} == {"legal"}
    assert not all(move.straight for move in moves)


def test_a_least_leg_that_some_aircraft_cannot_fly_is_refused():
    with pytest.raises(BadInput, match="Taube moves only 2″"):
        with_changes(DEFINITION, {"moves": {"least_leg": 3}, "aircraft": {"taube": {"move": 2}}})


@pytest.mark.parametrize(("highest", "jammed"), [(0, [False, False]), (1, [True, False]), (2, [True, True])])
def test_d15_the_rolls_that_jam_are_a_setting(highest, jammed):
    [shot] = chase(guns={"jams_up_to": highest}).do(Fire(1), dice=[1, 2]).seen(Shot)
    assert [gun.jammed for gun in shot.burst.guns] == jammed


@pytest.mark.parametrize("on_reroll", [False, True])
@pytest.mark.parametrize("highest", [0, 3])
def test_the_odds_follow_the_rolls_that_jam(highest, on_reroll):
    rules = with_changes(DEFINITION, {"guns": {"jams_up_to": highest}, "jam_on_reroll": on_reroll})
    # A total's remainder after its sixes is its last die.
    gun = d6.explode(depth=11).map(
        lambda total: 0 if (total % 6 if on_reroll else total) <= highest else total
    )
    odds = SHOT.odds(rules, ShotParams(range=2, guns=2, structure=9)).data
    assert float(Fraction(odds["kill"])) == pytest.approx(float((2 @ gun).probability(">=", 11)))


def test_d18_skill_is_a_setting_for_damage_order_and_captions():
    sky = chase(kills=2, skill=SKILLED)
    assert [each.skill for each in board.captions(sky.game, sky.state).pilots] == [5, 1]
    sky.do(Fire(1), dice=[4, 4])
    assert sky[1].structure == 50 - (4 + 4 - 3 + 5)
    assert {each.aircraft: each.skill for each in sky.seen(NewRound)[0].order} == {0: 5, 1: 1}


def test_the_odds_and_the_umpires_card_follow_the_skill():
    skilled, plain = chase(kills=2, skill=SKILLED), chase(kills=5)
    assert sight(skilled.game, skilled.state, 0, "front", 1) == sight(plain.game, plain.state, 0, "front", 1)
    rules = skilled.game.rules
    assert "skill 1" in card(rules, enlist(rules, "camel", "Red")).facts[0]
