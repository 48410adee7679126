"""Who may do what at a shared table."""

import re

import pytest

from tests.service.positions import STRAIGHT, head_on
from tests.web.client import Api, Game, answer, refusal
from tests.web.serving import LiveServer
from wingroot.storage.links import NO_SUCH_LINK
from wingroot.web.app import create_app
from wingroot.web.auth import HOST_ONLY
from wingroot.web.page import static_folders

# A route that is not named here must be the host's alone.
FOR_ANYONE = {"/", *(address + rest for address in static_folders() for rest in ("", "/{file_path:path}"))}
BY_LINK = {
    "/api/games/{game_id:str}" + tail
    for tail in (
        "",
        "/box",
        "/act",
        "/bots",
        "/orders",
        "/settle",
        "/undo",
        "/redo",
        "/hint",
        "/ask/{name:str}",
        "/record",
        "/changes",
        "/leave",
        "/joined",
        "/resign",
        "/rematch",
    )
}
BY_CODE = {"/api/join/{code:str}", "/api/join/{code:str}/look", "/api/join/{code:str}/withdraw"}


@pytest.fixture(scope="module")
def routes(club_night):
    """Every method and path that the application has registered."""
    found = [
        (method, route.path)
        for route in create_app(club_night.context).routes
        for method in route.methods - {"OPTIONS"}
        if route.path not in FOR_ANYONE
    ]
    assert {path for _, path in found} > BY_LINK | {"/api/shelf", "/api/games"}
    return found


def refused(api, method, path, handle, **more):
    path = re.sub(r"\{.*?\}", "dogfight", re.sub(r"\{\w+:int\}", "1", path.replace("{game_id:str}", handle)))
    with api.stream(method, path, **more) as response:
        assert response.status_code == 403, f"{method} {path} let him in."
        response.read()
    return refusal(response, 403)


def test_a_stranger_from_loopback_is_refused_on_every_route_even_with_a_games_id(routes, stranger, linked):
    for method, path in routes:
        sentence = NO_SUCH_LINK if path in BY_LINK | BY_CODE else HOST_ONLY
        assert refused(stranger, method, path, linked.id) == sentence


@pytest.mark.parametrize("side", [1, None])
def test_a_link_opens_none_of_the_hosts_routes(routes, stranger, linked, side):
    link = linked.guest(stranger, side).id
    for method, path in routes:
        if path not in BY_LINK | BY_CODE:
            assert (
                refused(stranger, method, path, link, headers={"Authorization": f"Bearer {link}"})
                == HOST_ONLY
            )


@pytest.mark.parametrize(
    "headers",
    [{"Origin": "http://other.example"}, {"Host": "other.example"}, {"Sec-Fetch-Site": "cross-site"}],
)
def test_another_site_cannot_drive_any_route_even_from_the_hosts_browser(routes, host, linked, headers):
    for method, path in routes:
        assert "only its own pages" in refused(host, method, path, linked.id, headers=headers)


def test_the_host_is_whoever_holds_the_secret_in_the_printed_address(club_night, stranger):
    for wrong in ("", "é", club_night.secret[:-1]):
        assert stranger.get("/", params={"host": wrong}).status_code == 200
        refusal(stranger.get("/api/shelf"), 403)
    welcome = stranger.get("/", params={"host": club_night.secret})
    assert welcome.headers["location"] == "/"
    assert "HttpOnly" in welcome.headers["set-cookie"]
    assert answer(stranger.get("/api/shelf"))["games"]


def test_a_seats_link_moves_only_that_seat(host, stranger):
    game = host.new_game("dogfight", setup=head_on(), seats=["friend", "friend"])
    british, germans = game.guest(stranger, 0), game.guest(stranger, 1)
    for mover, other, name in ((british, germans, "British"), (germans, british, "Germans")):
        for wrong in (other, game):
            assert wrong.look()["question"] is None
            assert refusal(wrong.send("act", STRAIGHT), 403) == f"That decision belongs to {name}."
            refusal(wrong.get("/hint"), 403)
        mover.act(STRAIGHT)
        refusal(other.send("undo"), 400)
    assert [moment["side"] for moment in game.look()["moments"]] == [None, 0, 1]


def test_a_friend_cannot_say_what_the_dice_show(linked, stranger):
    move = {"revision": linked.act(STRAIGHT)["revision"], "action": STRAIGHT, "faces": [6, 6]}
    assert "Only an umpire" in refusal(stranger.post(f"{linked.guest(stranger, 1).path}/act", json=move), 403)


@pytest.mark.parametrize("other", ["human", "friend", "veteran"])
def test_a_watchers_link_moves_nothing(host, stranger, other):
    game = host.new_game("dogfight", setup=head_on(), seats=["human", other])
    before, watcher = game.act(STRAIGHT), game.guest(stranger)
    for change in ("act", "bots", "undo"):
        assert watcher.send(change, STRAIGHT).status_code in (400, 403)
    assert watcher.look()["revision"] == before["revision"]
    assert watcher.view() == game.view()


def test_a_bot_can_take_an_empty_seat_and_giving_it_back_makes_a_new_link(host, linked, stranger):
    friend = linked.guest(stranger, 1)
    linked.act(STRAIGHT)
    answer(host.post(f"{linked.path}/seats", json={"side": 1, "player": "veteran"}))
    linked.send("bots")
    assert 1 in [moment["side"] for moment in linked.look()["moments"]]
    answer(host.post(f"{linked.path}/seats", json={"side": 1, "player": "friend"}))
    assert "given to somebody else" in refusal(friend.get(), 403)
    assert linked.guest(stranger, 1).look()["mine"] == [1]


def test_the_code_to_join_opens_no_game_and_no_link_joins_one(routes, host, linked, stranger):
    answer(host.post(f"{linked.path}/joining", json={"open": True}))
    code = answer(linked.get("/links"))["join"]["address"].rpartition("/")[2]
    for method, path in routes:
        if path not in BY_CODE:
            refused(stranger, method, path, code)
    for secret in (linked.id, linked.guest(stranger).id, linked.guest(stranger, 1).id):
        assert refusal(stranger.post(f"/api/join/{secret}/look", json={"ticket": "t" * 20}), 403)


def test_a_deleted_games_links_open_nothing_until_it_is_brought_back(routes, linked, stranger):
    friend, watcher = linked.guest(stranger, 1), linked.guest(stranger)
    with stranger.stream("GET", f"{watcher.path}/changes") as stream:
        lines = stream.iter_lines()
        assert "data: 1" in lines
        linked.file(deleted=True)
        assert [line for line in lines if line.startswith("data")] == []
    for method, path in routes:
        for guest in (friend, watcher):
            refused(stranger, method, path, guest.id)
    linked.file(deleted=False)
    assert friend.look()["mine"] == [1]


def test_links_and_the_hosts_secret_survive_a_restart(tmp_path):
    with LiveServer(tmp_path, shared=True) as server, Api(server.origin, server.secret) as host:
        game = host.new_game("dogfight", seats=["human", "friend"])
        links, link = answer(game.get("/links")), game.guest(host, 1).id
        server.stop()
        server.start()
        assert answer(game.get("/links")) == links
        with Api(server.origin) as friend:
            assert Game(friend, link).look()["mine"] == [1]


def test_a_friend_can_be_invited_to_the_dogfight_and_the_sortie(host):
    assert sorted(answer(host.get("/api/games-for-two"))) == ["dogfight", "sortie"]
