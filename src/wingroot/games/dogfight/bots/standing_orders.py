"""The dogfight's standing order: fire at will."""

from fractions import Fraction

from wingroot.engine.standing_orders import FIRE_AT_WILL, LoneShot, fire_at_will
from wingroot.games.dogfight.analysis.sights import sight
from wingroot.games.dogfight.model.actions import Fire, Hold
from wingroot.games.dogfight.model.state import State
from wingroot.games.dogfight.rules.game import Dogfight


def _lone_shot(game: Dogfight, view: State) -> LoneShot | None:
    guns = view.aiming[0]
    if len(guns.targets) != 1:
        return None
    (target,) = guns.targets
    hit = sight(game, view, guns.aircraft, guns.facing, target).odds[0]
    return LoneShot(Fire(target), Hold(), Fraction(hit.exact))


STANDING_ORDERS = {FIRE_AT_WILL: fire_at_will(lambda view: bool(view.aiming), _lone_shot)}
