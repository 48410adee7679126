"""`wingroot print`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Option

from wingroot.cli.data_folder import open_service
from wingroot.cli.list_options import reads_a_list
from wingroot.cli.options import Data, Game, Roster, RulesFile, Sets, game_and_roster, say
from wingroot.common.errors import BadInput
from wingroot.common.files import write_file


class Paper(StrEnum):
    a4 = "a4"
    letter = "letter"


@reads_a_list
def print_kit(
    game: Game,
    output: Annotated[Path, Option("--output", "-o", metavar="FILE.pdf", help="Where to write it.")],
    paper: Annotated[Paper, Option(case_sensitive=False, help="The size of your paper.")] = Paper.a4,
    rules_file: RulesFile = None,
    sets: Sets = None,
    roster: Roster = None,
    data: Data = None,
) -> None:
    """Make a game's print-and-play kit from the rules in force."""
    from wingroot.print.kit import kit
    from wingroot.service.use_cases.kits import aircraft_to_print

    # A slip such as `-o roster.csv` must not cost the user a file.
    if output.suffix.lower() != ".pdf":
        raise BadInput(f"Cannot write {output}: a kit's name must end in .pdf.")
    definition, rules, added = game_and_roster(game, rules_file, sets, roster)
    own = []
    if definition.cards is not None:
        with open_service(data) as context:
            kept = aircraft_to_print(context, definition)
        own = list(dict.fromkeys([*added, *kept]))
    write_file(output, kit(definition, rules, paper.value, own))
    say([f"Wrote {output}. Print it at 100% (actual size), and check the inch at the foot of a page."])
