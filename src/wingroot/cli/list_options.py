"""The options that say how to read a list of aircraft, for every command that reads one."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import wraps
from inspect import Parameter, signature
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from wingroot.common.errors import BadInput

COLUMN = ("HEADING", "The column meant, by heading or number.")
# Each field of `ListOptions`, with what it takes and what it is for.
OPTIONS = {
    "klass": ("CLASS", "airship, rotary, piston, jet or rocket. In a list, for rows that have none."),
    "speed_unit": ("mph|knots|kmh", "If the list does not say."),
    "range_unit": ("miles|nm|km", "If the list does not say."),
    "name_column": COLUMN,
    "speed_column": COLUMN,
    "range_column": COLUMN,
    "class_column": COLUMN,
    "decimal": ("point|comma", "The list's decimal mark."),
    "sheet": ("NAME", "The workbook's sheet."),
    "encoding": ("NAME", "The list's encoding, such as cp1252, if it is not UTF-8."),
    "rotary": ("engine|helicopter", "What the list means by that word."),
    "tiny_figures": ("use", "Take speeds under 20 mph and ranges under 10 miles as meant."),
}


@dataclass(frozen=True)
class ListFile:
    path: Path
    said: dict[str, str] = field(default_factory=dict)
    """Those of the options that were given."""


def list_file(path: str) -> ListFile:
    return ListFile(Path(path))


def flag(option: str) -> str:
    return "--class" if option == "klass" else f"--{option.replace('_', '-')}"


def reads_a_list(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the options to a command. It gets them with its `roster`, or else as its `said`."""
    own = signature(command).parameters

    @wraps(command)
    def with_options(**given: Any) -> None:
        said = {option: value for option in OPTIONS if (value := given.pop(option)) is not None}
        if "said" in own:
            given["said"] = said
        elif given["roster"] is not None:
            given["roster"] = ListFile(given["roster"].path, said)
        elif said:
            raise BadInput(f"{flag(next(iter(said)))} says how to read a list. Name one with --roster FILE.")
        command(**given)

    added = [
        Parameter(
            option,
            Parameter.KEYWORD_ONLY,
            default=None,
            annotation=Annotated[str | None, Option(flag(option), metavar=takes, help=purpose)],
        )
        for option, (takes, purpose) in OPTIONS.items()
    ]
    parameters = [each for each in own.values() if each.name != "said"] + added
    # Typer learns a command's options from these two.
    with_options.__signature__ = signature(command).replace(parameters=parameters)  # type: ignore[attr-defined]
    with_options.__annotations__ = {each.name: each.annotation for each in parameters}
    return with_options
