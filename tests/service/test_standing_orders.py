"""Standing orders: what they decide, who can know of them, and what ends them."""

from fractions import Fraction
from itertools import pairwise
from math import floor

import pytest
from msgspec import Raw
from msgspec.json import encode
from msgspec.structs import replace

from tests.service.playing import act, start, steps_of, undo
from tests.service.positions import HOLD, HOT_SEAT, STRAIGHT, head_on
from wingroot.common.errors import BadInput
from wingroot.engine.match import Match
from wingroot.engine.seats import Seat
from wingroot.games.dogfight.model.actions import Fire, Hold
from wingroot.games.sortie.bots import standing_orders as sortie_orders
from wingroot.games.sortie.bots.autopilot import Advice, StandingOrder, follow
from wingroot.games.sortie.model.actions import Land
from wingroot.service.automatic import play_due
from wingroot.service.context import Context
from wingroot.service.snapshot import snapshot
from wingroot.service.table import NotYours
from wingroot.service.use_cases.standing_orders import OrderChange, OrderChanges, set_standing_orders
from wingroot.storage.games import Stale

AT_WILL, AUTOPILOT = "fire_at_will", "autopilot"
MUSTANG = {"name": "P-51D", "class": "piston", "max_mph": 368, "range_miles": 950}


def order(table, pilot, kind, terms):
    change = OrderChange(pilot, kind, Raw(encode(terms)))
    return set_standing_orders(Context(table.club), table.id, OrderChanges(0, (change,))).orders


def held(table):
    return [(each.pilot, each.kind) for each in snapshot(table).orders.held]


def play_all(table):
    while play_due(table):
        pass


def in_sights(club, *wingmen):
    table = start(club, head_on(*wingmen), HOT_SEAT)
    while not table.head().step.state.aiming:
        act(table, STRAIGHT)
    return table


def raid(club, seats=HOT_SEAT):
    sides = [{"name": name, "aircraft": [MUSTANG]} for name in ("Blue", "Red")]
    table = start(club, {"name": "Trial", "sides": sides, "apart": 900}, seats, "sortie")
    act(table, {"is": "TakeOff", "heading": 0})
    return table


@pytest.mark.parametrize(("above", "expected"), [(0, Fire(1)), (1, Hold())])
def test_a_lone_target_is_fired_at_from_the_chance_picked_and_spared_below_it(club, above, expected):
    table = in_sights(club)
    seen = snapshot(table)
    assert seen.orders.offered == [AT_WILL]
    percent = floor(100 * Fraction(seen.question.choices[0].odds[0].exact)) + above
    assert order(table, 0, AT_WILL, {"percent": percent}).answering
    assert not snapshot(table).your_move
    play_all(table)
    last = steps_of(table)[-1]
    assert (last.pilot, last.action) == (0, expected)
    assert snapshot(table).last_own_step == len(steps_of(table)) - 2
    assert held(table) == [(0, AT_WILL)]


def test_a_choice_of_targets_is_the_players_and_the_order_outlasts_it(club):
    table = in_sights(club, {"aircraft": "camel", "along": 12.5})
    order(table, 2, AT_WILL, {"percent": 0})
    while table.my_decision(table.head().step).pilot != 2:
        act(table, HOLD)
    assert len(table.view(table.head().step).aiming[0].targets) == 2
    assert not play_due(table)
    act(table, HOLD)
    assert held(table) == [(2, AT_WILL)]


def test_an_order_is_secret_and_only_its_pilots_screen_can_give_it(club):
    table = start(club, head_on(), ("human", "friend"))
    friend = club.table(table.id, 1)
    before = snapshot(friend)
    order(table, 0, AT_WILL, {"percent": 10})
    assert snapshot(friend) == before
    with pytest.raises(NotYours, match="not flown from this screen"):
        order(table, 1, AT_WILL, None)
    act(table, STRAIGHT)
    act(friend, STRAIGHT)
    play_all(table)
    act(friend, HOLD)
    assert any(step.unasked for step in steps_of(table))
    assert b"unasked" not in encode(friend.record())


@pytest.mark.parametrize(
    ("kind", "terms"), [(AT_WILL, {"percent": 101}), (AT_WILL, {}), (AT_WILL, 5), (AUTOPILOT, {})]
)
def test_an_order_that_makes_no_sense_is_refused_and_the_old_one_stands(club, kind, terms):
    table = start(club, head_on(), HOT_SEAT)
    order(table, 0, AT_WILL, {"percent": 10})
    with pytest.raises(BadInput):
        order(table, 0, kind, terms)
    assert snapshot(table).orders.held[0].terms == {"percent": 10}


def test_a_change_of_seat_ends_the_orders_of_only_those_who_change_hands(club):
    table = start(club, head_on(), HOT_SEAT)
    for pilot in (0, 1):
        order(table, pilot, AT_WILL, {"percent": 10})
    table.set_seats([Seat(0, "human"), Seat(1, "friend", name="Bob")], "Bob joins.")
    assert (held(table), held(club.table(table.id, 1))) == ([(0, AT_WILL)], [])


