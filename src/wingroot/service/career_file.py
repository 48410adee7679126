"""A career as a file: its rules, its plan, and the whole record of each game."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta, Raw, Struct
from msgspec.json import decode, encode

from wingroot.campaigns.registry import load_game
from wingroot.common.errors import BadInput
from wingroot.engine.definition import AnyDefinition
from wingroot.engine.game import Settings
from wingroot.engine.match import Match
from wingroot.engine.misfits import fitting
from wingroot.engine.record import AnyStep
from wingroot.engine.upgrades import upgrade_career
from wingroot.service.bundles import AlreadyHere, SaveId, check_format, check_seal, refusals, sealed
from wingroot.service.careers import Book, Careers, career_of, entry_of
from wingroot.service.record_file import read_record
from wingroot.settings.load import stored_rules

FORMAT = 1


class Cover(Struct):
    career_format: Annotated[int, Meta(ge=1)]


class CareerFile(Cover):
    id: SaveId
    game: str
    rules: Settings
    plan: Any
    records: list[Raw]
    checksum: str
    version: int = 1
    """The game's, for the rules and the plan. Each record has its own."""


def export_career(careers: Careers, book: Book) -> bytes:
    wholes = map(careers.store.whole, book.games)
    records = [Raw(encode(match.record(steps, title))) for match, title, steps in wholes]
    definition, rules = book.definition, msgspec.to_builtins(book.rules)
    return sealed(
        CareerFile(FORMAT, book.id, definition.name, rules, book.plan, records, "", definition.version)
    )


def import_career(careers: Careers, text: str, as_copy: bool = False) -> str:
    """The career's id. It is all checked before any of it is written."""
    with refusals("career"):
        check_format(decode(text, type=Cover).career_format, FORMAT)
        file = decode(text, type=CareerFile)
        definition = load_game(file.game)
        settled = {"version": file.version, "rules": file.rules, "plan": file.plan, "entries": []}
        with fitting("its rules or its plan cannot be upgraded"):
            upgrade_career(definition.upgrades, settled)
        rules = stored_rules(definition, settled["rules"])
        plan = decode(encode(settled["plan"]), type=career_of(definition).plan_type)
        games, entries = _read_games(definition, rules, file.records)
        check_seal(text, file.checksum)
    with careers.database.writing():
        if not as_copy and careers.rows.has(file.id, deleted_too=False):
            raise AlreadyHere("career")
        career_id = careers.begin(
            definition, rules, plan, None if as_copy or careers.rows.has(file.id) else file.id
        )
        for number, (match, steps) in enumerate(games):
            careers.rows.append(career_id, careers.store.create(match, steps), entries[:number])
    return career_id


def _read_games(
    definition: AnyDefinition, rules: Any, records: list[Raw]
) -> tuple[list[tuple[Match, list[AnyStep]]], list[Any]]:
    career = career_of(definition)
    games: list[tuple[Match, list[AnyStep]]] = []
    entries: list[Any] = []
    for number, raw in enumerate(records, 1):
        name = f"record {number}"
        match, record = read_record(bytes(raw).decode(), name)
        if len(entries) < len(games):
            raise BadInput(f"{name} follows one that is unfinished.")
        if (match.definition, match.rules) != (definition, rules):
            raise BadInput(f"{name} was not played by this career's rules.")
        if match.setup != career.next_setup(rules, entries, career.plan_of(rules, entries, match.setup)):
            raise BadInput(f"{name} does not follow from those before it.")
        steps = [record.start, *record.steps]
        games.append((match, steps))
        if record.last.outcome:
            with fitting(f"the story of {name} does not fit together"):
                entries.append(entry_of(match, steps))
    return games, entries
