"""A limit on the server's time that one caller's questions may take, so that the other tables keep moving."""

import time
from asyncio import Lock, sleep
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from litestar.connection import ASGIConnection
from litestar.exceptions import TooManyRequestsException
from litestar.types import ASGIApp, Receive, Scope, Send

from wingroot.web.auth import Auth

BURST_SECONDS = 1.0
SHARE = 0.25
# A single slow answer, such as one that waits for the bots to compile, must not bring a long rest.
LONGEST_REST = 1.0
# Above the streams that a game may have, since all its watchers share one link.
MOST_WAITING = 64
MOST_CALLERS = 10_000
QUIET_SECONDS = 5.0


@dataclass
class _Account:
    settled: float = float("-inf")
    """When the time that it has taken will have been earned."""
    waiting: int = 0
    lock: Lock = field(default_factory=Lock)


class CostLimit:
    """A caller's requests of a kind run one at a time. Past its share they wait, if anybody else is playing.

    Only a long queue is refused, so a page that awaits each answer, as in a drag, never is.
    """

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._accounts: OrderedDict[Hashable, _Account] = OrderedDict()
        self._latest: tuple[Hashable, float] = None, float("-inf")
        self._before_latest = float("-inf")

    def note(self, caller: Hashable) -> None:
        if caller != self._latest[0]:
            self._before_latest = self._latest[1]
        self._latest = caller, self._clock()

    def _has_company(self, caller: Hashable) -> bool:
        other = self._before_latest if caller == self._latest[0] else self._latest[1]
        return self._clock() - other < QUIET_SECONDS

    @asynccontextmanager
    async def turn(self, caller: Hashable, kind: str) -> AsyncIterator[None]:
        account = self._accounts.setdefault((caller, kind), _Account())
        self._accounts.move_to_end((caller, kind))
        if len(self._accounts) > MOST_CALLERS:
            self._accounts.popitem(last=False)
        if account.waiting >= MOST_WAITING:
            raise TooManyRequestsException("Too many questions are waiting for an answer. Wait a moment.")
        account.waiting += 1
        try:
            async with account.lock:
                if (rest := account.settled - self._clock()) > 0 and self._has_company(caller):
                    await sleep(rest)
                began = self._clock()
                try:
                    yield
                finally:
                    now = self._clock()
                    owed = max(account.settled, began - BURST_SECONDS / SHARE) + (now - began) / SHARE
                    account.settled = min(owed, now + LONGEST_REST)
        finally:
            account.waiting -= 1


def limiting_cost(auth: Auth) -> Callable[..., ASGIApp]:
    limit = CostLimit()

    def middleware(app: ASGIApp) -> ASGIApp:
        async def limited(scope: Scope, receive: Receive, send: Send) -> None:
            caller = auth.is_host(ASGIConnection(scope)), scope["path_params"].get("game_id")
            handler = scope["route_handler"]
            limit.note(caller)
            if not handler.opt.get("metered"):
                return await app(scope, receive, send)
            async with limit.turn(caller, str(handler.name)):
                return await app(scope, receive, send)

        return limited

    return middleware
