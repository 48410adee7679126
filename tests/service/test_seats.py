"""Several seats on a side: who may decide, declaring at once, hints, notes and undo."""

from itertools import permutations
from random import Random

import pytest
from msgspec.structs import replace

from tests.service.playing import act, imported, let_bots_play, log_of, redo, start, steps_of, undo
from tests.service.positions import HOLD, HOT_SEAT, STRAIGHT, SteadyDice, head_on
from tests.service.seated import FOUR_FRIENDS, TWO_DUELS, all_in_the_sights, fire, mover, phones
from wingroot.common.errors import BadInput
from wingroot.engine.dice import RandomDice
from wingroot.engine.record import first_mismatch
from wingroot.engine.seats import Seat
from wingroot.service.context import Context
from wingroot.service.snapshot import snapshot
from wingroot.service.table import Club, NotYours
from wingroot.service.use_cases.new_games import NewGame, match_for
from wingroot.storage.game_list import GameList
from wingroot.storage.games import Stale


def given_to(table, number, player, name=""):
    seats = list(table.seats)
    seats[number] = replace(seats[number], player=player, name=name)
    table.set_seats(seats, "A seat changes hands.")


@pytest.mark.parametrize(("game", "scenario"), [("dogfight", "balloon"), ("sortie", None), ("trench", None)])
def test_a_seat_decides_for_its_own_pilot_alone_and_the_record_replays(store, game, scenario):
    dice, chance = RandomDice(3), Random(3)
    context = Context(Club(store, lambda: dice))
    usual = match_for(context, NewGame(game, scenario))
    pilots = usual.pilots(usual.game.start(usual.setup, dice)[0])
    seats = tuple(Seat(pilot.side, "friend", (at,)) for at, pilot in enumerate(pilots))
    table = context.club.start(match_for(context, NewGame(game, scenario, seats=seats)))
    while not (head := table.head()).step.outcome and head.number < 40:
        waiting = table.waiting_for(head.step)
        phone = phones(table)[chance.choice(waiting)]
        action = chance.choice(table.match.game.options(phone.view(head.step)))
        for other in (table, *(each for each in phones(table) if each.link not in waiting)):
            assert snapshot(other, head.revision).question is None
            with pytest.raises(NotYours):
                other.act(head.revision, action)
        phone.act(head.revision, action)
        pilot = table.head().step.pilot
        assert pilot in table.seats[phone.link].pilots or pilot >= len(pilots)
    assert first_mismatch(table.match.game, table.record(), table.match.definition.pilots) is None


def test_everybody_answers_the_same_revision_in_any_order_with_one_result(store):
    results = set()
    for order in list(permutations(range(4)))[::5]:
        dice = SteadyDice()
        table = all_in_the_sights(Club(store, lambda dice=dice: dice))
        revision, screens = table.head().revision, phones(table)
        shots = [fire(each) for each in screens]
        for at in order:
            assert snapshot(screens[at]).asked == revision
            screens[at].act(revision, shots[at])
            table.note("Tea is served.")
        step = table.head().step
        results.add((step.state, step.rolls))
    ((_, rolls),) = results
    assert len(rolls) >= 4


@pytest.mark.parametrize("seats", [HOT_SEAT, ("human", "friend")])
def test_a_double_tap_does_not_declare_for_the_screens_next_pilot(club, seats):
    table = all_in_the_sights(club, seats)
    revision = table.head().revision
    hold = table.match.game.options(table.view(table.head().step))[0]
    table.act(revision, hold)
    table.note("Tea is served.")
    with pytest.raises(Stale):
        table.act(revision, hold)
    assert len(table.match.decisions(table.head().step)) == 3


def test_an_answer_from_before_a_move_or_from_the_future_is_stale(club):
    table = all_in_the_sights(club)
    ann, revision = phones(table)[0], table.head().revision
    for wrong in (revision - 1, revision + 1):
        with pytest.raises(Stale):
            ann.act(wrong, fire(ann))


def test_anothers_undo_or_change_of_seat_spares_an_answer_but_a_change_of_its_own_does_not(club):
    table = all_in_the_sights(club)
    ann, bob, cat, _ = phones(table)
    revision, shot = table.head().revision, fire(ann)
    act(bob, HOLD)
    undo(bob)
    seats = list(table.seats)
    seats[1], seats[3] = replace(seats[1], pilots=(3,)), replace(seats[3], pilots=(2,))
    table.set_seats(seats, "Bob and Dan change aircraft.")
    ann.act(revision, shot)
    cat.head(revision)
    with pytest.raises(Stale):
        bob.head(revision + 2)


def test_a_bot_declares_without_waiting_for_people(club):
    table = all_in_the_sights(club)
    given_to(table, 3, "veteran")
    ann = phones(table)[0]
    revision = ann.head().revision
    let_bots_play(table)
    assert sorted(table.waiting_for(table.head().step)) == [0, 1, 2]
    ann.act(revision, fire(ann))


def test_a_snapshot_is_turned_to_its_own_pilot(club):
    table = all_in_the_sights(club)
    for phone, seat in zip(phones(table), FOUR_FRIENDS, strict=True):
        seen = snapshot(phone)
        assert (seen.my_pilots, seen.to_act, seen.your_move) == (list(seat.pilots), seat.side, True)
        assert seen.moments[-1].view.aiming[0].aircraft == seat.pilots[0]
        assert steps_of(table)[seen.last_own_step].pilot == seat.pilots[0]
    host = snapshot(table)
    assert (host.mine, host.your_move, sorted(host.deciding)) == ([], False, [0, 1, 2, 3])


