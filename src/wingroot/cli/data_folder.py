"""Opening the folder of saved games, and closing it however the command ends."""

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wingroot.service.context import Context
    from wingroot.storage.games import GameStore

STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")


def data_folder(data: Path | None) -> Path:
    from platformdirs import user_data_path

    # Not the option's own `envvar`, which would beat a --data given before the command.
    return Path(data or os.environ.get("WINGROOT_DATA") or user_data_path("wingroot", appauthor=False))


@contextmanager
def on_stop_signals(handler: Callable[..., object]) -> Iterator[None]:
    numbers = [getattr(signal, name) for name in STOP_SIGNALS if hasattr(signal, name)]
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
        numbers.remove(signal.SIGHUP)  # under nohup, it is to outlast the terminal
    before = {number: signal.signal(number, handler) for number in numbers}
    try:
        yield
    finally:
        for number, old in before.items():
            signal.signal(number, old)


@contextmanager
def open_store(data: Path | None) -> Iterator["GameStore"]:
    """Closing moves the latest games from SQLite's log into the file itself."""
    from wingroot.storage.database import Database
    from wingroot.storage.games import GameStore

    with on_stop_signals(signal.default_int_handler), closing(Database(data_folder(data))) as database:
        yield GameStore(database)


@contextmanager
def open_service(data: Path | None) -> Iterator["Context"]:
    from wingroot.service.context import Context
    from wingroot.service.table import Club

    with open_store(data) as store:
        yield Context(Club(store))
