"""The checks that every request passes, before its body is read."""

from asyncio import to_thread
from typing import Any

from litestar.exceptions import PermissionDeniedException, TooManyRequestsException
from litestar.handlers import BaseRouteHandler
from litestar.types import Guard

from wingroot.storage.links import NO_SUCH_LINK
from wingroot.web.auth import HOST_ONLY, Connection
from wingroot.web.context import AppContext
from wingroot.web.rate_limit import PER_SECOND, RateLimit


def guard_of(context: AppContext) -> Guard:
    rate_limit = RateLimit()

    async def guard(connection: Connection, handler: BaseRouteHandler) -> None:
        context.auth.check_site(connection)
        access = handler.opt.get("access", "host")
        if access == "open":
            return
        host = context.auth.is_host(connection)
        handle = connection.path_params.get("code" if access == "code" else "game_id", "")
        finds = context.links.joins if access == "code" else context.links.opens
        linked = access != "host" and not host and await to_thread(finds, handle)
        # Behind a proxy everybody has one address, so those with a link are counted by it.
        caller: Any = (host, handle) if host or linked else connection.client and connection.client.host
        if not rate_limit.admits(caller):
            raise TooManyRequestsException(
                f"Too many requests: the limit is {PER_SECOND} a second. Wait a moment."
            )
        if host or linked:
            return
        if access == "host":
            raise PermissionDeniedException(HOST_ONLY)
        await to_thread(context.links.check_not_old, handle)
        raise PermissionDeniedException(NO_SUCH_LINK)

    return guard
