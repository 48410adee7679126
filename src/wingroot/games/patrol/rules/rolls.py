"""The patrol's rolls, apart from any flight. The game, `roll` and every figure of odds come through here."""

from typing import NamedTuple

from wingroot.engine.dice import Dice
from wingroot.games.patrol.model.events import Faces, Forecast, Runway, UsedRunway
from wingroot.games.patrol.model.settings import Rules

CRITICAL_MISS = 1
COMMAND_DICE = 5
# P4, from −3 or less up to 2 or more.
RUNWAY: tuple[Runway, ...] = ("crash", "bad injuries", "injuries", "wrecked", "repair", "safe")


class Pool(NamedTuple):
    faces: Faces
    successes: int


class Burst(NamedTuple):
    faces: Faces
    hits: int
    jams: bool


class Command(NamedTuple):
    faces: Faces
    cards: int
    wiped: bool


def for_successes(why: str, count: int, dice: Dice, least: int = 5) -> Pool:
    faces = dice.pool(why, count, lambda face: face >= least)
    return Pool(faces, sum(face >= least for face in faces))


def lewis(count: int, needed: int, dice: Dice) -> Burst:
    """P21."""
    # A critical miss is worth more than all the hits together, so that the odds keep the two apart.
    faces = dice.pool("the Lewis gun", count, lambda face: count + 1 if face == CRITICAL_MISS else face >= 5)
    hits = sum(face >= 5 for face in faces)
    return Burst(faces, hits, jams=hits < needed and CRITICAL_MISS in faces)


def command(dice: Dice) -> Command:
    """P7, P8."""
    faces = dice.pool("the command dice", COMMAND_DICE, lambda face: face == 6)
    wilds = faces.count(6)
    return Command(faces, cards=min(3, max(1, wilds)), wiped=wilds >= 3)


def forecast(rules: Rules, dice: Dice) -> Forecast:
    """P3."""
    faces = dice.roll("the weather", 2)
    weather, row = rules.weather, sum(faces) - 2
    return Forecast(faces, weather.take_off[row], weather.landing[row], sum(faces) in weather.delays)


def runway(modifier: int, landing: bool, dice: Dice) -> UsedRunway:
    """P4."""
    faces = dice.roll("the landing" if landing else "the take-off", 2)
    return UsedRunway(landing, faces, modifier, RUNWAY[min(2, max(-3, sum(faces) + modifier)) + 3])


def bomb_run(sticks: int, damaged: bool, dice: Dice) -> tuple[Faces, str]:
    """P13. A 6 sinks, and so does a second 5 in the mission."""
    faces = dice.roll("the bombs", sticks)
    if 6 in faces or (5 in faces and faces.count(5) + damaged > 1):
        return faces, "sunk"
    return faces, "damaged" if 5 in faces else "miss"


BIGHT_RESULTS = ("miss", "light", "heavy", "destroyed")


def bight_run(rules: Rules, sticks: int, dice: Dice) -> tuple[Faces, str]:
    """P19."""
    faces = dice.roll("the bombs", sticks)
    return faces, max((rules.bight.bombs[face - 1] for face in faces), key=BIGHT_RESULTS.index)


def archie(rules: Rules, guns: int | None, dice: Dice) -> tuple[int | None, Pool]:
    """P15. Without a number of guns it is the Bight's, whose die is returned too (P19)."""
    strength = None
    if guns is None:
        strength = dice.die("the strength of the Archie")
        guns = rules.bight.archie[strength - 1]
    return strength, for_successes("Archie", guns, dice)
