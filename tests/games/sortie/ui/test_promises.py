"""What the table says is so, and the bots' search has an end."""

import pytest
from msgspec.structs import replace

from tests.games import common
from tests.games.sortie.airfield import RULES, Table, plane
from wingroot.games.sortie.analysis import way_home
from wingroot.games.sortie.bots import veteran
from wingroot.games.sortie.model.actions import Move, TakeOff
from wingroot.games.sortie.rules import scoring
from wingroot.games.sortie.rules.game import Sortie
from wingroot.games.sortie.ui import debrief, hints, move_preview, prompts


@pytest.mark.parametrize(("queue", "pending"), [((0, 1), True), ((0,), False)])
def test_odds_are_given_only_once_the_enemy_has_moved(queue, pending):
    table = Table(plane(), plane(side=1, x=560, heading=180))
    seen = move_preview.preview(
        table.game, replace(table.state, queue=queue), move_preview.Given(Move(0, 40))
    )
    sights = [(each.pending, bool(each.odds)) for each in (*seen.shots, *seen.threats)]
    assert sights == [(pending, not pending)] * 2


@pytest.mark.parametrize(("hits", "reason"), [(1, "3 points to 2"), (3, "6 points to 1")])
def test_the_winner_s_points_come_first(hits, reason):
    state = Table(plane(status="landed"), depot_hits=hits).state
    state = replace(state, outcome=scoring.outcome(RULES, state))
    assert debrief.debrief(Sortie(RULES), state, []).reason.startswith(reason)


def test_the_prompts_say_who_raids_and_who_defends_and_what_scores():
    table = Table.opening()
    assert "You raid. Each hit on the depot scores 2" in prompts.ask(table.game, table.state).text
    table.do(TakeOff(0))
    assert "You defend. Each raider downed scores 3" in prompts.ask(table.game, table.state).text


def test_a_late_starter_is_not_sent_to_a_depot_that_is_gone():
    table = Table.opening()
    blue, red = table.state.depots
    state = replace(table.state, depots=(blue, replace(red, hits=2, fell=1)))
    assert "depot" not in prompts.ask(table.game, state).text
    assert "the depot is gone" in hints.advise(table.game, state, TakeOff(0))


@pytest.fixture
def fruitless_searches(monkeypatch):
    """The turns of fuel that each search for a way down was given. None finds one."""
    turns = []

    def find(start, phase, most_turns, *rest):
        turns.append(most_turns)
        return -1, (0.0, 0.0, 0.0)

    monkeypatch.setattr(way_home, "_find", find)
    return turns


def test_no_way_down_is_sought_into_a_field_shorter_than_the_landing_run(fruitless_searches):
    changes = {"raid": {"field": 12}, "guns": {"to_hit": 0}}
    common.played(common.match_of("sortie", "mixed", "veteran", changes=changes), 0, "veteran")
    assert not any(fruitless_searches)


def test_a_bot_that_finds_no_way_down_stops_looking(fruitless_searches):
    table = Table(plane(x=3200, fuel=30), plane(side=1))
    veteran.Veteran(table.game).choose(table.state, table.game.options(table.state), None)
    assert 0 < sum(fruitless_searches) <= veteran.MOST_TURNS_SEARCHED + 30
