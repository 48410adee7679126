"""The targets: where they stand, which moves can attack them, and which the posts cover (T1, T2, T12)."""

from collections.abc import Sequence

from wingroot.engine.dice import Dice
from wingroot.gamekit.hexes.flight import LOWEST, Flown, Move
from wingroot.gamekit.hexes.grid import Hex, distance
from wingroot.games.trench.model.events import Sited
from wingroot.games.trench.model.settings import Rules
from wingroot.games.trench.model.state import TARGET_NAMES, Target


def site(rules: Rules, dice: Dice) -> tuple[tuple[Target, ...], list[Sited]]:
    targets: list[Target] = []
    events = []
    for kind, name in TARGET_NAMES.items():
        sort = getattr(rules.front, kind)
        wanted = len(targets) + sort.count
        while len(targets) < wanted:
            faces = dice.roll(f"a {name}'s column", 2)
            at = Hex(sum(faces) + 1, sort.row)
            if all(each.hex != at for each in targets):
                events.append(Sited(len(targets), faces))
                targets.append(Target(kind, at, sort.points))
    return tuple(targets), events


def is_attack_run(move: Move, ends_at_level: int) -> bool:
    return move.levels < 0 and ends_at_level == LOWEST and move.all_ahead


def crossed(targets: Sequence[Target], move: Move, flown: Flown) -> tuple[int, ...]:
    if not is_attack_run(move, flown.end.level):
        return ()
    return tuple(
        at
        for at, each in enumerate(targets)
        if each.stands and each.hex in flown.entered and each.hex != flown.end.hex
    )


def covers(rules: Rules, post: Target, target: Target) -> bool:
    return post.kind == "post" and distance(post.hex, target.hex) <= rules.front.post_range


def extra_damage(rules: Rules, targets: Sequence[Target], target: Target) -> int:
    return rules.front.post_damage * any(each.stands and covers(rules, each, target) for each in targets)


def clears_jams(move: Move) -> bool:
    """T10. A level move can make no attack."""
    return move.levels == 0 and move.all_ahead
