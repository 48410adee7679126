"""Setting a game up, and starting it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import product
from typing import Any

from msgspec import Raw, Struct
from msgspec.structs import asdict

from wingroot.campaigns.registry import load_by_key
from wingroot.common.errors import BadInput
from wingroot.common.fields import check_names, within
from wingroot.engine.definition import AnyDefinition
from wingroot.engine.dice import RandomDice
from wingroot.engine.game import Settings
from wingroot.engine.match import Match, arrange_seats, choose_setup, usual_seats
from wingroot.engine.seats import Seat, Written
from wingroot.service.context import Context
from wingroot.service.course import opening
from wingroot.service.decoding import read
from wingroot.service.game_info import GameInfo, game_info
from wingroot.service.messages import Identified, raw_default
from wingroot.settings.entries import in_play, types_named
from wingroot.settings.load import as_settings, changed_part, presets, with_changes
from wingroot.settings.rulebook import switches
from wingroot.storage.house_rules import Named

PREVIEW_SEED = "a trial"


class NewGame(Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    scenario: str | None = None
    by_course: bool = False
    """The scenario is the one that Play opens, which depends on the games that have been won."""
    setup: Raw = raw_default(b"")
    seats: Written = ()
    hints: bool = False
    """Whether people who play against each other may take hints. Each is logged."""
    house_rules: int = 0
    """The id of a saved set."""
    rules: Settings = {}
    """Changes to the rules in force."""


class SetupOptions(GameInfo, frozen=True, kw_only=True):
    house_rules: list[Named]
    scenario_keys: list[str]
    """One for each of `setups`."""
    saved: dict[str, int]
    """By key, the id of each scenario that is from the workshop."""


class PlayedSetup(Struct, frozen=True, omit_defaults=True):
    """The choices on the set-up page that would give a game again."""

    setup: Any
    seats: tuple[Seat, ...]
    hints: bool
    house_rules: int | None = None
    preset: str = ""
    flipped: Settings = {}
    changes: Settings | None = None
    """From the rules in force, if no choice on that page gives the game's rules."""


class SetupPreview(Struct, frozen=True):
    view: Any
    captions: Any


def get_setup_options(context: Context, game: str, house_rules: int = 0) -> SetupOptions:
    definition = load_by_key(game)
    rules, designs = context.rules(definition, house_rules), context.workshop(definition).stock().designs
    return SetupOptions(
        **asdict(game_info(definition, rules)),
        house_rules=context.house_rules(definition).all(),
        scenario_keys=list(definition.scenarios(rules)),
        saved={each.key: each.id for each in designs if each.section == "scenarios" and not each.trouble},
    )


def preview_setup(context: Context, body: NewGame) -> SetupPreview:
    """How a set-up might look on the table. Nothing is saved."""
    match = match_for(context, body)
    view = match.game.view(match.game.start(match.setup, RandomDice(PREVIEW_SEED))[0], None)
    return SetupPreview(view, match.presenter.captions(view))


def start_game(context: Context, body: NewGame) -> Identified:
    table = context.club.start(match_for(context, body))
    context.notify(table.id)
    return Identified(table.id)


def get_played_setup(context: Context, game_id: str) -> PlayedSetup:
    match = context.table(game_id).match
    definition, played = match.definition, as_settings(match.rules)
    flipped = {each.key: played[each.key] for each in switches(definition)}
    known: Settings = {"": {}} | {name: each.changes for name, each in presets(definition).items()}
    # The workshop may have changed since, so the second search looks only at what bears on this game.
    flown = partial(in_play, definition, types=set(types_named(as_settings(match.setup))))
    views: list[Callable[[Any], Settings]] = [as_settings, flown]
    numbers = [0, *(each.id for each in context.house_rules(definition).all())]
    for view, number, preset in product(views, numbers, known):
        # Saved house rules may no longer fit the rules in force.
        with suppress(BadInput):
            base = as_settings(context.rules(definition, number))
            if view(with_changes(definition, base, known[preset], flipped)) == view(match.rules):
                return PlayedSetup(
                    match.setup,
                    match.seating,
                    match.hints,
                    number,
                    preset,
                    changed_part(base, base | flipped),
                )
    in_force = as_settings(context.rules(definition))
    # Entries that have been added since are no change.
    for section in ("aircraft", "scenarios"):
        played[section] = in_force.get(section, {}) | played.get(section, {})
    changes = changed_part(in_force, {key: value for key, value in played.items() if key in in_force})
    return PlayedSetup(match.setup, match.seating, match.hints, changes=changes)


def _checked_setup(definition: AnyDefinition, rules: Any, sent: Raw) -> Any:
    setup: Any = read(sent, definition.setup_type, "set-up")
    check_names(setup)
    definition.game(rules).start(setup, RandomDice(PREVIEW_SEED))
    return setup


def match_for(context: Context, new: NewGame) -> Match:
    definition = load_by_key(new.game)
    with within("house_rules"):
        in_force = context.rules(definition, new.house_rules)
    with within("rules"):
        rules = with_changes(definition, as_settings(in_force), new.rules)
    if len(new.setup):
        with within("setup"):
            setup = _checked_setup(definition, rules, new.setup)
    else:
        scenario = opening(definition, rules, context.game_list) if new.by_course else new.scenario
        setup = choose_setup(definition, rules, scenario)
    match = Match(definition, rules, setup, usual_seats(definition, setup), new.hints)
    if not new.seats:
        return match
    pilots = match.pilots(match.game.start(setup, RandomDice(PREVIEW_SEED))[0])
    return replace(match, seats=arrange_seats(definition, setup, new.seats, pilots))
