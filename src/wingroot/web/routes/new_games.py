"""Routes for before a game begins: the shelf, a game's rules, and setting one up."""

from contextlib import suppress
from itertools import product
from typing import Any

from litestar import get, post
from litestar.di import NamedDependency
from litestar.params import FromPath, FromQuery, RawBody
from msgspec import Raw, Struct

from wingroot.common.errors import BadInput
from wingroot.common.fields import check_names, within
from wingroot.engine.definition import Box
from wingroot.engine.dice import RandomDice
from wingroot.engine.game import Settings
from wingroot.engine.match import Match, choose_seats, choose_setup, usual_seats
from wingroot.games import SHELF, open_box, shelf_name
from wingroot.settings.load import as_settings, changed_part, presets, with_changes
from wingroot.settings.rulebook import primer, rulebook, switches
from wingroot.storage.game_list import DRAWERS
from wingroot.web.context import House
from wingroot.web.decoding import read

TRIAL_SEED = "a trial"


class NewGame(Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    scenario: str | None = None
    setup: Raw = Raw()
    seats: tuple[str, ...] = ()
    house_rules: int = 0
    """The id of a saved set."""
    rules: dict[str, Any] = {}
    """Changes to the rules in force."""


def box_contents(box: Box[Any], rules: Any) -> dict[str, Any]:
    return {
        "sheet": box.sheet,
        "primer": primer(box, rules),
        "clauses": rulebook(box, rules),
        "altered": rules != with_changes(box),
        "switches": switches(box),
        "presets": presets(box),
        "setups": [box.setup(rules, key, ()) for key in box.scenarios(rules)],
        "rules": rules,
        "bots": list(box.bots),
        "board": box.board or box.name,
        "types": box.desk.types(rules) if box.desk and not box.bots else {},
        "hangar": shelf_name(box.name) if open_box(shelf_name(box.name)).cards else "",
    }


def _setup(box: Box[Any], rules: Any, sent: Raw) -> Any:
    setup: Any = read(sent, box.setup_type, "set-up")
    check_names(setup)
    box.game(rules).start(setup, RandomDice(TRIAL_SEED))
    return setup


def _match(house: House, body: bytes) -> Match:
    new: NewGame = read(body, NewGame)
    box = open_box(new.game)
    with within("house_rules"):
        in_force = house.rules(box, new.house_rules)
    with within("rules"):
        rules = with_changes(box, as_settings(in_force), new.rules)
    if len(new.setup):
        with within("setup"):
            setup = _setup(box, rules, new.setup)
    else:
        setup = choose_setup(box, rules, new.scenario)
    seats = choose_seats(box, setup, new.seats, humans=True) if new.seats else usual_seats(box, setup)
    return Match(box, rules, setup, seats)


@get("/api/shelf", sync_to_thread=True)
def shelf(house: NamedDependency[House], most: FromQuery[int] = 6) -> dict[str, Any]:
    most = min(max(most, 1), 10_000)
    return {
        "games": [
            {
                "name": name,
                **lid._asdict(),
                "career": open_box(name).career is not None,
                "desk": open_box(name).desk is not None,
                "cards": open_box(name).cards is not None,
            }
            for name, lid in SHELF.items()
        ],
        "careers": house.careers.latest(most),
        "deleted_careers": house.careers.latest(most, deleted=True),
        **{drawer: house.cupboard.saved(drawer, most) for drawer in DRAWERS},
    }


@get("/api/boxes/{game:str}", sync_to_thread=True)
def box_of_game(
    house: NamedDependency[House], game: FromPath[str], house_rules: FromQuery[int] = 0
) -> dict[str, Any]:
    box = open_box(game)
    return box_contents(box, house.rules(box, house_rules)) | {"house_rules": house.house_rules(box).all()}


@post("/api/trial", sync_to_thread=True, status_code=200)
def trial(house: NamedDependency[House], body: RawBody) -> Any:
    """How a set-up might look on the table, or why it cannot be used. Nothing is saved."""
    match = _match(house, body)
    return match.game.view(match.game.start(match.setup, RandomDice(TRIAL_SEED))[0], None)


@post("/api/games", sync_to_thread=True)
def new_game(house: NamedDependency[House], body: RawBody) -> dict[str, str]:
    return {"id": house.club.start(_match(house, body)).id}


@get("/api/games/{game_id:str}/setup", sync_to_thread=True)
def setup_of_game(house: NamedDependency[House], game_id: FromPath[str]) -> dict[str, Any]:
    """The choices on the set-up page that would give this game again."""
    match = house.table(game_id).match
    box, played = match.box, as_settings(match.rules)
    flipped = {each.key: played[each.key] for each in switches(box)}
    chosen = {"setup": match.setup, "seats": match.seats}
    known: Settings = {"": {}} | {name: each.changes for name, each in presets(box).items()}
    for number, preset in product([0, *(each.id for each in house.house_rules(box).all())], known):
        # Saved house rules may no longer fit the rules in force.
        with suppress(BadInput):
            base = as_settings(house.rules(box, number))
            if with_changes(box, base, known[preset], flipped) == match.rules:
                return chosen | {
                    "house_rules": number,
                    "preset": preset,
                    "flipped": changed_part(base, base | flipped),
                }
    return chosen | {"changes": changed_part(as_settings(house.rules(box)), played)}


ROUTES = (shelf, box_of_game, setup_of_game, trial, new_game)
