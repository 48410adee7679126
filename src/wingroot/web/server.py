"""Running the application on a socket of its own."""

import asyncio
import errno
import gc
import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import ip_address
from threading import Thread, Timer

import uvicorn

from wingroot.common.errors import BadInput
from wingroot.engine.match import Match, choose_setup, usual_seats
from wingroot.games import all_games
from wingroot.settings.load import with_changes
from wingroot.web.app import create_app
from wingroot.web.auth import is_loopback
from wingroot.web.context import AppContext
from wingroot.web.network import network_address
from wingroot.web.notifier import Notifier
from wingroot.web.runner import Runner

# Seconds from a signal until requests still open are cut off, and until the process ends regardless.
GRACE, DEADLINE = 1.0, 2.5


def listen(host: str, port: int, shared: bool = False) -> socket.socket:
    """A listening socket on `port` or, if that is busy and no links depend on it, on any free one."""
    if not shared and not is_loopback(host):
        raise BadInput(f"Without --share the table opens only on a loopback address, and {host} is not one.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise BadInput(
                f"Cannot listen on {host}, port {port}: {os.strerror(error.errno or 0)}."
            ) from None
        if shared:
            raise BadInput(
                f"Port {port} is busy, and links that were sent out name it. Stop what is using it, or choose"
                " another with --port."
            ) from None
        listener = socket.create_server((host, 0), family=family)
    # Connections inherit this. Without it each small reply waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = network_address() if ip_address(host).is_unspecified else host
    return f"http://{f'[{host}]' if ':' in host else host}:{port}/"


class Server(uvicorn.Server):
    def __init__(self, context: AppContext) -> None:
        super().__init__(
            uvicorn.Config(
                create_app(context), log_level="warning", ws="none", lifespan="off", proxy_headers=False
            )
        )
        self.context = context
        self.notifier = Notifier(context.club)
        self.runner = Runner(context)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        self.runner.start()
        await super().startup(sockets)
        self.notifier.start()
        Thread(target=self._warm_up, daemon=True).start()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.runner.stop()
        self.context.change_feed.close()
        self.notifier.stop()
        self.context.lab_run.stop()
        self.context.fairness_run.stop()
        asyncio.get_running_loop().call_later(GRACE, self._cut_connections)
        await super().shutdown(sockets)

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """uvicorn's own handlers miss SIGHUP, and end the process before the database is closed."""
        yield

    def stop_process(self, *_: object) -> None:
        """For a signal. A thread cannot be interrupted, so one that is still at work is not waited for."""
        self.should_exit = True
        timer = Timer(DEADLINE, self._exit_now)
        timer.daemon = True
        timer.start()

    def _exit_now(self) -> None:
        closing = Thread(target=self.context.club.store.database.close, daemon=True)
        closing.start()
        closing.join(DEADLINE / 2)
        os._exit(0)

    def _cut_connections(self) -> None:
        for connection in list(self.server_state.connections):
            connection.transport.abort()

    def _warm_up(self) -> None:
        """Compiles the bots while the player is still looking at the first screen."""
        for definition in all_games():
            # Not from the club's file, which may be closed before this thread ends.
            rules = self.context.changed_rules.get(definition.name) or with_changes(definition)
            setup = choose_setup(definition, rules)
            Match(definition, rules, setup, usual_seats(definition, setup)).warm_up(definition.best_bot)
        # All this code stays to the end, and searching it for garbage stops every table for 0.1 s.
        gc.freeze()
