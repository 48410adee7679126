"""Two pages, or two taps, on one game."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from tests.service.positions import STRAIGHT, head_on
from tests.web.client import answer, refusal
from tests.web.serving import PATIENCE
from wingroot.service.table import Table


@pytest.mark.parametrize("change", ["act", "undo"])
def test_a_stale_tab_is_not_applied(duel, change):
    stale = duel.act(STRAIGHT)["revision"]
    duel.act(STRAIGHT)
    before = duel.look()
    assert "moved on" in refusal(duel.send(change, STRAIGHT, stale), 409)
    assert duel.look() == before


def test_asking_for_a_bots_move_that_has_been_made_brings_the_page_up_to_date(api):
    game = api.new_game("dogfight", setup=head_on(), seats=["random", "random"])
    seen = game.look()["revision"]
    made = answer(game.send("bots", revision=seen))
    assert answer(game.send("bots", revision=seen)) == made
    assert game.look()["revision"] == made["revision"] > seen


def test_a_tab_is_still_stale_when_undo_has_brought_its_position_back(duel):
    stale = duel.look()["revision"]
    duel.act(STRAIGHT)
    answer(duel.send("undo"))
    assert "moved on" in refusal(duel.send("act", STRAIGHT, stale), 409)


def test_a_double_tap_is_not_applied_twice(duel, monkeypatch):
    both_arrived, act = Barrier(2, timeout=PATIENCE), Table.act

    def act_together(*arguments):
        both_arrived.wait()
        act(*arguments)

    monkeypatch.setattr(Table, "act", act_together)
    revision = duel.look()["revision"]
    with ThreadPoolExecutor(2) as pool:
        statuses = pool.map(lambda _: duel.send("act", STRAIGHT, revision).status_code, range(2))
    assert sorted(statuses) == [200, 409]
    assert [moment["side"] for moment in duel.look()["moments"]] == [None, 0]


def test_a_page_that_missed_an_undo_is_told_which_steps_to_drop(duel):
    duel.act(STRAIGHT, STRAIGHT)
    held = duel.look()
    answer(duel.send("undo"))
    answer(duel.send("undo"))
    duel.act({"is": "Fly", "path": "2 L45 2"})
    fresh = answer(duel.get(f"?since={held['revision']}"))
    assert held["moments"][: fresh["first"]] + fresh["moments"] == duel.look()["moments"]


def test_other_pages_hear_of_each_change(api, duel):
    with api.stream("GET", f"{duel.path}/changes") as stream:
        heard = (int(line.removeprefix("data:")) for line in stream.iter_lines() if line.startswith("data:"))
        assert next(heard) == duel.look()["revision"]
        assert duel.act(STRAIGHT)["revision"] == next(heard)
