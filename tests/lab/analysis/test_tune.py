"""The search, on made-up games whose answer is known."""

import pytest

from wingroot.campaigns.registry import load_game
from wingroot.common.errors import BadInput
from wingroot.lab.analysis.summary import Mean, Summary
from wingroot.lab.analysis.tune import best, conclude, search
from wingroot.lab.analysis.variables import Target, Variable, read_target, read_variables
from wingroot.settings.load import with_changes

EVEN = Target("score", 0)
X, Y = Variable("x", 0, 100, whole=True), Variable("y", 0.0, 1.0, whole=False)


def tuned(score, *variables, doubt=0.1):
    def measure(settings, games):
        middle = score(**settings)
        return Summary(games, 1, 0, 0, {}, Mean(middle, middle - doubt, middle + doubt))

    tries = list(search(variables, EVEN, measure, 100, seed=1))
    return conclude(tries, EVEN, measure(best(tries, EVEN).settings, 100), 1)


def test_it_closes_in_on_a_whole_number_and_looks_harder_there():
    found = tuned(lambda x: 37 - x, X)
    assert (found.settings, found.reached, found.out_of_reach) == ({"x": 37}, True, False)
    assert len(found.tries) <= 9
    assert (found.tries[0].games, found.tries[-1].games) == (100, 400)


def test_it_turns_several_dials_at_once():
    found = tuned(lambda x, y: x / 10 + 7 * y - 12.3, X, Y)
    assert found.settings["x"] / 10 + 7 * found.settings["y"] == pytest.approx(12.3, abs=0.1)


def test_it_finds_a_target_that_neither_end_hints_at_and_a_seed_repeats_the_search():
    def valley(x):
        return abs(x - 70) - 8

    assert tuned(valley, X).settings["x"] in (62, 78)
    assert tuned(valley, X) == tuned(valley, X)


def test_a_target_beyond_the_range_is_said_to_be_out_of_reach():
    found = tuned(lambda x: x - 150, X)
    assert (found.settings, found.reached, found.out_of_reach) == ({"x": 100}, False, True)
    assert "out of reach" in found.verdict


def test_a_target_between_two_steps_is_neither_reached_nor_out_of_reach():
    found = tuned(lambda x: x - 20.4, X)
    assert (found.settings, found.reached, found.out_of_reach) == ({"x": 20}, False, False)


def test_settings_that_do_not_go_together_are_passed_over():
    def score(x, y):
        if x > 90 and y < 0.1:
            raise BadInput("No.")
        return x - 50

    assert tuned(score, X, Y).reached


def test_a_dial_is_whole_or_fractional_as_its_setting_is():
    definition = load_game("patrol")
    variables = read_variables(
        definition, with_changes(definition), ["flight.burn=5..9", "cards.nose_wind_fuel=1..2"]
    )
    assert [variable.whole for variable in variables] == [True, False]


def test_a_share_may_be_a_percentage():
    assert read_target("Lost = 20%", ["lost"]) == read_target("lost=0.2", ["lost"]) == Target("lost", 0.2)
