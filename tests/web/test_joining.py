"""Joining from one code, coming late, leaving, and links that end."""

from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from tests.service.positions import HOLD, STRAIGHT, head_on
from tests.web.client import Game, answer, refusal
from wingroot.campaigns.registry import load_game
from wingroot.engine.dice import RandomDice

TRIO = [{"aircraft": "camel", "along": along} for along in (6, 12, 18)]
THREE_A_SIDE = {
    "name": "Club night",
    "sides": [
        {"name": side, "pilots": [pilot | {"name": name} for pilot, name in zip(TRIO, names, strict=True)]}
        for side, names in (("British", ("Ball", "Brown", "May")), ("Germans", ("Voss", "Udet", "Wolff")))
    ],
}


class Phone:
    def __init__(self, api, game, name):
        self.api, self.name, self.ticket = api, name, name.encode().hex().ljust(20, "0")[:64]
        self.path = "/api/join/" + answer(game.get("/links"))["join"]["address"].rpartition("/")[2]

    def scan(self):
        return self.api.post(f"{self.path}/look", json={"ticket": self.ticket})

    def pick(self, side, *pilots):
        wanted = {"ticket": self.ticket, "name": self.name, "side": side, "pilots": pilots}
        return self.api.post(self.path, json=wanted)

    def withdraw(self):
        return answer(self.api.post(f"{self.path}/withdraw", json={"ticket": self.ticket}))

    def join(self, side, *pilots):
        return Game(self.api, answer(self.pick(side, *pilots))["link"])


def post(game, route, **body):
    return answer(game.api.post(f"{game.path}/{route}", json=body))


def gathering(host, game="dogfight", **wanted):
    return Game(host, answer(host.post("/api/gatherings", json={"game": game, **wanted}))["id"])


def log(game):
    return [line["text"] for moment in game.look()["moments"] for line in moment["lines"]]


def flown_by(game):
    now = game.look()
    held = {pilot: seat["name"] or seat["player"] for seat in now["seats"] for pilot in seat["pilots"]}
    return [held[pilot] for pilot in range(len(now["pilots"]))]


@pytest.fixture
def night(host):
    return gathering(host, setup=THREE_A_SIDE)


