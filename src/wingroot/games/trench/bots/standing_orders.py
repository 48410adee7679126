"""Fire at will, at the scout. A ground attack is a choice of weapons, and always the pilot's."""

from wingroot.engine.standing_orders import FIRE_AT_WILL, LoneShot, fire_at_will
from wingroot.games.trench.analysis import odds
from wingroot.games.trench.model.actions import HoldFire, Shoot
from wingroot.games.trench.model.state import State
from wingroot.games.trench.rules.game import Trench


def _lone_shot(game: Trench, state: State) -> LoneShot | None:
    if state.crossed:
        return None
    shots = (each for each in game.options(state) if isinstance(each, Shoot))
    best = max(shots, key=lambda shot: odds.attack(game.rules, shot.count).destroyed)
    return LoneShot(best, HoldFire(), odds.attack(game.rules, best.count).destroyed)


STANDING_ORDERS = {FIRE_AT_WILL: fire_at_will(lambda state: state.sighted, _lone_shot)}
