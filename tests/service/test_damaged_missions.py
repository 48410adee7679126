"""A mission's damaged game costs that game, and nothing else of its tour."""

import pytest

from tests.service.test_tours import how, named
from tests.service.touring import fly_on, games, mission, open_games, report, settle
from tests.web.client import answer, refusal
from tests.web.test_damaged_saves import GAME_DAMAGE, damage

FIRST_STEP = "UPDATE steps SET step = '{' WHERE game_id = ? AND number = 0"
NO_AIRCRAFT = (
    "UPDATE steps SET step = json_set(CAST(step AS TEXT), '$.state.aircraft', json('[]')) WHERE game_id = ?"
)
CAME_HOME = report(1, 0, 6)


def under_way(api, **rules):
    tour = named(api, **rules)
    (game,) = open_games(tour)
    fly_on(game, break_off=False)
    return tour, game


@pytest.mark.parametrize("statement", [*GAME_DAMAGE, FIRST_STEP, NO_AIRCRAFT])
def test_the_mess_opens_and_says_what_is_wrong(server, api, statement):
    tour, game = under_way(api)
    assert mission(tour)["damage"] == ""
    damage(server, statement, game.id)
    now = mission(tour)
    assert "saved game is damaged and cannot be opened" in now["damage"]
    assert (now["way"], now["games"]) == (None, [])
    assert [(each["refused"], each["warning"]) for each in now["ways"]] == [("", "")] * 4
    listed = answer(api.get("/api/shelf"))["tours"][0]
    assert (listed["id"], listed["damaged"], listed["your_move"]) == (tour.id, False, True)


@pytest.mark.parametrize("way", ["flown", "bots", "table", "typed"])
def test_it_can_be_settled_in_any_way_even_where_dice_may_not_be_undone(server, api, way):
    tour, game = under_way(api, forbid_undo=True)
    damage(server, FIRST_STEP, game.id)
    assert "from the mess" in refusal(game.get(), 422)
    answer(settle(tour, way, CAME_HOME if way == "typed" else None))
    if way in ("bots", "typed"):
        assert how(tour) == [(way, False)]
    else:
        (fresh,) = games(tour)
        assert (fresh.look()["last_own_step"], mission(tour)["damage"]) == (None, "")
    answer(api.post("/api/imports?copy=true", content=tour.get("/export").content))


def test_seats_can_still_change(server, api):
    tour, game = under_way(api)
    damage(server, GAME_DAMAGE[0], game.id)
    answer(api.post(f"{tour.path}/seats", json={"side": 1, "player": "friend"}))
    assert "damaged" in mission(tour.guest(api, 1))["damage"]


def test_a_damaged_game_that_was_set_aside_leaves_the_open_one_alone(server, api):
    tour, game = under_way(api)
    (sheet,) = open_games(tour, "table")
    damage(server, FIRST_STEP, game.id)
    assert "set aside" in mission(tour)["damage"]
    assert [each.id for each in open_games(tour, "table")] == [sheet.id]
    assert mission(tour)["damage"] == ""
