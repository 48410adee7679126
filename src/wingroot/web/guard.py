"""The checks that every request passes, before its body is read."""

from asyncio import to_thread
from typing import Any

from litestar.exceptions import PermissionDeniedException, TooManyRequestsException
from litestar.handlers import BaseRouteHandler
from litestar.types import Guard

from wingroot.web.auth import HOST_ONLY, Connection
from wingroot.web.context import AppContext
from wingroot.web.rate_limit import PER_SECOND, RateLimit

NO_SUCH_LINK = (
    "That link opens no game. Ask the host for another, or reload if the game has been brought back."
)


def guard_of(context: AppContext) -> Guard:
    rate_limit = RateLimit()

    async def guard(connection: Connection, handler: BaseRouteHandler) -> None:
        context.auth.check_site(connection)
        access = handler.opt.get("access")
        if access == "open":
            return
        host, handle = context.auth.is_host(connection), connection.path_params.get("game_id", "")
        linked = access == "link" and not host and await to_thread(context.links.opens, handle)
        # Behind a proxy everybody has one address, so those with a link are counted by it.
        caller: Any = (host, handle) if host or linked else connection.client and connection.client.host
        if not rate_limit.admits(caller):
            raise TooManyRequestsException(
                f"Too many requests: the limit is {PER_SECOND} a second. Wait a moment."
            )
        if not (host or linked):
            raise PermissionDeniedException(HOST_ONLY if access != "link" else NO_SUCH_LINK)

    return guard
