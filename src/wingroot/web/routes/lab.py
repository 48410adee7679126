"""Routes for the balance lab: a game's settings as a form, its one run, and named house rules."""

import secrets
import shlex
from collections.abc import Iterator
from typing import Annotated, Any

from litestar import Response, get, post
from litestar.di import NamedDependency
from litestar.params import FromPath, RawBody
from msgspec import Meta, Struct
from msgspec.json import encode

from wingroot.common.errors import BadInput
from wingroot.common.fields import within
from wingroot.common.names import match, plain, split
from wingroot.common.words import ORDINALS
from wingroot.engine.definition import AnyDefinition
from wingroot.engine.game import Settings
from wingroot.engine.match import Match, choose_seats, choose_setup
from wingroot.games import GAMES, load_game, name_of_key
from wingroot.lab.run.batches import Plan
from wingroot.lab.run.worker import Job
from wingroot.settings.form import rules_form
from wingroot.settings.load import as_settings, as_toml, changed_part, with_changes
from wingroot.web.context import AppContext
from wingroot.web.decoding import read

LAB = "/api/labs/{game:str}"
MOST_GAMES = 20_000


class Changes(Struct, frozen=True, forbid_unknown_fields=True):
    rules: dict[str, Any] = {}
    """Changes to the rules in force."""


class ToSave(Changes, frozen=True):
    name: str = ""


class Wanted(Changes, frozen=True):
    scenario: str | None = None
    aircraft: Annotated[str, Meta(max_length=400)] = ""
    """As `--aircraft` takes them."""
    bots: tuple[str, ...] = ("veteran",)
    games: int = 1000
    seed: Annotated[int, Meta(ge=0, le=2**53)] | None = None


def _box(game: str) -> AnyDefinition:
    return load_game(name_of_key(game))


def _changed(context: AppContext, definition: AnyDefinition, asked: Settings) -> tuple[Any, Settings]:
    """The rules with these changes, and what really differs from those in force."""
    in_force = as_settings(context.rules(definition))
    with within("rules"):
        rules = with_changes(definition, in_force, asked)
    return rules, changed_part(in_force, as_settings(rules))


def _sets(changes: Settings, within: str = "") -> Iterator[str]:
    for key, value in changes.items():
        if isinstance(value, dict):
            yield from _sets(value, f"{within}{key}.")
        else:
            yield from ("--set", f"{within}{key}={encode(value).decode()}")


def _rules_file(definition: AnyDefinition, rules: Any, name: str) -> Response[str]:
    saved_as = {"Content-Disposition": f'attachment; filename="{name}.toml"'}
    return Response(as_toml(definition, rules), media_type="text/plain", headers=saved_as)


@get(LAB, sync_to_thread=True)
def lab(context: NamedDependency[AppContext], game: FromPath[str]) -> dict[str, Any]:
    definition = _box(game)
    rules = context.rules(definition)
    return {
        "title": GAMES[definition.name].title,
        "sections": rules_form(definition, rules),
        "takes_aircraft": definition.aircraft is not None,
        "scenarios": [
            {"key": key, "name": name, "sides": definition.sides(definition.setup(rules, key, ()))}
            for key, name in definition.scenarios(rules).items()
        ],
        "most_games": MOST_GAMES,
    }


@post(f"{LAB}/check", sync_to_thread=True, status_code=200)
def check(context: NamedDependency[AppContext], game: FromPath[str], body: RawBody) -> Settings:
    asked: Changes = read(body, Changes)
    return _changed(context, _box(game), asked.rules)[1]


