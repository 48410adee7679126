"""The enemy's fire in words, with its exact odds, for a move or an order that is being weighed."""

from wingroot.common.words import counted, listed
from wingroot.engine.presenter import Chance, chance
from wingroot.gamekit.hexes.flight import Position
from wingroot.gamekit.hexes.planning import Mark
from wingroot.games.trench.analysis import odds
from wingroot.games.trench.analysis.threats import Threat, threat, threat_once_destroyed, without
from wingroot.games.trench.model.settings import Rules
from wingroot.games.trench.model.state import Condition, State

SAFE = Threat(0, "no")


def told(under: Threat) -> str:
    posts = [f"{counted(under.posts, 'post')} will fire on you (T12)"] if under.posts else []
    scout = {
        "no": [],
        "may": ["the scout will catch you, unless a comrade ends nearer to it (T15)"],
        "will": ["the scout will catch you (T15)"],
    }[under.scout]
    return listed(posts + scout)


def chances(rules: Rules, condition: Condition, under: Threat) -> tuple[Chance, Chance]:
    hits, proviso = odds.hits_under(rules, under), ", if it does" if under.scout == "may" else ""
    return (
        chance(f"You are hit{proviso}", 1 - hits[0]),
        chance(f"You are shot down{proviso}", odds.down_under(rules, condition, hits)),
    )


def marks(rules: Rules, state: State, end: Position, aims: tuple[int | None, ...]) -> list[Mark]:
    """`aims` are what the pilot may fire at first: targets and, as None, the scout."""
    under = threat(rules, state, end)
    if under == SAFE:
        return [Mark("good", "The scout will not catch you here (T15)")] if state.scout else []
    opening = "Then, as things stand," if aims else "Here"
    if len(aims) == 1 and threat(rules, without(state, aims[0]), end) == SAFE:
        opening = "Unless you destroy it,"
    return [Mark("danger", f"{opening} {told(under)}", chances(rules, state.flier.condition, under))]


def down_in_all(rules: Rules, state: State, target: int | None, count: int) -> tuple[Chance, ...]:
    """For an attack on a target or, with None, a shot at the scout. Nothing, if no fire will follow it."""
    missed = threat(rules, state, state.flier.position)
    if missed == SAFE:
        return ()
    destroyed = threat_once_destroyed(rules, state, target)
    down = odds.down_in_all(rules, state.flier.condition, count, target is not None, missed, destroyed)
    proviso = ", if the scout picks you" if missed.scout == "may" else ""
    return (chance(f"Shot down, with the fire to come{proviso}", down),)
