"""A small share of `benchmarks.kills`."""

from benchmarks.kills import kill_repeatedly


def test_a_killed_server_loses_nothing_that_it_acknowledged_and_every_game_opens(tmp_path):
    toll = kill_repeatedly(tmp_path, kills=3)
    assert toll.acknowledged > toll.by_phones >= 6 + 3
    assert (toll.lost, toll.opened, toll.sound) == (0, toll.games, True)
