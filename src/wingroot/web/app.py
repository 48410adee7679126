"""The web application: its routes, its page, and how refusals reach the player."""

import mimetypes
from typing import Any

from litestar import Litestar, MediaType, Request, Response, get
from litestar.datastructures import CacheControlHeader, Cookie
from litestar.exceptions import HTTPException, InternalServerException
from litestar.logging import LoggingConfig
from litestar.params import FromQuery
from litestar.response import Redirect
from litestar.static_files import create_static_files_router

from wingroot.common.errors import BadInput, Illegal
from wingroot.service.refusals import (
    MOST_REQUEST_BYTES,
    NO_SUCH_ADDRESS,
    OWN_FAULT,
    STATUSES,
    RefusalBody,
    refusal_body,
    status_of,
    too_big,
)
from wingroot.storage.games import Closed
from wingroot.web.auth import OPEN
from wingroot.web.context import AppContext
from wingroot.web.cost_limit import limiting_cost
from wingroot.web.guard import guard_of
from wingroot.web.page import policy, read_page, static_folders
from wingroot.web.routes import api_routes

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
FAULT = f"{OWN_FAULT}, and the host's terminal has the cause."
# In place of the framework's own phrases, such as "Not Found".
SENTENCES = {
    404: NO_SUCH_ADDRESS,
    405: NO_SUCH_ADDRESS,
    413: too_big(),
}


def _refusal(_: Request[Any, Any, Any], error: BadInput) -> Response[RefusalBody]:
    return Response(refusal_body(error), status_code=status_of(error))


def _http_refusal(_: Request[Any, Any, Any], error: HTTPException) -> Response[RefusalBody]:
    sentence = SENTENCES.get(error.status_code, f"{error.detail.rstrip('.')}.")
    return Response(RefusalBody(sentence), status_code=error.status_code)


def _fault(_: Request[Any, Any, Any], __: Exception) -> Response[RefusalBody]:
    """The cause goes to the host's terminal, and never to a guest."""
    return Response(RefusalBody(FAULT), status_code=500)


def create_app(context: AppContext) -> Litestar:
    for suffix, media_type in MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    page = read_page()

    @get("/", media_type=MediaType.HTML, opt=OPEN)
    async def first_page(request: Request[Any, Any, Any], host: FromQuery[str] = "") -> Response[Any]:
        """The printed address trades its secret for a cookie, so that it does not stay in the address bar."""
        if not context.auth.holds_secret(host):
            return Response(page)
        secure = context.auth.origin == f"https://{request.headers['host']}"
        cookie = Cookie(context.auth.cookie, value=host, httponly=True, secure=secure, max_age=YEAR)
        return Redirect("/", cookies=[cookie])

    return Litestar(
        [
            first_page,
            *api_routes(context),
            *(
                create_static_files_router(address, [folder], name=address, opt=OPEN, cache_control=NO_CACHE)
                for address, folder in static_folders().items()
            ),
        ],
        guards=[guard_of(context)],
        middleware=[limiting_cost(context.auth)],
        exception_handlers={BadInput: _refusal, HTTPException: _http_refusal, 500: _fault},
        response_headers={
            "Content-Security-Policy": f"{policy(page)}; frame-ancestors 'none'",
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
                *STATUSES,
                *range(400, 500),
            },
        ),
        openapi_config=None,
    )
