"""From a real aircraft to the table's figures, and the rules' labels (S1 to S6)."""

import msgspec
import pytest

from tests.games.sortie.airfield import RULES, SUPERSONIC, Table, plane
from wingroot.games.sortie.definition import DEFINITION
from wingroot.games.sortie.model.actions import FlyOn, Move
from wingroot.games.sortie.model.aircraft import Kind
from wingroot.games.sortie.rules.card import EXTREME, LEVELS, card_of
from wingroot.settings.rulebook import rulebook, switches

LABELS = "PR P PR PR PR H PR R PR PH PR PRH PR PRH P H H H H H H H"


def card(mph=200, miles=500):
    return card_of(RULES.card, Kind("Trial", "jet", mph, miles))


def kind(klass, **more):
    return msgspec.convert({"name": "Trial", "class": klass, "max_mph": 9, "range_miles": 9} | more, Kind)


def test_s1_s3_the_sheets_200_mph_aircraft_moves_103_a_turn_and_34_a_phase_and_needs_34_of_runway():
    assert (card(200).per_turn, card(200).per_phase, card(200).runway) == (103, 34, 34)


@pytest.mark.parametrize(
    ("mph", "inches"), [(1, (3, 1)), (201, (103, 34)), (203.9, (104, 34)), (204, (105, 35))]
)
def test_s1_both_steps_round_down(mph, inches):
    assert (card(mph).per_turn, card(mph).per_phase) == inches


@pytest.mark.parametrize(("mph", "inches"), [(719, (362, 120)), (720, (363, 121)), (1500, (363, 121))])
def test_s2_a_ground_attack_turn_is_363_and_121_a_phase_at_most(mph, inches):
    assert (card(mph).attack_per_turn, card(mph).attack_per_phase) == inches


@pytest.mark.parametrize(("attack", "most"), [(True, 121), (False, 200)])
def test_s2_only_a_ground_attack_turn_slows_a_supersonic_jet(attack, most):
    table = Table.declaring(plane(SUPERSONIC)).do(FlyOn(attack))
    assert table.allows(Move(0, most))
    assert not table.allows(Move(0, most + 0.01))


def test_s3_no_runway_is_longer_than_84():
    assert [card(mph).runway for mph in (497, 498, 504, 2000)] == [83, 84, 84, 84]


def test_s4_endurance_is_two_turns_then_four_for_the_first_whole_hundred_and_one_for_each_further():
    assert [card(miles=miles).endurance for miles in (0, 99, 100, 199, 200, 500)] == [2, 2, 6, 6, 7, 10]


@pytest.mark.parametrize(("fuel", "status"), [(1, "crashed"), (2, "flying")])
def test_s4_an_aircraft_still_up_at_the_end_of_its_last_turn_crashes(fuel, status):
    table = Table(plane(fuel=fuel), phase=1).straight_on(2)
    assert table.statuses == ["flying"]
    assert table.straight_on(1).statuses == [status]


def test_s5_there_are_five_classes():
    classes = ["airship", "rotary", "piston", "jet", "rocket"]
    assert [kind(each).klass for each in classes] == classes
    with pytest.raises(msgspec.ValidationError):
        kind("glider")


def test_s5_only_a_jet_or_piston_type_takes_the_vstol_mark():
    assert all(kind(each, vstol=True).nimble and not kind(each).nimble for each in ("jet", "piston"))
    for other in ("airship", "rotary", "rocket"):
        with pytest.raises(msgspec.ValidationError):
            kind(other, vstol=True)


def test_s6_there_are_seven_levels_and_none_above_extreme():
    assert LEVELS == ("Ground", "NOE", "Low", "Medium", "High", "Very high", "Extreme")
    assert Table(plane(level=EXTREME - 1)).allows(Move(0, 20, 1))
    assert Table(plane(level=EXTREME)).refuses(Move(0, 20, 1)) == "S6"


def test_each_rule_is_labelled_printed_reading_or_house_as_its_source_warrants():
    found = {}
    for clause in rulebook(DEFINITION, RULES):
        found.setdefault(clause.id, set()).add(clause.label[0].upper())
    assert found == {f"S{number}": set(each) for number, each in enumerate(LABELS.split(), 1)}


def test_both_switches_are_off_as_shipped():
    usual = {switch.key: switch.usual for switch in switches(DEFINITION)}
    assert usual == {"jet_climb_per_phase": False, "straight_only_on_takeoff": False}
