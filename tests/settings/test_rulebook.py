"""The rulebook states the numbers in force, and never passes off a user's as the author's."""

import pytest

from wingroot.campaigns.registry import load_game
from wingroot.settings.load import load_rules, with_changes
from wingroot.settings.rulebook import rulebook, switches

DEFINITION = load_game("dogfight")
SHIPPED = rulebook(DEFINITION, load_rules(DEFINITION))


def changed(rules):
    return [clause for clause in rulebook(DEFINITION, rules) if clause not in SHIPPED]


@pytest.mark.parametrize(
    ("setting", "rule", "words"),
    [
        ("guns.bursts=12", "D13", "12 bursts"),
        ("guns.front_arc=45", "D11", "45°"),
        ("guns.rear_arc=60", "D11", "60°"),
        ("guns.ace_kills=3", "D18", "3 kills"),
        ("aircraft.pup.structure=14", "Aircraft", "Sopwith Pup: structure 14"),
        ("aircraft.pup.over_180=4", "Aircraft", "4 beyond"),
    ],
)
def test_a_changed_printed_number_is_relabelled_house(setting, rule, words):
    (clause,) = changed(load_rules(DEFINITION, sets=[setting]))
    assert (clause.id, clause.label) == (rule, "house")
    assert words in clause.text


def test_a_new_aircraft_is_house():
    row = {"name": "Kite", "structure": 3, "move": 3, "to_45": 1, "to_90": 2, "to_180": "n/a", "front": 1}
    (clause,) = changed(with_changes(DEFINITION, {"aircraft": {"kite": row}}))
    assert (clause.label, clause.text[:5]) == ("house", "Kite:")


@pytest.mark.parametrize(("switch", "rule"), [("jam_on_reroll", "D15"), ("modifiers_per_gun", "D16")])
def test_a_switch_gives_the_other_reading(switch, rule):
    (clause,) = changed(with_changes(DEFINITION, {switch: True}))
    assert (clause.id, clause.label) == (rule, "reading")
    assert "You chose this reading" in clause.text
    assert switch not in clause.text


def test_an_optional_house_rule_is_never_called_a_reading():
    trench = load_game("trench")
    assert [(each.id, each.label) for each in switches(trench)] == [("T17", "house")]
    clauses = rulebook(trench, with_changes(trench, {"observer_strafes": True}))
    assert next(each for each in clauses if each.id == "T17").text.endswith("(You chose this rule.)")


def test_a_changed_table_is_shown_and_relabelled_house():
    definition = load_game("patrol")
    usual = rulebook(definition, load_rules(definition))
    mine = rulebook(definition, load_rules(definition, sets=["bight.archie=[0,0,0,0,0,9]"]))
    (clause,) = [each for each in mine if each not in usual]
    assert (clause.id, clause.label) == ("P19", "house")
    assert "on 1 to 5, none; on 6, 9" in clause.text
