"""The chart's numbers are settings: the rules, the odds and the words all follow a change."""

from fractions import Fraction

import pytest
from msgspec.structs import replace

from tests.games.bomber.aboard import OUT, RULES, SOUND, act, both, flying, marked, next_turn, port, with_dice
from wingroot.common.errors import BadInput
from wingroot.engine.dice import GivenDice, RandomDice, Witnessed
from wingroot.gamekit.hexes.flight import Move
from wingroot.games.bomber.analysis import odds
from wingroot.games.bomber.definition import DEFINITION
from wingroot.games.bomber.model.actions import Corkscrew, ManGuns
from wingroot.games.bomber.model.condition import Condition, Man
from wingroot.games.bomber.rules import attacks, crew, mission, rolls, scoring
from wingroot.games.bomber.rules.damage import hits, parts
from wingroot.games.bomber.rules.game import Bomber
from wingroot.games.bomber.rules.handling import handling
from wingroot.games.bomber.ui import board, hints
from wingroot.games.bomber.ui.hit_words import chain_line
from wingroot.games.bomber.umpire.card import Sheet, card
from wingroot.games.bomber.umpire.overrides import condition_after_override
from wingroot.games.bomber.upgrades import UPGRADES
from wingroot.settings.load import load_rules
from wingroot.settings.rulebook import rulebook

SIGHTED = act(flying(row=9), Move("AAA"), 6, 1)
BURNING = port(tank_fire=True)


def changed(*settings):
    return load_rules(DEFINITION, None, settings)


def always(result):
    return [result] * 6


# A setting, a result with its dice, and what it then leaves of a sound bomber.
ON_A_HIT = [
    (f"weapons.gun={always('rear')}", ("weapons", 1, 1), Condition(guns_out=("rear",))),
    (f"weapons.ammunition={always('fire')}", ("weapons", 1, 1), Condition(guns_out=("nose",), fire="new")),
    (f"crew.man={always('observer')}", ("crew", 1, 1, 1), SOUND.with_man(2, hits=2)),
    ("crew.wound_dice=1", ("crew", 1, 4), SOUND.with_man(0, hits=4)),
    (f"controls.fails={always('flaps')}", ("controls", 1), both(flap=2)),
    ("oxygen.hit_on=4", ("oxygen", 3), SOUND),
    ("oxygen.fire_on=5", ("oxygen", 3, 5), Condition(oxygen=2, fire="new")),
    ("oxygen.hits=4", ("oxygen", 3, 6), Condition(oxygen=4, fire="new")),
    ("bomb_bay.explodes_on=6", ("bombs", 5), SOUND),
    ("structure.root_hits=1", ("wing-root",), replace(port(root=1), destroyed="wing")),
    ("structure.waist_hits=1", ("structural",), Condition(waist=1, destroyed="waist")),
    (f"elevator.hit={always('port')}", ("elevator", 6), port(elevator_out=True)),
    ("rudder.hit_on=2", ("rudder", 2), Condition(rudder=1)),
    ("rudder.hits=3", ("controls", 4), Condition(rudder=3)),
    ("flaps.hit_on=2", ("flaps", 2), port(flap=1)),
    ("flaps.hits=3", ("controls", 3), both(flap=3)),
    (f"engine.hit={always('hit')}", ("engine", 1), port(engine=1)),
    (f"engine.oil_pan={always('leak')}", ("engine", 6, 1, 2), port(oil=2)),
    ("engine.hits=3", ("controls", 6), both(engine=3)),
    ("engine_fire.out_up_to=5", ("engine", 5, 5), port(extinguishers=1)),
    ("tank.leak_on=2", ("fuel", 2), port(leaks=1)),
    ("tank.fire_on=6", ("fuel", 5), port(leaks=1)),
    ("tank_fire.out_up_to=2", ("fuel", 5, 2), port(leaks=1)),
    ("tank_fire.spreads_on=4", ("fuel", 5, 4), port(tank_fire=True, wing_fires=1)),
    ("tank_fire.explodes_on=7", ("fuel", 5, 6), port(tank_fire=True, wing_fires=1)),
    ("cables.hits=1", ("cables",), replace(both(elevator_out=True), cables=1, rudder=2)),
]


def level_changes(rules):
    return {each.levels for each in Bomber(rules).options(flying()) if isinstance(each, Move)}


