"""Rulings that need no game in progress: a shot at a given range, and the verdict on a move."""

from typing import Annotated

from msgspec import Meta, Struct

from wingroot.common.errors import Illegal
from wingroot.common.words import bar, counted, percent
from wingroot.engine.definition import Answer, Procedure
from wingroot.engine.dice import Dice
from wingroot.gamekit.ww1.types import MOST_GUNS, MOST_STRUCTURE
from wingroot.games.dogfight.analysis.odds import damage_odds, mean_damage
from wingroot.games.dogfight.model.settings import Rules
from wingroot.games.dogfight.rules.damage import structure_after
from wingroot.games.dogfight.rules.geometry import range_of
from wingroot.games.dogfight.rules.gunnery import BurstRules, burst
from wingroot.games.dogfight.rules.handling import handling_of
from wingroot.games.dogfight.rules.movement import judge
from wingroot.games.dogfight.ui.log import arithmetic, cost_of


class ShotParams(Struct, frozen=True):
    range: Annotated[float, Meta(ge=0, le=170, description="Inches to the target; rounded up.")]
    guns: Annotated[int, Meta(ge=1, le=MOST_GUNS, description="Linked guns that fire.")] = 2
    skill: Annotated[int, Meta(ge=0, le=100, description="The pilot's skill, which kills raise.")] = 0
    structure: Annotated[int, Meta(ge=1, le=MOST_STRUCTURE, description="What the target has left.")] = 12


def roll_shot(rules: Rules, shot: ShotParams, dice: Dice) -> Answer:
    fired = burst(shot.guns, range_of(shot.range), shot.skill, shot.structure, BurstRules.of(rules), dice)
    left = structure_after(shot.structure, fired.damage)
    return Answer(
        {
            "damage": fired.damage,
            "jammed": sum(gun.jammed for gun in fired.guns),
            "dice": [gun.faces for gun in fired.guns],
        },
        [
            f"Damage: {arithmetic(fired, rules.modifiers_per_gun)} (D16).",
            f"The target has {left} of {shot.structure} structure left."
            if left > 0
            else "The target crashes (D17).",
        ],
    )


def shot_odds(rules: Rules, shot: ShotParams) -> Answer:
    odds = damage_odds(shot.guns, range_of(shot.range), shot.skill, shot.structure, BurstRules.of(rules))
    return Answer(
        {"kill": str(odds[-1]), "damage": {str(damage): str(chance) for damage, chance in enumerate(odds)}},
        [
            f"{counted(shot.guns, 'gun')} at {range_of(shot.range)}″ with skill {shot.skill}, "
            f"against structure {shot.structure}.",
            f"Kill: {percent(odds[-1])} ({odds[-1]}). Average damage {mean_damage(odds):.2f}.",
            *(
                f"{damage:>4}{'+' if damage == shot.structure else ' '} {bar(chance)}"
                for damage, chance in enumerate(odds)
            ),
        ],
    )


SHOT = Procedure("One burst from linked guns (D14 to D16).", ShotParams, roll_shot, shot_odds)


def judge_move(rules: Rules, aircraft: str, path: str) -> Answer:
    move = judge(handling_of(rules, rules.type_key(aircraft)), path)
    # Adding 0 turns a rounded -0.0 into 0.0.
    ahead, right, turned = (round(value, 6) + 0.0 for value in (move.ahead, move.right, move.turned))
    data = {"verdict": move.verdict, "spent": move.spent, "ahead": ahead, "right": right, "turned": turned}
    if move.verdict != "legal":
        why = str(Illegal(move.rule, move.why))
        return Answer(data | {"rule": move.rule, "why": why}, [f"{move.verdict.capitalize()}. {why}"])
    end = (
        f"It ends {abs(ahead):.2f}″ {'behind' if ahead < 0 else 'ahead'} and {abs(right):.2f}″ to the "
        f"{'left' if right < 0 else 'right'}, turned {abs(turned):g}° {'left' if turned < 0 else 'right'}."
    )
    return Answer(data, [f"Legal: {cost_of(move.legs)}.", end])
