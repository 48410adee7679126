"""The patrol's rolls, apart from any flight. The game, `roll` and every figure of odds come through here."""

from typing import NamedTuple

from wingroot.engine.dice import Dice
from wingroot.games.patrol.model.events import Faces, Forecast, Runway, UsedRunway
from wingroot.games.patrol.model.settings import Rules

WILD_FACE = 6
# By how far the total falls short of a safe one (P4).
RUNWAY: tuple[Runway, ...] = ("safe", "repair", "wrecked", "injuries", "bad injuries", "crash")
BIGHT_RESULTS = ("miss", "light", "heavy", "destroyed")


class Pool(NamedTuple):
    faces: Faces
    successes: int


class Burst(NamedTuple):
    faces: Faces
    hits: int
    jams: bool


class Run(NamedTuple):
    faces: Faces
    result: str
    critical_miss: bool = False


class Command(NamedTuple):
    faces: Faces
    cards: int
    wiped: bool


def for_successes(why: str, count: int, dice: Dice, least: int) -> Pool:
    faces = dice.pool(why, count, lambda face: face >= least)
    return Pool(faces, len([face for face in faces if face >= least]))


def lewis(rules: Rules, count: int, needed: int, dice: Dice) -> Burst:
    """A burst at the Rumpler. The gun jams only if the Rumpler survives it (P21)."""
    table = rules.rumpler.lewis
    # A critical miss is worth more than all the hits together, so that the odds keep the two apart.
    worth = {"miss": 0, "hit": 1, "critical miss": count + 1}
    faces = dice.pool("the Lewis gun", count, lambda face: worth[table[face - 1]])
    results = [table[face - 1] for face in faces]
    hits = results.count("hit")
    return Burst(faces, hits, jams=hits < needed and "critical miss" in results)


def rumpler_fire(rules: Rules, count: int, dice: Dice) -> tuple[Faces, list[str]]:
    """Its dice, and what each of them hits (P20)."""
    faces = dice.roll("the Rumpler's guns", count)
    return faces, [rules.rumpler.fire[face - 1] for face in faces]


def command(rules: Rules, dice: Dice) -> Command:
    """A turn's command dice, and the cards that their Wilds draw (P7, P8)."""
    command = rules.command
    faces = dice.special("command", "the command dice", command.dice)
    wilds = faces.count(WILD_FACE)
    if wilds >= command.wipe_wilds:
        return Command(faces, command.wipe_cards, True)
    return Command(faces, 2 if wilds >= command.second_card_wilds else 1, False)


def forecast(rules: Rules, dice: Dice) -> Forecast:
    """The weather for the whole flight (P3)."""
    faces = dice.roll("the weather", 2)
    weather, row = rules.weather, sum(faces) - 2
    return Forecast(faces, weather.take_off[row], weather.landing[row], sum(faces) in weather.delays)


def runway(rules: Rules, modifier: int, landing: bool, dice: Dice) -> UsedRunway:
    """A take-off or a landing (P4)."""
    faces = dice.roll("the landing" if landing else "the take-off", 2)
    short = max(0, rules.runway.safe - sum(faces) - modifier)
    return UsedRunway(landing, faces, modifier, RUNWAY[min(short, len(RUNWAY) - 1)])


def bomb_run(rules: Rules, sticks: int, damaged: bool, dice: Dice) -> Run:
    """A run on a vessel. A second damage in the mission sinks it (P13)."""
    faces = dice.roll("the bombs", sticks)
    results = [rules.attack.bombs[face - 1] for face in faces]
    damages = results.count("damaged")
    if "sunk" in results or damages >= (1 if damaged else 2):
        return Run(faces, "sunk")
    return Run(faces, "damaged" if damages else "miss", "critical miss" in results)


def bight_run(rules: Rules, sticks: int, dice: Dice) -> Run:
    """A run on the shipping, where the best stick counts (P19)."""
    faces = dice.roll("the bombs", sticks)
    return Run(faces, max((rules.bight.bombs[face - 1] for face in faces), key=BIGHT_RESULTS.index))


def archie(rules: Rules, guns: int | None, dice: Dice) -> tuple[int | None, Pool]:
    """Anti-aircraft fire (P15). Without a number of guns it is the Bight's, whose die comes too (P19)."""
    strength = None
    if guns is None:
        strength = dice.die("the strength of the Archie")
        guns = rules.bight.archie[strength - 1]
    return strength, for_successes("Archie", guns, dice, rules.damage.archie_hit)
