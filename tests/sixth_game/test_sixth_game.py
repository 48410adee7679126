"""The kite is no part of Wingroot. Nothing but its folder and its line in the registry knows of it."""

import pytest

from tests.cli.running import answer, output
from tests.games import common

pytestmark = pytest.mark.usefixtures("sixth_game")


@pytest.mark.parametrize("check", common.CHECKS, ids=lambda check: check.__name__)
def test_it_passes_the_checks_that_every_game_must(check):
    match = common.match_of("kite", "fair")
    check(match, common.played(match, 1, "veteran"))


def test_it_is_played_saved_resumed_and_exported(tmp_path, monkeypatch):
    monkeypatch.setenv("WINGROOT_DATA", str(tmp_path))
    output("play kite --seed 2", typed="quit\n")
    (saved,) = answer("games")
    assert "The kite is landed" in output("play --resume", saved["id"], typed="reel in\n")
    output("export", saved["id"], "-o", tmp_path / "kite.json")
    assert answer("replay", tmp_path / "kite.json")["outcome"] == "landed"


def test_the_lab_finds_that_a_weaker_line_snaps_more_often():
    found = answer("compare kite --set snaps_on=3 --games 200 --seed 1 --jobs 1")
    assert found["difference"]["lost"]["low"] > 0
