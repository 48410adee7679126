import asyncio
from concurrent.futures import ThreadPoolExecutor, as_completed
from threading import Event

import pytest

from tests.service.positions import STRAIGHT
from tests.web.client import answer, refusal
from tests.web.serving import PATIENCE
from wingroot.games.dogfight.analysis import paths
from wingroot.service.endpoints import ENDPOINTS
from wingroot.web import cost_limit
from wingroot.web.cost_limit import BURST_SECONDS, LONGEST_REST, SHARE, CostLimit


def rests(monkeypatch, costs, company):
    """How long a caller is kept waiting, who asks again as soon as it is answered."""
    now, slept = 0.0, []

    async def sleep(seconds):
        nonlocal now
        now += seconds
        slept.append(seconds)

    async def ask():
        nonlocal now
        limit = CostLimit(lambda: now)
        for cost in costs:
            for caller in [*company, "asker"]:
                limit.note(caller)
            async with limit.turn("asker", "ask"):
                now += cost

    monkeypatch.setattr(cost_limit, "sleep", sleep)
    asyncio.run(ask())
    return sum(slept)


def test_a_caller_gets_its_share_of_the_time_while_others_play(monkeypatch):
    rested = rests(monkeypatch, [0.1] * 1000, ["player"])
    assert 100 / (100 + rested) == pytest.approx(SHARE, abs=0.01)


def test_a_short_drag_never_waits_nor_does_a_player_who_is_alone(monkeypatch):
    assert rests(monkeypatch, [BURST_SECONDS / 50] * 50, ["player"]) == 0
    assert rests(monkeypatch, [0.1] * 1000, []) == 0


def test_one_slow_answer_brings_only_a_short_rest(monkeypatch):
    assert rests(monkeypatch, [60, 0], ["player"]) == LONGEST_REST


def test_whatever_a_link_can_ask_is_metered_but_for_moves():
    free = {each.name for each in ENDPOINTS if each.access == "link" and not each.metered}
    moves = {"act", "let_bots_play", "set_standing_orders", "undo", "redo"}
    assert free == moves | {"leave_game", "resign", "settle_mission", "start_rematch"}


def test_a_watchers_questions_queue_up_while_the_players_play_on(linked, stranger, monkeypatch):
    running, release = [], Event()

    def reach(_):
        running.append(1)
        assert release.wait(PATIENCE)
        return []

    monkeypatch.setattr(paths, "reach", reach)
    monkeypatch.setattr(cost_limit, "MOST_WAITING", 3)
    watcher = linked.guest(stranger)
    with ThreadPoolExecutor(4) as pool:
        asked = as_completed([pool.submit(watcher.ask, "reach") for _ in range(4)])
        assert "Too many" in refusal(next(asked).result(), 429)
        assert watcher.look()["revision"] == linked.look()["revision"]
        answer(linked.ask("preview", path=STRAIGHT["path"]))
        assert len(running) <= 1
        release.set()
        assert [answer(each.result()) for each in asked] == [[]] * 3
