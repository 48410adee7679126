"""The targets: where they stand, which moves can attack them, and where the posts fire (T1, T2, T12)."""

from collections.abc import Sequence

from wingroot.engine.dice import Dice
from wingroot.gamekit.hexes.flight import LOWEST, Flown, Move
from wingroot.gamekit.hexes.grid import Hex, distance
from wingroot.gamekit.ww1.lines import Lines
from wingroot.games.trench.model.events import Faces, Sited
from wingroot.games.trench.model.settings import Rules
from wingroot.games.trench.model.state import TARGET_NAMES, Target


def roll_column(rules: Rules, dice: Dice, why: str) -> tuple[Faces, int]:
    faces = dice.roll(why, rules.front.column_dice)
    return faces, sum(faces) + rules.front.column_plus


def site(rules: Rules, dice: Dice) -> tuple[tuple[Target, ...], list[Sited]]:
    targets: list[Target] = []
    events = []
    for kind, settings in rules.front.targets().items():
        wanted = len(targets) + settings.count
        while len(targets) < wanted:
            faces, column = roll_column(rules, dice, f"a {TARGET_NAMES[kind]}'s column")
            at = Hex(column, settings.row)
            if all(each.hex != at for each in targets):
                events.append(Sited(len(targets), faces))
                targets.append(Target(kind, at, settings.points))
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


def firing_posts(rules: Rules, targets: Sequence[Target], at: Hex, level: int) -> tuple[Hex, ...]:
    """The posts that fire on an aircraft whose move ends here, on the map."""
    front = rules.front
    if level > front.post_ceiling or not front.post_dice:
        return ()
    return tuple(
        [
            each.hex
            for each in targets
            if each.kind == "post" and each.stands and distance(each.hex, at) <= front.post_reach
        ]
    )


def covers(rules: Rules, post: Target, at: Hex) -> bool:
    return post.kind == "post" and distance(post.hex, at) <= rules.front.post_range


def hit_extra(rules: Rules, covered: bool) -> int:
    """What is added to each hit on an attacker. Two posts add no more than one (T12)."""
    return rules.front.post_damage if covered else 0


def extra_damage(rules: Rules, targets: Sequence[Target], at: Hex) -> int:
    """What the posts that still stand add to each hit, for an attack on this hex."""
    return hit_extra(rules, any(each.stands and covers(rules, each, at) for each in targets))


def on_own_side(lines: Lines, at: Hex) -> bool:
    return at.row < lines.at


def clears_jams(move: Move) -> bool:
    """Straight and level, with no attack (T10). An attack needs a dive, so a level move makes none."""
    return move.levels == 0 and move.all_ahead
