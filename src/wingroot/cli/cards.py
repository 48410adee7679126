"""`wingroot card`."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from wingroot.cli.options import Json, RulesFile, Sets, show, usable
from wingroot.core.errors import BadInput

if TYPE_CHECKING:
    from wingroot.core.cards import FullCard

Column = Annotated[str | None, Option(metavar="HEADING", help="The column meant, by heading or number.")]


def card(
    file: Annotated[
        Path | None, Argument(help="A list of aircraft: CSV or xlsx.", show_default=False)
    ] = None,
    mph: Annotated[str | None, Option(metavar="N", help="Top speed at sea level.")] = None,
    reach: Annotated[str | None, Option("--range", metavar="N", help="Range in miles.")] = None,
    klass: Annotated[
        str | None, Option("--class", metavar="CLASS", help="airship, rotary, piston, jet or rocket.")
    ] = None,
    vstol: Annotated[bool, Option("--vstol", help="A jet or piston type with no turning limits.")] = False,
    name: Annotated[str, Option(metavar="TEXT", help="The name on the card.")] = "",
    speed_unit: Annotated[
        str | None, Option(metavar="mph|knots|kmh", help="If the list does not say.")
    ] = None,
    range_unit: Annotated[str | None, Option(metavar="miles|nm|km", help="If the list does not say.")] = None,
    name_column: Column = None,
    speed_column: Column = None,
    range_column: Column = None,
    class_column: Column = None,
    decimal: Annotated[str | None, Option(metavar="point|comma", help="The list's decimal mark.")] = None,
    sheet: Annotated[str | None, Option(metavar="NAME", help="The workbook's sheet.")] = None,
    as_json: Json = False,
    rules_file: RulesFile = None,
    sets: Sets = None,
) -> None:
    """Make a flight card for a real aircraft, or for each in a list."""
    from wingroot.core.cards import ListOptions
    from wingroot.core.rules import load_rules
    from wingroot.core.spreadsheet import read_bytes
    from wingroot.core.words import listed
    from wingroot.games import SHELF, open_box

    # From the newest game back, so that the others need not be loaded.
    box, cards = next((box, box.cards) for box in map(open_box, reversed(SHELF)) if box.cards)
    rules = load_rules(box, rules_file, sets or ())
    options = ListOptions(
        speed_unit, range_unit, name_column, speed_column, range_column, class_column, decimal, sheet
    )
    typed = {"--mph": mph, "--range": reach, "--class": klass}
    if file is None:
        if mph is None or reach is None or klass is None:
            lacking = listed([option for option, value in typed.items() if value is None])
            raise BadInput(
                f"Name a file, or give {lacking}, as in: wingroot card --mph 200 --range 500 --class piston"
            )
        full = cards.card(rules, cards.make(name, mph, reach, klass, vstol, options))
        show(as_json, full, _in_words(full))
        return
    if any(typed.values()) or vstol or name:
        raise BadInput("Give a file or one aircraft's figures, not both.")
    try:
        listing = cards.read(read_bytes(file), options)
    except BadInput as error:
        raise BadInput(f"{file}: {error}") from None
    briefs = [cards.brief(rules, kind) for kind in usable(file, listing)]
    show(as_json, briefs, _as_table(briefs))


def _in_words(card: "FullCard") -> Iterator[str]:
    yield f"{card.name} ({card.klass}{', V/STOL' * card.vstol})"
    yield (
        f"{card.per_turn}″ a turn, {card.per_phase}″ a phase. Runway {card.runway}″. Endurance"
        f" {card.endurance} turns."
    )
    yield f"Take-off: {', '.join(card.take_off)} (S7). Landing: {', '.join(card.landing)} (S8)."
    for step in (*card.working, *card.handling):
        yield f"  {step.rule:<4}[{step.label.capitalize()}] {step.text}"
    yield f"Fuel: {' '.join('☐' * card.endurance)}"
    if card.cannot_fly:
        yield card.cannot_fly


def _as_table(cards: Sequence[Any]) -> Iterator[str]:
    width = max(len("Aircraft"), *(len(card.name) for card in cards))
    yield f"{'Aircraft':<{width}}    Turn   Phase  Attack turn  Attack phase  Runway  Turns of fuel"
    for card in cards:
        yield (
            f"{card.name:<{width}}{card.per_turn:>7}″{card.per_phase:>7}″{card.attack_per_turn:>12}″"
            f"{card.attack_per_phase:>13}″{card.runway:>7}″{card.endurance:>15}"
        )
