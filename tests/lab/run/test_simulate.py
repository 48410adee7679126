"""Many games, each settled by the run's seed and its own number."""

from collections import Counter

from tests.games.common import match_of
from wingroot.lab.run.playing import play
from wingroot.lab.run.trials import run_trial, run_trials
from wingroot.service.record_file import open_record

MATCH = match_of("dogfight", "duel", "random")


def test_a_run_is_the_tally_of_its_games():
    games = [play(MATCH, 5, number) for number in range(1, 36)]
    results = run_trial([MATCH], 35, 5)
    assert results.endings == Counter((outcome,) for outcome, _ in games)
    assert results.decisions[0] == sum(decisions for _, decisions in games)


def test_results_come_from_the_first_game_on_and_each_trial_has_its_own_count():
    done = [[each.games for each in so_far] for so_far in run_trials([[MATCH], [MATCH]], [50, 21], 5)]
    assert (done[0], done[-1]) == ([1, 0], [50, 21])


def test_recording_writes_each_game_as_it_would_have_been_played(tmp_path):
    run_trial([MATCH], 3, 5, folder=tmp_path)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["1.json", "2.json", "3.json"]
    for number in (1, 2, 3):
        _, record = open_record(tmp_path / f"{number}.json")
        assert (record.last.outcome, len(record.steps)) == play(MATCH, 5, number)


def test_a_game_depends_on_the_seed_and_its_number_alone(tmp_path):
    def records(games, seed):
        folder = tmp_path / f"{games} {seed}"
        run_trial([MATCH], games, seed, folder=folder)
        return [(folder / f"{number}.json").read_bytes() for number in (1, 2)]

    assert records(2, 5) == records(17, 5)
    assert len({*records(2, 5), *records(2, 6)}) == 4