def sides_for_flak_hits(rules):
    dice = Witnessed(RandomDice(1))
    rolls.bursts(rules, 1, dice)
    return dice.rolls[0].sides


def sides_for_fighter_hits(rules):
    dice = Witnessed(RandomDice(1))
    attacks.fighter_pass(rules, SOUND, "front", ManGuns(()), 0, dice)
    return dice.rolls[0].sides


def briefing(rules):
    return rolls.briefing(rules, GivenDice([1] * 22))


def after_corkscrew(rules):
    return Bomber(rules).apply(SIGHTED, Corkscrew(), GivenDice([1, 3, 4] * 2))


def pilotless_ending(rules):
    state = flying(Condition((OUT,) * 3), facing=3)
    return Bomber(rules).apply(state, Move("AAAA", -1), GivenDice([6] * 3))[0].ending


# A setting, something that depends on it, and its value then.
ELSEWHERE = [
    ("crew.hits=8", lambda rules: crew.is_fit(rules, Man(7)), True),
    ("oxygen.pass_out_on=5", lambda rules: crew.fit(rules, after_turn(rules, oxygen=2)), (1,)),
    ("cabin_fire.out_up_to=3", lambda rules: odds.put_out(rules, 1), Fraction(1, 2)),
    ("structure.tail_hits=2", lambda rules: parts.broken(rules, Condition(tail=2)), "tail"),
    ("elevator.climb_factor=3", lambda rules: handling(rules, both(elevator_out=True)).climb, 18),
    ("rudder.turn=1", lambda rules: handling(rules, Condition(rudder=2)).turn, 4),
    ("rudder.slip=5", lambda rules: handling(rules, Condition(rudder=2)).slip, 7),
    ("flaps.cost=1", lambda rules: handling(rules, both(flap=2)).turn, 5),
    ("engine.speed_on_one=5", lambda rules: handling(rules, port(engine=2)).fastest, 5),
    ("engine.glide=1", lambda rules: handling(rules, both(engine=2)).must_dive, 1),
    ("engine_fire.extinguishers=3", parts.undamaged, both(extinguishers=3)),
    ("tank.per_leak=0", lambda rules: marked("fuel", 2, on=port(leaks=1), rules=rules), port(leaks=1)),
    ("tank_fire.dive=2", lambda rules: odds.tank_fire(rules, -1)[0], Fraction(1, 2)),
    ("tank_fire.climb=2", lambda rules: odds.tank_fire(rules, 1)[1], Fraction(1, 2)),
    ("tank_fire.wing_hits=3", lambda rules: parts.wing_fire_hits(rules, port(wing_fires=2).wings[0]), 6),
    ("aircraft.fuel_per_leak=3", lambda rules: mission.fuel_after(rules, port(leaks=2), 0), 7),
    ("aircraft.pilotless_dive=2", lambda rules: handling(rules, Condition((OUT,) * 3)).must_dive, 2),
    (
        "flak.row_offset=3",
        lambda rules: briefing(rules).batteries[-1].row,
        5,
    ),
    ("flak.hit_die=6", sides_for_flak_hits, 6),
    ("fighter.hit_die=3", sides_for_fighter_hits, 3),
    ("escape.lowest_jump=3", lambda rules: mission.can_jump(rules, flying(level=2)), False),
    ("oxygen.low_up_to=3", lambda rules: mission.is_low(rules, 3), True),
    ("hexes.ceiling=5", level_changes, {0, -1, -2}),
    ("hexes.steepest=1", level_changes, {1, 0, -1}),
    (
        "hexes.late_percent=30",
        lambda rules: scoring.outcome(rules, flying(bombs="hit", ending="astray")).score,
        3 - 2,
    ),
    ("targets.factory.name=mill", lambda rules: briefing(rules).targets[-1].name, "mill"),
    ("targets.factory.column=5", lambda rules: briefing(rules).targets[-1].hex, (6, 22)),
    ("targets.factory.column_dice=0", lambda rules: briefing(rules).targets[-1].hex, (3, 22)),
    ("targets.factory.worth_dice=0", lambda rules: briefing(rules).targets[-1].worth, 10),
    ("fighter.hit_dice=1", lambda rules: odds.mean_fighter_hits(rules, 0), 3.5),
    ("corkscrew.allowed=false", lambda rules: mission.can_corkscrew(rules, SIGHTED), False),
    ("corkscrew.fuel=2", lambda rules: mission.fuel(rules, after_corkscrew(rules)[0]), 10),
    ("corkscrew.hits=2", lambda rules: len(after_corkscrew(rules)[1][1:]), 2),
    ("astray.home_on=6", odds.home_from_astray, Fraction(1, 6)),
    ("astray.needs_pilot=false", pilotless_ending, "home"),
    ("score.late=-5", lambda rules: scoring.outcome(rules, flying(ending="astray")).score, -5),
]
SETTINGS = [case[0] for case in ON_A_HIT + ELSEWHERE]


