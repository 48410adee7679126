"""A tour's mission counts once, however it is settled, and whatever is undone or sent twice."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.service.touring import (
    JOB,
    PATROL,
    diary,
    fly_on,
    fly_out,
    fly_until,
    games,
    mission,
    new_tour,
    open_games,
    report,
    settle,
    team,
)
from tests.web.client import Api, Game, answer, refusal
from tests.web.serving import LiveServer
from wingroot.service.use_cases.saves import list_games

HOT_SEAT = ("human", "human")
KILL = report(1, {"line": 0, "kills": 1}, {"line": 6, "ending": "enemy side"}, done=True)


def named(api, seats=HOT_SEAT, **rules):
    """A lone hunt that waits to be settled."""
    tour = new_tour(api, seats, **rules)
    tour.act(PATROL, team(0))
    if seats == HOT_SEAT:
        tour.act(team(6))
    else:
        answer(tour.send("bots"))
    return tour


def solo(api, **rules):
    return named(api, ("human", "veteran"), **rules)


def under_way(tour):
    (game,) = open_games(tour)
    fly_until(game, lambda now: now["last_own_step"] and any(each["faces"] for each in now["moments"]))
    return game


def how(tour):
    return [(entry["report"]["how"], entry["report"]["undone"]) for entry in diary(tour)]


def test_one_click_starts_a_tour_that_the_first_screen_lists(api):
    tour = api.new_game("squadron")
    assert tour.players() == ["human", "veteran"]
    home = answer(api.get("/api/shelf"))
    assert home["tours"][0]["id"] == tour.id == tour.look()["mess"]
    assert tour.id not in [each["id"] for each in home["unfinished"]]


def test_no_bot_settles_a_mission_over_a_persons_head(api):
    tour = solo(api)
    assert not answer(tour.send("bots"))["tour"]["due"]
    assert (diary(tour), tour.look()["your_move"]) == ([], True)


def test_a_flown_mission_counts_once_and_its_game_is_then_closed(api):
    tour = solo(api)
    (game,) = open_games(tour)
    assert game.look()["mess"] == tour.id
    assert fly_out(game)["undo"] != "none"
    assert (diary(tour), tour.look()["tour"]["due"], tour.look()["your_move"]) == ([], True, True)
    revision = tour.look()["revision"]
    with ThreadPoolExecutor(2) as pool:
        tabs = pool.map(lambda _: tour.send("bots", revision=revision).status_code, range(2))
    assert list(tabs) == [200, 200]
    assert how(tour) == [("flown", False)]
    assert "report has been filed" in refusal(game.send("undo"), 400)
    refusal(tour.send("undo"), 400)
    assert [each["id"] for each in tour.look()["tour"]["played"]] == [game.id]
    assert answer(game.get("/rematch")) == {"id": None, "may_start": False, "may_swap": False}


@pytest.mark.parametrize(("way", "typed"), [("bots", None), ("typed", KILL)])
def test_a_mission_settled_from_two_tabs_counts_once(api, way, typed):
    tour = named(api)
    revision = tour.look()["revision"]
    with ThreadPoolExecutor(2) as pool:
        tabs = pool.map(lambda _: settle(tour, way, typed, revision).status_code, range(2))
    assert sorted(tabs) == [200, 409]
    assert how(tour) == [(way, False)]
    assert "No mission is waiting" in refusal(settle(tour, way, typed), 400)


def test_a_restart_in_the_middle_of_a_mission_keeps_its_game(tmp_path):
    with LiveServer(tmp_path) as server, Api(server.origin) as api:
        tour = solo(api)
        game = under_way(tour)
        before = game.view()
        server.stop()
        server.start()
        assert ([each.id for each in open_games(tour)], game.view()) == ([game.id], before)
        answer(settle(tour, "bots"))
        assert how(tour) == [("bots", False)]


def test_an_impossible_report_is_refused_with_its_cause(api):
    tour = named(api)
    refused = settle(tour, "typed", report(1, {"line": 0, "kills": 1}, 6))
    assert "claims 1 kill, but no enemy pilot is down" in refusal(refused, 400)
    assert "needs the report" in refusal(settle(tour, "typed", PATROL), 400)
    assert diary(tour) == []


def test_a_typed_report_cannot_pass_as_flown(api):
    tour = named(api)
    tour.act(KILL | {"how": "flown"})
    assert how(tour) == [("typed", False)]


def test_an_umpires_sheet_has_the_pilots_and_writes_the_report(api):
    tour = named(api)
    (sheet,) = open_games(tour, "table")
    assert [pilot["name"] for pilot in sheet.look()["pilots"]] == ["Harcourt", "von Reinach"]
    sheet.act({"is": "EndGame"})
    assert answer(sheet.send("undo"))["outcome"] is None
    sheet.act({"is": "EndGame"})
    answer(tour.send("bots"))
    assert how(tour) == [("table", False)]


def test_a_choice_can_be_taken_back_but_never_the_tours_dice(api):
    tour = new_tour(api, HOT_SEAT)
    tour.act(PATROL)
    assert answer(tour.send("undo"))["moments"][-1]["view"]["chosen"] is None
    tour.act(PATROL, team(0), team(6))
    open_games(tour)
    refusal(tour.send("undo"), 400)
    tour.act(KILL)
    refusal(tour.send("undo"), 400)
    assert len(diary(tour)) == 1


def test_undoing_a_missions_dice_is_marked_in_the_diary(api):
    tour = solo(api)
    game = under_way(tour)
    fly_until(game, lambda now: now["undo"] == "afresh")
    answer(game.send("undo"))
    answer(settle(tour, "bots"))
    assert how(tour) == [("bots", True)]


def test_leaving_a_mission_under_way_for_another_way_is_marked_too(api):
    tour = solo(api)
    game = under_way(tour)
    warnings = {each["way"]: each["warning"] for each in mission(tour)["ways"]}
    assert "marked in the diary" in warnings["typed"]
    enemy = tour.view()["teams"][1]["lines"][0]
    answer(settle(tour, "typed", report(1, 0, enemy)))
    assert how(tour) == [("typed", True)]
    assert "gone on without this game" in refusal(game.send("undo"), 400)


def test_going_to_and_fro_between_ways_rolls_nothing_again(api):
    tour = named(api)
    (game,) = open_games(tour)
    opening = game.view()
    open_games(tour, "table")
    assert game.look()["question"] is None
    assert ([each.id for each in open_games(tour)], game.view()) == ([game.id], opening)
    tour.act(KILL)
    assert how(tour) == [("typed", False)]


def test_a_tour_can_forbid_undo_and_then_only_bots_can_take_a_mission_over(api):
    tour = solo(api, forbid_undo=True)
    game = under_way(tour)
    fly_until(game, lambda now: now["moments"][-1]["faces"])
    assert "forbids undoing" in refusal(game.send("undo"), 400)
    assert "forbids undoing" in refusal(settle(tour, "table"), 400)
    flown = len(game.look()["moments"])
    answer(settle(tour, "bots"))
    assert how(tour) == [("bots", False)]
    assert len(game.look()["moments"]) > flown


def test_a_bot_that_defends_raids_the_trenches_after_the_person_has(api):
    tour = new_tour(api, HOT_SEAT)
    tour.act(JOB, team(0), team(6))
    answer(api.post(f"{tour.path}/seats", json={"side": 1, "player": "veteran"}))
    mine, theirs = open_games(tour)
    assert (mine.players(), theirs.players(), theirs.look()["outcome"]) == (["human"], ["veteran"], None)
    fly_out(mine)
    answer(tour.send("bots"))
    assert how(tour) == [("flown", False)]
    assert theirs.look()["outcome"]


def test_the_latest_report_can_be_corrected_even_after_the_last_mission(api):
    tour = named(api, missions=1)
    assert tour.act(KILL)["outcome"]["score"] > 0
    after = tour.act({"is": "Correct", "report": report(1, 0, 6)})
    assert after["outcome"] == {"name": "draw", "score": 0}
    assert [len(entry["corrected"]) for entry in diary(tour)] == [1]
    assert "correct" in json.dumps(after["moments"][-1]["captions"]["squadrons"]).lower()


def test_a_report_is_not_corrected_once_the_next_mission_is_under_way(api):
    tour = named(api)
    tour.act(KILL, PATROL, team(7), team(1))
    fly_on(open_games(tour)[0])
    assert "under way" in refusal(tour.send("act", {"is": "Correct", "report": report(1, 0, 6)}), 400)


def test_a_missions_game_has_no_seats_of_its_own_and_is_not_in_the_plain_list(api, server):
    tour = named(api)
    (game,) = open_games(tour)
    assert game.id not in json.dumps(answer(api.get("/api/shelf")))
    assert {each.id: each.tour for each in list_games(server.context)}[game.id] == tour.id
    assert not game.look()["may_resign"]
    for route, body in (("seats", {"side": 1, "player": "random"}), ("joining", {"open": True})):
        assert "those of the mess" in refusal(api.post(f"{game.path}/{route}", json=body), 400)
    assert "part of a tour" in refusal(api.post(f"{game.path}/filing", json={"deleted": True}), 400)


def test_a_tour_is_deleted_and_brought_back_with_its_games(api):
    tour = named(api)
    (game,) = open_games(tour)
    tour.file(deleted=True)
    refusal(game.get(), 404)
    assert answer(api.get("/api/shelf"))["deleted_tours"][0]["id"] == tour.id
    tour.file(deleted=False)
    assert game.look()["question"]


def test_an_exported_tour_brings_its_games_and_goes_on_elsewhere(api):
    tour = named(api)
    answer(settle(tour, "bots"))
    tour.act(PATROL, team(7), team(1))
    fly_on(open_games(tour)[0])
    file = tour.get("/export").content
    assert "tour is already here" in refusal(api.post("/api/imports", content=file), 409)
    changed = file.replace(b"Harcourt", b"Harcourx")
    assert "checksum" in refusal(api.post("/api/imports?copy=true", content=changed), 400)
    imported = answer(api.post("/api/imports?copy=true", content=file))
    copy = Game(api, imported["id"])
    assert (imported["kind"], copy.view()) == ("tour", tour.view())
    assert games(copy)[0].view() == games(tour)[0].view()
    assert Game(api, copy.look()["tour"]["played"][0]["id"]).look()["outcome"]
    answer(settle(copy, "bots"))
    assert (len(diary(copy)), len(diary(tour))) == (2, 1)
