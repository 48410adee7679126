"""Naming, importing, deleting and bringing back saved games."""

import pytest
from msgspec.json import encode

from tests.service.playing import act, imported, log_of, start
from tests.service.positions import HOT_SEAT, STRAIGHT, head_on
from wingroot.common.errors import BadInput
from wingroot.service.careers import Careers
from wingroot.service.imports import import_file
from wingroot.storage.game_list import GameList
from wingroot.storage.games import NoSuchGame


@pytest.fixture
def game_list(store):
    return GameList(store)


@pytest.fixture
def table(club):
    table = start(club, head_on(), HOT_SEAT)
    act(table, STRAIGHT)
    return table


def ids(game_list, status="unfinished"):
    return [saved.id for saved in game_list.saved(status, 10)]


def test_a_name_is_kept_as_typed_and_cannot_be_blank(game_list, table):
    game_list.rename(table.id, " Żółć <&> ")
    with pytest.raises(BadInput, match="blank"):
        game_list.rename(table.id, "  ")
    assert [saved.title for saved in game_list.saved("unfinished", 10)] == ["Żółć <&>"]


def test_a_deleted_game_does_not_open_and_comes_back_whole(club, game_list, table):
    log = log_of(table)
    game_list.set_deleted(table.id, True)
    assert (ids(game_list), ids(game_list, "deleted")) == ([], [table.id])
    with pytest.raises(NoSuchGame):
        club.table(table.id)
    game_list.set_deleted(table.id, False)
    assert (ids(game_list), ids(game_list, "deleted")) == ([table.id], [])
    assert log_of(club.table(table.id)) == log


def test_an_export_comes_in_as_a_new_game_that_plays_on_alone(club, game_list, table):
    before = table.head()
    copy = club.table(imported(club, table.record()))
    assert copy.head().step == before.step
    act(copy, STRAIGHT)
    assert (table.head(), copy.head().number) == (before, before.number + 1)


def test_a_cut_off_export_is_refused_and_nothing_is_kept(club, game_list, table):
    with pytest.raises(BadInput, match="cut off"):
        import_file(Careers(club), encode(table.record())[:-40], "")
    assert ids(game_list) == [table.id]


def test_an_unknown_game_cannot_be_filed(game_list):
    with pytest.raises(NoSuchGame):
        game_list.set_deleted("nothing", True)
