"""The balance lab: a game's settings as a form, its one run, and named house rules."""

import secrets
import shlex
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.json import encode

from wingroot.campaigns.registry import load_game, name_of_key, playable
from wingroot.common.errors import BadInput
from wingroot.common.fields import within
from wingroot.common.files import text_of
from wingroot.common.names import match, plain, split
from wingroot.common.words import ORDINALS, quoted
from wingroot.engine.definition import AnyDefinition
from wingroot.engine.game import Settings
from wingroot.engine.match import Match, choose_seats, choose_setup
from wingroot.lab.analysis.compare import Comparison
from wingroot.lab.run.batches import Plan
from wingroot.lab.run.jobs import Job
from wingroot.lab.run.runs import RunState
from wingroot.service.context import Context
from wingroot.service.messages import Done, Download, Natural
from wingroot.service.use_cases.saves import LONGEST_FILE_NAME
from wingroot.settings.entries import split_added
from wingroot.settings.form import Section, rules_form
from wingroot.settings.load import (
    as_settings,
    as_toml,
    changed_part,
    check_scenarios,
    parse_rules_file,
    with_changes,
    with_file,
)
from wingroot.storage.house_rules import Named


class RuleChanges(Struct, frozen=True, forbid_unknown_fields=True):
    rules: Settings = {}
    """Changes to the rules in force."""


class NewHouseRules(RuleChanges, frozen=True):
    name: str = ""


class RunRequest(RuleChanges, frozen=True):
    scenario: str | None = None
    aircraft: Annotated[str, Meta(max_length=400)] = ""
    """As `--aircraft` takes them."""
    bots: tuple[str, ...] = ("veteran",)
    games: int = 1000
    seed: Natural | None = None


class OpenedFile(Struct, frozen=True):
    rules: Settings
    """Its changes to the rules in force."""
    scenario: str = ""
    message: str = ""


class LabScenario(Struct, frozen=True):
    key: str
    name: str
    sides: Sequence[str]


class LabForm(Struct, frozen=True, kw_only=True):
    title: str
    sections: list[Section]
    takes_aircraft: bool
    scenarios: list[LabScenario]
    usual_games: int
    most_games: int


class LabRun(Struct, frozen=True, kw_only=True):
    game: str
    title: str
    scenario: str
    aircraft: str
    bots: Sequence[str]
    games: int
    rules: Settings
    winners: dict[str, str]
    """By outcome, the side that it is a win for."""
    command: str
    """Repeats the run in a terminal."""
    base_file: str
    """The file of the rules in force that the command needs, if they are not the shipped ones."""
    state: RunState
    error: str
    comparison: Comparison | None


class LatestRun(Struct, frozen=True):
    run: LabRun | None


def get_lab_form(context: Context, game: str) -> LabForm:
    definition = _definition(game)
    rules = context.rules(definition)
    sizes = context.lab_run.kind.sizes
    return LabForm(
        title=playable()[definition.name].title,
        sections=rules_form(definition, rules),
        takes_aircraft=definition.aircraft is not None,
        scenarios=[
            LabScenario(key, name, definition.sides(definition.setup(rules, key, ())))
            for key, name in definition.scenarios(rules).items()
        ],
        usual_games=sizes.tours if definition.missions else sizes.games,
        most_games=sizes.most,
    )


def check_rules(context: Context, game: str, body: RuleChanges) -> Settings:
    """Those of the changes that really differ from the rules in force."""
    return _changed(context, _definition(game), body.rules)[1]


def open_rules_file(context: Context, game: str, body: bytes, name: str = "") -> OpenedFile:
    """Its new scenarios and types go to the workshop, because both halves of a comparison must have them."""
    definition, shown = _definition(game), name[:LONGEST_FILE_NAME] or "That file"
    named, given = parse_rules_file(text_of(body, shown), shown)
    if plain(named) != definition.name:
        raise BadInput(f"{shown} holds rules for {quoted(named)}, not for {definition.name}.")
    shipped, rules = with_changes(definition), with_file(definition, given, shown)
    check_scenarios(definition, rules, shown)
    changes = changed_part(as_settings(shipped), as_settings(rules))
    added, rest = split_added(definition, shipped, changes)
    if added:
        # The two parts may need each other. Then nothing is kept, and all of it goes on the form.
        with suppress(BadInput), context.club.store.database.writing():
            taken = context.workshop(definition).take_in(rules, added)
            return OpenedFile(_changed(context, definition, rest)[1], taken.scenario, taken.message)
    return OpenedFile(_changed(context, definition, changes)[1])


