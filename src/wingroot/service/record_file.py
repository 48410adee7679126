"""A saved game as a record, and opening one that somebody has brought."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random

import msgspec
from msgspec import Raw, Struct

from wingroot.campaigns.registry import load_by_key
from wingroot.common.errors import BadInput
from wingroot.common.files import read_text
from wingroot.engine.dice import RandomDice
from wingroot.engine.game import Prompt
from wingroot.engine.match import Match
from wingroot.engine.misfits import fitting
from wingroot.engine.record import (
    FORMAT,
    AnyRecord,
    AnyStep,
    check_fit,
    debrief_of,
    first_mismatch,
    next_step,
    record_type,
    without_secrets,
)
from wingroot.engine.upgrades import pending, upgrade_record
from wingroot.service.decoding import is_cut_off
from wingroot.settings import load as rules
from wingroot.settings.merge import in_words
from wingroot.storage.games import GameStore

MOST_MB = 64
LARGEST_NUMBER = 1_000_000
TRIAL_STEPS = 30


class Cover(Struct):
    format: int
    game: str
    version: int = 1
    rules: Raw = Raw()
    setup: Raw = Raw()


def saved_record(store: GameStore, game_id: str) -> AnyRecord:
    """Even of a game that is deleted."""
    match, title, steps = store.whole(game_id)
    return match.record(without_secrets(match.game, steps), title)


def open_record(path: Path) -> tuple[Match, AnyRecord]:
    return read_record(read_text(path, MOST_MB), str(path))


def read_record(text: str, name: str) -> tuple[Match, AnyRecord]:
    if not text.strip():
        raise BadInput(f"{name} is empty.")
    try:
        cover = msgspec.json.decode(text, type=Cover)
        if cover.format > FORMAT:
            raise BadInput(f"its format, {cover.format}, is from a later Wingroot. Upgrade to open it.")
        if max(len(cover.rules), len(cover.setup)) > rules.MOST_MB * 2**20:
            raise BadInput(f"its rules or its set-up are over the limit of {rules.MOST_MB} MB.")
        definition = load_by_key(cover.game)
        if pending(definition.upgrades, cover.version):
            with fitting("it cannot be upgraded"):
                upgrade_record(definition.upgrades, old := msgspec.json.decode(text))
            text = msgspec.json.encode(old).decode()
        record: AnyRecord = msgspec.json.decode(text, type=record_type(definition))
        match = Match(
            definition, rules.stored_rules(definition, record.rules), record.setup, record.seats, record.hints
        )
    except msgspec.ValidationError as error:
        raise BadInput(f"{name} is not a whole Wingroot record: {in_words(error)}.") from error
    except (msgspec.DecodeError, RecursionError) as error:
        if is_cut_off(text, error):
            raise BadInput(f"{name} is cut off: it ends in the middle of the record.") from error
        raise BadInput(f"{name} is not a Wingroot record: {error}.") from error
    except BadInput as error:
        raise BadInput(f"{name} cannot be opened: {error}") from error
    _check_it_fits(match, record, name)
    return match, record


def _check_it_fits(match: Match, record: AnyRecord, name: str) -> None:
    steps = (record.start, *record.steps)

    @contextmanager
    def checking(number: int) -> Iterator[AnyStep]:
        try:
            with fitting(f"Step {number} does not fit together"):
                yield steps[number]
        except BadInput as error:
            raise BadInput(
                f"{name} cannot be opened: step {number} does not fit together. The file is damaged or,"
                " if it is just as Wingroot wrote it, the fault is Wingroot's."
            ) from error

    last = len(steps) - 1
    for number in range(len(steps)):
        with checking(number) as step:
            _check_numbers(msgspec.to_builtins(step))
            check_fit(match.game, match.presenter, step, playable=False)
    if record.last.outcome:
        with checking(last):
            debrief_of(match.presenter, steps)
    # Play goes on from the last step, and undo can go back to one that the rules did not lead to.
    mismatch = first_mismatch(match.game, record, match.definition.pilots)
    for number in sorted({last, last if mismatch is None else mismatch}):
        with checking(number) as step:
            _try_playing(match, step)


def _check_numbers(value: object) -> None:
    """The rules count and loop by a state's numbers, so a huge one must never reach them."""
    if isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            _check_numbers(each)
    elif isinstance(value, int | float) and abs(value) > LARGEST_NUMBER:
        raise BadInput("A number is too large.")


def _try_playing(match: Match, step: AnyStep) -> None:
    game, chance, dice = match.game, Random(0), RandomDice(0)
    if step.resigned and step.outcome and step.debrief:
        return
    if (step.outcome is None) != isinstance(game.prompt(step.state), Prompt):
        raise BadInput("It is both over and not over.")
    check_fit(game, match.presenter, step)
    for _ in range(TRIAL_STEPS):
        missions = match.definition.missions
        if step.outcome or (missions and missions.waiting(step.state)):
            return
        step = next_step(game, step.state, chance.choice(game.options(step.state)), dice)
        check_fit(game, match.presenter, step, playable=False)
