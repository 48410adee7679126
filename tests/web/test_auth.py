"""Other sites' pages are kept out."""

import pytest

from tests.service.positions import STRAIGHT
from tests.web.client import refusal


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.example"},
        {"Host": "127.0.0.1.other.example"},
        {"Host": "other.example", "Origin": "http://other.example"},
        {"Host": "[unclosed"},
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
    ids=str,
)
def test_a_foreign_host_or_origin_is_refused(api, duel, headers):
    before = duel.look()
    move = {"revision": before["revision"], "action": STRAIGHT}
    responses = [
        api.post(f"{duel.path}/act", json=move, headers=headers),
        *(api.get(path, headers=headers) for path in ("/", "/static/icon.svg", "/api/shelf", duel.path)),
    ]
    assert {refusal(each, 403) for each in responses} == {"This table answers only its own pages."}
    assert duel.look() == before


@pytest.mark.parametrize("name", ["127.0.0.1", "localhost", "[::1]"])
def test_its_own_pages_are_answered_under_any_loopback_name(server, api, name):
    host = f"{name}:{server.port}"
    response = api.get("/", headers={"Host": host, "Origin": f"http://{host}"})
    assert response.status_code == 200
    assert "default-src 'self'" in response.headers["Content-Security-Policy"]
