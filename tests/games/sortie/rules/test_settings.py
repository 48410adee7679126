"""A changed setting reaches the rules, the bots' search, the flight card and the rulebook alike."""

import msgspec
import pytest

from tests.games.sortie.airfield import HOUSE, JET, PISTON, ROTARY, Loaded, Table, plane, setup_of
from wingroot.games.sortie.analysis import way_home
from wingroot.games.sortie.analysis.odds import flak_chance
from wingroot.games.sortie.definition import DEFINITION
from wingroot.games.sortie.model.events import Shot
from wingroot.games.sortie.rules import flying, guns, runway, to_hit
from wingroot.games.sortie.rules.card import EXTREME, HIGH, card_of
from wingroot.games.sortie.rules.game import Sortie
from wingroot.settings.load import read_set, with_changes
from wingroot.settings.rulebook import rulebook


def rules_with(*sets):
    return with_changes(DEFINITION, HOUSE, *map(read_set, sets))


def limits(rules, kind=PISTON):
    return flying.limits(rules, plane(kind)[0], 2)


def apart(rules):
    return Sortie(rules).start(setup_of([PISTON], [PISTON]), Loaded())[0].depots[1].x


def two_levels_up(rules):
    return guns.targets(rules, Table(plane(), plane(side=1, x=520, level=HIGH)).state, 0)


CHANGES = [
    ("card.mph_per_inch=3", "S1", lambda rules: card_of(rules.card, PISTON).per_turn, 120, 81),
    ("card.further_hundred=2", "S4", lambda rules: card_of(rules.card, PISTON).endurance, 14, 22),
    ("flying.least_move=25", "S10", lambda rules: limits(rules).level, (20, 40), (10, 40)),
    ("flying.least_move=75", "S10", lambda rules: runway.approach_of(rules, PISTON).shortest, 20, 30),
    ("flying.hover=5", "S10", lambda rules: limits(rules, ROTARY).level, (1, 20), (5, 20)),
    ("flying.climb_cost=25", "S11", lambda rules: limits(rules).changing, (10, 20), (15, 30)),
    ("flying.climbs.jet=4", "S11", lambda rules: limits(rules, JET).levels, 2, 4),
    ("flying.climbs.rotary=2", "S11", lambda rules: limits(rules, ROTARY).levels, 1, 2),
    ("raid.turns_apart=3", "S16", apart, 240, 360),
    ("guns.range_share=75", "S19", lambda rules: to_hit.gun_range(rules, plane(JET)[0]), 40, 60),
    ("guns.close_share=25", "S19", lambda rules: to_hit.close_range(rules, plane()[0]), 18, 9),
    ("guns.flak=3", "S20", lambda rules: 6 * flak_chance(rules), 1, 3),
    ("guns.turned_back=2", "S20", lambda rules: guns.fit_to_strafe(rules, plane(hits=1)[0]), False, True),
    ("guns.levels=2", "S19", two_levels_up, [], [1]),
]


@pytest.mark.parametrize(("change", "rule", "measure", "usual", "changed"), CHANGES)
def test_a_setting_changes_the_rule_and_its_text(change, rule, measure, usual, changed):
    assert (measure(rules_with()), measure(rules_with(change))) == (usual, changed)
    before = rulebook(DEFINITION, rules_with())
    reworded = [each for each in rulebook(DEFINITION, rules_with(change)) if each not in before]
    assert {(each.id, each.label) for each in reworded} == {(rule, "house")}
    assert any(change.partition("=")[2] in each.text for each in reworded)


def test_a_flight_card_does_not_pass_off_a_changed_climb_as_printed():
    rules = rules_with("flying.climb_cost=25", "flying.climbs.piston=2")
    step = DEFINITION.cards.card(rules, PISTON).handling[0]
    assert (step.label, step.text) == ("house", "25% of a phase's move buys up to 2 levels, in any phase.")


def test_the_way_home_dives_as_steeply_as_the_rules_allow():
    aircraft, place = plane(x=-130, level=EXTREME)
    ways = [
        way_home.next_move(rules, aircraft, place, 0, 1)
        for rules in (rules_with(), rules_with("flying.climbs.piston=4"))
    ]
    assert [way.turns for way in ways] == [2, 1]


@pytest.mark.parametrize(("roll", "hit"), [(50, True), (51, False)])
def test_a_shot_that_was_saved_without_its_result_has_one(roll, hit):
    saved = {"is": "Shot", "aircraft": 0, "target": None, "roll": roll, "needed": 50}
    assert msgspec.convert(saved, Shot).hit is hit
