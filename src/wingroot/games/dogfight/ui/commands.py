"""Rulings that need no game in progress: a shot at a given range, and the verdict on a move."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Annotated, get_args

from msgspec import Meta, Struct

from wingroot.common import names
from wingroot.common.errors import Illegal
from wingroot.common.words import bar, counted, percent
from wingroot.engine.definition import Answer, Procedure
from wingroot.engine.dice import Dice, NeedRoll
from wingroot.gamekit.ww1.types import MOST_GUNS, MOST_STRUCTURE
from wingroot.games.dogfight.analysis.odds import damage_odds, mean_damage
from wingroot.games.dogfight.model.events import Event
from wingroot.games.dogfight.model.settings import Rules
from wingroot.games.dogfight.model.state import Aircraft, Critical
from wingroot.games.dogfight.rules.damage import Hit, roll_criticals, structure_after
from wingroot.games.dogfight.rules.geometry import range_of
from wingroot.games.dogfight.rules.gunnery import BurstRules, burst
from wingroot.games.dogfight.rules.handling import handling_of
from wingroot.games.dogfight.rules.movement import judge
from wingroot.games.dogfight.ui.log import arithmetic, cost_of, tell_of


class ShotParams(Struct, frozen=True):
    range: Annotated[float, Meta(ge=0, le=170, description="Inches to the target; rounded up.")]
    guns: Annotated[int, Meta(ge=1, le=MOST_GUNS, description="Linked guns that fire.")] = 2
    skill: Annotated[
        int, Meta(ge=-5, le=100, description="The pilot's skill: kills raise it, a wound lowers it.")
    ] = 0
    structure: Annotated[int, Meta(ge=1, le=MOST_STRUCTURE, description="What the target has left.")] = 12
    head_on: Annotated[bool, Meta(description="Front guns, from inside the target's front arc (A2).")] = False


def _unused(in_force: bool, what: str, rule: str) -> list[str]:
    return (
        [] if in_force else [f"{what} changes nothing here: {rule} is in force only with --rules tailchase."]
    )


def _head_on_note(rules: Rules, shot: ShotParams) -> list[str]:
    return _unused(rules.tailchase.head_on, "Head-on", "A2") if shot.head_on else []


def roll_shot(rules: Rules, shot: ShotParams, dice: Dice) -> Answer:
    inches, burst_rules = range_of(shot.range), BurstRules.of(rules)
    fired = burst(shot.guns, inches, shot.skill, shot.structure, burst_rules, dice, shot.head_on)
    left = structure_after(shot.structure, fired.damage)
    cited = "" if fired.before_head_on else " (D16)"
    critical = _roll_critical(rules, fired.damage, left, dice)
    return Answer(
        {
            "damage": fired.damage,
            "jammed": sum(gun.jammed for gun in fired.guns),
            "dice": [gun.faces for gun in fired.guns],
            **critical.data,
        },
        [
            f"Damage: {arithmetic(fired, rules.modifiers_per_gun)}{cited}.",
            f"The target has {left} of {shot.structure} structure left."
            if left > 0
            else "The target crashes (D17).",
            *critical.lines,
            *_head_on_note(rules, shot),
        ],
    )


def _roll_critical(rules: Rules, damage: int, left: int, dice: Dice) -> Answer:
    """Its die may be left out, since nobody knows that it is needed until the damage is known."""
    if not rules.tailchase.critical_hits:
        return Answer({}, [])
    target = Aircraft("The target", "", 0, left, 0, 0, fate="flying" if left else "crashed")
    events: list[Event] = []
    try:
        (target,) = roll_criticals(rules, [target], [Hit(0, 0, damage)], dice, events)
    except NeedRoll:
        line = "It takes a critical hit (A4): roll a d6, and add it to the dice."
        return Answer({"critical": True, "critical_hit": None}, [line])
    lines = [line.text for event in events for line in tell_of(event, [target], rules.modifiers_per_gun)]
    return Answer({"critical": bool(events), "critical_hit": next(iter(target.criticals), None)}, lines)


def shot_odds(rules: Rules, shot: ShotParams) -> Answer:
    def odds_against(structure: int) -> tuple[Fraction, ...]:
        inches, burst_rules = range_of(shot.range), BurstRules.of(rules)
        return damage_odds(shot.guns, inches, shot.skill, structure, burst_rules, shot.head_on)

    odds, chase = odds_against(shot.structure), rules.tailchase
    data = {"kill": str(odds[-1]), "damage": {str(damage): str(chance) for damage, chance in enumerate(odds)}}
    lines = [
        f"{counted(shot.guns, 'gun')} at {range_of(shot.range)}″ with skill {shot.skill}, "
        f"{'head-on (A2), ' if shot.head_on and chase.head_on else ''}against structure {shot.structure}.",
        *_head_on_note(rules, shot),
        f"Kill: {percent(odds[-1])} ({odds[-1]}). Average damage {mean_damage(odds):.2f}.",
    ]
    if chase.critical_hits:
        heavy, critical = (
            odds_against(chase.critical_damage)[-1],
            sum(odds[chase.critical_damage : -1], Fraction()),
        )
        data |= {"heavy": str(heavy), "critical": str(critical)}
        lines.append(
            f"{chase.critical_damage} or more damage: {percent(heavy)} ({heavy}). "
            f"It flies on with a critical hit: {percent(critical)} ({critical}) (A4)."
        )
    lines += [
        f"{damage:>4}{'+' if damage == shot.structure else ' '} {bar(chance)}"
        for damage, chance in enumerate(odds)
    ]
    return Answer(data, lines)


SHOT = Procedure("One burst from linked guns (D14 to D16).", ShotParams, roll_shot, shot_odds)


def judge_move(rules: Rules, aircraft: str, path: str, tailed: bool, hits: Sequence[str]) -> Answer:
    chase, known = rules.tailchase, get_args(Critical)
    named = {names.match(hit, known, "critical hit") for hit in hits}
    criticals = tuple(hit for hit in known if hit in named and chase.critical_hits)
    notes = _unused(chase.tailing, "Being tailed", "A3") if tailed else []
    notes += _unused(chase.critical_hits, "A critical hit", "A4") if hits else []
    move = judge(handling_of(rules, rules.type_key(aircraft), criticals, tailed and chase.tailing), path)
    # Adding 0 turns a rounded -0.0 into 0.0.
    ahead, right, turned = (round(value, 6) + 0.0 for value in (move.ahead, move.right, move.turned))
    data = {"verdict": move.verdict, "spent": move.spent, "ahead": ahead, "right": right, "turned": turned}
    if move.verdict != "legal":
        why = str(Illegal(move.rule, move.why))
        return Answer(data | {"rule": move.rule, "why": why}, [f"{move.verdict.capitalize()}. {why}", *notes])
    end = (
        f"It ends {abs(ahead):.2f}″ {'behind' if ahead < 0 else 'ahead'} and {abs(right):.2f}″ to the "
        f"{'left' if right < 0 else 'right'}, turned {abs(turned):g}° {'left' if turned < 0 else 'right'}."
    )
    return Answer(data, [f"Legal: {cost_of(move.legs)}.", end, *notes])
