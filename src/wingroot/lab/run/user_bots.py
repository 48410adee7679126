"""A user's own bots. Loading one runs its code, so only names typed at the command line may come here."""

import operator
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from importlib import import_module, invalidate_caches
from inspect import signature
from pathlib import Path
from random import Random
from traceback import extract_tb
from typing import Any, NamedTuple

from wingroot.common.errors import BadInput
from wingroot.common.words import quoted
from wingroot.engine.definition import AnyDefinition
from wingroot.engine.game import Bot

# A script that calls sys.exit must not take a worker with it.
BOT_ERRORS = (Exception, SystemExit)


@dataclass(frozen=True)
class UserBot:
    """Makes the bot, in whichever process it has been sent to."""

    name: str
    folder: str
    """The working folder where it was named."""

    def load(self) -> type:
        module, _, name = self.name.partition(":")
        if not all(part.isidentifier() for part in (*module.split("."), name)) or module.endswith(".py"):
            raise BadInput(f"Name a bot in mymodule.py as mymodule:MyBot, not as {quoted(self.name)}.")
        # Last, so that a stray random.py there cannot stand in for a library.
        sys.path += [folder for folder in (self.folder, str(Path.cwd())) if folder not in sys.path]
        invalidate_caches()
        try:
            found = import_module(module)
        except BOT_ERRORS as error:
            if isinstance(error, ModuleNotFoundError) and f"{module}.".startswith(f"{error.name}."):
                raise BadInput(f"There is no module {module} in {Path.cwd()}, nor one installed.") from None
            raise BadInput(f"The module {module} could not be loaded: {_describe_error(error)}.") from None
        kind = getattr(found, name, None)
        if not isinstance(kind, type):
            raise BadInput(f"The module {module} ({getattr(found, '__file__', None)}) has no class {name}.")
        if not callable(getattr(kind, "choose", None)):
            raise BadInput(f"The bot {self.name} has no method choose(view, options, chance).")
        return kind

    def __call__(self, game: object) -> Bot:
        kind = self.load()
        try:
            return _CheckedBot(self.name, kind(game) if _wants_game(kind) else kind())
        except BOT_ERRORS as error:
            raise BadInput(f"The bot {self.name} could not be made: {_describe_error(error)}.") from None


class _CheckedBot(NamedTuple):
    name: str
    bot: Bot

    def choose(self, view: Any, options: Sequence[Any], chance: Random) -> int:
        try:
            # A copy, since games cache their options and a bot may sort or shuffle them.
            choice = self.bot.choose(view, tuple(options), chance)
        except BOT_ERRORS as error:
            raise BadInput(f"The bot {self.name} failed: {_describe_error(error)}.") from None
        if not hasattr(choice, "__index__") or choice not in range(len(options)):
            raise BadInput(
                f"The bot {self.name} chose {repr(choice)[:60]}, but must return an index into its options:"
                f" here, from 0 to {len(options) - 1}."
            )
        return operator.index(choice)


def _wants_game(kind: type) -> bool:
    wanted = signature(kind).parameters.values()
    return any(
        each.name == "game" or (each.default is each.empty and each.kind < each.VAR_POSITIONAL)
        for each in wanted
    )


def _describe_error(error: BaseException) -> str:
    words = f"{type(error).__name__}: {error}".rstrip(".: ")
    for frame in extract_tb(error.__traceback__):
        if frame.filename != __file__ and "importlib" not in frame.filename:
            return f"{words} ({Path(frame.filename).name}, line {frame.lineno})"
    return words


def with_own_bots(definition: AnyDefinition, names: Iterable[str]) -> AnyDefinition:
    """The definition, with a bot for each of the names that has the form `mymodule:MyBot`."""
    own = [UserBot(name, str(Path.cwd())) for name in names if ":" in name]
    for bot in own:
        bot.load()
    return with_bots(definition, own)


def with_bots(definition: AnyDefinition, own: Sequence[UserBot]) -> AnyDefinition:
    """They go first, since a game's last bot is taken to be its best."""
    return (
        replace(definition, bots={**{bot.name: bot for bot in own}, **definition.bots}) if own else definition
    )
