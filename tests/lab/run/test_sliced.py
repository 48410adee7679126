import pytest

from wingroot.campaigns.registry import load_game
from wingroot.common.errors import BadInput
from wingroot.engine.match import Match, choose_setup
from wingroot.lab.run import sliced
from wingroot.lab.run.batches import Plan
from wingroot.lab.run.jobs import Job
from wingroot.lab.run.sliced import SlicedRun
from wingroot.lab.run.trials import run_trial
from wingroot.settings.load import with_changes


@pytest.fixture
def job(monkeypatch):
    """Each slice is as short as can be."""
    monkeypatch.setattr(sliced, "SECONDS_IN_A_SLICE", 0)
    dogfight = load_game("dogfight")
    plans = [
        Plan.of(Match(dogfight, rules, choose_setup(dogfight, rules), ("random", "random")))
        for rules in (with_changes(dogfight), with_changes(dogfight, {"jam_on_reroll": True}))
    ]
    return Job(*plans, games=12, seed=5)


def test_a_run_in_slices_gives_what_a_whole_run_gives_and_a_slice_is_one_decision(job):
    run, slices = SlicedRun(job, {}), 0
    while run.state == "running":
        run.advance()
        slices += 1
    whole = run_trial(job.matches(), job.games, job.seed)
    assert run.state == "done"
    assert run.comparison.base.outcomes == job.report(whole).comparison.base.outcomes
    assert run.comparison.verdict == job.report(whole).comparison.verdict
    assert run.comparison.changed.score == job.report(whole).comparison.changed.score
    assert slices > whole.decisions.total()


def test_a_stopped_run_keeps_its_results_and_plays_no_more(job):
    run = SlicedRun(job, {})
    while not run.summary:
        run.advance()
    run.stop()
    for _ in range(500):
        run.advance()
    assert (run.state, run.summary.games) == ("stopped", 1)


def test_a_refusal_in_mid_run_ends_it_and_is_shown(job, monkeypatch):
    def refuse(*_):
        raise BadInput("No such aircraft.")

    monkeypatch.setattr(sliced, "prompts", refuse)
    run = SlicedRun(job, {})
    run.advance()
    assert (run.state, run.error) == ("failed", "No such aircraft.")


def test_an_interrupted_slice_loses_no_game_and_counts_none_twice(job, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    run = SlicedRun(job, {})
    while not run.summary:
        run.advance()
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):  # noqa: PT012
        patch.setattr(sliced, "prompts", interrupt)
        for _ in range(500):
            run.advance()
    for _ in range(10_000):
        run.advance()
    whole = job.report(run_trial(job.matches(), job.games, job.seed)).summary
    assert (run.state, run.summary.decisions, run.summary.score) == ("done", whole.decisions, whole.score)
