"""`wingroot simulate`."""

import secrets
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from wingroot.cli.options import (
    Aircraft,
    Game,
    Json,
    Roster,
    RulesFile,
    Scenario,
    Seed,
    Sets,
    arrange,
    box_and_roster,
    show,
)

if TYPE_CHECKING:
    from wingroot.core.match import Match
    from wingroot.lab.summary import Summary


def simulate(
    game: Game,
    scenario: Scenario = None,
    aircraft: Aircraft = None,
    roster: Roster = None,
    bots: Annotated[
        str, Option(metavar="B,B", help="random, veteran or ace: one for all, or one a side.")
    ] = "veteran",
    games: Annotated[int, Option(metavar="N", min=1, max=100_000_000, help="How many games.")] = 1000,
    seed: Seed = None,
    jobs: Annotated[int, Option(metavar="N", min=1, max=256, help="Processes to share them among.")] = 1,
    record: Annotated[Path | None, Option(metavar="DIR", help="Write each game there as N.json.")] = None,
    as_json: Json = False,
    rules_file: RulesFile = None,
    sets: Sets = None,
) -> None:
    """Play many games between bots, and say how they came out."""
    from rich.console import Console
    from rich.progress import Progress

    from wingroot.lab.crews import crew_of
    from wingroot.lab.summary import summarise
    from wingroot.lab.trials import run_trials

    match = arrange(*box_and_roster(game, rules_file, sets, roster), scenario, aircraft, bots, humans=False)
    seed = secrets.randbelow(10**6) if seed is None else seed
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("Playing", total=games)
        for (results,) in run_trials([[match]], games, seed, crew_of(jobs), record):
            progress.update(task, completed=results.games)
    summary = summarise(results, match.box.outcomes(match.setup), seed)
    show(as_json, summary, _in_words(match, summary))


def _in_words(match: "Match", summary: "Summary") -> Iterator[str]:
    from wingroot.core.words import ORDINALS, counted

    sides = match.box.sides(match.setup)
    players = dict(
        zip(
            ORDINALS,
            (f"{side} ({seat})" for side, seat in zip(sides, match.seats, strict=True)),
            strict=False,
        )
    )
    labels = {name: f"{name}: {players[name]}" if name in players else name for name in summary.outcomes}
    width = max(map(len, labels.values()))
    played = f"{counted(summary.games, 'game')}, seed {summary.seed}, in {summary.seconds:.1f} s"
    yield f"{match.box.title(match.setup)}: {played}. Ranges are 95% intervals."
    for name, share in summary.outcomes.items():
        interval = f"({share.low:.1%} to {share.high:.1%})"
        yield f"  {labels[name]:<{width}}  {share.count / summary.games:6.1%}  {interval}"
    score = summary.score
    what = "The first side's lead in points" if len(sides) > 1 else "The score"
    yield f"{what} averages {score.mean:+.2f} ({score.low:+.2f} to {score.high:+.2f})."
