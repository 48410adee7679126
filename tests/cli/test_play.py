"""Playing in the terminal."""

from contextlib import closing

import pytest

from tests.cli.running import answer, output, refusal
from wingroot.storage.database import Database
from wingroot.storage.game_list import GameList
from wingroot.storage.games import GameStore


@pytest.fixture
def play(tmp_path):
    """What was said, and the steps that were saved."""

    def session(*typed, options="--bots human,random"):
        said = output(
            f"play dogfight --seed 1 {options} --data", tmp_path, typed="".join(f"{each}\n" for each in typed)
        )
        with closing(Database(tmp_path)) as database:
            store = GameStore(database)
            latest = max(
                GameList(store).saved("unfinished", 9) + GameList(store).saved("finished", 9),
                key=lambda game: game.played,
            )
            return said, store.steps(latest.id)

    return session


def my_moves(steps):
    return [step.action.path for step in steps if step.side == 0]


def test_a_typed_move_is_flown_and_the_game_is_saved_on_leaving(play):
    said, steps = play("1 l45 3", "quit")
    assert "\n    1 L45 3: 1 straight + 1 turn + 3 straight = 5 (D7)." in said
    assert "The game is saved" in said
    assert my_moves(steps) == ["1 L45 3"]


def test_a_game_can_be_played_to_its_debrief_by_letters_alone(play):
    said, steps = play(*"a" * 60)
    assert steps[-1].outcome is not None
    assert "British: " in said


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("L45 4", "(D7)"),
        ("9", "(D10)"),
        ("3", "would stall"),
        ("loop", "Cannot read"),
        ("5 bomb", "no bombs"),
        ("undo", "Nothing can be taken back"),
    ],
)
def test_a_refused_answer_gets_a_sentence_and_changes_nothing(play, typed, cause):
    said, steps = play(typed)
    assert cause in said
    assert my_moves(steps) == []


def test_a_confirmed_stall_loses_the_duel(play):
    said, steps = play("3 stall")
    assert (steps[-1].outcome.name, "Victory: Germans" in said) == ("second", True)


def test_undo_takes_back_a_move(play):
    assert my_moves(play("5", "undo", "4 R45")[1]) == ["4 R45"]


def test_a_hint_offers_a_move_without_making_it(play):
    said, steps = play("hint")
    assert "> Fly " in said
    assert my_moves(steps) == []


def test_two_people_share_the_terminal(play):
    assert {step.side for step in play("5", "5", options="--bots human,human")[1][1:]} == {0, 1}


def test_bots_play_on_their_own_and_a_seed_repeats(play):
    said, steps = play(options="--bots veteran --aircraft pup,taube")
    assert steps[-1].outcome is not None
    assert "The Taube " in said
    assert play(options="--bots veteran --aircraft pup,taube") == (said, steps)


def test_the_data_folder_comes_from_the_environment_unless_given(tmp_path, monkeypatch):
    monkeypatch.setenv("WINGROOT_DATA", str(tmp_path / "usual"))
    output("--data", tmp_path / "given", "play", "dogfight", "--bots", "human")
    assert [path.name for path in tmp_path.iterdir()] == ["given"]
    output("play dogfight --bots human")
    assert (tmp_path / "usual" / "club.sqlite3").exists()


def test_a_mistyped_aircraft_starts_no_game(tmp_path):
    assert "Did you mean camel" in refusal("play dogfight --aircraft camle,dr1 --data", tmp_path)
    assert answer("games --data", tmp_path) == []
