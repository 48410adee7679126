"""`wingroot rules` and `wingroot check`."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from textwrap import fill
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from wingroot.cli.options import Game, Json, RulesFile, Sets, game_and_rules, show
from wingroot.common.errors import BadInput

if TYPE_CHECKING:
    from wingroot.settings.rulebook import Clause

KEY = "[Printed] is on the author's sheet. [Reading] is how we read it. [House] is our own."
NO_SHEET = "No sheet describes this game. Only its aircraft come from one."


def rules(
    game: Game,
    rule: Annotated[str | None, Argument(metavar="[ID]", help="Just this rule, such as D8.")] = None,
    as_json: Json = False,
    as_toml: Annotated[bool, Option("--toml", help="Print a rules file to edit.")] = False,
    rules_file: RulesFile = None,
    sets: Sets = None,
) -> None:
    """Print a game's rules, each with its label."""
    from wingroot.common import names
    from wingroot.settings import load as files
    from wingroot.settings.rulebook import rulebook

    if as_json and as_toml:
        raise BadInput("Choose --json or --toml, not both.")
    definition, in_force = game_and_rules(game, rules_file, sets)
    if as_toml:
        print(files.as_toml(definition, in_force), end="")
    else:
        clauses = rulebook(definition, in_force)
        if rule is not None:
            wanted = names.match(rule, list(dict.fromkeys(clause.id for clause in clauses)), "rule")
            clauses = [clause for clause in clauses if clause.id == wanted]
        source = f'From the sheet "{definition.sheet}".' if definition.sheet else NO_SHEET
        show(as_json, clauses, [source, KEY, *_pages(clauses)])


def _pages(clauses: list["Clause"]) -> Iterator[str]:
    width = min(100, shutil.get_terminal_size().columns)
    for before, clause in zip([None, *clauses], clauses, strict=False):
        if before is None or before.section != clause.section:
            yield f"\n{clause.section.upper()}"
        number = "" if (before and before.id == clause.id) or clause.id == clause.section else clause.id
        text = f"[{clause.label.capitalize()}] {clause.text}"
        yield fill(text, width, initial_indent=f"{number:<5}", subsequent_indent=" " * 5)


def check(
    file: Annotated[Path, Argument(help="The rules file.", show_default=False)], as_json: Json = False
) -> None:
    """Check a rules file, and list what it changes."""
    from wingroot.settings.load import (
        as_settings,
        as_value,
        check_scenarios,
        differences,
        read_rules_file,
        with_changes,
    )

    definition, in_force = game_and_rules(read_rules_file(file)[0], str(file), None)
    check_scenarios(definition, in_force, str(file))
    changes = {
        key: new for key, _, new in differences(as_settings(with_changes(definition)), as_settings(in_force))
    }
    lines = [
        f"{file} is a sound rules file for {definition.name}. "
        + ("It changes:" if changes else "It changes nothing.")
    ]
    show(
        as_json,
        {"game": definition.name, "changes": changes},
        lines + [f"  {key} = {as_value(new)}" for key, new in changes.items()],
    )
