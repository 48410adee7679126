"""The `tailchase` preset."""

from fractions import Fraction

import pytest
from msgspec.structs import replace

from tests.games.dogfight.sky import GAME, Sky, plane
from wingroot.games.dogfight.analysis.odds import damage_odds
from wingroot.games.dogfight.analysis.paths import nearest_path
from wingroot.games.dogfight.definition import DEFINITION
from wingroot.games.dogfight.model import events as ev
from wingroot.games.dogfight.model.actions import Fire, Hold
from wingroot.games.dogfight.model.state import Tail
from wingroot.games.dogfight.rules.game import Dogfight
from wingroot.games.dogfight.rules.handling import handling_of
from wingroot.games.dogfight.rules.movement import judge
from wingroot.games.dogfight.rules.skill import skill_of
from wingroot.games.dogfight.rules.tailing import tails
from wingroot.settings.load import presets, with_changes

PRESET = presets(DEFINITION)["tailchase"].changes
RULES = with_changes(DEFINITION, PRESET)
CHASE = Dogfight(RULES)


def broken_rule(kind, path, **limits):
    return judge(handling_of(RULES, kind, **limits), path).rule


def test_a1_the_turns_of_a_move_add_up_to_120_degrees_at_most():
    assert broken_rule("camel", "1 L120") == ""
    assert broken_rule("dr1", "1 L90 1 R45") == "A1"
    assert judge(handling_of(GAME.rules, "dr1"), "1 L90 1 R45").verdict == "legal"


@pytest.mark.parametrize(("heading", "damage", "criticals"), [(0, 7, 1), (150, 3, 0), (149, 7, 1)])
def test_a2_a_head_on_shot_does_half(heading, damage, criticals):
    sky = Sky.after_moving(plane("camel", 0, 10, 12), plane("camel", 1, 12, 12, heading), **PRESET)
    sky.do(Fire(1), *[Hold()] * (len(sky.state.aiming) - 1), dice=[5, 4])
    assert (12 - sky[1].structure, len(sky.seen(ev.CriticalHit))) == (damage, criticals)


def test_a2_rear_guns_are_never_halved():
    sky = Sky.after_moving(plane("re8", 0, 12, 12), plane("camel", 1, 11, 12), **PRESET)
    assert sky.do(Fire(1), Hold(), dice=[4])[1].structure == 9


@pytest.mark.parametrize(("head_on", "exact"), [(False, Fraction(1, 3)), (True, Fraction(1, 9))])
def test_a2_the_odds_of_a_critical_hit(head_on, exact):
    assert sum(damage_odds(1, 1, 0, 12, CHASE.firing.burst_rules, head_on)[4:]) == exact


@pytest.mark.parametrize(("x", "heading", "tailed"), [(19, 149, True), (19, 150, False), (19.1, 0, False)])
def test_a3_who_is_tailed(x, heading, tailed):
    sky = Sky(plane("camel", 0, x, 12, heading), plane("dr1", 1, 10, 12, front_bursts=0))
    assert tails(CHASE.firing, sky.state) == ((Tail(0, 1),) if tailed else ())


def test_a3_a_tailed_aircraft_turns_once_and_only_as_far_as_is_cheap():
    assert broken_rule("dr1", "1 L90 2", tailed=True) == ""
    assert {broken_rule("camel", path, tailed=True) for path in ("1 L90 1", "1 L20 1 L20 1")} == {"A3"}


def test_a3_tailing_is_settled_as_a_round_opens_and_binds_the_move():
    sky = Sky.after_moving(plane("camel", 0, 19, 12), plane("dr1", 1, 12, 12), **PRESET).do(Hold())
    assert (sky.seen(ev.Tailed), sky.state.mover) == ([ev.Tailed(0, 1)], 0)
    assert sky.refuses("1 L90 1") == "A3"


@pytest.mark.parametrize(
    ("face", "hit"),
    [(1, "engine"), (2, "engine"), (3, "controls"), (4, "controls"), (5, "pilot"), (6, "pilot")],
)
def test_a4_a_heavy_burst_rolls_for_a_lasting_hit_and_a_repeat_does_nothing(face, hit):
    for before in ((), (hit,)):
        sky = Sky.after_moving(plane("camel", 0, 10, 12), plane("camel", 1, 12, 12), **PRESET)
        sky.state = replace(sky.state, aircraft=(sky[0], replace(sky[1], criticals=before)))
        assert sky.do(Fire(1), dice=[3, 3, face])[1].criticals == (hit,)


def test_a4_what_each_hit_does():
    slow = with_changes(DEFINITION, PRESET, {"aircraft": {"taube": {"move": 3}}})
    assert [handling_of(slow, kind, ("engine",)).move for kind in ("camel", "re8", "taube")] == [4, 3, 3]
    assert broken_rule("dr1", "1 L46 2", criticals=("controls",)) == "A4"
    assert broken_rule("dr1", "1 L45 1 L45 1", criticals=("controls",)) == ""
    assert skill_of(RULES, plane("camel", 0, 1, 1, criticals=("pilot",))[0]) == -2


@pytest.mark.parametrize("kind", RULES.aircraft)
@pytest.mark.parametrize("limits", [{}, {"tailed": True}, {"criticals": ("engine", "controls")}])
def test_menus_and_pointed_moves_keep_within_the_limits(kind, limits):
    handling = handling_of(RULES, kind, **limits)
    pointed = [nearest_path(handling, ahead, 2, 180, 4) for ahead in (-1, 2)]
    paths = [*pointed, *(action.path for action in CHASE.menu(handling).actions)]
    assert {judge(handling, path).verdict for path in paths} == {"legal"}
