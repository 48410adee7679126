"""The service layer's endpoints as HTTP routes, and the stream of a game's changes."""

import re
from asyncio import to_thread
from typing import Any

from litestar import Request, Response, get, route
from litestar.handlers import HTTPRouteHandler
from litestar.params import FromPath
from litestar.response import ServerSentEvent

from wingroot.service.context import Site
from wingroot.service.endpoint_types import Endpoint
from wingroot.service.endpoints import ENDPOINTS, GAME
from wingroot.service.messages import Download
from wingroot.service.refusals import RefusalBody, too_big
from wingroot.web.auth import BY_LINK
from wingroot.web.context import AppContext

RECONNECT_MS = 1000

AnyRequest = Request[Any, Any, Any]


def api_routes(context: AppContext) -> list[HTTPRouteHandler]:
    @get(_address(f"{GAME}/changes"), opt=BY_LINK)
    async def changes(game_id: FromPath[str]) -> ServerSentEvent:
        table = await to_thread(context.table, game_id)
        return ServerSentEvent(context.changes(table, game_id), retry_duration=RECONNECT_MS)

    return [*(_route(context, endpoint) for endpoint in ENDPOINTS), changes]


def _address(path: str) -> str:
    return "/api/" + re.sub(r"\{(\w+)\}", r"{\1:str}", path)


def _route(context: AppContext, endpoint: Endpoint) -> HTTPRouteHandler:
    async def handle(request: AnyRequest) -> Response[Any]:
        site = Site(
            context.auth.origin or f"http://{request.headers['host']}", context.auth.secret is not None
        )
        params = {**request.query_params, **request.path_params}
        body = b"" if endpoint.body_type is None else await request.body()
        answer = await to_thread(endpoint.call, context, site, params, body)
        return _attachment(answer) if isinstance(answer, Download) else Response(answer)

    return route(
        _address(endpoint.path),
        http_method=endpoint.method,
        name=endpoint.name,
        status_code=200,
        opt={"access": endpoint.access, "metered": endpoint.metered},
        **(_upload_limit(endpoint) if endpoint.upload_mb else {}),
    )(handle)


def _attachment(download: Download) -> Response[bytes]:
    headers = {"Content-Disposition": download.disposition}
    return Response(download.data, media_type=download.media_type, headers=headers)


def _upload_limit(endpoint: Endpoint) -> dict[str, Any]:
    def refuse(_: AnyRequest, __: Exception) -> Response[RefusalBody]:
        return Response(RefusalBody(too_big(endpoint.upload_mb)), status_code=413)

    return {"request_max_body_size": endpoint.most_bytes, "exception_handlers": {413: refuse}}