@pytest.mark.parametrize(("past_routine", "left"), [(True, [(0, AT_WILL)]), (False, [])])
def test_an_undo_goes_past_a_shot_at_will_or_else_ends_the_order(club, past_routine, left):
    table = in_sights(club)
    order(table, 0, AT_WILL, {"percent": 0})
    play_all(table)
    undo(table, past_routine=past_routine)
    assert (held(table), bool(table.head().step.state.aiming)) == (left, not past_routine)
    assert not play_due(table)


def test_of_two_that_play_one_bots_move_at_once_only_the_first_is_saved(club, monkeypatch):
    table = start(club, head_on(), ("human", "random"))
    act(table, STRAIGHT)
    real = Match.decide

    def overtaken(*arguments):
        monkeypatch.undo()
        play_due(club.table(table.id))
        return real(*arguments)

    monkeypatch.setattr(Match, "decide", overtaken)
    with pytest.raises(Stale):
        play_due(table)
    assert [step.side for step in steps_of(table)] == [None, 0, 1]


def test_an_order_that_is_cancelled_while_it_is_being_carried_out_does_nothing(club, monkeypatch):
    table = in_sights(club)
    order(table, 0, AT_WILL, {"percent": 0})
    revision, real = table.head().revision, Match.step

    def cancel_first(*arguments):
        order(table, 0, AT_WILL, None)
        return real(*arguments)

    monkeypatch.setattr(Match, "step", cancel_first)
    with pytest.raises(Stale):
        play_due(table)
    assert (table.head().revision, held(table)) == (revision, [])


def test_a_routine_question_is_answered_only_for_a_player_who_is_absent(club):
    table = start(club, head_on() | {"inset": 1}, HOT_SEAT)
    act(table, STRAIGHT, STRAIGHT)
    assert snapshot(table).question.routine
    assert not play_due(table, absent=[1])
    assert play_due(table, absent=[0])
    assert steps_of(table)[-1].action == Hold()


def test_the_autopilot_flies_as_it_advises_until_it_hands_back_and_a_move_by_hand_ends_it(club):
    table = raid(club, ("human", "veteran"))
    order(table, 0, AUTOPILOT, {"task": "raid"})
    play_all(table)
    steps, game, given = steps_of(table), table.match.game, StandingOrder("raid")
    flown = [(before, step) for before, step in pairwise(steps) if step.unasked]
    assert len(flown) > 3
    for before, step in flown:
        assert step.action == follow(game, game.view(table.match.turned(before.state, 0), 0), given).action
    seen = snapshot(table)
    advice, (stopped,) = follow(game, table.view(steps[-1]), given), seen.orders.held
    assert (advice.action, advice.stop, advice.paused) == (None, stopped.stop, stopped.paused)
    assert seen.your_move
    table.act(seen.revision, seen.question.choices[0].action)
    assert held(table) == []


def test_an_order_that_has_arrived_says_so_at_the_pilots_next_decision_and_not_before(club):
    table = raid(club, ("human", "veteran"))
    while not (seen := snapshot(table)).question or table.view(table.head().step).step != "move":
        assert play_due(table)
    here = seen.moments[-1].view.places[0]
    order(table, 0, AUTOPILOT, {"to": {"x": here.x + 50, "y": here.y}, "new": True})
    assert play_due(table)
    while not snapshot(table).question:
        assert held(table) == []
        play_due(table)
    assert [each.stop for each in snapshot(table).orders.held] == ["It has arrived."]
    assert not play_due(table)


def test_an_undo_ends_the_autopilot_but_not_fire_at_will(club):
    table = raid(club, ("human", "veteran"))
    order(table, 0, AUTOPILOT, {"task": "raid"})
    order(table, 0, AT_WILL, {"percent": 10})
    play_all(table)
    undo(table)
    assert held(table) == [(0, AT_WILL)]


@pytest.mark.parametrize("advise", [lambda *_: 1 / 0, lambda *_: Advice(Land())])
def test_an_order_that_fails_hands_back_with_a_reason(club, monkeypatch, advise):
    table = raid(club, ("human", "veteran"))
    monkeypatch.setattr(sortie_orders, "follow", advise)
    order(table, 0, AUTOPILOT, {"task": "raid"})
    play_all(table)
    seen = snapshot(table)
    assert seen.your_move
    assert seen.orders.held[0].stop


def test_in_the_sortie_a_lone_shot_goes_by_its_chance_to_hit(club):
    table = raid(club)
    while (seen := snapshot(table)).orders.offered != [AT_WILL]:
        wait = [each for each in seen.question.choices if each.label == "Wait a turn"]
        table.act(seen.revision, (wait or seen.question.choices)[0].action)
    shot, hold = seen.question.choices
    percent = 100 * Fraction(shot.odds[0].exact)
    kind, view = table.match.definition.standing_orders[AT_WILL], table.view(table.head().step)
    terms = kind.terms(int(percent))
    assert kind.rule(table.match.game, view, terms).action == shot.action
    assert kind.rule(table.match.game, view, replace(terms, percent=percent + 1)).action == hold.action
