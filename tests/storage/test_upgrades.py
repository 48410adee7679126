"""The patrol is given an invented past, in which its saves had another shape, and is upgraded from it."""

import json
from contextlib import closing
from dataclasses import replace

import pytest
from msgspec.json import encode

from tests.service.playing import imported, play_out, steps_of
from wingroot.campaigns.registry import load_game
from wingroot.common.errors import BadInput
from wingroot.engine.dice import RandomDice
from wingroot.engine.presenter import Tally
from wingroot.engine.upgrades import Upgrade, upgrade_changes, upgrade_record
from wingroot.service.careers import Careers
from wingroot.service.snapshot import snapshot
from wingroot.service.table import Club
from wingroot.settings.load import load_rules, with_changes
from wingroot.storage import games as store_module
from wingroot.storage.database import Database
from wingroot.storage.game_list import GameList
from wingroot.storage.games import GameStore
from wingroot.storage.house_rules import HouseRules

DEFINITION = load_game("patrol")


def petrol_to_fuel(record):
    for step in (record["start"], *record["steps"]):
        step["state"]["fuel"] = step["state"].pop("petrol")


UPGRADE = Upgrade(
    added={"mercy.repairs": True},
    moved={"tanks.petrol": "aircraft.gallons"},
    dropped={"flight.tea": "Tea is no longer served."},
    record=petrol_to_fuel,
    career=lambda career: career["plan"].update(mission=4),
)


def aged(rules):
    rules = json.loads(rules)
    del rules["mercy"]["repairs"]
    rules["tanks"], rules["flight"]["tea"] = {"petrol": rules["aircraft"].pop("gallons")}, 2
    return json.dumps(rules)


@pytest.fixture
def release(monkeypatch):
    """Call it to make the upgrade part of the game."""
    return lambda: monkeypatch.setitem(vars(DEFINITION), "upgrades", (*DEFINITION.upgrades, UPGRADE))


@pytest.fixture
def flight(store):
    dice = RandomDice(2)
    careers = Careers(Club(store, lambda: dice))
    career = careers.begin(DEFINITION, with_changes(DEFINITION, {"aircraft": {"gallons": 240}}))
    return careers.club.table(careers.play_next(career, 0, careers.book(career).plan))


def test_a_database_is_backed_up_and_then_upgraded_once(flight, store, release, tmp_path):
    steps = steps_of(flight)
    with store.database.writing() as sql:
        sql.create_function("aged", 1, aged)
        sql.execute("UPDATE games SET rules = aged(rules)")
        sql.execute("UPDATE careers SET rules = aged(rules)")
        sql.execute("""UPDATE steps SET step = replace(step, '"fuel"', '"petrol"')""")
    release()
    for _ in range(2):
        with closing(Database(tmp_path)) as database:
            careers = Careers(Club(GameStore(database)))
            table, book = careers.club.table(flight.id), careers.book(careers.latest(1)[0].id)
            assert steps_of(table) == steps
            assert (table.match.rules.aircraft.gallons, table.match.rules.mercy.repairs) == (240, True)
            assert (book.rules, book.plan.mission) == (table.match.rules, 4)
    (backup,) = tmp_path.glob("club-before-upgrade-*")
    assert b'"petrol"' in backup.read_bytes()


def test_a_save_that_cannot_be_upgraded_is_left_alone_and_listed_as_damaged(flight, store, release, caplog):
    release()
    assert [each.damaged for each in GameList(GameStore(store.database)).every_game()] == [True]
    assert "KeyError('petrol')" in caplog.text


def test_a_record_is_upgraded_as_it_is_imported_and_a_later_one_is_refused(flight, club, release):
    record = json.loads(encode(flight.record()).replace(b'"fuel"', b'"petrol"'))
    record["rules"], steps = json.loads(aged(json.dumps(record["rules"]))), steps_of(flight)
    release()
    assert steps_of(club.table(imported(club, record))) == steps
    with pytest.raises(BadInput, match="later Wingroot"):
        imported(club, record | {"version": DEFINITION.version + 1})


def test_a_game_never_takes_a_missing_setting_from_the_shipped_rules(flight, club):
    record = json.loads(encode(flight.record()))
    del record["rules"]["mercy"]["repairs"]
    with pytest.raises(BadInput, match="repairs"):
        imported(club, record)


def test_house_rules_and_rules_files_are_upgraded_by_key(store, release, tmp_path, caplog):
    HouseRules(store.database, "patrol").save("Old", {"tanks": {"petrol": 99}, "flight": {"tea": 1}})
    (file := tmp_path / "old.toml").write_text('game = "patrol"\nTanks.PETROL = 99\nflight.tea = 1\n')
    release()
    notice = "flight.tea is no longer a setting, and was left out. Tea is no longer served."
    (named,) = HouseRules(store.database, "patrol").all()
    assert (named.changes, named.notices) == ({"aircraft": {"gallons": 99}}, (notice,))
    assert load_rules(DEFINITION, str(file)) == with_changes(DEFINITION, named.changes)
    assert caplog.messages == [notice]


def test_a_key_given_under_both_its_names_is_refused():
    with pytest.raises(BadInput, match="both are given"):
        upgrade_changes([UPGRADE], {"tanks": {"petrol": 99}, "aircraft": {"gallons": 98}})


def test_a_star_stands_for_every_entry():
    upgrade = Upgrade(added={"types.*.armour": 0}, moved={"types.*.hits": "types.*.structure"})
    record = {"rules": {"types": {"a": {"hits": 1}, "b": {"hits": 2, "armour": 3}}}}
    upgrade_record([upgrade], record)
    assert record["rules"]["types"] == {
        "a": {"structure": 1, "armour": 0},
        "b": {"structure": 2, "armour": 3},
    }


def rescored(monkeypatch):
    """Today's scoring finds 100 more points in every flight."""
    old = DEFINITION.presentation

    def generous(game, state, events):
        was = old.debrief(game, state, events)
        (tally,) = was.tallies
        more = Tally(tally.name, tally.points + 100, (*tally.items, ("A new bonus", 100)))
        return type(was)(was.headline, was.reason, (more,), was.luck)

    new = replace(DEFINITION, presentation=replace(old, debrief=generous))
    monkeypatch.setattr(store_module, "load_by_key", lambda key: new)


def test_a_change_to_the_scoring_leaves_a_finished_game_as_it_was(flight, store, monkeypatch):
    play_out(flight)
    debrief = snapshot(flight).debrief
    rescored(monkeypatch)
    assert snapshot(Club(GameStore(store.database)).table(flight.id)).debrief == debrief


def test_a_game_with_no_stored_items_shows_none_that_disagree_with_its_score(flight, store, monkeypatch):
    play_out(flight)
    with store.database.writing() as sql:
        sql.execute("UPDATE steps SET step = json_remove(CAST(step AS TEXT), '$.debrief')")
    rescored(monkeypatch)
    seen = snapshot(Club(GameStore(store.database)).table(flight.id))
    assert seen.debrief.tallies == (Tally("Score", seen.outcome.score, ()),)
