"""A real server for one test: its own loopback port, data folder and dice."""

import asyncio
import socket
from random import Random
from threading import Event, Thread

from wingroot.engine.dice import RandomDice
from wingroot.service.table import Club
from wingroot.storage.database import Database
from wingroot.storage.games import GameStore
from wingroot.storage.links import LinkStore
from wingroot.web.auth import Auth
from wingroot.web.context import AppContext
from wingroot.web.server import Server, listen

HOST = "127.0.0.1"
SEED = 19170421
# Seconds before a wait counts as a hang. It allows for compiling the bots, or Pyodide, on a busy machine.
PATIENCE = 90
_FILES_SENT = {}


def _remembering_files(app, shared):
    """Each new browser asks for a hundred files. The app answers once for each file and kind of visitor."""

    async def serve(scope, receive, send):
        headers = dict(scope["headers"])
        if not (scope["path"].startswith("/static/") and b"sec-fetch-dest" in headers):
            await app(scope, receive, send)
            return
        key = scope["path"], shared, b"cookie" in headers, headers.get(b"if-none-match")
        if not (messages := _FILES_SENT.get(key, [])):

            async def keep(message):
                messages.append(message)

            # The app is not told if this browser hangs up, so that no file is kept in part.
            await app(scope, asyncio.Future, keep)
            if messages[0]["status"] < 400:
                _FILES_SENT[key] = messages
        for message in messages:
            await send(message)

    return serve


class _Server(Server):
    def __init__(self, context):
        super().__init__(context)
        self.config.app = _remembering_files(self.config.app, context.auth.secret is not None)
        self.up = Event()

    async def startup(self, sockets=None):
        await super().startup(sockets)
        self.up.set()


class LiveServer:
    """A context manager. Assign to `dice` at any time; they carry on through a `stop` and `start`."""

    def __init__(self, folder, shared=False, public_url=""):
        self.folder = folder
        self.shared = shared
        self.public_url = public_url
        self.dice = RandomDice(SEED)
        self.chance = Random(SEED)
        self.port = 0
        self._thread = self._placeholder = None

    @property
    def origin(self):
        return f"http://{HOST}:{self.port}"

    def start(self):
        self.database = Database(self.folder)
        self.secret = LinkStore(self.database).host() if self.shared else None
        club = Club(GameStore(self.database), lambda: self.dice, lambda: self.chance)
        self.context = AppContext(club, auth=Auth(self.secret, self.public_url))
        self._server = _Server(self.context)
        self.runner = self._server.runner
        # A game that an earlier test left must not wake up, and take a later test's dice.
        self.runner.page_wait = float("inf")
        if self._placeholder:
            self._placeholder.close()
        listener = listen(HOST, self.port)
        assert self.port in (0, listener.getsockname()[1]), "The server could not have its port back."
        self.port = listener.getsockname()[1]
        self._thread = Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()
        assert self._server.up.wait(PATIENCE), "The server did not start."

    def execute(self, statement, values=()):
        """For damaging what is stored."""
        with self.database.writing() as sql:
            sql.execute(statement, values)

    def stop(self):
        """The port stays bound but refuses connections, so that no other program is given it."""
        self._shut_down()
        self._placeholder = socket.socket()
        self._placeholder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        self._placeholder.bind((HOST, self.port))

    def _shut_down(self):
        self._server.should_exit = True
        self._thread.join(PATIENCE)
        assert not self._thread.is_alive(), "The server did not stop."
        self.database.close()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self._shut_down()
        if self._placeholder:
            self._placeholder.close()
