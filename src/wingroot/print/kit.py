"""Typesetting a game's kit from the rules in force."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

import msgspec

from wingroot.campaigns.registry import playable
from wingroot.common.errors import BadInput
from wingroot.engine.definition import AnyDefinition
from wingroot.settings.rulebook import primer, rulebook

Paper = Literal["a4", "letter"]
# Templates name their imports and pictures from here.
PACKAGE = Path(__file__).parents[1]
MOST_OWN = 120


def kit(definition: AnyDefinition, rules: Any, paper: Paper, own: Sequence[Any] = ()) -> bytes:
    """A PDF. All that it says reaches the template as data, so a user's names are never read as markup."""
    try:
        import typst
    except ImportError:
        raise BadInput(
            "Printing needs Typst, which is not installed. It has no build for Windows on ARM: there, delete"
            " .venv and run Wingroot with Python for x64."
        ) from None

    if definition.kit is None:
        raise BadInput(f"There is nothing to print for {definition.name}.")
    if len(own) > MOST_OWN:
        raise BadInput(
            f"A kit holds flight cards for at most {MOST_OWN} of your own aircraft, and there are more."
            " Remove some on the Cards page, or print a shorter list."
        )
    data = {
        "title": playable()[definition.name].title,
        "sheet": definition.sheet,
        "paper": paper,
        "primer": primer(definition, rules),
        "clauses": rulebook(definition, rules),
        "contents": definition.kit.contents(rules, own),
    }
    inputs = {"kit": msgspec.json.encode(data).decode()}
    pdf: bytes = typst.compile(
        str(definition.kit.template), root=str(PACKAGE), sys_inputs=inputs, ignore_system_fonts=True
    )
    return pdf
