"""The web application: its routes, its page, and how refusals reach the player."""

import mimetypes
import re
from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from typing import Any

from litestar import Litestar, MediaType, Request, Response, get
from litestar.datastructures import CacheControlHeader, Cookie
from litestar.di import Provide
from litestar.exceptions import HTTPException, InternalServerException
from litestar.logging import LoggingConfig
from litestar.params import FromQuery
from litestar.response import Redirect
from litestar.static_files import create_static_files_router

from wingroot.club.career_file import AlreadyHere
from wingroot.club.careers import NoSuchCareer
from wingroot.club.storage_errors import Damaged, Locked, StorageError
from wingroot.club.store import Closed, NoSuchGame, Stale
from wingroot.club.table import NotYours
from wingroot.core.cards import Unsettled
from wingroot.core.errors import BadInput, Illegal
from wingroot.web import (
    career_routes,
    hangar_routes,
    host_routes,
    lab_routes,
    print_routes,
    save_routes,
    shelf_routes,
    table_routes,
)
from wingroot.web.bodies import refusal_body
from wingroot.web.cost_limit import limiting_cost
from wingroot.web.door import OPEN
from wingroot.web.guard import guard_of
from wingroot.web.house import House

STATIC = Path(__file__).with_name("static")
# The Windows registry can hold anything, and browsers refuse code or styles of a wrong type.
MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
NO_CACHE = CacheControlHeader(no_cache=True)
YEAR = 365 * 24 * 3600
MOST_REQUEST_BYTES = 256 * 1024
STATUSES: dict[type[Exception], int] = {
    NoSuchGame: 404,
    NoSuchCareer: 404,
    NotYours: 403,
    Stale: 409,
    AlreadyHere: 409,
    Damaged: 422,
    Locked: 503,
    StorageError: 507,
}
NO_SUCH_ADDRESS = "There is nothing at that address."
FAULT = "Wingroot met a fault of its own. Every earlier move is saved, and the host's terminal has the cause."
# In place of the framework's own phrases, such as "Not Found".
SENTENCES = {
    404: NO_SUCH_ADDRESS,
    405: NO_SUCH_ADDRESS,
    413: f"That is too much to send: a request is at most {MOST_REQUEST_BYTES // 1024} KB.",
}


def _refusal(_: Request[Any, Any, Any], error: Exception) -> Response[dict[str, Any]]:
    if isinstance(error, HTTPException):
        sentence = SENTENCES.get(error.status_code, f"{error.detail.rstrip('.')}.")
        return Response({"error": sentence}, status_code=error.status_code)
    return Response(refusal_body(error), status_code=STATUSES.get(type(error), 400))


def _fault(_: Request[Any, Any, Any], __: Exception) -> Response[dict[str, str]]:
    """The cause goes to the host's terminal, and never to a guest."""
    return Response({"error": FAULT}, status_code=500)


def _policy(page: str) -> str:
    """Lets the page load from this server alone. Its import map is its one inline script."""
    (import_map,) = re.findall(r'<script type="importmap">(.*?)</script>', page, re.DOTALL)
    digest = b64encode(sha256(import_map.encode()).digest()).decode()
    return f"default-src 'self'; script-src 'self' 'sha256-{digest}'; base-uri 'none'; frame-ancestors 'none'"


def create_app(house: House) -> Litestar:
    for suffix, media_type in MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    page = (STATIC / "index.html").read_text(encoding="utf-8")

    @get("/", media_type=MediaType.HTML, opt=OPEN)
    async def first_page(request: Request[Any, Any, Any], host: FromQuery[str] = "") -> Response[Any]:
        """The printed address trades its secret for a cookie, so that it does not stay in the address bar."""
        if not house.door.holds_secret(host):
            return Response(page)
        secure = house.door.origin == f"https://{request.headers['host']}"
        cookie = Cookie(house.door.cookie, value=host, httponly=True, secure=secure, max_age=YEAR)
        return Redirect("/", cookies=[cookie])

    async def provide_house() -> House:
        return house

    return Litestar(
        [
            first_page,
            *shelf_routes.ROUTES,
            *table_routes.ROUTES,
            *career_routes.ROUTES,
            *host_routes.ROUTES,
            *save_routes.ROUTES,
            *hangar_routes.ROUTES,
            *lab_routes.ROUTES,
            *print_routes.ROUTES,
            create_static_files_router("/static", [STATIC], opt=OPEN, cache_control=NO_CACHE),
        ],
        dependencies={"house": Provide(provide_house)},
        guards=[guard_of(house)],
        middleware=[limiting_cost(house.door)],
        exception_handlers={BadInput: _refusal, HTTPException: _refusal, 500: _fault},
        response_headers={
            "Content-Security-Policy": _policy(page),
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "same-origin",
        },
        cache_control=NO_CACHE,
        request_max_body_size=MOST_REQUEST_BYTES,
        logging_config=LoggingConfig(
            root={"level": "WARNING", "handlers": ["console"]},
            log_exceptions="always",
            # Litestar raises InternalServerException when a sender hangs up in mid-request.
            disable_stack_trace={
                InternalServerException,
                BadInput,
                Closed,
                Illegal,
                Unsettled,
                *STATUSES,
                *range(400, 500),
            },
        ),
        openapi_config=None,
    )