def start_lab_run(context: Context, game: str, body: RunRequest) -> LabRun:
    definition = _definition(game)
    most = context.lab_run.kind.sizes.most
    if not 1 <= body.games <= most:
        limit = f"A run here is of 1 to {most:,} games. For more, use wingroot compare on a computer."
        raise BadInput(limit).at("games")
    base = context.rules(definition)
    changed, changes = _changed(context, definition, body.rules)
    if not changes:
        raise BadInput("Change a rule first: the lab compares your changes with the rules in force.")
    scenarios = definition.scenarios(base)
    scenario = match(body.scenario or next(iter(scenarios)), scenarios, "scenario")
    aircraft = split(body.aircraft)
    with within("aircraft"):
        setup = choose_setup(definition, base, scenario, aircraft)
    # Only the game's own bots: a name from a request must never load code.
    bots = [match(name, list(definition.bots), "bot") for name in body.bots]
    seats, sides = choose_seats(definition, setup, bots, humans=False), definition.sides(setup)
    seed = secrets.randbelow(10**6) if body.seed is None else body.seed
    was, now = (
        Match(definition, rules, choose_setup(definition, rules, scenario, aircraft), seats)
        for rules in (base, changed)
    )
    base_file = "" if base == with_changes(definition) else f"{definition.name}-in-force.toml"
    command = [
        *("wingroot", "compare", definition.name, "--scenario", scenario, "--bots", ",".join(seats)),
        *(("--aircraft", ",".join(aircraft)) if aircraft else ()),
        *("--games", str(body.games), "--seed", str(seed)),
        *(("--rules", base_file) if base_file else ()),
        *_set_options(changes),
    ]
    about = {
        "game": definition.name,
        "title": scenarios[scenario],
        "scenario": scenario,
        "aircraft": body.aircraft,
        "bots": seats,
        "games": body.games,
        "rules": changes,
        "winners": dict(zip(ORDINALS, sides, strict=False)) if len(sides) > 1 else {},
        "command": shlex.join(command),
        "base_file": base_file,
    }
    return LabRun(**context.lab_run.start(Job(Plan.of(was), Plan.of(now), body.games, seed), about).shown())


def get_lab_run(context: Context) -> LatestRun:
    if run := context.lab_run.run:
        run.advance()
    return LatestRun(LabRun(**run.shown()) if run else None)


def stop_lab_run(context: Context) -> LatestRun:
    context.lab_run.stop()
    return get_lab_run(context)


def download_rules_in_force(context: Context, game: str) -> Download:
    definition = _definition(game)
    return _rules_file(definition, context.rules(definition), f"{definition.name}-in-force")


def save_house_rules(context: Context, game: str, body: NewHouseRules) -> Named:
    definition = _definition(game)
    changes = _changed(context, definition, body.rules)[1]
    with within("name"):
        return context.house_rules(definition).save(body.name, changes)


def download_house_rules(context: Context, game: str, number: int) -> Download:
    definition = _definition(game)
    words = map(plain, context.house_rules(definition).find(number).name.split())
    name = "-".join([definition.name, *(word for word in words if word and word.isascii())])
    return _rules_file(definition, context.rules(definition, number), name)


def delete_house_rules(context: Context, game: str, number: int) -> Done:
    context.house_rules(_definition(game)).delete(number)
    return Done()


def _definition(game: str) -> AnyDefinition:
    return load_game(name_of_key(game))


def _changed(context: Context, definition: AnyDefinition, asked: Settings) -> tuple[Any, Settings]:
    """The rules with these changes, and what really differs from those in force."""
    in_force = as_settings(context.rules(definition))
    with within("rules"):
        rules = with_changes(definition, in_force, asked)
    return rules, changed_part(in_force, as_settings(rules))


def _set_options(changes: Settings, prefix: str = "") -> Iterator[str]:
    for key, value in changes.items():
        if isinstance(value, dict):
            yield from _set_options(value, f"{prefix}{key}.")
        elif value is not None:
            yield from ("--set", f"{prefix}{key}={encode(value).decode()}")


def _rules_file(definition: AnyDefinition, rules: Any, name: str) -> Download:
    return Download(f"{name}.toml", as_toml(definition, rules).encode(), "text/plain")