def test_nobody_moves_until_all_six_are_seated(night, stranger):
    names, seats = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo"], {}
    for pilot in (4, 0, 5, 2, 1, 3):
        for seat in seats.values():
            assert seat.look()["question"] is None
            assert "still joining" in refusal(seat.send("act", STRAIGHT), 400)
        seats[pilot] = Phone(stranger, night, names[pilot]).join(pilot // 3, pilot)
    assert flown_by(night) == names
    assert [seats[pilot].look()["my_pilots"] for pilot in range(6)] == [[pilot] for pilot in range(6)]
    assert [pilot for pilot in seats if seats[pilot].look()["question"]] == night.look()["deciding"] != []
    assert "Ed joins, and takes Udet." in log(night)
    assert "table is full" in answer(Phone(stranger, night, "Gus").scan())["shut"]


def test_bots_take_the_rest_in_one_press_and_wait_until_then(night, stranger):
    ann = Phone(stranger, night, "Ann").join(0, 0, 2)
    post(night, "seats", side=1, player="random")
    night.send("bots")
    assert len(night.look()["moments"]) == 1
    post(night, "start", bot="veteran")
    assert flown_by(night) == ["Ann", "veteran", "Ann", "random", "random", "random"]
    assert not ann.look()["gathering"]


def test_of_two_who_pick_one_pilot_at_once_the_loser_is_told_who_has_him(night, stranger):
    phones = [Phone(stranger, night, name) for name in ("Ann", "Bob")]
    with ThreadPoolExecutor() as pool:
        won, lost = sorted(pool.map(lambda each: each.pick(0, 1), phones), key=lambda each: each.status_code)
    assert answer(won)["link"]
    assert refusal(lost, 400) == f"{flown_by(night)[1]} took Brown first."


def test_scanning_again_leads_to_the_same_seat_even_once_joining_is_closed(night, stranger):
    ann, bob = Phone(stranger, night, "Ann"), Phone(stranger, night, "Bob")
    seat = ann.join(1)
    assert ann.join(0, 0).id == seat.id
    post(night, "joining", open=False)
    assert answer(ann.scan())["link"] == seat.id
    assert answer(bob.scan())["vacancies"] == []
    assert "closed joining" in refusal(bob.pick(0, 0), 400)
    assert flown_by(night) == ["friend"] * 3 + ["Ann"] * 3


@pytest.mark.parametrize(
    ("name", "pilots", "cause"),
    [
        (" \u200b ", [1], "Type your name"),
        (" aNN ", [1], "already called"),
        ("B" * 31, [1], "at most 30"),
        ("Bob", [1, 4], "on one side"),
        ("Bob", [99], "in the game"),
    ],
)
def test_a_bad_request_names_its_cause_and_changes_nothing(night, stranger, name, pilots, cause):
    Phone(stranger, night, "Ann").join(0, 0)
    before = night.look()
    assert cause in refusal(Phone(stranger, night, name).pick(0, *pilots), 400)
    assert night.look() == before


def test_a_latecomer_needs_the_host_and_waits_for_pending_declarations(host, stranger):
    wingman = {"aircraft": "camel", "along": 13, "name": "May"}
    seats = [{"side": 0, "player": "human"}, {"side": 1, "player": "human"}]
    game = host.new_game("dogfight", setup=head_on(wingman), seats=seats)
    game.act(STRAIGHT, STRAIGHT, STRAIGHT, HOLD)
    (declared,) = {0, 1, 2} - {*game.look()["deciding"]}
    side = game.look()["pilots"][declared]["side"]
    post(game, "seats", side=side, pilots=[declared], player="random")
    post(game, "joining", open=True)

    ann, bob = Phone(stranger, game, "Ann"), Phone(stranger, game, "Bob")
    assert answer(ann.pick(side, declared))["progress"] == "asking"
    assert refusal(bob.pick(side, declared), 400).startswith("Ann asked for")
    assert (game.look()["latecomers"], game.guest(stranger).look()["latecomers"]) == (1, 0)
    post(game, "latecomers", number=answer(game.get("/latecomers"))[0]["number"], agreed=False)
    assert answer(ann.scan())["progress"] == "refused"

    answer(bob.pick(side, declared))
    post(game, "latecomers", number=answer(game.get("/latecomers"))[0]["number"], agreed=True)
    for _ in range(2):
        assert answer(bob.scan())["link"] is None
        game.act(HOLD)
    assert Game(stranger, answer(bob.scan())["link"]).look()["my_pilots"] == [declared]
    assert any(line.startswith("Bob takes over") for line in log(game))


def test_a_latecomer_can_withdraw_until_they_are_seated(night, stranger):
    post(night, "seats", side=0, player="human")
    post(night, "start", bot="random")
    ann, bob = Phone(stranger, night, "Ann"), Phone(stranger, night, "Bob")
    answer(ann.pick(1, 3))
    (asked,) = answer(night.get("/latecomers"))
    assert [ann.withdraw()["progress"] for _ in range(2)] == ["withdrawn"] * 2
    assert (night.look()["latecomers"], log(night).count("Ann no longer asks to take over Voss.")) == (0, 1)

    answer(bob.pick(1, 3))
    late = night.api.post(f"{night.path}/latecomers", json={"number": asked["number"], "agreed": True})
    assert "withdrawn" in refusal(late, 400)
    post(night, "latecomers", number=answer(night.get("/latecomers"))[0]["number"], agreed=True)
    assert Game(stranger, bob.withdraw()["link"]).look()["my_pilots"] == [3]
    assert answer(ann.pick(1, 4))["progress"] == "asking"


def test_a_bot_takes_over_from_a_player_who_leaves(night, stranger):
    ann, bob = Phone(stranger, night, "Ann"), Phone(stranger, night, "Bob")
    post(ann.join(0, 1), "leave")
    seat = bob.join(0, 1)
    post(night, "start")
    refusal(stranger.post(f"{night.guest(stranger).path}/leave"), 403)
    post(seat, "leave")
    assert "Bob leaves, and the veteran bot takes over Brown." in log(night)
    assert "have left" in refusal(seat.get(), 403)
    assert answer(bob.scan())["link"] is None


@pytest.mark.parametrize(
    ("route", "body", "cause"),
    [("seats", {"side": 0, "player": "friend"}, "somebody else"), ("links/renew", {"link": 0}, "replaced")],
)
def test_an_ended_link_loses_its_stream_and_the_code_does_not_bring_it_back(
    night, stranger, route, body, cause
):
    ann = Phone(stranger, night, "Ann")
    seat = ann.join(0)
    with stranger.stream("GET", f"{seat.path}/changes") as stream:
        lines = stream.iter_lines()
        assert any(line.startswith("data") for line in lines)
        post(night, route, **body)
        assert [line for line in lines if line.startswith("data")] == []
    assert cause in refusal(seat.get(), 403)
    assert answer(ann.scan())["link"] is None
    assert night.guest(stranger, 0).look()["my_pilots"] == [0, 1, 2]


def test_the_code_and_the_link_to_watch_can_be_renewed(night, stranger):
    ann, watcher, links = Phone(stranger, night, "Ann"), night.guest(stranger), answer(night.get("/links"))
    seat = ann.join(0, 0)
    for which in ("join", "watch"):
        post(night, "links/renew", link=links[which]["number"])
    for old in (ann.scan(), watcher.get()):
        assert "replaced that link" in refusal(old, 403)
    assert answer(Phone(stranger, night, "Ann").scan())["link"] == seat.id
    assert night.guest(stranger).look()["mine"] == []


def test_whatever_is_given_away_every_other_pilot_keeps_his_player_and_link(night, stranger):
    chance = Random(14)
    post(night, "start")

    def holders():
        links = answer(night.get("/links"))
        return [links["seats"][each["seat"]] for each in links["places"]], flown_by(night)

    for _ in range(25):
        side, player = chance.randrange(2), chance.choice(["friend", "friend", "human"])
        pilots = chance.sample(range(3 * side, 3 * side + 3), chance.randint(1, 3))
        old_links, old = holders()
        post(night, "seats", side=side, pilots=pilots, player=player)
        links, new = holders()
        for at in range(6):
            if at in pilots:
                assert new[at] == player
                assert links[at] is None or links[at] not in old_links
            else:
                assert (links[at], new[at]) == (old_links[at], old[at])
    assert len(night.look()["seats"]) <= 6


@pytest.mark.parametrize("name", ["sortie", "trench"])
def test_other_games_can_be_joined(club_night, host, stranger, name):
    # The trench rolls until a site is free, which dice that repeat may never give.
    club_night.dice = RandomDice(14)
    game = gathering(host, name)
    seat = Phone(stranger, game, "Ann").join(0)
    post(game, "start", bot="random")
    assert flown_by(game)[0] == "Ann"
    assert not seat.look()["gathering"]


def test_at_a_real_table_a_player_takes_an_aircraft_from_the_umpire_and_hands_it_back(host, stranger):
    game = gathering(host, "dogfight-umpire")
    seat = Phone(stranger, game, "Ann").join(0, 1)
    assert flown_by(game)[:2] == ["umpire", "Ann"]
    post(seat, "leave")
    assert set(flown_by(game)) == {"umpire"}


def test_a_game_without_pilots_is_joined_side_by_side(host, stranger, monkeypatch):
    monkeypatch.setitem(vars(load_game("dogfight")), "pilots", None)
    game = gathering(host, setup=head_on())
    ann, bob = Phone(stranger, game, "Ann"), Phone(stranger, game, "Bob")
    assert [each["name"] for each in answer(ann.scan())["vacancies"]] == ["British", "Germans"]
    germans = ann.join(1)
    assert refusal(bob.pick(1), 400) == "Ann took Germans first."
    bob.join(0).act(STRAIGHT)
    assert germans.look()["question"]


def test_the_old_code_tells_of_a_rematch(night, stranger):
    ann = Phone(stranger, night, "Ann").join(0, 0, 1, 2)
    Phone(stranger, night, "Bob").join(1, 3, 4, 5)
    late = Phone(stranger, night, "Cy")
    post(ann, "resign", side=0, ends=True)
    assert "nobody can join" in answer(late.scan())["shut"]
    post(ann, "rematch", swap=False)
    assert "a rematch has begun" in answer(late.scan())["shut"]
    assert "a rematch has begun" in refusal(late.pick(0, 0), 400)
