"""Routes for before a game begins: the shelf, a game's rules, and setting one up."""

from contextlib import suppress
from itertools import product
from typing import Any

from litestar import get, post
from litestar.di import NamedDependency
from litestar.params import FromPath, FromQuery, RawBody
from msgspec import Raw, Struct

from wingroot.campaigns import CAREERS
from wingroot.common.errors import BadInput
from wingroot.common.fields import check_names, within
from wingroot.engine.definition import AnyDefinition
from wingroot.engine.dice import RandomDice
from wingroot.engine.game import Settings
from wingroot.engine.match import Match, choose_seats, choose_setup, usual_seats
from wingroot.games import GAMES, load_by_key, load_game
from wingroot.settings.load import as_settings, changed_part, presets, with_changes
from wingroot.settings.rulebook import primer, rulebook, switches
from wingroot.storage.game_list import STATUS_FILTERS
from wingroot.web.context import AppContext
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


def box_contents(definition: AnyDefinition, rules: Any) -> dict[str, Any]:
    return {
        "sheet": definition.sheet,
        "primer": primer(definition, rules),
        "clauses": rulebook(definition, rules),
        "altered": rules != with_changes(definition),
        "switches": switches(definition),
        "presets": presets(definition),
        "setups": [definition.setup(rules, key, ()) for key in definition.scenarios(rules)],
        "rules": rules,
        "bots": list(definition.bots),
        "mode": definition.mode,
        "board": definition.board,
        "types": definition.umpire_procedures.types(rules)
        if definition.umpire_procedures and definition.mode == "umpire"
        else {},
        "hangar": definition.name if load_game(definition.name).cards else "",
    }


def _setup(definition: AnyDefinition, rules: Any, sent: Raw) -> Any:
    setup: Any = read(sent, definition.setup_type, "set-up")
    check_names(setup)
    definition.game(rules).start(setup, RandomDice(TRIAL_SEED))
    return setup


def _match(context: AppContext, body: bytes) -> Match:
    new: NewGame = read(body, NewGame)
    definition = load_by_key(new.game)
    with within("house_rules"):
        in_force = context.rules(definition, new.house_rules)
    with within("rules"):
        rules = with_changes(definition, as_settings(in_force), new.rules)
    if len(new.setup):
        with within("setup"):
            setup = _setup(definition, rules, new.setup)
    else:
        setup = choose_setup(definition, rules, new.scenario)
    seats = (
        choose_seats(definition, setup, new.seats, humans=True)
        if new.seats
        else usual_seats(definition, setup)
    )
    return Match(definition, rules, setup, seats)


@get("/api/shelf", sync_to_thread=True)
def shelf(context: NamedDependency[AppContext], most: FromQuery[int] = 6) -> dict[str, Any]:
    most = min(max(most, 1), 10_000)
    return {
        "games": [
            {
                "name": name,
                **lid._asdict(),
                "career": name in CAREERS,
                "desk": load_game(name).umpire_procedures is not None,
                "cards": load_game(name).cards is not None,
            }
            for name, lid in GAMES.items()
        ],
        "careers": context.careers.latest(most),
        "deleted_careers": context.careers.latest(most, deleted=True),
        **{status: context.game_list.saved(status, most) for status in STATUS_FILTERS},
    }


@get("/api/boxes/{game:str}", sync_to_thread=True)
def box_of_game(
    context: NamedDependency[AppContext], game: FromPath[str], house_rules: FromQuery[int] = 0
) -> dict[str, Any]:
    definition = load_by_key(game)
    return box_contents(definition, context.rules(definition, house_rules)) | {
        "house_rules": context.house_rules(definition).all()
    }


@post("/api/trial", sync_to_thread=True, status_code=200)
def trial(context: NamedDependency[AppContext], body: RawBody) -> Any:
    """How a set-up might look on the table, or why it cannot be used. Nothing is saved."""
    match = _match(context, body)
    return match.game.view(match.game.start(match.setup, RandomDice(TRIAL_SEED))[0], None)


@post("/api/games", sync_to_thread=True)
def new_game(context: NamedDependency[AppContext], body: RawBody) -> dict[str, str]:
    return {"id": context.club.start(_match(context, body)).id}


@get("/api/games/{game_id:str}/setup", sync_to_thread=True)
def setup_of_game(context: NamedDependency[AppContext], game_id: FromPath[str]) -> dict[str, Any]:
    """The choices on the set-up page that would give this game again."""
    match = context.table(game_id).match
    definition, played = match.definition, as_settings(match.rules)
    flipped = {each.key: played[each.key] for each in switches(definition)}
    chosen = {"setup": match.setup, "seats": match.seats}
    known: Settings = {"": {}} | {name: each.changes for name, each in presets(definition).items()}
    for number, preset in product([0, *(each.id for each in context.house_rules(definition).all())], known):
        # Saved house rules may no longer fit the rules in force.
        with suppress(BadInput):
            base = as_settings(context.rules(definition, number))
            if with_changes(definition, base, known[preset], flipped) == match.rules:
                return chosen | {
                    "house_rules": number,
                    "preset": preset,
                    "flipped": changed_part(base, base | flipped),
                }
    return chosen | {"changes": changed_part(as_settings(context.rules(definition)), played)}


ROUTES = (shelf, box_of_game, setup_of_game, trial, new_game)
