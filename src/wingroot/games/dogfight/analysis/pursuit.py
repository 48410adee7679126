"""The move that a lesson suggests. It is plain pursuit, and needs no bot, which would be slow to load."""

from msgspec.structs import replace

from wingroot.games.dogfight.analysis.edges import Peril, flown, peril_of
from wingroot.games.dogfight.analysis.sights import Sight, shots_of, threats_to
from wingroot.games.dogfight.model.state import State
from wingroot.games.dogfight.rules.firing import distance
from wingroot.games.dogfight.rules.game import Dogfight

# In points of damage done: a point taken, an inch from the enemy, and a degree of turn.
HURT, APART, TURNING = 0.5, 0.05, 0.002


def pursuing_path(game: Dogfight, view: State) -> str:
    """The safe move that ends with the best shot, if those who have yet to move fly straight on."""
    me, places = view.mover, list(view.places)
    for later in view.order[view.moved + 1 :]:
        places[later] = game.menu(game.handling(view, later)).moves[0].end(places[later])
    expected = replace(view, places=tuple(places), order=(me,), moved=0)
    menu = game.menu(game.handling(view, me))

    def damage(sights: tuple[Sight, ...]) -> float:
        return max((each.mean for each in sights), default=0)

    def drawbacks(at: int) -> tuple[Peril, float]:
        move = menu.moves[at]
        after = flown(game, expected, move)
        gap = min((distance(after.places[me], places[each]) for each in view.enemies_of(me)), default=0)
        turning = sum(abs(leg.turn or 0) for leg in move.legs)
        cost = HURT * damage(threats_to(game, after, me)) + APART * gap + TURNING * turning
        return peril_of(game, after, me), cost - damage(shots_of(game, after, me))

    return menu.actions[min(range(len(menu.moves)), key=drawbacks)].path
