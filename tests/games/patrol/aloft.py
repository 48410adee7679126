"""Flights set up in mid-air, and orders given with known dice."""

import pytest
from msgspec.structs import replace

from wingroot.campaigns.registry import load_game
from wingroot.common.errors import Illegal
from wingroot.engine.dice import GivenDice
from wingroot.games.patrol.model.actions import Cross, EndTurn
from wingroot.games.patrol.model.deck import PIGEON
from wingroot.games.patrol.model.state import AREAS, KINDS, POSTS, Man, State
from wingroot.settings.load import load_rules

DEFINITION = load_game("patrol")
HOME, DOGGER, BIGHT = ("Home waters",), ("Dogger Bank",), ("German Bight",)
ONWARD, END = Cross("Silver Pit"), EndTurn()
AIMS = (3,) * 5
# The next turn: five Aim dice, then the only card in the deck, a pigeon that does nothing.
QUIET = (*AIMS, 1, 3)
RESCUED = (6,) * 5


def game(*sets, preset=None):
    return DEFINITION.game(load_rules(DEFINITION, preset, sets))


USUAL = game()


def dice(**counts):
    return tuple(counts.get(kind, 0) for kind in KINDS)


def hits(**counts):
    return tuple(counts.get(area, 0) for area in AREAS)


def crew(**health):
    return tuple(Man(post, health.get(post, "fit")) for post in POSTS)


def aloft(*cards, **changes):
    """Level at 5,000 ft over Dogger Bank, on mission 4, with no dice."""
    state = State("HP 1", 0, crew(), 200, 4, mission=4, phase="orders", turn=3, track=DOGGER, feet=5000)
    return replace(state, **{"cards": cards, "deck": (PIGEON,)} | changes)


def order(state, action, *faces, by=USUAL):
    """Every face must be used."""
    given = GivenDice(faces)
    after, _ = by.apply(state, action, given)
    assert given.left == 0
    return after


def turn(state, *faces, action=END, by=USUAL):
    """Ends the turn with these faces, and begins a quiet one."""
    return order(replace(state, deck=(PIGEON,)), action, *faces, *QUIET, by=by)


def draw(state, card, *faces, by=USUAL):
    return order(replace(state, deck=(card,)), END, *AIMS, 1, *faces, by=by)


def refused(state, action, by=USUAL):
    with pytest.raises(Illegal) as refusal:
        by.apply(state, action, GivenDice([]))
    return refusal.value.rule


def fare(state, by=USUAL):
    """The Navigation dice that a crossing takes."""
    after = turn(replace(state, held=dice(pilot=9, navigation=20), bonus=dice()), action=ONWARD, by=by)
    return 20 - after.held[KINDS.index("navigation")]


def burn(state):
    return state.fuel - turn(state).fuel


def healths(state):
    return [man.health for man in state.crew]


def in_play(state):
    return [card.number for card in state.cards]
