"""The rulings that need no raid in progress: the Ground Attack dice, and the enemy's fire."""

from typing import Annotated

from msgspec import Meta, Struct

from wingroot.common.errors import BadInput
from wingroot.common.words import bar, counted, listed
from wingroot.engine.definition import Answer, Procedure
from wingroot.engine.dice import Dice
from wingroot.games.trench.analysis import odds
from wingroot.games.trench.model.settings import MOST_POSTS, Rules
from wingroot.games.trench.model.state import Weapon
from wingroot.games.trench.rules import rolls
from wingroot.games.trench.ui.log import armament, failures, fire_line

MOST_DICE = 12


class Arms(Struct, frozen=True):
    guns: Annotated[int, Meta(ge=0, le=MOST_DICE, description="How many forward guns fire.")] = 0
    bombs: Annotated[int, Meta(ge=0, le=MOST_DICE, description="How many bombs drop, in place of guns.")] = 0

    def chosen(self) -> tuple[Weapon, int]:
        if self.guns and self.bombs:
            raise BadInput(
                "An attack uses guns or bombs, never both (T5). Give only one of --guns and --bombs."
            )
        if not self.guns and not self.bombs:
            raise BadInput("Give --guns N or --bombs N, with N of at least 1.")
        return ("guns", self.guns) if self.guns else ("bombs", self.bombs)


def roll_attack(rules: Rules, arms: Arms, dice: Dice) -> Answer:
    weapon, count = arms.chosen()
    volley = rolls.volley(rules.die, count, dice)
    lines = [
        f"{armament(weapon, count)}: {listed(volley.results)} (T6).",
        "The target is destroyed (T7)." if volley.destroyed else "The target still stands (T7).",
    ]
    if volley.failures:
        lines.append(f"{failures(weapon, volley.failures)}.")
    if volley.hits:
        hits, damage = counted(volley.hits, "hit"), f"{rules.damage.dice}d6"
        lines.append(f"{hits} from the ground: for each, roll a General die and {damage} (T11).")
    data = {
        "destroyed": volley.destroyed,
        "hits_taken": volley.hits,
        "jams": volley.failures if weapon == "guns" else 0,
        "duds": volley.failures if weapon == "bombs" else 0,
        "faces": volley.results,
    }
    return Answer(data, lines)


def attack_odds(rules: Rules, arms: Arms) -> Answer:
    weapon, count = arms.chosen()
    chances = odds.attack(rules, count)
    labels = ("Target destroyed", "Attacker hit", "Destroyed, with no hit")
    return Answer(
        {key: str(chance) for key, chance in chances._asdict().items()},
        [
            f"An attack with {armament(weapon, count)} (T7).",
            *(f"{label:<24}{bar(chance)}" for label, chance in zip(labels, chances, strict=True)),
        ],
    )


ATTACK = Procedure("The Ground Attack dice for guns or for bombs (T3 to T7).", Arms, roll_attack, attack_odds)


class Firers(Struct, frozen=True):
    posts: Annotated[int, Meta(ge=0, le=MOST_POSTS, description="How many posts fire.")] = 0
    scout: Annotated[bool, Meta(description="The enemy scout fires, after any posts.")] = False

    def fires(self, rules: Rules) -> list[rolls.Fire]:
        if not self.posts and not self.scout:
            raise BadInput("Give --posts N with N of at least 1, or --scout, or both.")
        posts = [rolls.posts_fire(rules, self.posts)] if self.posts else []
        return [*posts, rolls.scout_fire(rules)] if self.scout else posts


def roll_fire(rules: Rules, firers: Firers, dice: Dice) -> Answer:
    lines, total = [], 0
    for fire in firers.fires(rules):
        faces, hits = fire.roll(dice)
        total += hits
        lines.append(fire_line(rules, "the aircraft", fire.firer, firers.posts, faces, hits).text)
    if total:
        lines.append(f"For each hit, roll a General die and {rules.damage.dice}d6 (T11).")
    return Answer({"hits_taken": total}, lines)


def fire_odds(rules: Rules, firers: Firers) -> Answer:
    chances = odds.hits_from(*firers.fires(rules))
    return Answer(
        {"damaged": str(1 - chances[0])},
        [
            "Fire on an aircraft (T12, T15).",
            *(f"{counted(hits, 'hit'):<24}{bar(each)}" for hits, each in chances.items()),
        ],
    )


FIRE = Procedure(
    "The fire of machine-gun posts and the enemy scout (T12, T15).", Firers, roll_fire, fire_odds
)
