"""The tests' `Api`, answered by the worker of an open page."""

import re
from base64 import b64decode, b64encode

import httpx

from tests.web.client import Api
from wingroot.service.endpoints import ENDPOINTS

REQUEST = """async ([name, params, text, upload]) => {
  const { backend } = await import("wingroot-backend");
  const body = upload ? new File([Uint8Array.fromBase64(upload)], "upload") : text;
  const response = await (backend.direct ?? backend.request)(name, params, body ?? undefined);
  return [response.status, [...response.headers], (await response.bytes()).toBase64()];
}"""


class PageTransport(httpx.BaseTransport):
    def __init__(self, page):
        self._page = page

    def handle_request(self, request):
        endpoint, params = _endpoint_of(request)
        body = request.read()
        sent = [None, b64encode(body).decode()] if endpoint.upload_mb else [body.decode() or None, None]
        status, headers, content = self._page().evaluate(REQUEST, [endpoint.name, params, *sent])
        return httpx.Response(status, headers=[tuple(each) for each in headers], content=b64decode(content))


def _endpoint_of(request):
    for endpoint in ENDPOINTS:
        pattern = re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", endpoint.path)
        if endpoint.method == request.method and (found := re.fullmatch(f"/api/{pattern}", request.url.path)):
            return endpoint, dict(request.url.params) | found.groupdict()
    raise LookupError(f"There is no endpoint for {request.method} {request.url.path}.")


def page_api(page):
    """`page` is a function that gives the page to ask."""
    return Api("http://site.invalid", transport=PageTransport(page))
