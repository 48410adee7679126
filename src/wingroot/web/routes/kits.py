"""The route for a game's print-and-play kit."""

from typing import Any

from litestar import Response, post
from litestar.di import NamedDependency
from litestar.params import FromPath, RawBody
from msgspec import Struct

from wingroot.games import load_game
from wingroot.print.kit import MOST_OWN, Paper, kit
from wingroot.settings.load import as_settings, with_changes
from wingroot.storage.aircraft import AircraftStore
from wingroot.web.context import AppContext
from wingroot.web.decoding import read


class Wanted(Struct, frozen=True, forbid_unknown_fields=True):
    paper: Paper = "a4"
    rules: dict[str, Any] = {}
    """Changes to the rules in force."""


@post("/api/kits/{game:str}", sync_to_thread=True, status_code=200)
def print_kit(context: NamedDependency[AppContext], game: FromPath[str], body: RawBody) -> Response[bytes]:
    wanted: Wanted = read(body, Wanted)
    definition = load_game(game)
    rules = with_changes(definition, as_settings(context.rules(definition)), wanted.rules)
    kept = (
        AircraftStore(context.club.store.database, definition).find("", 0, MOST_OWN + 1)
        if definition.cards
        else {}
    )
    return Response(kit(definition, rules, wanted.paper, list(kept.values())), media_type="application/pdf")


ROUTES = (print_kit,)
