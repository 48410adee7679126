"""A shot as the firer sees it before choosing: its range, and its exact odds or why there are none."""

from msgspec import Struct

from wingroot.engine.presenter import Chance, chance
from wingroot.games.dogfight.analysis.odds import damage_odds, mean_damage
from wingroot.games.dogfight.model.state import Facing, State
from wingroot.games.dogfight.rules.firing import distance, is_head_on
from wingroot.games.dogfight.rules.game import Dogfight
from wingroot.games.dogfight.rules.geometry import range_of
from wingroot.games.dogfight.rules.skill import skill_of


class Sight(Struct, frozen=True):
    firer: int
    facing: Facing
    target: int
    inches: int
    odds: tuple[Chance, ...] = ()
    mean: float = 0
    why_not: str = ""
    pending: bool = False
    """The enemy has yet to move, so there are no odds to give."""


def sight(game: Dogfight, state: State, firer: int, facing: Facing, target: int) -> Sight:
    here, there = state.places[firer], state.places[target]
    inches = range_of(distance(here, there))
    if not game.firing.can_fire_at(state, firer, facing, target):
        return Sight(firer, facing, target, inches, why_not=str(game.firing.out_of_arc(here, facing, there)))
    aircraft = state.aircraft[firer]
    guns = game.firing.gun_count(aircraft, facing)
    odds = damage_odds(
        guns,
        inches,
        skill_of(game.rules, aircraft),
        state.aircraft[target].structure,
        game.firing.burst_rules,
        is_head_on(facing, game.firing.aspect(state, firer, target)),
    )
    return Sight(
        firer,
        facing,
        target,
        inches,
        (chance("hit", 1 - odds[0]), chance("kill", odds[-1])),
        mean_damage(odds),
    )
