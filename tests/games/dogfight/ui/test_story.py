"""The log's words and the combat report are true to the game."""

import pytest
from msgspec import json
from msgspec.structs import replace

from tests.games import common
from wingroot.engine.match import Match
from wingroot.engine.presenter import Debrief
from wingroot.engine.record import debrief_of
from wingroot.games.dogfight.definition import DEFINITION
from wingroot.games.dogfight.model import events as ev
from wingroot.games.dogfight.model.state import Place
from wingroot.settings.load import presets

CHASE = presets(DEFINITION)["tailchase"].changes
DUEL = common.match_of("dogfight", "duel", changes=CHASE)
LAST = common.played(DUEL, 1)[-1].state
FRESH = common.played(DUEL, 1)[0].state


def told(event, camel, triplane):
    state = replace(FRESH, places=(Place(*camel), Place(*triplane)), moved=1)
    [line] = DUEL.presenter.tell(event, state)
    return line


@pytest.mark.parametrize(
    ("triplane", "words"),
    [
        ((11, 7, 270), "and gets in behind the DR1"),
        ((11, 7, 90), "to meet the DR1 head-on"),
        ((11, 7, 20), "lining up on the DR1"),
        ((11, 14, 270), "with the DR1 following"),
        ((16, 9, 180), "across the DR1's nose"),
    ],
)
def test_a_move_is_told_by_where_it_leaves_the_aircraft(triplane, words):
    flew = ev.Flew(0, Place(10, 11, 0), (ev.Leg(1), ev.Leg(3, -90), ev.Leg(1)))
    line = told(flew, (11, 10, 270), triplane)
    assert line.text == f"The Camel turns hard left, {words}."
    assert line.detail == "1 L90 1: 1 straight + 3 turn + 1 straight = 5 (D7)."


def shot(damage, before_head_on=None):
    guns = (ev.Gun((5,), False), ev.Gun((4,), False))
    return ev.Shot(0, "front", 1, 9, ev.Burst(guns, 2, 0, damage, before_head_on))


def test_a_stored_shot_with_no_aspect_is_told_from_the_positions_with_its_sum_in_the_detail():
    line = told(shot(7), (10, 10, 0), (12, 10, 0))
    assert "the DR1 from behind at close range: 7 damage" in line.text
    assert line.detail == "5 and 4, less range 2 = 7 (D16)."
    line = told(shot(3, before_head_on=7), (10, 10, 0), (12, 10, 180))
    assert "the DR1 head-on at close range: 3 damage" in line.text
    assert line.detail == "5 and 4, less range 2 = 7, cut to 3 head-on (A2)."


def test_luck_expects_only_half_of_a_head_on_shot():
    over = replace(FRESH, outcome=LAST.outcome, ending="round limit")
    assert DUEL.presenter.debrief(over, [shot(3)]).luck[0].startswith("British: unlucky")
    assert DUEL.presenter.debrief(over, [shot(3, 7)]).luck[0].startswith("British: about par")


def test_a_debrief_stored_without_a_report_still_opens():
    stored = b'{"headline": "Honours even", "reason": "Time.", "tallies": [], "luck": []}'
    assert json.decode(stored, type=Debrief).report == ()


@pytest.mark.parametrize("changes", [{}, CHASE], ids=["printed", "tailchase"])
@pytest.mark.parametrize("scenario", [key for game, key in common.SCENARIOS if game == "dogfight"])
def test_a_report_has_three_to_six_sentences_and_tells_of_every_bombing(scenario, changes):
    match = common.match_of("dogfight", scenario, changes=changes)
    for seed in range(4):
        steps = common.played(match, seed)
        report = debrief_of(match.presenter, steps).report
        assert 3 <= len(report) <= 6
        assert all(each[0].isupper() and each.endswith(".") and ",." not in each for each in report)
        bombed = any(target.bombed for target in steps[-1].state.targets)
        assert ("bombs on the target" in " ".join(report)) == bombed


def test_aircraft_that_are_all_due_late_are_reported_as_meeting_at_the_start():
    sides = tuple(replace(side, pilots=(replace(side.pilots[0], arrives=3),)) for side in DUEL.setup.sides)
    match = Match(DEFINITION, DUEL.rules, replace(DUEL.setup, sides=sides), DUEL.seats)
    opening = debrief_of(match.presenter, common.played(match, 1)).report[0]
    assert opening.startswith("The Camel ")
    assert opening.endswith(" the DR1.")
