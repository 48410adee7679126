"""Options that several commands share, and turning them into a match."""

import os
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from wingroot.core.errors import BadInput
from wingroot.core.names import split

if TYPE_CHECKING:
    from wingroot.club.store import Store
    from wingroot.core.box import Box
    from wingroot.core.cards import Listing
    from wingroot.core.match import Match

Game = Annotated[str, Argument(help="The game, such as dogfight.", metavar="GAME", show_default=False)]
Json = Annotated[bool, Option("--json", help="Print one JSON value and nothing else.")]
RulesFile = Annotated[
    str | None, Option("--rules", metavar="FILE", help="A rules file, or a preset's name, to play by.")
]
Sets = Annotated[
    list[str] | None, Option("--set", metavar="KEY=VALUE", help="Change one rules setting. May be repeated.")
]
Scenario = Annotated[
    str | None, Option(metavar="NAME", help="The scenario. The default is the game's first.")
]
Aircraft = Annotated[
    str | None,
    Option(metavar="A,B", help="Each side's aircraft. Join a side's flight with +: camel+pup,dr1."),
]
Roster = Annotated[
    Path | None, Option(metavar="FILE", help="A spreadsheet of more types for --aircraft to choose from.")
]
Seed = Annotated[int | None, Option(metavar="N", help="The same seed gives the same dice.")]
Data = Annotated[
    Path | None,
    Option(metavar="DIR", help="Where games are kept. The default is WINGROOT_DATA, or your data folder."),
]


def box_and_rules(game: str, rules_file: str | None, sets: list[str] | None) -> tuple["Box[Any]", Any]:
    from wingroot.core.rules import load_rules
    from wingroot.games import open_box

    box = open_box(game)
    return box, load_rules(box, rules_file, sets or ())


def usable(file: Path, listing: "Listing[Any]") -> list[Any]:
    """A list's types, once its bad rows have been reported."""
    sys.stderr.writelines(f"{file}, line {row.line}: {row.why}\n" for row in listing.bad_rows)
    if not listing.types:
        raise BadInput(f"{file} has no aircraft that can be used.")
    return listing.types


def box_and_roster(
    game: str, rules_file: str | None, sets: list[str] | None, roster: Path | None
) -> tuple["Box[Any]", Any, list[Any]]:
    """The box, its rules, and any of the roster's types that have no place in the rules."""
    from wingroot.core.rosters import roster_types, with_roster

    if roster is None:
        return *box_and_rules(game, rules_file, sets), []
    box, rules = box_and_rules(game, rules_file, None)
    types = usable(roster, roster_types(box, rules, roster))
    if box.read_roster is None:
        return *box_and_rules(game, rules_file, sets), types
    return box, with_roster(box, rules, types, sets or ()), []


def arrange(
    box: "Box[Any]",
    rules: Any,
    more: Sequence[Any],
    scenario: str | None,
    aircraft: str | None,
    bots: str | None,
    humans: bool,
) -> "Match":
    from wingroot.core.match import Match, choose_seats, choose_setup, usual_seats

    setup = choose_setup(box, rules, scenario, split(aircraft), more)
    seats = usual_seats(box, setup) if bots is None else choose_seats(box, setup, split(bots), humans)
    return Match(box, rules, setup, seats)


def open_store(data: Path | None) -> "Store":
    from platformdirs import user_data_path

    from wingroot.club.database import Database
    from wingroot.club.store import Store

    # Not the option's own `envvar`, which would beat a --data given before the command.
    folder = data or os.environ.get("WINGROOT_DATA") or user_data_path("wingroot", appauthor=False)
    return Store(Database(Path(folder)))


def say(lines: Iterable[str]) -> None:
    """Names come from users' files, and must not steer the terminal."""
    for line in lines:
        print("".join(letter if letter.isprintable() or letter == "\n" else "?" for letter in line))


def show(as_json: bool, data: object, lines: Iterable[str]) -> None:
    if as_json:
        from msgspec.json import encode

        sys.stdout.buffer.write(encode(data) + b"\n")
    else:
        say(lines)
