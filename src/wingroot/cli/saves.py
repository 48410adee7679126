"""`wingroot games`, `export`, `import`, `backup` and `restore`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from wingroot.cli.data_folder import data_folder, open_service
from wingroot.cli.options import Data, Json, say, show

if TYPE_CHECKING:
    from wingroot.storage.game_list import Saved


def games(as_json: Json = False, data: Data = None) -> None:
    """List the saved games, the latest first."""
    from wingroot.service.use_cases.saves import list_games

    with open_service(data) as context:
        saved = list_games(context)
    keys = ("id", "game", "title", "outcome", "score", "damaged", "career", "tour")
    facts = [{key: getattr(each, key) for key in keys} for each in saved]
    show(as_json, facts, map(_line, saved) if saved else ["There are no saved games."])


def _line(game: "Saved") -> str:
    result = f"{game.outcome}, score {game.score}" if game.outcome else "unfinished"
    within = f", in career {game.career}" if game.career else f", in tour {game.tour}" if game.tour else ""
    return f"{game.id}  {game.game:<9} {game.title} ({'damaged' if game.damaged else result}{within})"


def export(
    key: Annotated[str, Argument(metavar="ID", help="A game, a career or a tour, as `games` lists it.")],
    output: Annotated[Path, Option("--output", "-o", metavar="FILE", help="The file to write.")],
    data: Data = None,
) -> None:
    """Write a saved game's record, a career or a tour to a file."""
    from wingroot.common.files import write_file
    from wingroot.service.use_cases.saves import export_save

    key = key.strip().lower()
    with open_service(data) as context:
        download = export_save(context, key)
    write_file(output, download.data)
    as_stored = " The save is damaged, so the file holds it as it is stored." if download.damaged else ""
    print(f"Wrote {output}.{as_stored}", file=sys.stderr)


def import_(
    file: Annotated[Path, Argument(help="A record, a career, a tour or a rules file.", show_default=False)],
    copy: Annotated[
        bool, Option("--copy", help="Take a career or tour that is already here as a copy.")
    ] = False,
    as_json: Json = False,
    data: Data = None,
) -> None:
    """Bring in a file that Wingroot wrote."""
    from wingroot.common.files import read_bytes
    from wingroot.service.record_file import MOST_MB
    from wingroot.service.use_cases.saves import import_save

    contents = read_bytes(file, MOST_MB)
    with open_service(data) as context:
        imported = import_save(context, contents, file.name, copy)
    show(as_json, imported, [imported.message, *imported.notices])


def backup(
    file: Annotated[Path, Argument(help="The file to write.", show_default=False)], data: Data = None
) -> None:
    """Write everything that is saved to one file. A server may be running."""
    from wingroot.storage.backups import back_up

    back_up(data_folder(data), file)
    say([f"Backed up to {file}. It holds the secrets of your links, so keep it to yourself."])


def restore(file: Annotated[Path, Argument(help="A backup.", show_default=False)], data: Data = None) -> None:
    """Put a backup in place, and keep what was there beside it."""
    from wingroot.storage import backups

    kept = backups.restore(data_folder(data), file)
    say([f"Restored {file}." + (f" What was there is kept as {kept}." if kept else "")])
