import pytest

from wingroot.lab.analysis.fairness import fairness
from wingroot.lab.analysis.summary import Mean, Summary, share


def summary_of(**counts):
    games = sum(counts.values())
    return Summary(games, 1, 0, 0, {name: share(n, games) for name, n in counts.items()}, Mean(0, 0, 0))


@pytest.mark.parametrize(
    ("first", "second", "verdict"),
    [
        (190, 180, "Yes, it is fair"),
        (160, 230, "It leans to Red"),
        (300, 90, "No, it favours Blue"),
        (12, 9, "No side is clearly ahead"),
        (0, 0, "Nobody wins it"),
    ],
)
def test_the_verdict_claims_no_more_than_its_interval(first, second, verdict):
    summary = summary_of(first=first, second=second, draw=400 - first - second)
    assert fairness(summary, ["Blue", "Red"], "ace").startswith(f"{verdict}: in 400 games between ace bots")


def test_a_solo_game_is_told_by_its_endings_commonest_first():
    assert fairness(summary_of(success=25, lost=75), ["The pilot"], "ace") == (
        "In 100 games by the ace bot, the ending was “lost” 75% (66% to 82%) and “success” 25% (18% to 34%)."
    )
