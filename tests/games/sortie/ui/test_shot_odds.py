"""The odds beside a shot are those of the shot that the rules roll."""

from fractions import Fraction

from tests.games import common
from wingroot.engine.dice import GivenDice
from wingroot.games.sortie.model.actions import Fire, Hold


def test_the_odds_offered_are_the_chance_of_a_hit():
    match = common.match_of("sortie", "pistons", "veteran")
    shots = [
        (step.state, choice)
        for step in common.played(match, 1, "veteran")[:-1]
        if step.state.step == "fire" and not step.state.declared
        for choice in match.presenter.ask(step.state).choices
        if isinstance(choice.action, Fire)
    ]
    assert shots
    for state, choice in shots:
        hits = sum(is_a_hit(match, state, choice.action, face) for face in range(1, 101))
        assert Fraction(choice.odds[0].exact) == Fraction(hits, 100)


def is_a_hit(match, state, fire, face):
    """Shots are rolled once everyone has declared, so the others hold their fire."""
    dice = GivenDice([face])
    after, _ = match.game.apply(state, fire, dice)
    while dice.left:
        after, _ = match.game.apply(after, Hold(), dice)
    return damage(after) > damage(state)


def damage(state):
    return sum(each.hits for each in (*state.aircraft, *state.depots))
