"""The shots that a move leaves open, to the enemy now and at the depot next, among the bots' moves."""

from msgspec.structs import replace

from wingroot.games.sortie.analysis import foresight
from wingroot.games.sortie.model.actions import Move
from wingroot.games.sortie.model.settings import Rules
from wingroot.games.sortie.model.state import State
from wingroot.games.sortie.rules import guns, menu, to_hit
from wingroot.games.sortie.rules.card import PHASES


def _chance(rules: Rules, state: State, firer: int, target: int | None) -> int:
    bears = target in guns.targets(rules, state, firer)
    return to_hit.needed(rules, state, firer, target) if bears else 0


def _best_after_moving(rules: Rules, state: State, firer: int, target: int | None) -> int:
    state = replace(state, queue=(firer,))
    ends = (foresight.after(state, move) for move in menu.moves(rules, state))
    return max(_chance(rules, each, firer, target) for each in ends)


def worst_threat(rules: Rules, view: State, move: Move) -> int:
    """The best chance that any enemy could have of the mover in this phase."""
    state = foresight.after(view, move)
    return max(
        (
            (_best_after_moving if enemy in view.queue else _chance)(rules, state, enemy, view.actor)
            for enemy in view.enemies_of(view.actor)
            if view.aircraft[enemy].status == "flying"
        ),
        default=0,
    )


def best_at_depot(rules: Rules, view: State, move: Move) -> int:
    """The mover's best chance of it in the next phase."""
    state, index = foresight.after(view, move), view.actor
    if view.phase == PHASES:
        fresh = replace(state.aircraft[index], climbed=False, attack=True)
        state = replace(state, aircraft=(*state.aircraft[:index], fresh, *state.aircraft[index + 1 :]))
    return _best_after_moving(rules, replace(state, phase=view.phase % PHASES + 1), index, None)
