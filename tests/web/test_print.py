import pytest

from tests.print.pages import PAPERS, pages, words
from tests.web.client import Api, answer, refusal
from tests.web.serving import LiveServer
from wingroot.campaigns.registry import load_game
from wingroot.settings.load import with_changes
from wingroot.web.context import AppContext


def test_a_kit_has_the_rules_in_force_and_the_requests_changes(api, monkeypatch):
    monkeypatch.setattr(AppContext, "rules", lambda *_: with_changes(load_game("dogfight"), {"rounds": 17}))
    response = api.post("/api/kits/dogfight", json={"paper": "letter", "rules": {"guns": {"bursts": 7}}})
    assert response.headers["content-type"] == "application/pdf"
    assert pages(response.content)[0].get_size() == PAPERS["letter"]
    assert "H Each gun has 7 bursts" in words(response.content)
    assert "17 rounds" in words(response.content)


def test_kept_aircraft_get_flight_cards(tmp_path):
    with LiveServer(tmp_path) as server, Api(server.origin) as api:
        typed = {"name": "Łoś <&>", "speed": "256", "range": "930", "class": "piston"}
        answer(api.post("/api/hangars/sortie/typed", json=typed))
        assert "Łoś <&>" in words(api.post("/api/kits/sortie", json={}).content)


@pytest.mark.parametrize(
    ("wanted", "cause"), [({"paper": "a3"}, "paper"), ({"rules": {"rounds": 0}}, "rounds")]
)
def test_a_bad_request_for_a_kit_gets_a_sentence(api, wanted, cause):
    assert cause in refusal(api.post("/api/kits/dogfight", json=wanted), 400)


def test_only_the_host_may_print(api, monkeypatch):
    monkeypatch.setattr("wingroot.web.auth.Auth.is_host", lambda *_: False)
    assert "host" in refusal(api.post("/api/kits/dogfight", json={}), 403)
