"""The raid's own rolls. The game and every figure of odds come through here."""

from wingroot.engine.dice import Dice
from wingroot.gamekit.hexes.grid import hex_at, neighbour
from wingroot.games.bomber.model.condition import Gun
from wingroot.games.bomber.model.events import Bombed, Briefed, Defended, Faces, Raked, Sighted, Strayed
from wingroot.games.bomber.model.settings import Rules, TargetSite
from wingroot.games.bomber.model.state import Approach, Target


def briefing(rules: Rules, dice: Dice) -> Briefed:
    """Places the targets, the batteries and the cloud (B20)."""
    targets = tuple([_target(site, dice) for site in rules.targets.values()])
    batteries = [neighbour(each.hex, dice.die(f"the {each.name}'s battery") - 1) for each in targets]
    for _ in range(rules.flak.scattered):
        column = sum(dice.roll("a battery's column", 2))
        batteries.append(hex_at(column, sum(dice.roll("a battery's row", 2)) + rules.flak.row_offset))
    top = 2 * dice.die("the cloud", 3)
    return Briefed(tuple(batteries), (top - 1, top), targets=targets)


def _target(site: TargetSite, dice: Dice) -> Target:
    column, worth = site.column, site.worth
    if site.column_dice:
        column += sum(dice.roll(f"the {site.name}'s column", site.column_dice))
    if site.worth_dice:
        worth += sum(dice.roll(f"the {site.name}'s worth", site.worth_dice))
    return Target(site.name, hex_at(column, site.row), worth)


def flak(rules: Rules, level: int, batteries: int, dice: Dice) -> tuple[Faces, int]:
    """The dice, and how many of them score (B21)."""
    least = rules.flak.hits_on
    faces = dice.pool("the flak", batteries * rules.flak.dice[level - 1], lambda face: face >= least)
    return faces, len([face for face in faces if face >= least])


def bursts(rules: Rules, scored: int, dice: Dice) -> Faces:
    """The hits that each scoring die does (B21)."""
    return dice.roll("the flak's hits", scored, rules.flak.hit_die) if scored else ()


def fighter(rules: Rules, needed: int, dice: Dice) -> Sighted:
    """Whether a fighter attacks, and from where (B22)."""
    face = dice.die("a fighter")
    if face < needed:
        return Sighted((face,), needed, None)
    way = dice.die("the fighter's approach")
    return Sighted((face, way), needed, rules.fighter.approach[way - 1])


def defence(rules: Rules, man: int, gun: Gun, dice: Dice) -> Defended:
    """One gunner's shot at a fighter (B22)."""
    face = dice.die(f"the {gun} gun")
    return Defended(man, gun, face, face >= rules.fighter.driven_off)


def fighter_hits(rules: Rules, approach: Approach, dice: Dice) -> Raked:
    """What a fighter scores if it is not driven off (B22)."""
    faces = dice.roll("the fighter's hits", rules.fighter.hit_dice, rules.fighter.hit_die)
    return Raked(approach, sum(faces), faces=faces)


def bombs(rules: Rules, man: int, level: int, dice: Dice) -> Bombed:
    """Whether the bombs hit the target (B25)."""
    face, needed = dice.die("the bombs"), rules.raid.bombs[level - 1]
    return Bombed(man, face, needed, face >= needed)


def way_back(rules: Rules, dice: Dice) -> Strayed:
    """Whether she gets home from an edge that is not her own (B28)."""
    face, needed = dice.die("the way home"), rules.astray.home_on
    return Strayed(face, needed, face >= needed)


def escape(rules: Rules, jumping: bool, dice: Dice) -> tuple[int, bool]:
    """A man's die for a jump or a crash, and whether he lives (B26)."""
    face = dice.die("a man's jump" if jumping else "a man's life in the crash")
    return face, face >= (rules.escape.bale_out if jumping else rules.escape.crash_landing)
