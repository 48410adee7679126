"""`wingroot play` and `wingroot replay`."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from wingroot.cli.data_folder import open_store
from wingroot.cli.list_options import reads_a_list
from wingroot.cli.options import (
    Aircraft,
    Data,
    Json,
    Roster,
    RulesFile,
    Scenario,
    Seed,
    Sets,
    arrange,
    game_and_roster,
    show,
)
from wingroot.common.errors import BadInput

if TYPE_CHECKING:
    from wingroot.service.table import Club, Table


@reads_a_list
def play(
    game: Annotated[
        str | None, Argument(help="The game, such as dogfight.", metavar="GAME", show_default=False)
    ] = None,
    resume: Annotated[
        str | None, Option(metavar="ID", help="Carry on a saved game, as `games` lists it.")
    ] = None,
    scenario: Scenario = None,
    aircraft: Aircraft = None,
    roster: Roster = None,
    bots: Annotated[
        str | None, Option(metavar="human,B", help="Who plays each side: human, random, veteran or ace.")
    ] = None,
    hints: Annotated[
        bool, Option("--hints", help="Allow hints where people play each other. Each is logged.")
    ] = False,
    seed: Seed = None,
    rules_file: RulesFile = None,
    sets: Sets = None,
    data: Data = None,
) -> None:
    """Play in the terminal."""
    from wingroot.cli.terminal import sit_at
    from wingroot.lab.run.playing import chances
    from wingroot.service.table import Club

    if resume is not None and any((game, scenario, aircraft, roster, rules_file, sets, hints)):
        raise BadInput("A saved game keeps its set-up and rules. With --resume, give only --bots or --seed.")
    if resume is None and game is None:
        raise BadInput("Name a game, such as dogfight, or a saved one with --resume ID.")
    with open_store(data) as store:
        club = Club(store)
        if seed is not None:
            dice, chance = chances(seed, 1)
            club = Club(store, lambda: dice, lambda: chance)
        if game is None:
            sit_at(_resumed(club, str(resume).strip().lower(), bots))
        else:
            definition, rules, _ = game_and_roster(game, rules_file, sets, roster)
            match = arrange(definition, rules, scenario, aircraft, bots, humans=True)
            _check_seats(match.players)
            sit_at(club.start(replace(match, hints=hints)))


def _resumed(club: "Club", game_id: str, bots: str | None) -> "Table":
    from wingroot.common.names import split
    from wingroot.engine.match import choose_seats
    from wingroot.service.reseating import set_players

    table = club.table(game_id)
    match = table.match
    if table.head().step.outcome is None:
        if match.definition.mode == "umpire":
            raise BadInput("That is an umpire's sheet, which needs the browser.")
        players = match.players
        if bots is not None:
            by_side = choose_seats(match.definition, match.setup, split(bots), humans=True)
            players = tuple(by_side[seat.side] for seat in table.seats)
        _check_seats(players)
        set_players(table, players)
    return table


def _check_seats(seats: tuple[str, ...]) -> None:
    from wingroot.engine.seats import FRIEND, UMPIRE

    if {FRIEND, UMPIRE} & set(seats):
        raise BadInput("Links and real dice need the browser. For the terminal, seat `human` with --bots.")


def replay(
    file: Annotated[Path, Argument(help="A downloaded or recorded game.", show_default=False)],
    as_json: Json = False,
) -> None:
    """Tell the story of a recorded game."""
    from wingroot.cli.terminal import debrief_lines, log_lines
    from wingroot.engine.record import first_mismatch
    from wingroot.service.record_file import open_record

    match, record = open_record(file)
    steps, outcome = (record.start, *record.steps), record.last.outcome
    mismatch = first_mismatch(match.game, record, match.definition.pilots)
    lines = [
        *log_lines(match, steps),
        *(debrief_lines(match, steps) if outcome else ["\nThe game is unfinished."]),
    ]
    if mismatch is not None:
        lines.append(f"\nThat is the game as it was recorded. Today's rules would differ at step {mismatch}.")
    facts = {
        "game": record.game,
        "steps": len(record.steps),
        "outcome": outcome and outcome.name,
        "score": outcome and outcome.score,
        "matches": mismatch is None,
    }
    show(as_json, facts, lines)