def test_a_seat_that_names_no_pilots_has_the_rest_of_its_side(club):
    table = start(club, TWO_DUELS, ("human", "veteran", Seat(0, "friend", (0,)), Seat(0, "ace")))
    assert [seat.pilots for seat in snapshot(table).seats] == [[1], [2, 3], [0], []]
    assert [table.seat_of(pilot) for pilot in range(4)] == [2, 0, 1, 1]


@pytest.mark.parametrize(
    ("seats", "allowed", "hints"),
    [
        (("human", "veteran"), False, "on"),
        (("human", "veteran", Seat(0, "friend", (1,))), False, "on"),
        (HOT_SEAT, False, "off"),
        (("human", "friend"), False, "off"),
        (HOT_SEAT, True, "logged"),
        (FOUR_FRIENDS, True, "logged"),
    ],
)
def test_hints_between_opponents_are_off_or_logged(club, seats, allowed, hints):
    table = start(club, TWO_DUELS, seats, hints=allowed)
    while table.waiting_for(table.head().step)[0] not in table.people:
        let_bots_play(table)
    screen, revision, before = mover(table), table.head().revision, log_of(table)
    assert snapshot(screen).hints == hints
    if hints == "off":
        with pytest.raises(NotYours, match="Hints are off"):
            screen.hint()
        return
    action, _ = screen.hint()
    added = log_of(table)[len(before) :]
    assert [line.endswith(" took a hint.") for line in added] == [True] * (hints == "logged")
    screen.act(revision, action)


def test_no_undo_or_redo_loses_a_note_or_repeats_one(club):
    table = start(club, head_on(), HOT_SEAT)
    notes = []

    def note():
        notes.append(f"Note {len(notes)}.")
        table.note(notes[-1])

    def fly(table):
        act(table, STRAIGHT)

    for change in (fly, fly, undo, undo, redo, undo, redo, redo, undo, fly):
        note()
        change(table)
        assert [line for line in log_of(table) if line.startswith("Note")] == notes


def test_undo_and_redo_never_touch_a_team_mates_step(club):
    table = all_in_the_sights(club)
    ann, _, cat, _ = phones(table)
    act(ann, HOLD)
    act(cat, HOLD)
    for other in (ann, table):
        with pytest.raises(BadInput, match="Nothing can be taken back"):
            undo(other)
    undo(cat)
    assert (snapshot(ann).redo, bool(snapshot(cat).redo)) == (None, True)
    assert sorted(table.waiting_for(table.head().step)) == [1, 2, 3]


def test_undo_does_not_reach_the_steps_of_somebody_who_has_left(club):
    table = start(club, head_on(), ("human", "friend"))
    act(table, STRAIGHT)
    act(phones(table)[1], STRAIGHT)
    given_to(table, 1, "veteran")
    assert snapshot(table).undo == "none"
    given_to(table, 1, "friend", "Eve")
    assert snapshot(phones(table)[1]).undo == "none"


def test_a_record_keeps_seats_hints_and_notes_but_no_pending_declaration(club):
    table = all_in_the_sights(club)
    dan, before = phones(table)[3], table.head().step.state
    dan.act(table.head().revision, fire(dan))
    phones(table)[0].hint()
    copy = club.table(imported(club, table.record()))
    assert (copy.seats, copy.hints) == (FOUR_FRIENDS, "logged")
    assert (copy.head().step.state, log_of(copy)[-1]) == (before, "Ann took a hint.")


def test_a_record_with_one_seat_a_side_names_only_the_players(club):
    assert start(club, head_on(), (Seat(0, "human"), Seat(1, "ace"))).record().seats == ("human", "ace")


def test_a_record_that_gives_a_step_to_the_wrong_pilot_does_not_match(club):
    table = all_in_the_sights(club)
    record = table.record()
    first, *rest = record.steps
    forged = replace(record, steps=(replace(first, pilot=rest[0].pilot), *rest))
    assert first_mismatch(table.match.game, forged, table.match.definition.pilots) == 1


@pytest.mark.parametrize(
    ("game", "seats", "cause"),
    [
        ("dogfight", [Seat(0, "human")], "Every side needs a seat"),
        ("dogfight", ["human", "ace", Seat(5, "ace")], "a side that this game does not have"),
        ("dogfight", [Seat(0, "human", (1,)), "ace"], "flies for another side"),
        ("dogfight", [Seat(0, "human", (-1,)), "ace"], "not in this game"),
        ("dogfight", [Seat(0, "human", (0,)), "ace", Seat(0, "friend", (0,))], "two seats"),
        ("dogfight", [Seat(0, "umpire"), "ace"], "umpire"),
        ("patrol", ["human", Seat(0, "human")], "one seat a side"),
    ],
)
def test_seats_that_do_not_fit_are_refused_with_the_cause(club, game, seats, cause):
    with pytest.raises(BadInput, match=cause):
        match_for(Context(club), NewGame(game, seats=tuple(seats)))


def test_a_game_where_a_friend_waits_for_the_host_is_listed_first_however_old(club):
    waiting = start(club, head_on(), ("human", "friend"))
    others = [start(club, head_on(), seats) for seats in (("friend", "human"), ("human", "ace"), HOT_SEAT)]

    def listed():
        return [(each.id, each.your_move) for each in GameList(club.store).saved("unfinished", 2)]

    assert listed() == [(waiting.id, True), (others[2].id, False)]
    act(waiting, STRAIGHT)
    assert listed() == [(waiting.id, False), (others[2].id, False)]
