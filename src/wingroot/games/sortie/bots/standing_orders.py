"""The sortie's standing orders: the autopilot, and fire at will."""

from msgspec.structs import replace

from wingroot.engine.standing_orders import (
    FIRE_AT_WILL,
    AnyOrderKind,
    LoneShot,
    OrderKind,
    Ruling,
    fire_at_will,
)
from wingroot.games.sortie.analysis.odds import hit_chance
from wingroot.games.sortie.bots.autopilot import StandingOrder, follow
from wingroot.games.sortie.model.actions import Fire, Hold
from wingroot.games.sortie.model.state import State
from wingroot.games.sortie.rules import guns, to_hit
from wingroot.games.sortie.rules.game import Sortie


def _flying(view: State) -> bool:
    """Taking off and choosing a target are the player's, and the autopilot goes on afterwards."""
    return view.step != "fire" and view.aircraft[view.actor].status == "flying"


def _fly(game: Sortie, view: State, order: StandingOrder) -> Ruling:
    advice = follow(game, view, order)
    return Ruling(advice.action, advice.stop, advice.paused, replace(order, new=False))


def _lone_shot(game: Sortie, view: State) -> LoneShot | None:
    targets = guns.targets(game.rules, view, view.actor)
    if len(targets) != 1:
        return None
    (target,) = targets
    return LoneShot(Fire(target), Hold(), hit_chance(to_hit.terms(game.rules, view, view.actor, target)))


STANDING_ORDERS: dict[str, AnyOrderKind] = {
    "autopilot": OrderKind(terms=StandingOrder, covers=_flying, rule=_fly),
    FIRE_AT_WILL: fire_at_will(lambda view: view.step == "fire", _lone_shot),
}
