"""`wingroot card`."""

from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from wingroot.cli.list_options import ListFile, reads_a_list
from wingroot.cli.options import Json, RulesFile, Sets, read_list, show
from wingroot.common.errors import BadInput

if TYPE_CHECKING:
    from wingroot.engine.aircraft_source import FullCard


@reads_a_list
def card(
    said: dict[str, str],
    file: Annotated[
        Path | None, Argument(help="A list of aircraft: CSV, xlsx, xls or ods.", show_default=False)
    ] = None,
    mph: Annotated[str | None, Option(metavar="N", help="Top speed at sea level.")] = None,
    reach: Annotated[str | None, Option("--range", metavar="N", help="Range in miles.")] = None,
    vstol: Annotated[bool, Option("--vstol", help="A jet or piston type with no turning limits.")] = False,
    name: Annotated[str, Option(metavar="TEXT", help="The name on the card.")] = "",
    as_json: Json = False,
    rules_file: RulesFile = None,
    sets: Sets = None,
) -> None:
    """Make a flight card for a real aircraft, or for each in a list."""
    from msgspec.structs import asdict

    from wingroot.common.words import listed
    from wingroot.engine.aircraft_source import ListOptions
    from wingroot.games import GAMES, load_game
    from wingroot.settings.load import load_rules

    # From the newest game back, so that the others need not be loaded.
    definition, cards = next(
        (definition, definition.cards) for definition in map(load_game, reversed(GAMES)) if definition.cards
    )
    rules = load_rules(definition, rules_file, sets or ())
    klass = said.get("klass")
    typed = {"--mph": mph, "--range": reach, "--class": klass}
    if file is None:
        if mph is None or reach is None or klass is None:
            lacking = listed([option for option, value in typed.items() if value is None])
            raise BadInput(
                f"Name a file, or give {lacking}, as in: wingroot card --mph 200 --range 500 --class piston"
            )
        full = cards.card(rules, cards.make(name, mph, reach, klass, vstol, ListOptions(**said)))
        show(as_json, asdict(full) | {"class": full.klass}, _in_words(full))
        return
    if mph or reach or vstol or name:
        raise BadInput("Give a file or one aircraft's figures, not both.")
    listing = read_list(definition, rules, ListFile(file, said))
    briefs = [asdict(cards.brief(rules, kind)) | {"class": kind.klass} for kind in listing.types]
    show(as_json, briefs, chain(listing.understood, [""], _as_table(listing.types, briefs)))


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


def _as_table(kinds: Sequence[Any], cards: Sequence[dict[str, Any]]) -> Iterator[str]:
    width = max(len("Aircraft"), *(len(kind.name) for kind in kinds))
    headings = "Class            mph  Miles   Turn  Phase  Attack turn, phase  Runway  Turns of fuel"
    yield f"{'Aircraft':<{width}}  {headings}"
    for kind, card in zip(kinds, cards, strict=True):
        yield (
            f"{kind.name:<{width}}  {kind.klass + ' V/STOL' * kind.vstol:<13}"
            f"{kind.max_mph:>7,.0f}{kind.range_miles:>7,.0f}{card['per_turn']:>6}″{card['per_phase']:>6}″"
            f"{card['attack_per_turn']:>12}″{card['attack_per_phase']:>6}″"
            f"{card['runway']:>7}″{card['endurance']:>15}"
        )
