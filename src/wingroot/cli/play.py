"""`wingroot play` and `wingroot replay`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from wingroot.cli.list_options import reads_a_list
from wingroot.cli.options import (
    Aircraft,
    Data,
    Game,
    Json,
    Roster,
    RulesFile,
    Scenario,
    Seed,
    Sets,
    arrange,
    box_and_roster,
    open_store,
    show,
)


@reads_a_list
def play(
    game: Game,
    scenario: Scenario = None,
    aircraft: Aircraft = None,
    roster: Roster = None,
    bots: Annotated[
        str | None, Option(metavar="human,B", help="Who plays each side: human, random, veteran or ace.")
    ] = None,
    seed: Seed = None,
    rules_file: RulesFile = None,
    sets: Sets = None,
    data: Data = None,
) -> None:
    """Play in the terminal."""
    from wingroot.cli.terminal import sit_at
    from wingroot.club.table import Club
    from wingroot.core.errors import BadInput
    from wingroot.core.match import FRIEND, UMPIRE
    from wingroot.lab.playing import chances

    match = arrange(*box_and_roster(game, rules_file, sets, roster), scenario, aircraft, bots, humans=True)
    if {FRIEND, UMPIRE} & set(match.seats):
        raise BadInput("Links and real dice need the browser. In the terminal, a person is `human`.")
    club = Club(open_store(data))
    if seed is not None:
        dice, chance = chances(seed, 1)
        club = Club(club.store, lambda: dice, lambda: chance)
    sit_at(club.start(match))


def replay(
    file: Annotated[Path, Argument(help="A downloaded or recorded game.", show_default=False)],
    as_json: Json = False,
) -> None:
    """Tell the story of a recorded game."""
    from wingroot.cli.terminal import debrief_lines, log_lines
    from wingroot.club.record_file import open_record
    from wingroot.core.record import first_mismatch

    match, record = open_record(file)
    steps, outcome = (record.start, *record.steps), record.last.outcome
    mismatch = first_mismatch(match.game, record)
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
