"""Options that several commands share, and turning them into a match."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TextIO

from typer import Argument, Option

from wingroot.cli.list_options import ListFile, list_file
from wingroot.common.errors import BadInput
from wingroot.common.names import split

if TYPE_CHECKING:
    from wingroot.engine.aircraft_source import Listing
    from wingroot.engine.definition import AnyDefinition
    from wingroot.engine.match import Match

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
    ListFile | None,
    Option(
        metavar="FILE", parser=list_file, help="A spreadsheet of more types for --aircraft to choose from."
    ),
]
Seed = Annotated[int | None, Option(metavar="N", help="The same seed gives the same dice.")]
Data = Annotated[
    Path | None,
    Option(metavar="DIR", help="Where games are kept. The default is WINGROOT_DATA, or your data folder."),
]


def game_and_rules(game: str, rules_file: str | None, sets: list[str] | None) -> tuple["AnyDefinition", Any]:
    from wingroot.campaigns.registry import load_game
    from wingroot.settings.load import load_rules

    definition = load_game(game)
    return definition, load_rules(definition, rules_file, sets or ())


def read_list(definition: "AnyDefinition", rules: Any, file: ListFile) -> "Listing[Any]":
    """A list with some aircraft in it, once its bad rows have been reported."""
    from wingroot.aircraft.rosters import read_roster
    from wingroot.engine.aircraft_source import ListOptions, say_which

    listing = read_roster(definition, rules, file.path, ListOptions(**file.said))
    reports = (
        f"{file.path}, line {row.line}: {f'{row.name}: ' if row.name else ''}{row.why}"
        + (f" To use the row, give {say_which(row.option, row.candidates)}." if row.option else "")
        for row in listing.bad_rows
    )
    say(reports, sys.stderr)
    if not listing.types:
        raise BadInput(f"{file.path} has no aircraft that can be used.")
    return listing


def game_and_roster(
    game: str, rules_file: str | None, sets: list[str] | None, roster: ListFile | None
) -> tuple["AnyDefinition", Any, list[Any]]:
    """The game and its rules with the roster's types added, and those types. Says how they were read."""
    from wingroot.aircraft.rosters import with_roster

    if roster is None:
        return *game_and_rules(game, rules_file, sets), []
    definition, rules = game_and_rules(game, rules_file, None)
    listing = read_list(definition, rules, roster)
    say((f"{roster.path}: {line}" for line in listing.understood), sys.stderr)
    return *with_roster(definition, rules, listing.types, sets or ()), listing.types


def arrange(
    definition: "AnyDefinition",
    rules: Any,
    scenario: str | None,
    aircraft: str | None,
    bots: str | None,
    humans: bool,
) -> "Match":
    from wingroot.engine.match import Match, choose_seats, choose_setup, usual_seats

    setup = choose_setup(definition, rules, scenario, split(aircraft))
    seats = (
        usual_seats(definition, setup)
        if bots is None
        else choose_seats(definition, setup, split(bots), humans)
    )
    return Match(definition, rules, setup, seats)


def say(lines: Iterable[str], stream: TextIO | None = None) -> None:
    """Names come from users' files, and must not steer the terminal."""
    for line in lines:
        if not line.isprintable():
            line = "".join(letter if letter.isprintable() or letter == "\n" else "?" for letter in line)
        print(line, file=stream)


def show(as_json: bool, data: object, lines: Iterable[str]) -> None:
    if as_json:
        from msgspec.json import encode

        sys.stdout.buffer.write(encode(data) + b"\n")
    else:
        say(lines)
