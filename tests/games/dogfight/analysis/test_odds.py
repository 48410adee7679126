"""The odds of a shot, against a model made with icepool from the rules' own words."""

from fractions import Fraction
from functools import cache
from itertools import product

import pytest
from icepool import Die, d6

from wingroot.games.dogfight.definition import DEFINITION
from wingroot.games.dogfight.ui.commands import SHOT, ShotParams
from wingroot.settings.load import with_changes


@cache
def gun(jam_on_reroll):
    """A gun's total, or 0 for a jam. A total of 6n + 1 can only have ended on a 1."""
    total = d6.explode(depth=11)
    return total.map(lambda value: 0 if value == 1 or (jam_on_reroll and value % 6 == 1) else value)


@cache
def damage(guns, inches, skill, jam_on_reroll, per_gun) -> Die:
    def modified(total):
        return max(0, total - inches + skill) if total else 0

    return guns @ gun(jam_on_reroll).map(modified) if per_gun else (guns @ gun(jam_on_reroll)).map(modified)


@pytest.mark.parametrize("guns", [1, 2, 3, 4])
@pytest.mark.parametrize("per_gun", [False, True])
@pytest.mark.parametrize("jam_on_reroll", [False, True])
def test_shot_odds_are_icepools(jam_on_reroll, per_gun, guns):
    rules = with_changes(DEFINITION, {"jam_on_reroll": jam_on_reroll, "modifiers_per_gun": per_gun})
    for inches, skill, structure in product((0, 1, 3, 6, 13), (0, 2, 7), (1, 6, 12, 25)):
        ours = SHOT.odds(rules, ShotParams(inches, guns, skill, structure)).data
        model = damage(guns, inches, skill, jam_on_reroll, per_gun)
        due = [model.probability(points) for points in range(structure)] + [
            model.probability(">=", structure)
        ]
        assert list(ours["damage"]) == [str(points) for points in range(structure + 1)]
        chances = list(map(Fraction, ours["damage"].values()))
        assert max(abs(one - other) for one, other in zip(chances, due, strict=True)) < 1e-6
        assert (sum(chances), Fraction(ours["kill"])) == (1, chances[-1])


@pytest.mark.parametrize(("jam_on_reroll", "kill"), [(False, "1/6"), (True, "2/15")])
def test_odds_are_exact_however_long_the_sixes_run(jam_on_reroll, kill):
    """It takes a 6. Under the switch, one run of sixes in five then ends on a 1."""
    rules = with_changes(DEFINITION, {"jam_on_reroll": jam_on_reroll})
    assert SHOT.odds(rules, ShotParams(range=5, guns=1, structure=1)).data["kill"] == kill
