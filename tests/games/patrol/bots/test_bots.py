"""A small seeded share of `benchmarks.patrol`, and the hints."""

from random import Random
from typing import get_args

import pytest
from msgspec.structs import replace

from benchmarks.games import match_of
from benchmarks.patrol import Diehard, every_branch, lead, share, sorties
from wingroot.engine.dice import RandomDice
from wingroot.games.patrol.bots import BOTS
from wingroot.games.patrol.bots.ace import Ace
from wingroot.games.patrol.model import actions as do
from wingroot.games.patrol.model import deck
from wingroot.games.patrol.model.state import Card, State
from wingroot.games.patrol.rules.game import Patrol
from wingroot.games.patrol.ui.hints import advise

MATCH = match_of("patrol", "ace")
GAME = Patrol(MATCH.rules)
# Mission 1, with the Dogger Bank swept and the Devil's Hole to come.
ON_PATROL = replace(
    GAME.start(MATCH.setup, RandomDice("patrol"))[0],
    phase="orders", mission=1, visited=1, turn=4, feet=5000, fuel=170, track=("Home waters", "Dogger Bank"),
)  # fmt: skip


def hint(state: State) -> tuple[do.Action, str]:
    options = GAME.options(state)
    action = options[Ace(GAME).choose(state, options, Random(0))]
    return action, advise(GAME, state, action)


def test_the_ace_plays_well_and_outscores_the_veteran() -> None:
    ace = list(sorties(MATCH, 300))
    assert 30 < share(ace, "completed") < 65
    assert share(ace, "aborted") > 1
    assert sum(each.bombed for each in ace) > len(ace) / 2
    assert lead(ace, list(sorties(match_of("patrol", "veteran"), 300)))[0] > 0


def test_the_ace_turns_back_with_a_bad_leak_and_only_then() -> None:
    ready = replace(ON_PATROL, held=(2, 0, 0, 0, 3, 0))
    leaking = replace(ready, fuel=70, cards=(Card(deck.OIL, "bad leak"),))
    assert hint(ready)[0] == do.Cross("Devil's Hole")
    action, why = hint(leaking)
    assert action == do.Cross("Home waters")
    assert "turns for home" in why
    assert do.Cross("Home waters") not in Diehard(GAME).wishes(leaking)


def test_the_ace_dives_on_a_u_boat_and_says_why() -> None:
    state = replace(ON_PATROL, held=(1, 0, 2, 2, 0, 0), cards=(Card(deck.U_BOAT, spot=2, aim=1),))
    assert hint(state) == (
        do.Dive(),
        "Dive to 3,000 ft: below 4,000 ft the U-boat needs only 1 Spot and 1 Aim success.",
    )


@pytest.mark.parametrize("switch", ["sweep", "pilot_dice_to_cross", "rain_is_a_toll", "rumpler_single_hit"])
@pytest.mark.parametrize("name", ["veteran", "ace"])
def test_missions_are_completed_under_every_switch(name: str, switch: str) -> None:
    game = Patrol(replace(MATCH.rules, **{switch: not getattr(MATCH.rules, switch)}))
    assert share(list(sorties(MATCH, 12, BOTS[name](game), game=game)), "completed") > 0


def test_every_legal_order_has_a_line_of_why_and_the_ace_uses_the_forgiving_ones() -> None:
    game = Patrol(match_of("patrol", "ace", rules="forgiving").rules)
    dice, chance, ace = RandomDice("hints"), Random(0), Ace(game)
    advised: set[type] = set()
    chosen: set[type] = set()
    for weather in (2, 7) * 10:
        state = replace(game.start(MATCH.setup, dice)[0], weather=weather)
        while not state.outcome:
            options = game.options(state)
            for action in {type(each): each for each in reversed(options)}.values():
                order, _, why = advise(game, state, action).partition(": ")
                assert order
                assert why.endswith(".")
                advised.add(type(action))
            action = options[ace.choose(state, options, chance)]
            chosen.add(type(action))
            state, _ = game.apply(state, action, dice)
    assert advised == set(get_args(do.Action))
    assert {do.Repair, do.Reckon} <= chosen


def test_random_flights_end_and_reach_every_branch_of_every_card() -> None:
    drawn: set[tuple[int, str]] = set()
    assert len(list(sorties(match_of("patrol", "random"), 150, drawn=drawn))) == 150
    assert drawn == every_branch(MATCH)
