"""The route for a game's print-and-play kit."""

from typing import Any

from litestar import Response, post
from litestar.di import NamedDependency
from litestar.params import FromPath, RawBody
from msgspec import Struct

from wingroot.games import open_box
from wingroot.print.kit import MOST_OWN, Paper, kit
from wingroot.settings.load import as_settings, with_changes
from wingroot.storage.aircraft import Hangar
from wingroot.web.context import House
from wingroot.web.decoding import read


class Wanted(Struct, frozen=True, forbid_unknown_fields=True):
    paper: Paper = "a4"
    rules: dict[str, Any] = {}
    """Changes to the rules in force."""


@post("/api/kits/{game:str}", sync_to_thread=True, status_code=200)
def print_kit(house: NamedDependency[House], game: FromPath[str], body: RawBody) -> Response[bytes]:
    wanted: Wanted = read(body, Wanted)
    box = open_box(game)
    rules = with_changes(box, as_settings(house.rules(box)), wanted.rules)
    kept = Hangar(house.club.store.database, box).find("", 0, MOST_OWN + 1) if box.cards else {}
    return Response(kit(box, rules, wanted.paper, list(kept.values())), media_type="application/pdf")


ROUTES = (print_kit,)
