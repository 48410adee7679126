"""A tour as a club: members in their own aircraft, and commanders who must agree."""

import time

import pytest

from tests.service.touring import PATROL, diary, fly_on, games, mission, new_tour, report, settle, team
from tests.web.client import answer, refusal
from tests.web.serving import PATIENCE
from tests.web.test_joining import Phone, flown_by, post
from wingroot.engine.dice import RandomDice
from wingroot.service.notices import claim_notice
from wingroot.service.reseating import COMMAND
from wingroot.storage.notices import NoticeStore


@pytest.fixture
def club_tour(host, club_night):
    def start(seats, **rules):
        club_night.dice = RandomDice(5)
        tour = new_tour(host, seats, **rules)
        post(tour, "joining", open=True)
        return tour

    return start


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "The runner did not do it."
        time.sleep(0.02)


def test_members_fly_their_own_pilots_and_the_commander_the_rest(club_tour, stranger):
    tour = club_tour(["human", "veteran"], job="recon")
    ann, bob = Phone(stranger, tour, "Ann").join(0, 1), Phone(stranger, tour, "Bob").join(0, 2, 3)
    assert "belongs to the British commander" in refusal(ann.send("act", PATROL), 403)
    tour.act({"is": "Choose", "offer": 1}, team(1, 0))
    eventually(lambda: mission(tour))
    assert "Only a commander" in refusal(settle(ann, "bots"), 403)
    answer(settle(tour, "flown"))
    (game,), (anns,), (bobs,) = games(tour), games(ann), games(bob)
    assert flown_by(game) == ["human", "Ann", "human", "veteran", "veteran"]
    assert [(each.look()["my_pilots"], each.look()["mess"]) for each in (anns, bobs)] == [
        ([1], ann.id),
        ([], bob.id),
    ]
    assert tour.id not in anns.get().text + ann.get().text
    refusal(stranger.get(f"/api/games/{ann.id}.{tour.id}"), 403)

    Phone(stranger, tour, "Cy").join(0, 0)
    post(ann, "leave")
    assert flown_by(game)[:3] == ["human", "human", "Cy"]
    assert "You have left" in refusal(anns.get(), 403)


def test_a_commander_by_link_keeps_command_when_every_pilot_has_an_owner(club_tour, stranger):
    tour = club_tour(["friend", "human"])
    di = Phone(stranger, tour, "Di").join(0, COMMAND)
    ann = Phone(stranger, tour, "Ann").join(0, *range(6))
    assert (di.look()["tour"]["commands"], di.look()["your_move"]) == ([0], True)
    assert not ann.look()["your_move"]
    assert "Di took" in refusal(Phone(stranger, tour, "Ed").pick(0, COMMAND), 400)
    ann.act({"is": "Rename", "pilot": 0, "name": "Biggles"})
    assert "not yours" in refusal(ann.send("act", {"is": "Rename", "pilot": 6, "name": "Fritz"}), 403)
    assert di.view()["roster"][0]["name"] == "Biggles"


@pytest.fixture
def rivals(club_tour, stranger):
    tour = club_tour(["human", "friend"])
    enemy = tour.guest(stranger, 1)
    tour.act(PATROL, team(0))
    enemy.act(team(6))
    return tour, enemy


def test_a_command_in_use_by_its_own_link_cannot_be_taken_with_the_code(rivals, stranger):
    assert answer(Phone(stranger, rivals[0], "Ed").pick(1, COMMAND))["progress"] == "asking"


def test_one_commander_cannot_settle_a_mission_alone(rivals):
    tour, enemy = rivals
    boast = report(1, {"line": 0, "kills": 1}, {"line": 6, "ending": "own side"})
    for way, typed in (("bots", None), ("table", None), ("typed", boast), ("typed", boast)):
        answer(settle(tour, way, typed))
        assert (diary(tour), mission(tour)["games"]) == ([], [])
    assert (tour.look()["your_move"], enemy.look()["your_move"]) == (False, True)
    answer(settle(enemy, "typed", report(1, 0, 6)))
    assert diary(tour) == []
    proposal = mission(tour)["proposal"]
    assert proposal["words"] == "The German commander asks to file a typed report."
    answer(settle(tour, proposal["way"], proposal["report"]))
    assert [entry["front"] for entry in diary(tour)] == [0]
    assert "Only the host" in refusal(enemy.send("act", {"is": "Correct", "report": boast}), 403)


def test_the_runner_files_the_report_of_a_mission_flown_by_link(rivals):
    tour, enemy = rivals
    answer(settle(enemy, "flown"))
    screens = [*games(tour), *games(enemy)]
    assert [each.look()["your_move"] for each in screens] == [
        each.look()["your_move"] for each in (tour, enemy)
    ]
    while not screens[0].look()["outcome"]:
        for screen in screens:
            if screen.look()["question"]:
                fly_on(screen)
    eventually(lambda: diary(tour))
    assert [entry["report"]["how"] for entry in diary(tour)] == ["flown"]


def test_notices_tell_a_commander_and_then_those_who_fly(rivals, club_night):
    tour, enemy = rivals
    notices, table = NoticeStore(club_night.database), club_night.context.club.table
    notices.set_address(tour.id, "nowhere", "JSON")
    try:
        answer(settle(tour, "bots"))
        assert claim_notice(table(tour.id)).text == "Your move, the German commander."
        answer(settle(enemy, "flown"))
        assert claim_notice(table(tour.id)) is None
        assert claim_notice(table(games(tour)[0].id)).text.startswith("Your move")
    finally:
        post(tour, "notices", address="")
    assert notices.channel(games(tour)[0].id).address == ""
