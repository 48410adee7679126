"""Why a target cannot be attacked in this move, for a pilot who asks for it."""

from wingroot.common.words import counted
from wingroot.gamekit.hexes.flight import LOWEST, hexes_allowed, level_changes
from wingroot.gamekit.hexes.grid import Hex, distance, neighbour
from wingroot.games.trench.model.state import State, Target
from wingroot.games.trench.rules.condition import is_armed
from wingroot.games.trench.rules.game import Trench


def no_attack(game: Trench, state: State, target: Target) -> str:
    """Empty if some move attacks it, if it is destroyed, or if no aircraft is waiting to move."""
    if state.outcome or state.aiming or not target.stands:
        return ""
    why = _obstacle(game, state, target.hex)
    return why and f"No attack on the {target.name} this move: {why}."


def _obstacle(game: Trench, state: State, target: Hex) -> str:
    start, able = state.flier.position, game.handling(state)
    if not is_armed(state.flier.condition):
        return "you have no bomb, and no gun that fires"
    dive = LOWEST - start.level
    if not dive:
        return f"an attack is a dive, and you are already at level {LOWEST} (T1)"
    if dive not in level_changes(able, start.level):
        return f"you are too high to dive to level {LOWEST} (T1)"
    far, ahead = distance(start.hex, target), start.hex
    for _ in range(far):
        ahead = neighbour(ahead, start.facing)
    if not far or ahead != target:
        return "it is not dead ahead, and the dive must be straight (T1)"
    longest = hexes_allowed(able, dive)[-1]
    if far >= longest:
        hexes = counted(far, "hex", "hexes")
        return f"it is {hexes} ahead, too far for your dive of {longest} to pass (T2)"
    return ""
