"""One way in for any file that Wingroot wrote. What is in the file says which kind it is."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import PurePath
from typing import Any, Literal

import msgspec
from msgspec import Raw, Struct

from wingroot.campaigns.registry import load_game
from wingroot.common.errors import BadInput
from wingroot.common.files import text_of
from wingroot.common.words import quoted
from wingroot.engine.match import arrange_seats
from wingroot.engine.upgrades import upgrade_changes
from wingroot.service.career_file import import_career
from wingroot.service.careers import Careers
from wingroot.service.decoding import is_cut_off
from wingroot.service.record_file import read_record
from wingroot.service.tour_file import import_tour
from wingroot.service.workshop import Workshop
from wingroot.settings import load
from wingroot.settings.entries import split_added
from wingroot.storage.backups import SQLITE_HEADER
from wingroot.storage.errors import IN_BROWSER, WITH_RESTORE
from wingroot.storage.house_rules import HouseRules

KINDS = "Import takes a game's record, a career, a tour or a rules file."
PUT_IT_BACK = "Put it back" if IN_BROWSER else "Stop Wingroot, and put it back"
OTHER_FILES = {
    SQLITE_HEADER: f"a backup of a whole club. {PUT_IT_BACK} {WITH_RESTORE}",
    b"%PDF": f"a PDF, to print. {KINDS}",
    b"<!": f"a web page, such as a lab's report. {KINDS}",
    b"PK\3\4": f"a spreadsheet or an archive. A list of aircraft goes on the Cards page. {KINDS}",
}


class Imported(Struct, frozen=True):
    kind: Literal["game", "career", "tour", "rules"]
    game: str
    id: str
    """Empty for a rules file that is not kept as house rules."""
    message: str
    notices: tuple[str, ...] = ()
    scenario: str = ""
    """The key of the first scenario that it brought to the workshop."""


class Marks(Struct):
    """The keys that tell the JSON files apart."""

    career_format: Raw = Raw()
    tour_format: Raw = Raw()
    damaged: Raw = Raw()


def import_file(
    careers: Careers,
    data: bytes,
    name: str,
    as_copy: bool = False,
    changed_rules: Mapping[str, Any] | None = None,
) -> Imported:
    """Nothing is ever replaced. `name` is the file's, which a set of house rules takes."""
    shown = name or "That file"
    for start, kind in OTHER_FILES.items():
        if data.startswith(start):
            raise BadInput(f"{shown} is {kind}")
    text = text_of(data, shown)
    if not text.strip():
        raise BadInput(f"{shown} is empty.")
    if not text.lstrip().startswith("{"):
        return _import_rules(careers, text, name, changed_rules or {})
    try:
        marks = msgspec.json.decode(text, type=Marks)
    except (msgspec.DecodeError, RecursionError) as error:
        cause = "it is cut off before its end" if is_cut_off(text, error) else error
        raise BadInput(f"{shown} cannot be imported: {cause}.") from error
    if marks.damaged:
        raise BadInput(f"{shown} was exported from a damaged save, so it cannot be played.")
    if marks.career_format:
        book = careers.book(import_career(careers, text, as_copy))
        return Imported("career", book.definition.name, book.id, f"Imported {book.standing.title}.")
    if marks.tour_format:
        tour_id = import_tour(careers.store, text, as_copy)
        game, title = careers.store.label(tour_id)
        return Imported("tour", game, tour_id, f"Imported {quoted(title)} as tour {tour_id}.")
    match, record = read_record(text, shown)
    seats = arrange_seats(match.definition, match.setup, match.seats, match.pilots(record.last.state))
    match = replace(match, seats=seats)
    game_id = careers.store.create(match, [record.start, *record.steps], record.title)
    message = f"Imported {quoted(careers.store.title(game_id))} as game {game_id}."
    return Imported("tour" if match.definition.missions else "game", match.definition.name, game_id, message)


def _import_rules(careers: Careers, text: str, name: str, changed_rules: Mapping[str, Any]) -> Imported:
    shown = name or "That file"
    if len(text) > load.MOST_MB * 2**20:
        raise BadInput(f"{shown} is no record or career, and a rules file is at most {load.MOST_MB} MB.")
    try:
        game, given = load.parse_rules_file(text, shown)
    except BadInput as error:
        raise BadInput(f"{str(error).rstrip('.')}. {KINDS}") from error
    definition = load_game(game)
    in_force = load.with_file(definition, given, shown)
    load.check_scenarios(definition, in_force, shown)
    notices = tuple(upgrade_changes(definition.upgrades, given)[1])
    shipped = load.with_changes(definition)
    changes = load.changed_part(load.as_settings(shipped), load.as_settings(in_force))
    if not changes:
        message = (
            f"{shown} holds the standard rules of the {definition.name} game, so there is nothing to keep."
        )
        return Imported("rules", definition.name, "", message, notices)
    added, rest = split_added(definition, shipped, changes)
    if not rest:
        workshop = Workshop(careers.database, definition.name, changed_rules.get(definition.name))
        taken = workshop.take_in(in_force, added)
        return Imported("rules", definition.name, "", taken.message, notices, taken.scenario)
    kept = HouseRules(careers.database, definition.name).keep(PurePath(name).stem, changes)
    message = (
        f"Kept as the house rules {quoted(kept.name)}. Choose them when you set up a {definition.name} game."
    )
    return Imported("rules", definition.name, str(kept.id), message, notices)
