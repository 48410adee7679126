"""Who is let in. Every route is the host's alone unless its `access` is "open", "link" or "code"."""

import secrets
import socket
from dataclasses import dataclass
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

from litestar.connection import ASGIConnection
from litestar.exceptions import PermissionDeniedException

from wingroot.common.errors import BadInput

Connection = ASGIConnection[Any, Any, Any, Any]
OPEN = {"access": "open"}
BY_LINK = {"access": "link"}
HOST_ONLY = (
    "This table is by invitation, so ask its host for a link. If you are the host, open the whole address"
    " that Wingroot printed when it started."
)


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False


def _is_address(host: str) -> bool:
    try:
        ip_address(host)
    except ValueError:
        return False
    return True


def public_origin(url: str) -> str:
    """As a browser writes it in Origin."""
    try:
        parts = urlsplit(url.strip())
        port = parts.port
    except ValueError:
        raise BadInput(f"--public-url cannot be {url!r}: it is not a web address.") from None
    if (
        parts.scheme not in ("http", "https")
        or not parts.hostname
        or parts.path.strip("/")
        or parts.query
        or parts.username
    ):
        raise BadInput(
            "--public-url is the proxy's address, with no path, such as https://wingroot.example.org."
        )
    host = parts.netloc.lower()
    if port == {"http": 80, "https": 443}[parts.scheme]:
        host = host.removesuffix(f":{port}")
    return f"{parts.scheme}://{host}"


@dataclass(frozen=True)
class Auth:
    """With no `secret` the table is on loopback alone, and whoever can reach it is the host."""

    secret: str | None = None
    origin: str = ""
    """Where guests reach it: the proxy, or this machine on the local network."""
    cookie: str = "wingroot"

    def holds_secret(self, offered: str) -> bool:
        return self.secret is not None and secrets.compare_digest(offered.encode(), self.secret.encode())

    def is_host(self, connection: Connection) -> bool:
        bearer = connection.headers.get("authorization", "").removeprefix("Bearer ")
        return (
            self.secret is None
            or self.holds_secret(connection.cookies.get(self.cookie, ""))
            or self.holds_secret(bearer)
        )

    def check_site(self, connection: Connection) -> None:
        """A browser will send another site's requests here too, even to a loopback address."""
        headers = connection.headers
        host = headers.get("host", "")
        # A foreign name that resolves here (DNS rebinding) shows in Host; a foreign page, in the others.
        foreign_fetch = headers.get("sec-fetch-site") in ("cross-site", "same-site") and connection.scope[
            "path"
        ].startswith("/api/")
        if (
            not self._is_own_name(host)
            or headers.get("origin", f"http://{host}") not in (f"http://{host}", self.origin or None)
            or foreign_fetch
        ):
            raise PermissionDeniedException("This table answers only its own pages.")

    def _is_own_name(self, host: str) -> bool:
        try:
            name = urlsplit(f"//{host}").hostname or ""
        except ValueError:
            return False
        if self.secret is None:
            return is_loopback(name)
        machine = socket.gethostname().lower()
        return _is_address(name) or name in (
            "localhost",
            machine,
            f"{machine}.local",
            urlsplit(self.origin).hostname,
        )
