"""A shot as the firer sees it before choosing: its range, and its exact odds or why there are none."""

from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from wingroot.engine.presenter import Chance, chance
from wingroot.games.dogfight.analysis.odds import damage_odds, mean_damage
from wingroot.games.dogfight.model.state import Facing, State
from wingroot.games.dogfight.rules.firing import distance, is_head_on, loaded_facings
from wingroot.games.dogfight.rules.game import Dogfight
from wingroot.games.dogfight.rules.geometry import range_of
from wingroot.games.dogfight.rules.skill import skill_of

# More lines than this would bury the table.
MOST_SIGHTS = 3
# A chance to hit that is too slim to steer by.
FORLORN = 0.03


class Sight(Struct, frozen=True):
    firer: int
    facing: Facing
    target: int
    inches: int
    odds: tuple[Chance, ...] = ()
    """Of a hit, of a kill and, where there can be one, of a critical hit (A4)."""
    mean: float = 0
    why_not: str = ""
    pending: bool = False
    """The enemy has yet to move, so there are no odds to give."""
    head_on: bool = False
    """Whether A2 weakens it."""


def sight(game: Dogfight, state: State, firer: int, facing: Facing, target: int) -> Sight:
    here, there = state.places[firer], state.places[target]
    inches = range_of(distance(here, there))
    if not game.firing.can_fire_at(state, firer, facing, target):
        return Sight(firer, facing, target, inches, why_not=str(game.firing.out_of_arc(here, facing, there)))
    aircraft, victim, chase = state.aircraft[firer], state.aircraft[target], game.rules.tailchase
    head_on = chase.head_on and is_head_on(facing, game.firing.aspect(state, firer, target))
    guns, skill = game.firing.gun_count(aircraft, facing), skill_of(game.rules, aircraft)
    odds = damage_odds(guns, inches, skill, victim.structure, game.firing.burst_rules, head_on)
    chances = [chance("hit", 1 - odds[0]), chance("kill", odds[-1])]
    # A burst that kills makes no critical hit.
    if chase.critical_hits and not victim.post and (heavy := odds[chase.critical_damage : -1]):
        chances.append(chance("critical", sum(heavy, Fraction(0))))
    return Sight(firer, facing, target, inches, tuple(chances), mean_damage(odds), head_on=head_on)


def shots_of(game: Dogfight, state: State, index: int) -> tuple[Sight, ...]:
    """An aircraft's shots at the nearest enemies. With none, the nearest enemy's line says why not."""
    facings = () if index in state.silent else loaded_facings(state.aircraft[index])
    lines = [(index, facing, enemy) for enemy in _nearest_first(state, index) for facing in facings]
    bearing = [each for each in lines if game.firing.can_fire_at(state, *each)]
    own = [sight(game, state, *each) for each in bearing[:MOST_SIGHTS] or lines[:1]]
    worthwhile = [each for each in own if each.why_not or each.odds[0].share >= FORLORN]
    too_far = [replace(each, why_not="Too far: the range comes off the damage (D16).") for each in own[:1]]
    return _without_odds_if_unmoved(state, worthwhile or too_far)


def threats_to(game: Dogfight, state: State, index: int) -> tuple[Sight, ...]:
    """The fire that an aircraft would draw: from every post, and from the nearest aircraft."""
    bearing = [
        sight(game, state, enemy, facing, index)
        for enemy in _nearest_first(state, index)
        if enemy not in state.silent
        for facing in loaded_facings(state.aircraft[enemy])
        if game.firing.can_fire_at(state, enemy, facing, index)
    ]
    dangers = [each for each in bearing if each.odds[0].share >= FORLORN]
    buried = [each for each in dangers if not state.aircraft[each.firer].post][MOST_SIGHTS:]
    return _without_odds_if_unmoved(state, [each for each in dangers if each not in buried])


def _nearest_first(state: State, index: int) -> list[int]:
    """An aircraft's enemies. Those who have yet to move come last."""
    waiting, places = state.order[state.moved :], state.places
    return sorted(
        state.enemies_of(index), key=lambda enemy: (enemy in waiting, distance(places[index], places[enemy]))
    )


def _without_odds_if_unmoved(state: State, sights: list[Sight]) -> tuple[Sight, ...]:
    """No aircraft may stay where it is (D10), so odds from where an unmoved one stands are never rolled."""
    waiting = set(state.order[state.moved :])
    return tuple(
        replace(each, odds=(), mean=0, pending=True) if waiting & {each.firer, each.target} else each
        for each in sights
    )
