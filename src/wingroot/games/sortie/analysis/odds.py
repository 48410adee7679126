"""The exact chances of a hit and of flak, from the code that rolls for them."""

from fractions import Fraction

from wingroot.engine.odds import chance_of
from wingroot.games.sortie.model.events import Term
from wingroot.games.sortie.model.settings import Rules
from wingroot.games.sortie.rules import guns


def hit_chance(terms: tuple[Term, ...]) -> Fraction:
    return chance_of(lambda dice: guns.shoot(0, None, terms, dice, at_depot=True).hit)


def flak_chance(rules: Rules) -> Fraction:
    return chance_of(lambda dice: bool((flak := guns.flak(rules, 0, dice)) and flak.hit))
