"""The raid, played at a terminal."""

from contextlib import closing

import pytest

from tests.cli.running import output, refusal
from wingroot.games.sortie.model.actions import Move, TakeOff
from wingroot.storage.database import Database
from wingroot.storage.game_list import GameList
from wingroot.storage.games import GameStore

HOT_SEAT = "play sortie --aircraft p-51,p-51 --bots human,human --seed 1 --data"


@pytest.fixture
def play(tmp_path):
    def session(*typed):
        said = output(HOT_SEAT, tmp_path, typed="".join(f"{each}\n" for each in typed))
        with closing(Database(tmp_path)) as database:
            store = GameStore(database)
            [game] = GameList(store).saved("unfinished", 9) + GameList(store).saved("finished", 9)
            return said, store.steps(game.id)

    return session


def test_a_compass_course_and_a_written_move_are_flown_and_mistakes_cost_nothing(play):
    said, steps = play("075", *"aaaa", "xyzzy", "L45 60", "999", "30 up", *["40"] * 4, "R45 60")
    actions = [step.action for step in steps[1:]]
    assert actions[0] == TakeOff(345)
    assert actions[5:] == [Move(0, 30, 1), *[Move(0, 40)] * 4, Move(45, 60)]
    assert "xyzzy" in said
    assert "62″ at most" in said


def test_a_raid_is_played_to_its_end_by_letters_alone(play):
    said, steps = play(*["a"] * 400)
    assert steps[-1].outcome
    assert "The game is saved" not in said


def test_an_aircraft_that_cannot_raid_is_refused_in_a_sentence(tmp_path):
    assert "endurance" in refusal("play sortie --aircraft me163b,p-51 --data", tmp_path)
