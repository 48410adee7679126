"""All that the release bf50636 wrote. `expected.json` is what it said of them: never regenerate it."""

import json
import tarfile
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from tests.cli.running import answer
from wingroot.campaigns.registry import load_game
from wingroot.engine.dice import RandomDice
from wingroot.engine.record import next_step
from wingroot.service.careers import Careers
from wingroot.service.context import Context
from wingroot.service.imports import import_file
from wingroot.service.snapshot import snapshot
from wingroot.service.table import Club
from wingroot.settings.load import with_changes
from wingroot.storage.aircraft import AircraftStore
from wingroot.storage.database import Database
from wingroot.storage.game_list import GameList
from wingroot.storage.games import GameStore
from wingroot.storage.house_rules import HouseRules
from wingroot.storage.links import WATCHING, LinkStore

with tarfile.open(Path(__file__).with_name("saved") / "bf50636.tar.xz") as archive:
    FILES = {each.name: archive.extractfile(each).read() for each in archive}
EXPECTED = json.loads(FILES["expected.json"])
GAMES = EXPECTED["games"]


@pytest.fixture(scope="module")
def old_club(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    (folder / "club.sqlite3").write_bytes(FILES["club.sqlite3"])
    with closing(Database(folder)) as database:
        yield Club(GameStore(database))


def check_game(table, was):
    seen = snapshot(table)
    assert (seen.game, len(seen.moments)) == (was["game"], was["steps"])
    if was["outcome"]:
        assert (seen.outcome.name, seen.outcome.score) == (was["outcome"], was["score"])
        assert [tally.points for tally in seen.debrief.tallies] == was["points"]
        return
    match, step, dice, chance = table.match, table.head().step, RandomDice(1), Random(1)
    if match.definition.mode == "umpire":
        assert next_step(match.game, step.state, match.game.options(step.state)[0], dice).state != step.state
    while match.definition.bots and not step.outcome:
        action = match.decide("veteran", step.state, table.to_act(step), chance)
        step = next_step(match.game, step.state, action, dice)


@pytest.mark.parametrize("key", GAMES, ids=lambda key: f"{GAMES[key]['game']}-{key}")
def test_a_game_in_the_database_has_its_score_or_plays_to_its_end(old_club, key):
    assert old_club.store.title(key) == GAMES[key]["title"]
    check_game(old_club.table(key), GAMES[key])


@pytest.mark.parametrize("name", [name for name in FILES if name.startswith("records/")])
def test_a_record_imports_with_its_score_or_plays_to_its_end(club, name):
    check_game(club.table(import_file(Careers(club), FILES[name], name).id), GAMES[Path(name).stem])


def test_the_career_has_its_totals_in_the_database_and_from_its_file(old_club, club):
    was = EXPECTED["career"]
    assert import_file(Careers(club), FILES["career.json"], "").id == was["id"]
    for each in (old_club, club):
        book = Careers(each).book(was["id"])
        assert (book.logbook.totals, book.standing.line) == (was["totals"], was["standing"]["line"])
        assert snapshot(each.table(book.open_game)).question


def test_all_else_in_the_database_is_kept(old_club):
    database, game_list = old_club.store.database, GameList(old_club.store)
    assert {each.id: each.damaged for each in game_list.every_game()} == dict.fromkeys(GAMES, False)
    assert [each.id for each in game_list.saved("deleted", 9)] == EXPECTED["deleted"]
    assert LinkStore(database).host() == EXPECTED["host"]
    assert {secret: list(LinkStore(database).opens(secret)) for secret in EXPECTED["links"]} == EXPECTED[
        "links"
    ]
    kept = AircraftStore(database, load_game("sortie")).find("", 0, 9).values()
    assert [each.name for each in kept] == EXPECTED["aircraft"]
    for game, changes in EXPECTED["house_rules"].items():
        definition, (named,) = load_game(game), HouseRules(database, game).all()
        assert (
            with_changes(definition, named.changes)
            == with_changes(definition, changes)
            != with_changes(definition)
        )


@pytest.mark.parametrize("secret", EXPECTED["links"])
def test_a_link_reaches_the_seat_that_it_did_and_plays_on(tmp_path, secret):
    (tmp_path / "club.sqlite3").write_bytes(FILES["club.sqlite3"])
    with closing(Database(tmp_path)) as database:
        context, (game_id, side) = Context(Club(GameStore(database))), EXPECTED["links"][secret]
        guest, host = context.table(secret), context.table(game_id)
        seen = snapshot(guest)
        assert seen.hints == "logged"
        assert seen.mine == ([] if side == WATCHING else [side])
        assert seen.my_pilots == [at for at, pilot in enumerate(seen.pilots) if pilot.side == side]
        while guest.mine and snapshot(guest).last_own_step == seen.last_own_step:
            head = host.head()
            screen = guest if guest.my_decision(head.step) else host
            screen.act(head.revision, host.match.game.options(screen.view(head.step))[0])


def test_the_database_was_backed_up_before_it_was_migrated(old_club, tmp_path):
    (backup,) = old_club.store.database.folder.glob("club-before-upgrade-*")
    user_version = int.from_bytes(backup.read_bytes()[60:64])
    assert (user_version, backup.stat().st_size) == (5, len(FILES["club.sqlite3"]))


@pytest.mark.parametrize("name", [name for name in FILES if name.startswith("rules/")])
def test_a_rules_file_is_sound_and_can_be_played_by(tmp_path, name):
    (file := tmp_path / "rules.toml").write_bytes(FILES[name])
    game = answer("check", file)["game"]
    assert answer(f"simulate {game} --games 2 --jobs 1 --bots random --rules", file)["games"] == 2
