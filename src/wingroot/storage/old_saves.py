"""Upgrading the saves that an earlier release left in the club's file."""

import sqlite3
from collections.abc import Callable
from typing import Any

from msgspec import convert
from msgspec.json import decode, encode

from wingroot.campaigns import find_career
from wingroot.campaigns.registry import load_by_key
from wingroot.common.errors import BadInput
from wingroot.engine.definition import AnyDefinition
from wingroot.engine.misfits import fitting
from wingroot.engine.record import record_type
from wingroot.engine.upgrades import upgrade_career, upgrade_record
from wingroot.settings.load import stored_rules
from wingroot.storage.database import Database

Writes = list[tuple[str, tuple[object, ...]]]


def upgrade_saves(database: Database) -> None:
    """One that cannot be upgraded is left as it is. It is listed as damaged, and tried again next time."""
    for table, upgraded in (("games", _game), ("careers", _career)):
        with database.reading() as sql:
            kinds = sql.execute(f"SELECT DISTINCT game, version FROM {table}").fetchall()
        for game, version in kinds:
            try:
                definition = load_by_key(game)
            except BadInput:
                continue
            if version in range(1, definition.version):
                _upgrade_all(database, table, definition, version, upgraded)


def _upgrade_all(
    database: Database,
    table: str,
    definition: AnyDefinition,
    version: int,
    upgraded: Callable[[sqlite3.Connection, AnyDefinition, str, int], Writes],
) -> None:
    with database.writing() as sql:
        query = f"SELECT id FROM {table} WHERE game = ? AND version = ?"
        for (key,) in sql.execute(query, (definition.key, version)).fetchall():
            try:
                with fitting(f"The save {key} could not be upgraded"):
                    writes = upgraded(sql, definition, key, version)
            except BadInput:
                continue
            database.back_up_before_upgrade()
            for statement, values in writes:
                sql.execute(statement, values)


def _game(sql: sqlite3.Connection, definition: AnyDefinition, key: str, version: int) -> Writes:
    row = sql.execute("SELECT format, seats, setup, rules FROM games WHERE id = ?", (key,)).fetchone()
    rows = sql.execute("SELECT step FROM steps WHERE game_id = ? ORDER BY number", (key,))
    start, *steps = [decode(step) for (step,) in rows]
    record = dict(zip(("seats", "setup", "rules"), map(decode, row[1:]), strict=True))
    record |= {"format": row[0], "game": definition.key, "version": version, "start": start, "steps": steps}
    upgrade_record(definition.upgrades, record)
    new = decode(encode(record), type=record_type(definition))
    settled = map(encode, (new.seats, new.setup, stored_rules(definition, new.rules)))
    return [
        (
            "UPDATE games SET seats = ?, setup = ?, rules = ?, version = ? WHERE id = ?",
            (*settled, definition.version, key),
        ),
        ("DELETE FROM undone WHERE game_id = ?", (key,)),
        *(
            ("UPDATE steps SET step = ? WHERE game_id = ? AND number = ?", (encode(step), key, number))
            for number, step in enumerate((new.start, *new.steps))
        ),
    ]


def _career(sql: sqlite3.Connection, definition: AnyDefinition, key: str, version: int) -> Writes:
    campaign = find_career(definition.name)
    assert campaign is not None
    rules, plan = sql.execute("SELECT rules, plan FROM careers WHERE id = ?", (key,)).fetchone()
    rows = sql.execute(
        "SELECT entry FROM career_games WHERE career_id = ? AND entry IS NOT NULL ORDER BY number", (key,)
    )
    entries = [decode(entry) for (entry,) in rows]
    career: dict[str, Any] = {
        "version": version,
        "rules": decode(rules),
        "plan": decode(plan),
        "entries": entries,
    }
    upgrade_career(definition.upgrades, career)
    settled = map(
        encode,
        (stored_rules(definition, career["rules"]), convert(career["plan"], campaign.plan_type)),
    )
    return [
        (
            "UPDATE careers SET rules = ?, plan = ?, version = ? WHERE id = ?",
            (*settled, definition.version, key),
        ),
        *(
            (
                "UPDATE career_games SET entry = ? WHERE career_id = ? AND number = ?",
                (encode(entry), key, number),
            )
            for number, entry in enumerate(career["entries"])
        ),
    ]
