"""The table of shares, and the costs fitted to it."""

from collections import Counter

from wingroot.engine.game import Outcome
from wingroot.lab.analysis.matrix import costs, pairings, tabulate
from wingroot.lab.run.batches import Results


def leg(**counts):
    return Results(Counter({(Outcome(name, 0),): count for name, count in counts.items()}), began=0)


def test_each_pair_plays_half_its_games_on_each_side():
    assert pairings(3, 5) == [(0, 1, 3), (1, 0, 2), (0, 2, 3), (2, 0, 2), (1, 2, 3), (2, 1, 2)]


def test_a_draw_is_half_and_both_sides_count_alike():
    table = tabulate("ab", [leg(first=8, draw=2), leg(first=4, second=6)], 20, 1)
    assert table.score == [[0.5, 0.75], [0.25, 0.5]]


def test_the_costs_are_the_roots_of_the_strengths_that_made_the_wins():
    strengths = [4, 1, 0.25]
    wins = [[1000 * a / (a + b) * (a != b) for b in strengths] for a in strengths]
    assert costs(wins) == [200, 100, 50]


def test_a_type_that_never_wins_still_has_a_cost():
    assert tabulate("ab", [leg(first=20), leg(second=20)], 40, 1).cost == [300, 33]


def test_a_stopped_run_leaves_out_what_it_did_not_play_both_ways():
    table = tabulate("abc", [leg(first=2), leg(first=2), leg(first=1), leg(), leg(), leg()], 4, 1)
    assert (table.score[0], table.cost) == ([0.5, 0.5, None], [100, 100, None])
