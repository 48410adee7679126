"""Which target a proposed move is for. One that flies over a target may be on its way to another."""

from msgspec.structs import replace

from wingroot.gamekit.hexes.flight import Move, fly
from wingroot.gamekit.hexes.planning import Proposer
from wingroot.games.bomber.bots.ace import Ace
from wingroot.games.bomber.bots.steering import objective, plain_drop
from wingroot.games.bomber.model import actions as do
from wingroot.games.bomber.model.settings import Rules
from wingroot.games.bomber.model.state import Leg, State, Target
from wingroot.games.bomber.rules import crew, mission
from wingroot.games.bomber.rules.game import Bomber, overflown
from wingroot.games.bomber.rules.handling import handling


def _after_run(rules: Rules, state: State, move: Move) -> State | None:
    """Where she would be asked about the bombs if unharmed. None if the move is no bombing run."""
    flown = fly(mission.area(rules), handling(rules, state.condition), state.position, move)
    if not mission.is_run(state, move, flown.entered) or not crew.free(rules, state.condition):
        return None
    leg = Leg(flown.entered, move.levels, True, flown.exit)
    return replace(state, position=flown.end, moves=state.moves + 1, leg=leg, phase="drop")


def only_passes(game: Bomber, state: State, move: Move, proposer: Proposer) -> bool:
    """Whether the move is a bombing run after which its proposer would hold the bombs."""
    if proposer == "player" or not (after := _after_run(game.rules, state, move)):
        return False
    order = Ace(game).drop(after) if proposer == "hint" else plain_drop(game.rules, after)
    return order == do.Hold()


def suggested_target(rules: Rules, state: State, suggested: do.Action) -> Target | None:
    """The one that the table's suggestions will bomb, as things stand."""
    if not isinstance(suggested, Move) or not (after := _after_run(rules, state, suggested)):
        return objective(rules, state)
    return objective(rules, after) if plain_drop(rules, after) == do.Hold() else overflown(after)[0]
