"""Nothing that Undo takes is lost."""

import pytest

from tests.service.playing import act, redo, start, steps_of, undo
from tests.service.positions import HOLD, HOT_SEAT, STRAIGHT, head_on
from tests.service.test_umpire import SHOT, override, sit
from tests.service.test_umpire import act as rule
from wingroot.common.errors import BadInput
from wingroot.gamekit.umpire.model import EndTurn
from wingroot.service.undo import redo_offer
from wingroot.storage.games import Stale


def saved_games(club):
    with club.store.database.reading() as sql:
        return [game_id for (game_id,) in sql.execute("SELECT id FROM games ORDER BY rowid")]


@pytest.fixture
def finished(club):
    table = sit(club, "patrol")
    act(table, {"is": "TakeOff"})
    override(table, "fuel", value=0)
    assert table.head().step.outcome
    return table


def test_each_undo_names_what_went_and_redo_brings_it_back_with_its_dice(club):
    table = sit(club, "dogfight-umpire")
    rule(table, SHOT, 3, 4)
    override(table, "aircraft", 0, "kills", value=2)
    rule(table, EndTurn())
    whole = steps_of(table)
    names = [undo(table) for _ in range(3)]
    assert names[:2] == ["End round", "The umpire sets DR1: kills from 0 to 2."]
    assert names[2].startswith("Camel hits DR1")
    for name in reversed(names):
        assert redo_offer(table).what == name
        redo(table)
    assert steps_of(table) == whole
    with pytest.raises(BadInput, match="nothing to redo"):
        redo(table)


def test_playing_on_gives_up_the_redo_but_a_refused_order_does_not(club):
    table = sit(club, "dogfight-umpire")
    rule(table, SHOT, 3, 4)
    stale = table.head().revision
    undo(table)
    with pytest.raises(Stale):
        table.act(stale, EndTurn())
    with pytest.raises(Stale):
        redo(table, stale)
    assert redo_offer(table)
    rule(table, EndTurn())
    assert redo_offer(table) is None
    assert saved_games(club) == [table.id]


def test_an_ending_comes_back_with_redo(club, finished):
    whole = steps_of(finished)
    undo(finished)
    redo(finished)
    assert (steps_of(finished), saved_games(club)) == (whole, [finished.id])


def test_an_ending_that_is_played_over_is_kept_as_a_game_of_its_own(club, finished):
    whole = steps_of(finished)
    undo(finished)
    override(finished, "fuel", value=50)
    _, kept = saved_games(club)
    assert club.store.steps(kept) == whole
    assert club.store.title(kept).endswith("(ending undone)")


def test_a_friends_undone_order_is_neither_named_nor_redone_by_another(club):
    host = start(club, head_on(), ("human", "friend"))
    screens = [host, club.table(host.id, link=1)]
    mover = screens.pop(host.to_act(host.head().step))
    act(mover, STRAIGHT)
    undo(mover)
    assert redo_offer(mover)
    for other in (*screens, club.table(host.id, link=-1)):
        assert redo_offer(other) is None
        with pytest.raises(BadInput, match="nothing to redo"):
            redo(other)


def test_one_undo_goes_back_past_routine_decisions_and_one_redo_returns(club, monkeypatch):
    table = start(club, head_on(), HOT_SEAT)
    act(table, STRAIGHT)
    asked = table.head()
    act(table, STRAIGHT, HOLD)
    whole = steps_of(table)
    for limit in ("LONG_SHOT", "FORLORN"):
        monkeypatch.setattr(f"wingroot.games.dogfight.ui.prompts.{limit}", 2)
    undo(table, past_routine=True)
    assert table.head().step == asked.step
    redo(table)
    assert steps_of(table) == whole
