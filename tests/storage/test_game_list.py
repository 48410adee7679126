"""Naming, importing, deleting and bringing back saved games."""

import pytest
from msgspec.json import encode

from tests.service.playing import act, imported, log_of, start
from tests.service.positions import HOT_SEAT, STRAIGHT, head_on
from wingroot.common.errors import BadInput
from wingroot.service.careers import Careers
from wingroot.service.imports import import_file
from wingroot.storage.game_list import Cupboard
from wingroot.storage.games import NoSuchGame


@pytest.fixture
def cupboard(store):
    return Cupboard(store)


@pytest.fixture
def table(club):
    table = start(club, head_on(), HOT_SEAT)
    act(table, STRAIGHT)
    return table


def ids(cupboard, drawer="unfinished"):
    return [saved.id for saved in cupboard.saved(drawer, 10)]


def test_a_name_is_kept_as_typed_and_cannot_be_blank(cupboard, table):
    cupboard.rename(table.id, " Żółć <&> ")
    with pytest.raises(BadInput, match="blank"):
        cupboard.rename(table.id, "  ")
    assert [saved.title for saved in cupboard.saved("unfinished", 10)] == ["Żółć <&>"]


def test_a_deleted_game_does_not_open_and_comes_back_whole(club, cupboard, table):
    log = log_of(table)
    cupboard.set_deleted(table.id, True)
    assert (ids(cupboard), ids(cupboard, "deleted")) == ([], [table.id])
    with pytest.raises(NoSuchGame):
        club.table(table.id)
    cupboard.set_deleted(table.id, False)
    assert (ids(cupboard), ids(cupboard, "deleted")) == ([table.id], [])
    assert log_of(club.table(table.id)) == log


def test_an_export_comes_in_as_a_new_game_that_plays_on_alone(club, cupboard, table):
    before = table.head()
    copy = club.table(imported(club, table.record()))
    assert copy.head().step == before.step
    act(copy, STRAIGHT)
    assert (table.head(), copy.head().number) == (before, before.number + 1)


def test_a_cut_off_export_is_refused_and_nothing_is_kept(club, cupboard, table):
    with pytest.raises(BadInput, match="cut off"):
        import_file(Careers(club), encode(table.record())[:-40], "")
    assert ids(cupboard) == [table.id]


def test_an_unknown_game_cannot_be_filed(cupboard):
    with pytest.raises(NoSuchGame):
        cupboard.set_deleted("nothing", True)
