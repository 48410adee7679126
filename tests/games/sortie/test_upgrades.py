"""Sorties that were begun with two depots."""

import json

import pytest
from msgspec.structs import replace

from tests.games.sortie.airfield import Loaded
from tests.storage.test_released_saves import FILES
from wingroot.engine.record import lines_of
from wingroot.games.sortie.model.actions import Fire, Hold, TakeOff, Wait
from wingroot.games.sortie.rules import guns, to_hit
from wingroot.games.sortie.rules.scoring import points_of
from wingroot.service.record_file import read_record

OLD = [json.loads(data) for name, data in FILES.items() if name.startswith("records/")]
FINISHED = [each for each in OLD if each["game"] == "sortie" and "outcome" in each["steps"][-1]]


def opened(old, steps=None, **changes):
    """The record as it was after so many steps, with any changes to its last state."""
    *earlier, last = old["steps"][:steps]
    cut = old | {"steps": [*earlier, last | {"state": last["state"] | changes}]}
    return read_record(json.dumps(cut), "old")


def log_of(match, record):
    return " ".join(line.text for step in record.steps for line in lines_of(match.presenter, step))


@pytest.mark.parametrize("old", FINISHED, ids=lambda old: old["setup"]["name"])
def test_a_finished_game_keeps_both_depots_and_its_score(old):
    match, record = opened(old)
    assert all(depot.present for step in record.steps for depot in step.state.depots)
    first, second = points_of(match.rules, record.last.state)
    assert first - second == old["steps"][-1]["outcome"]["score"]
    assert "rules have changed" not in log_of(match, record)


@pytest.mark.parametrize("old", FINISHED, ids=lambda old: old["setup"]["name"])
def test_an_unfinished_game_loses_a_depot_and_keeps_places_fuel_hits_and_points(old):
    was, (match, record) = opened(old)[1].steps[-2].state, opened(old, -1)
    now = record.last.state
    assert [depot.present for depot in now.depots] == [False, True]
    assert now.places == was.places
    assert [(each.fuel, each.hits) for each in now.aircraft] == [
        (each.fuel, each.hits) for each in was.aircraft
    ]
    assert points_of(match.rules, now) == points_of(match.rules, was)
    assert "rules have changed" in log_of(match, record)


def test_an_unfinished_game_keeps_its_chance_to_hit_and_has_no_flak():
    match, record = opened(FINISHED[0], -1)
    plane = replace(record.last.state.aircraft[0], status="flying")
    best = to_hit.terms_for(match.rules, plane, plane, to_hit.Position(True, True, True, True))
    assert (to_hit.total(best), guns.flak(match.rules, 0, Loaded())) == (50, None)


def test_raiders_who_were_waiting_take_off_next_turn():
    old = FINISHED[0]
    *others, last = range(len(old["start"]["state"]["aircraft"]))
    waits = [{"aircraft": at, "action": {"is": "Wait"}} for at in others]
    match, record = opened(old, 1, declared=waits, queue=[last])
    state, _ = match.game.apply(record.last.state, Wait(), Loaded())
    assert (state.turn, state.actor) == (2, 0)
    assert {type(each) for each in match.game.options(state)} == {TakeOff}


def test_a_shot_that_was_declared_at_the_lost_depot_is_not_fired_at_the_other():
    old = FINISHED[0]
    last = len(old["start"]["state"]["aircraft"]) - 1
    shot = [{"aircraft": last, "action": {"is": "Fire", "target": None}}]
    match, record = opened(old, last + 1, step="fire", declared=shot, queue=[0])
    assert Fire(None) not in [each.action for each in record.last.state.declared]
    assert match.game.apply(record.last.state, Hold(), Loaded(d100=[1]))[0].depots[1].hits == 0