@post(f"{LAB}/run", sync_to_thread=True, status_code=200)
def start_run(context: NamedDependency[AppContext], game: FromPath[str], body: RawBody) -> dict[str, Any]:
    wanted: Wanted = read(body, Wanted)
    definition = _box(game)
    if not 1 <= wanted.games <= MOST_GAMES:
        raise BadInput(f"A run here is of 1 to {MOST_GAMES:,} games. For more, use wingroot compare.").at(
            "games"
        )
    base, (changed, changes) = context.rules(definition), _changed(context, definition, wanted.rules)
    if not changes:
        raise BadInput("Change a rule first: the lab compares your changes with the rules in force.")
    scenarios = definition.scenarios(base)
    scenario = match(wanted.scenario or next(iter(scenarios)), scenarios, "scenario")
    aircraft = split(wanted.aircraft)
    with within("aircraft"):
        setup = choose_setup(definition, base, scenario, aircraft)
    # Only the box's own bots: a name from a request must never load code.
    bots = [match(name, list(definition.bots), "bot") for name in wanted.bots]
    seats, sides = choose_seats(definition, setup, bots, humans=False), definition.sides(setup)
    seed = secrets.randbelow(10**6) if wanted.seed is None else wanted.seed
    was, now = (
        Match(definition, rules, choose_setup(definition, rules, scenario, aircraft), seats)
        for rules in (base, changed)
    )
    base_file = "" if base == with_changes(definition) else f"{definition.name}-in-force.toml"
    command = [
        *("wingroot", "compare", definition.name, "--scenario", scenario, "--bots", ",".join(seats)),
        *(("--aircraft", ",".join(aircraft)) if aircraft else ()),
        *("--games", str(wanted.games), "--seed", str(seed)),
        *(("--rules", base_file) if base_file else ()),
        *_sets(changes),
    ]
    about = {
        "game": definition.name,
        "title": scenarios[scenario],
        "scenario": scenario,
        "aircraft": wanted.aircraft,
        "bots": seats,
        "games": wanted.games,
        "rules": changes,
        "winners": dict(zip(ORDINALS, sides, strict=False)) if len(sides) > 1 else {},
        "command": shlex.join(command),
        "base_file": base_file,
    }
    return context.lab_run.start(Job(Plan.of(was), Plan.of(now), wanted.games, seed), about).shown()


@get("/api/lab-run", sync_to_thread=False)
def latest_run(context: NamedDependency[AppContext]) -> dict[str, Any]:
    return {"run": context.lab_run.run and context.lab_run.run.shown()}


@post("/api/lab-run/stop", sync_to_thread=True, status_code=200)
def stop_run(context: NamedDependency[AppContext]) -> dict[str, Any]:
    context.lab_run.stop()
    return {"run": context.lab_run.run and context.lab_run.run.shown()}


@get(f"{LAB}/in-force", sync_to_thread=True)
def file_in_force(context: NamedDependency[AppContext], game: FromPath[str]) -> Response[str]:
    definition = _box(game)
    return _rules_file(definition, context.rules(definition), f"{definition.name}-in-force")


@post(f"{LAB}/house-rules", sync_to_thread=True, status_code=200)
def save(context: NamedDependency[AppContext], game: FromPath[str], body: RawBody) -> Any:
    asked: ToSave = read(body, ToSave)
    definition = _box(game)
    changes = _changed(context, definition, asked.rules)[1]
    with within("name"):
        return context.house_rules(definition).save(asked.name, changes)


@get(f"{LAB}/house-rules/{{number:int}}", sync_to_thread=True)
def download(
    context: NamedDependency[AppContext], game: FromPath[str], number: FromPath[int]
) -> Response[str]:
    definition = _box(game)
    words = map(plain, context.house_rules(definition).find(number).name.split())
    name = "-".join([definition.name, *(word for word in words if word and word.isascii())])
    return _rules_file(definition, context.rules(definition, number), name)


@post(f"{LAB}/house-rules/{{number:int}}/delete", sync_to_thread=True, status_code=200)
def delete(
    context: NamedDependency[AppContext], game: FromPath[str], number: FromPath[int]
) -> dict[str, int]:
    context.house_rules(_box(game)).delete(number)
    return {"deleted": number}


ROUTES = (lab, check, start_run, latest_run, stop_run, file_in_force, save, download, delete)
