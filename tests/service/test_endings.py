"""Resigning and rematches."""

import pytest
from msgspec import to_builtins
from msgspec.json import encode

from tests.service.playing import imported, log_of, start
from wingroot.campaigns.registry import load_game
from wingroot.common.errors import BadInput
from wingroot.engine.record import first_mismatch
from wingroot.engine.seats import Seat
from wingroot.service import endings, rematches
from wingroot.service.endings import Resignation
from wingroot.service.record_file import read_record
from wingroot.service.snapshot import snapshot
from wingroot.settings.load import with_changes
from wingroot.storage.links import WATCHING, LinkStore


def usual_setup(game="dogfight"):
    definition = load_game(game)
    rules = with_changes(definition)
    return to_builtins(definition.setup(rules, next(iter(definition.scenarios(rules))), ()))


def setup_where(fits):
    definition = load_game("dogfight")
    rules = with_changes(definition)
    setups = (definition.setup(rules, key, ()) for key in definition.scenarios(rules))
    return to_builtins(next(each for each in setups if fits(each.sides)))


def resign(table):
    endings.resign(table, endings.resignation(table, table.head().step))


@pytest.mark.parametrize("game", ["dogfight", "sortie"])
@pytest.mark.parametrize("decisions", [0, 1, 3, 6])
def test_a_resigned_game_is_finished_and_survives_export(club, game, decisions):
    host = start(club, usual_setup(game), ("human", "friend"), game)
    for _ in range(decisions):
        table = host if host.my_decision(host.head().step) else club.table(host.id, 1)
        head = table.head()
        table.act(head.revision, table.match.game.options(table.view(head.step))[0])
    resign(host)

    seen = snapshot(club.table(host.id, 1))
    assert seen.outcome.name == "second"
    assert seen.debrief.headline == f"Victory: {seen.sides[1]}"
    assert [tally.name for tally in seen.debrief.tallies] == seen.sides
    assert (seen.question, seen.waiting_for, seen.may_resign, seen.undo) == (None, [], False, "none")
    assert log_of(host)[-1] == f"{seen.sides[0]} resigned."

    match, record = read_record(encode(host.record()).decode(), "it")
    assert first_mismatch(match.game, record, match.definition.pilots) is None
    assert snapshot(club.table(imported(club, record))).debrief == seen.debrief


def test_a_side_resigns_only_with_its_last_person(club):
    seats = (Seat(0, "friend", (), "Ann"), Seat(1, "human"), Seat(0, "friend", (1,), "Bob"))
    host = start(club, setup_where(lambda sides: len(sides) == 2 and len(sides[0].pilots) > 1), seats)
    ann, bob = club.table(host.id, 0), club.table(host.id, 2)
    asked = endings.resignation(ann, ann.head().step)
    resign(bob)
    assert host.head().step.outcome is None
    assert host.seats[2].player == host.match.definition.opponent
    with pytest.raises(BadInput, match="you have not resigned"):
        endings.resign(ann, asked)
    resign(ann)
    assert host.head().step.outcome.name == "second"


def test_with_three_sides_the_others_play_on(club):
    setup = usual_setup()
    setup["sides"] = [*setup["sides"], {**setup["sides"][0], "name": "Belgians", "edge": "east"}]
    host = start(club, setup, ("human", "friend", "random"))
    resign(host)
    assert host.head().step.outcome is None
    resign(club.table(host.id, 1))
    assert host.head().step.outcome.name == "draw"


def test_a_watcher_can_neither_resign_nor_start_a_rematch(club):
    host = start(club, usual_setup(), ("human", "friend"))
    watcher = club.table(host.id, WATCHING)
    with pytest.raises(BadInput, match="Only a player"):
        endings.resign(watcher, Resignation(0, ends=True))
    with pytest.raises(BadInput, match="once the game is over"):
        rematches.start(host, swap=False)
    resign(host)
    with pytest.raises(BadInput, match="Only a player"):
        rematches.start(watcher, swap=False)


@pytest.mark.parametrize("swap", [False, True])
def test_a_rematch_is_one_game_and_each_link_leads_to_its_own_seat(club, swap):
    host = start(club, usual_setup(), (Seat(0, "friend", (), "Ann"), Seat(1, "friend", (), "Bob")))
    ann, bob, watcher = (club.table(host.id, seat) for seat in (0, 1, WATCHING))
    resign(ann)
    new = rematches.start(bob, swap)
    assert rematches.start(ann, not swap) == rematches.way_in(host) == new

    links = LinkStore(club.store.database)
    seats = [links.opens(rematches.way_in(each)).seat for each in (ann, bob, watcher)]
    assert seats == [int(swap), int(not swap), WATCHING]
    assert [club.table(new).seats[at].name for at in seats[:2]] == ["Ann", "Bob"]

    links.end(new, seats[0], "reseated")
    links.link(new, seats[0])
    assert rematches.way_in(ann) is None


def test_swapping_sides_puts_nobody_in_an_emptied_seat(club):
    host = start(club, usual_setup(), (Seat(0, "human"), Seat(1, "friend"), Seat(1, "random")))
    resign(host)
    assert club.table(rematches.start(host, swap=True)).match.players == ("friend", "human", "random")
