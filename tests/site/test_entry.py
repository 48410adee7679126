"""What the site's worker answers, beside what the server does. No browser is needed."""

import json
import sys
from contextlib import closing
from importlib import import_module

import pytest
from litestar.testing import TestClient

from wingroot.service.endpoints import ENDPOINTS
from wingroot.service.table import Table
from wingroot.site.entry import FAULT, Service
from wingroot.site.packages import Wanted, watch_for
from wingroot.storage.database import FILE
from wingroot.web.app import create_app
from wingroot.web.context import AppContext


@pytest.fixture
def service(tmp_path):
    with closing(Service(tmp_path)) as service:
        yield service


def call(service, name, body=None, **params):
    answer = service.call(name, params, json.dumps(body).encode())
    assert answer.status == 200, answer.body
    return json.loads(answer.body)


def start(service, game="dogfight", **more):
    return call(service, "start_game", {"game": game, **more})["id"]


def test_answers_refusals_and_limits_are_the_servers(service):
    game = {"game_id": start(service)}
    by_name = {each.name: each for each in ENDPOINTS}
    requests = [
        ("get_snapshot", game, b"", 200),
        ("export_game", game, b"", 200),
        ("get_snapshot", {"game_id": "nothing"}, b"", 404),
        ("act", game, b'{"revision": 99}', 400),
        ("undo", game, b'{"revision": 99}', 409),
        ("start_game", {}, b"{", 400),
        ("start_game", {}, b'{"game": "dogfight", "house_rules": "x"}', 400),
    ]
    for name, params in (("start_game", {}), ("open_rules_file", {"game": "dogfight"})):
        most = service.most_bytes(name)
        requests += [(name, params, b"\xff" * most, 400), (name, params, b"\xff" * (most + 1), 413)]
    with TestClient(create_app(AppContext(service.context.club)), "http://127.0.0.1") as server:
        for name, params, body, status in requests:
            endpoint = by_name[name]
            theirs = server.request(endpoint.method, f"/api/{endpoint.path.format(**params)}", content=body)
            ours = service.call(name, params, body)
            assert (ours.status, theirs.status_code) == (status, status), name
            assert ours.body == theirs.content, name
            assert ours.headers.get("Content-Disposition") == theirs.headers.get("Content-Disposition")


def test_what_needs_a_server_is_refused_with_a_sentence(service, monkeypatch):
    for absent in ("segno", "apprise"):
        monkeypatch.setitem(sys.modules, absent, None)
    game = {"game_id": start(service)}
    requests = [
        ("get_links", game, b""),
        ("set_notice_address", game, b'{"address": "json://127.0.0.1"}'),
        ("start_gathering", {}, b'{"game": "dogfight"}'),
    ]
    for request in requests:
        answer = service.call(*request)
        assert (answer.status, answer.changed) == (501, {}), request
        assert "needs a server" in json.loads(answer.body)["error"]


def test_a_fault_is_a_sentence_and_its_cause_is_logged(service, monkeypatch, caplog):
    game_id = start(service)
    monkeypatch.setattr(Table, "head", lambda *_: 1 / 0)
    answer = service.call("get_snapshot", {"game_id": game_id})
    assert (answer.status, json.loads(answer.body)) == (500, {"error": FAULT})
    assert "ZeroDivisionError" in caplog.text


def test_each_change_is_reported_once_with_its_revision(service):
    started = service.call("start_game", {}, b'{"game": "dogfight"}')
    params = {"game_id": json.loads(started.body)["id"]}
    looked = service.call("get_snapshot", params)
    assert started.changed == {params["game_id"]: json.loads(looked.body)["revision"]}
    assert looked.changed == {}
    assert service.call("update_game", params, b'{"deleted": true}').changed == {params["game_id"]: None}


def test_a_tours_bot_commander_decides_when_the_page_asks(service):
    game_id = start(service, "squadron", seats=["random", "random"])
    before = call(service, "get_snapshot", game_id=game_id)
    assert before["tour"]["due"]
    after = call(service, "let_bots_play", {"revision": before["revision"]}, game_id=game_id)
    assert after["revision"] > before["revision"]


def test_reopening_keeps_the_labs_run_and_survives_a_file_that_will_not_open(service, tmp_path):
    game_id, run = start(service), service.context.lab_run
    service.close()
    whole = (tmp_path / FILE).read_bytes()
    (tmp_path / FILE).write_bytes(b"not a database" * 100)
    service.reopen()
    refused = service.call("get_home", {})
    assert "cannot be opened" in json.loads(refused.body)["error"]
    (tmp_path / FILE).write_bytes(whole)
    assert [each["id"] for each in call(service, "get_home")["unfinished"]] == [game_id]
    assert service.context.lab_run is run


def test_a_package_is_wanted_only_until_it_is_there(service, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "meta_path", [*sys.meta_path])
    watch_for(["fetched_later"])
    with pytest.raises(ModuleNotFoundError):
        import_module("never_fetched")

    game_id = start(service)
    monkeypatch.setattr(Table, "head", lambda *_: import_module("fetched_later"))
    with pytest.raises(Wanted, match="fetched_later"):
        service.call("get_snapshot", {"game_id": game_id})

    (tmp_path / "fetched_later.py").write_text("HERE = True", encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    assert import_module("fetched_later").HERE
    del sys.modules["fetched_later"]
