"""`wingroot card`."""

from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Context, Option, Typer
from typer.core import TyperCommand
from typer.main import get_command

from wingroot.cli.list_options import ListFile, reads_a_list
from wingroot.cli.options import Json, RulesFile, Sets, read_list, show
from wingroot.common.errors import BadInput

if TYPE_CHECKING:
    from wingroot.engine.aircraft_source import Cards
    from wingroot.engine.definition import AnyDefinition


def _game_with_cards() -> tuple["AnyDefinition", "Cards"]:
    from wingroot.campaigns.registry import load_game
    from wingroot.games import GAMES

    # From the newest game back, so that the others need not be loaded.
    return next((game, game.cards) for game in map(load_game, reversed(GAMES)) if game.cards)


def _flag(name: str, purpose: str) -> Any:
    """An option that is noted in the context, since the command has no parameter for it."""

    def note(context: Context, given: bool) -> None:
        if given:
            context.meta.setdefault("flags", {})[name] = True

    # Typer makes options only from a command's signature.
    holder = Typer(add_completion=False)

    @holder.command()
    def _(flag: Annotated[bool, Option(f"--{name}", help=purpose, callback=note)] = False) -> None: ...

    option = get_command(holder).params[0]
    option.name, option.expose_value = name, False
    return option


class CardCommand(TyperCommand):
    """Adds a flag for each yes-or-no field of the game's form. Only this command loads the game for it."""

    def get_params(self, ctx: Any) -> list[Any]:
        return [*self._flags, *super().get_params(ctx)]

    @cached_property
    def _flags(self) -> list[Any]:
        from msgspec.json import schema_components

        form = _game_with_cards()[1].form_struct
        fields = schema_components([form])[1][form.__name__]["properties"]
        return [
            _flag(name, field.get("description", ""))
            for name, field in fields.items()
            if field.get("type") == "boolean"
        ]


@reads_a_list
def card(
    context: Context,
    said: dict[str, str],
    file: Annotated[
        Path | None, Argument(help="A list of aircraft: CSV, xlsx, xls or ods.", show_default=False)
    ] = None,
    mph: Annotated[str | None, Option(metavar="N", help="Top speed at sea level.")] = None,
    reach: Annotated[str | None, Option("--range", metavar="N", help="Range in miles.")] = None,
    name: Annotated[str, Option(metavar="TEXT", help="The name on the card.")] = "",
    as_json: Json = False,
    rules_file: RulesFile = None,
    sets: Sets = None,
) -> None:
    """Make a flight card for a real aircraft, or for each in a list."""

    from wingroot.common.words import listed
    from wingroot.engine.aircraft_source import ListOptions
    from wingroot.settings.load import load_rules

    definition, cards = _game_with_cards()
    flags = context.meta.get("flags", {})
    rules = load_rules(definition, rules_file, sets or ())
    klass = said.get("klass")
    typed = {"--mph": mph, "--range": reach, "--class": klass}
    if file is None:
        if mph is None or reach is None or klass is None:
            lacking = listed([option for option, value in typed.items() if value is None])
            raise BadInput(
                f"Name a file, or give {lacking}, as in: wingroot card --mph 200 --range 500 --class piston"
            )
        form = cards.form_struct(name, mph, reach, klass, **flags)
        show(as_json, *cards.describe(rules, cards.make(form, ListOptions(**said))))
        return
    if mph or reach or flags or name:
        raise BadInput("Give a file or one aircraft's figures, not both.")
    listing = read_list(definition, rules, ListFile(file, said))
    briefs, table = cards.tabulate(rules, listing.types)
    show(as_json, briefs, chain(listing.understood, [""], table))
