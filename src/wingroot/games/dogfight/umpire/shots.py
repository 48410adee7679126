"""Bursts are rolled one by one, and take effect together as the round ends."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from wingroot.common.errors import Illegal
from wingroot.engine.dice import Dice
from wingroot.engine.presenter import Chance, Line, chance
from wingroot.engine.umpire import Button
from wingroot.games.dogfight.analysis.odds import damage_odds
from wingroot.games.dogfight.model import events as ev
from wingroot.games.dogfight.model.settings import Rules
from wingroot.games.dogfight.model.state import Facing
from wingroot.games.dogfight.rules.damage import Hit, roll_criticals, settle_fire, structure_after
from wingroot.games.dogfight.rules.firing import Firing, loaded_facings, spend_burst
from wingroot.games.dogfight.rules.gunnery import BurstRules, burst
from wingroot.games.dogfight.rules.hauling_down import haul_down
from wingroot.games.dogfight.rules.skill import skill_of
from wingroot.games.dogfight.umpire.model import Round, Sheet, tell


class Range(Struct, frozen=True, forbid_unknown_fields=True):
    inches: Annotated[int, Meta(ge=1, le=24, description="Range in inches, rounded up")]
    head_on: Annotated[bool, Meta(description="Head-on")] = False


class GunByGun(Dice):
    """Says which gun each die is for, since a 6 makes the same gun roll again."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._gun = 1
        self._again = False

    def roll(self, why: str, count: int, sides: int = 6) -> tuple[int, ...]:
        gun = f"gun {self._gun}"
        faces = self._dice.roll(f"{gun} again, after its 6" if self._again else gun, count, sides)
        self._again = faces == (6,)
        if not self._again:
            self._gun += 1
        return faces


def _check_target(ruling: Round) -> None:
    firer, target = (ruling.sheets[at] for at in ruling.picked)
    if target.fate != "flying":
        raise Illegal("D11", f"{target.name} is not on the table")
    if ruling.terms.sides and firer.side == target.side:
        raise Illegal("D11", "Friends are not targets")
    if firer.post and target.post:
        raise Illegal("D26", "A post fires only at aircraft")


def guns_button(facing: Facing) -> Button[Rules, Sheet, Range]:
    def aim(ruling: Round, shot: Range) -> tuple[int, int, int, int, BurstRules]:
        """What a burst and its odds both need: guns, range, skill, structure and the rules."""
        firer, target = (ruling.sheets[at] for at in ruling.picked)
        firing, skill = Firing(ruling.rules), skill_of(ruling.rules, firer)
        return (
            firing.gun_count(firer, facing),
            shot.inches,
            skill,
            max(1, target.structure),
            firing.burst_rules,
        )

    def fire(ruling: Round, shot: Range) -> None:
        sheets, (at, on) = ruling.sheets, ruling.picked
        guns, inches, skill, structure, burst_rules = aim(ruling, shot)
        fired = burst(guns, inches, skill, structure, burst_rules, GunByGun(ruling.dice), shot.head_on)
        tell(ruling, ev.Shot(at, facing, on, structure, fired, aspect="head-on" if shot.head_on else None))
        sheets[at] = replace(spend_burst(sheets[at], facing), fired=(*sheets[at].fired, facing))
        if fired.damage:
            left = structure_after(sheets[on].structure, fired.damage)
            sheets[on] = replace(sheets[on], structure=left, hit_by=(*sheets[on].hit_by, (at, fired.damage)))
            fate = f"has {left} structure left (D17)" if left else "goes down as the round ends (D6)"
            ruling.lines.append(Line(f"{sheets[on].name} {fate}.", tone="plain" if left else "grave"))

    def odds(ruling: Round, shot: Range) -> list[Chance]:
        chances = damage_odds(*aim(ruling, shot), shot.head_on)
        return [chance("to hit", 1 - chances[0]), chance("to shoot it down", chances[-1])]

    def ready(rules: Rules, sheet: Sheet) -> bool:
        loaded = facing in loaded_facings(sheet) and Firing(rules).gun_count(sheet, facing) > 0
        silent = sheet.bombing or sheet.breaking_off
        return sheet.fate == "flying" and loaded and facing not in sheet.fired and not silent

    def aspects(ruling: Round) -> dict[str, tuple[bool, ...]]:
        post = any(ruling.sheets[at].post for at in ruling.picked)
        counts = ruling.rules.tailchase.head_on and facing == "front" and not post
        return {"head_on": (False, True) if counts else (False,)}

    return Button(f"Fire {facing}", ("Aircraft", "Target"), Range, fire, ready, odds, _check_target, aspects)


def end_round(ruling: Round) -> None:
    sheets = ruling.sheets
    order = sorted(range(len(sheets)), key=lambda at: sheets[at].place)
    hits = [
        Hit(firer, target, damage)
        for target, sheet in enumerate(sheets)
        if sheet.fate == "flying"
        for firer, damage in sheet.hit_by
    ]
    # A sheet shows each hit at once. Its damage is put back here, so that settling takes it off only once.
    for hit in hits:
        sheets[hit.target] = replace(sheets[hit.target], structure=sheets[hit.target].structure + hit.damage)
    events: list[ev.Event] = []
    sheets[:] = settle_fire(ruling.rules, sheets, hits, order, events)
    sheets[:] = roll_criticals(ruling.rules, sheets, hits, ruling.dice, events)
    sheets[:] = haul_down(sheets, ruling.turn, events)
    tell(ruling, *events)
    for at, sheet in enumerate(sheets):
        # Only an override leaves an aircraft with no structure and no hits.
        if sheet.fate == "flying" and not sheet.structure:
            sheets[at] = replace(sheet, fate="crashed", downed_by=None)
            ruling.lines.append(Line(f"{sheet.name} goes down (D17), and is nobody's kill.", tone="grave"))
    sheets[:] = map(_rested, sheets)


def _rested(sheet: Sheet) -> Sheet:
    known = sheet.side_known and sheet.fate != "flying"
    return replace(
        sheet, place=0, fired=(), hit_by=(), tailed=False, bombing=False, breaking_off=False, side_known=known
    )
