"""The bots' menu and the judge agree."""

from random import Random

import pytest

from tests.games.patrol.aloft import game
from wingroot.engine.dice import RandomDice
from wingroot.games.patrol.model import actions as do
from wingroot.games.patrol.model import deck
from wingroot.games.patrol.model.setup import SCENARIOS
from wingroot.games.patrol.model.zones import ZONES
from wingroot.games.patrol.rules.legality import refusal

COUNTS = range(1, 7)
ALWAYS_LISTED = [
    *(do.TakeOff(), do.Scrub(), do.Climb(), do.Dive(), do.Sweep(), do.EndTurn(), do.Land(), do.Brace()),
    *map(do.Cross, ZONES),
    *map(do.Nurse, deck.FAULTS),
    *(order(count) for order in (do.FindWay, do.Restart, do.Lewis) for count in COUNTS),
    *(
        order(each, count)
        for order in (do.Spot, do.Aim, do.Bomb)
        for each in deck.VESSELS
        for count in COUNTS
    ),
    do.Improvise(("pilot",)),
]


@pytest.mark.parametrize(
    "by",
    [game(), game(preset="forgiving"), game("emergency_roll_crosses=true", "nose_wind_hinders=true")],
    ids=["usual", "forgiving", "switched"],
)
def test_all_that_is_listed_is_legal_and_no_legal_order_of_a_usual_size_is_left_out(by):
    for seed in range(60):
        dice, chance = RandomDice(seed), Random(seed)
        state, _ = by.start(SCENARIOS["rolled"], dice)
        while not state.outcome:
            listed = by.options(state)
            legal = {each for each in [*listed, *ALWAYS_LISTED] if not refusal(by.rules, state, each)}
            assert legal == set(listed)
            staying_up = [each for each in listed if each != do.Land()]
            state, _ = by.apply(state, chance.choice(staying_up), dice)
