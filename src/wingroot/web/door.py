"""Keeps other sites' pages out. A browser will send their requests to a loopback address too."""

from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

from litestar.connection import ASGIConnection
from litestar.exceptions import PermissionDeniedException
from litestar.handlers import BaseRouteHandler


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False


async def own_pages_only(connection: ASGIConnection[Any, Any, Any, Any], _: BaseRouteHandler) -> None:
    host = connection.headers.get("host", "")
    try:
        name = urlsplit(f"//{host}").hostname or ""
    except ValueError:
        name = ""
    # A foreign name that resolves to this machine (DNS rebinding) shows in Host; a foreign page, in Origin.
    if not is_loopback(name) or connection.headers.get("origin", f"http://{host}") != f"http://{host}":
        raise PermissionDeniedException("This table answers only its own pages.")
