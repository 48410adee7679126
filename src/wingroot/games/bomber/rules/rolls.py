"""The raid's own rolls. The game and every figure of odds come through here."""

from wingroot.engine.dice import Dice
from wingroot.gamekit.hexes.grid import Hex, neighbour
from wingroot.games.bomber.model.actions import ManGuns
from wingroot.games.bomber.model.condition import Gun
from wingroot.games.bomber.model.events import Bombed, Briefed, Defended, Faces, Raked, Sighted
from wingroot.games.bomber.model.settings import Rules
from wingroot.games.bomber.model.state import Approach

NEAREST_BATTERY = 8


def briefing(rules: Rules, target: Hex, dice: Dice) -> Briefed:
    """B20."""
    batteries = [neighbour(target, dice.die("the target's battery") - 1)]
    for _ in range(rules.flak.scattered):
        column = sum(dice.roll("a battery's column", 2))
        batteries.append(Hex(column, sum(dice.roll("a battery's row", 2)) + NEAREST_BATTERY))
    top = 2 * dice.die("the cloud", 3)
    return Briefed(tuple(batteries), (top - 1, top))


def flak(rules: Rules, level: int, batteries: int, dice: Dice) -> tuple[Faces, int]:
    """B21. The dice, and how many of them score."""
    least = rules.flak.hits_on
    faces = dice.pool("the flak", batteries * rules.flak.dice[level - 1], lambda face: face >= least)
    return faces, sum(face >= least for face in faces)


def bursts(scored: int, dice: Dice) -> Faces:
    """B21. The hits that each scoring die does."""
    return dice.roll("the flak's hits", scored, 3) if scored else ()


def fighter(rules: Rules, needed: int, dice: Dice) -> Sighted:
    """B22."""
    face = dice.die("a fighter")
    if face < needed:
        return Sighted((face,), needed, None)
    way = dice.die("the fighter's approach")
    return Sighted((face, way), needed, rules.fighter.approach[way - 1])


def defence(rules: Rules, man: int, gun: Gun, dice: Dice) -> Defended:
    """B22."""
    face = dice.die(f"the {gun} gun")
    return Defended(man, gun, face, face >= rules.fighter.driven_off)


def fighter_pass(
    rules: Rules, approach: Approach, crews: ManGuns, dice: Dice
) -> tuple[list[Defended | Raked], int]:
    """B22. The gunners' shots and the fighter's, and the hits that it does."""
    shots = [defence(rules, man, gun, dice) for man, gun in crews.gunners]
    if any(shot.driven_off for shot in shots):
        return [*shots], 0
    hits = dice.die("the fighter's hits")
    return [*shots, Raked(approach, hits)], hits


def bombs(rules: Rules, man: int, level: int, dice: Dice) -> Bombed:
    """B25."""
    face, needed = dice.die("the bombs"), rules.raid.bombs[level - 1]
    return Bombed(man, face, needed, face >= needed)


def escape(rules: Rules, jumping: bool, dice: Dice) -> tuple[int, bool]:
    """B26. The die, and whether he lives."""
    face = dice.die("a man's jump" if jumping else "a man's life in the crash")
    return face, face >= (rules.escape.bale_out if jumping else rules.escape.crash_landing)