def after_turn(rules, **marks):
    return next_turn(Condition(**marks), 5, 4, 5, rules=rules)


@pytest.mark.parametrize(("setting", "hit", "after"), ON_A_HIT)
def test_a_hit_follows_the_settings(setting, hit, after):
    assert marked(*hit, rules=changed(setting)) == after


@pytest.mark.parametrize(("setting", "measure", "value"), ELSEWHERE)
def test_the_other_rules_follow_the_settings(setting, measure, value):
    assert measure(changed(setting)) == value != measure(RULES)


def test_every_setting_that_old_saves_lack_is_tried_here():
    assert {setting.partition("=")[0] for setting in SETTINGS} | {"leaks_by_wing"} == set(UPGRADES[0].added)


@pytest.mark.parametrize("setting", SETTINGS)
def test_the_rulebook_rewords_a_changed_rule_and_no_longer_calls_it_the_authors(setting):
    usual = rulebook(DEFINITION, RULES)
    now = rulebook(DEFINITION, changed(setting))
    # A rule that is switched off is left out.
    reworded = [each for each in now if each not in usual] or [each for each in usual if each not in now]
    assert {each.label for each in reworded} == {"house"}


def test_the_log_the_board_and_the_umpires_card_count_the_boxes_in_force():
    rules = changed("structure.waist_hits=8", "crew.hits=9")
    struck = with_dice(lambda dice: hits.by_result(rules, SOUND, "structural", "waist", None, 0, dice), ())
    assert "Hit 1 of 8" in chain_line(rules, struck.hit).text
    captions = board.captions(Bomber(rules), flying())
    assert (captions.parts[0].most, captions.crew[0].boxes) == (8, 9)
    assert card(rules, Sheet("A", SOUND)).tracks[0].of == 9


def test_an_umpire_can_mark_as_many_boxes_as_are_in_force_and_no_more():
    rules = changed("structure.waist_hits=8")
    after = [condition_after_override(rules, SOUND, Condition(waist=count)) for count in (7, 8)]
    assert [each.destroyed for each in after] == [None, "waist"]
    for count in (-1, 9):
        with pytest.raises(BadInput, match="Waist hits must be a whole number from 0 to 8"):
            condition_after_override(rules, SOUND, Condition(waist=count))


def test_a_hint_calls_a_dive_safe_only_if_the_tank_cannot_explode_in_it():
    def hint(rules):
        return hints.advise(Bomber(rules), flying(BURNING), Move("AAAA", -1))

    assert "cannot explode" in hint(RULES)
    assert "cannot explode" not in hint(changed("tank_fire.explodes_on=5"))


def test_she_glides_at_her_full_rate_even_where_a_pilot_may_not_dive_so_steeply():
    options = Bomber(changed("hexes.steepest=1")).options(flying(both(engine=2)))
    assert {each.levels for each in options if isinstance(each, Move)} == {-2}


@pytest.mark.parametrize(
    ("setting", "why"),
    [
        ("tank.leak_on=6", "higher roll than a fire"),
        ("tank_fire.out_up_to=5", "must die down on a lower roll"),
        ("tank_fire.spreads_on=7", "to spread than to explode"),
        ("flak.row_offset=19", "too large for the map"),
        ("raid.rows=21", "too few rows to hold the factory"),
        ("targets.dock.column=8", "dock could be off the side"),
        ("hexes.ceiling=4", "above the ceiling"),
    ],
)
def test_numbers_that_contradict_each_other_are_refused(setting, why):
    with pytest.raises(BadInput, match=why):
        changed(setting)


def test_the_keys_of_the_one_target_now_set_the_factory():
    factory = changed("raid.target_row=20", "score.target=15").targets["factory"]
    assert (factory.row, factory.worth) == (20, 15)
