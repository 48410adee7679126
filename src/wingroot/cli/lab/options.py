"""The options of the lab's commands."""

from pathlib import Path
from typing import Annotated

from typer import Option

Bots = Annotated[
    str,
    Option(metavar="B,B", help="random, veteran, ace or your own module:Class. One for all, or one a side."),
]
Games = Annotated[int, Option(metavar="N", min=1, max=100_000_000, help="How many games.")]
PairGames = Annotated[int, Option(metavar="N", min=2, max=100_000_000, help="How many games for each pair.")]
Jobs = Annotated[int, Option(metavar="N", min=1, max=256, help="Processes to share them among.")]
ClusterAddress = Annotated[
    str | None, Option(metavar="ADDRESS", help="A Dask scheduler whose workers are to play them.")
]
Record = Annotated[Path | None, Option(metavar="DIR", help="Write each game there as N.json.")]
Report = Annotated[Path | None, Option(metavar="FILE.html", help="Also write a report, with plots.")]
Changes = Annotated[
    list[str] | None, Option("--set", metavar="KEY=VALUE", help="The change to try. May be repeated.")
]
Types = Annotated[str | None, Option(metavar="A,B,C", help="The types to pair off. The default is all.")]
Vary = Annotated[
    list[str], Option(metavar="KEY=LOW..HIGH", help="A setting, and the range to search. May be repeated.")
]
Wanted = Annotated[
    str,
    Option(
        metavar="OUTCOME=SHARE", help="The result to aim at, such as first=0.5. score=0 is an even match."
    ),
]
Tries = Annotated[int, Option(metavar="N", min=2, max=500, help="The most settings to try.")]
