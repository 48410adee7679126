"""The umpire's sheet: attacks, jams, bombs and damage, for models on a real table."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import astuple, replace

from wingroot.engine.definition import NoOptions
from wingroot.engine.dice import NeedRoll
from wingroot.engine.presenter import Chance, Line, chance
from wingroot.engine.umpire import Button, Card, Ruling, Track, UmpireProcedures
from wingroot.gamekit.ww1.types import MOST_GUNS, Name, type_key
from wingroot.games.trench.analysis import odds
from wingroot.games.trench.model.settings import MOST_BOMBS, Rules
from wingroot.games.trench.model.state import AREAS, Condition, Gun, Weapon
from wingroot.games.trench.rules import front, rolls
from wingroot.games.trench.rules.condition import (
    can_clear,
    crippled,
    fresh,
    handling,
    is_down,
    most_dice,
    strength,
)
from wingroot.games.trench.ui import log
from wingroot.games.trench.ui.board import effect
from wingroot.games.trench.umpire.overrides import GUNS

Count = Annotated[int, Meta(ge=0, le=999)]
Post = Annotated[bool, Meta(description="A machine-gun post covers the target")]


class Damage(Struct, frozen=True):
    """In the order of `AREAS`. They are named so that the umpire can override each."""

    wings: Count = 0
    fuselage: Count = 0
    tail: Count = 0
    engine: Count = 0
    cockpit: Count = 0


class Sheet(Struct, frozen=True):
    name: str
    type: Name
    guns: tuple[Gun, ...]
    bombs: Count
    damage: Damage = Damage()

    def condition(self, rules: Rules) -> Condition:
        return Condition(type_key(rules.aircraft, self.type), self.guns, self.bombs, astuple(self.damage))


class Strafe(Struct, frozen=True, kw_only=True):
    post: Post = False
    count: Annotated[int, Meta(ge=1, le=MOST_GUNS, description="Guns fired")]


class Bomb(Struct, frozen=True, kw_only=True):
    post: Post = False
    count: Annotated[int, Meta(ge=1, le=MOST_BOMBS, description="Bombs dropped")]


class GroundFire(Struct, frozen=True):
    post: Post = False


Call = Ruling[Rules, Sheet]


def enlist(rules: Rules, kind: Any, name: str) -> Sheet:
    sound = fresh(rules, type_key(rules.aircraft, msgspec.convert(kind, str)))
    return Sheet(name, sound.kind, sound.guns, sound.bombs)


def card(rules: Rules, sheet: Sheet) -> Card:
    condition = sheet.condition(rules)
    flying, kind = handling(rules, condition), condition.kind
    tracks = [
        Track(area.capitalize(), max(0, strength(rules, kind, area) - taken), strength(rules, kind, area))
        for area, taken in zip(AREAS, condition.damage, strict=True)
    ]
    guns = list(enumerate(sheet.guns, 1))
    tracks += [Track(f"Gun {at}", gun.bursts, max(gun.bursts, rules.arms.bursts), True) for at, gun in guns]
    if racks := max(sheet.bombs, fresh(rules, kind).bombs):
        tracks.append(Track("Bombs", sheet.bombs, racks, True))
    slip = "no slips" if flying.slip is None else f"slip cost {flying.slip}"
    return Card(
        name=sheet.name,
        facts=(
            (
                f"Speed {flying.slowest} to {flying.fastest}; turn cost {flying.turn}; {slip}; climb cost"
                f" {flying.climb}"
            ),
        ),
        tracks=tuple(tracks),
        alarms=(
            *(f"Gun {at} is jammed (T10)" for at, gun in guns if gun.jammed),
            *(
                f"{area.capitalize()} crippled: {effect(rules, area)} (T11)"
                for area in AREAS
                if crippled(rules, condition, area)
            ),
        ),
        stamp="Shot down" if is_down(rules, condition) else "",
    )


def _sheet(call: Call) -> Sheet:
    return call.sheets[call.picked[0]]


def _mark(call: Call, after: Condition, lines: Sequence[Line]) -> None:
    """Writes the aircraft's new condition on its sheet, and tells what happened."""
    sheet = replace(_sheet(call), guns=after.guns, bombs=after.bombs, damage=Damage(*after.damage))
    call.sheets[call.picked[0]] = sheet
    call.lines += lines
    if is_down(call.rules, after):
        call.lines.append(Line(f"{sheet.name} {log.ending(call.rules, 'shot down')} (T11).", tone="grave"))


def after_override(call: Call, before: Sheet) -> None:
    if _flying(call.rules, before):
        _mark(call, _sheet(call).condition(call.rules), [])


def attack(weapon: Weapon, call: Call, order: Strafe | Bomb) -> None:
    rules, sheet = call.rules, _sheet(call)
    extra = front.hit_extra(rules, order.post)
    try:
        after, volley, hits = rolls.attack(
            rules, sheet.condition(rules), weapon, order.count, extra, call.dice
        )
    except NeedRoll as need:
        if need.kind == rolls.ATTACK_DIE:
            # The die in the umpire's hand may bear pips or words, so each button has both.
            need.names = [f"{pips}: {face}" for pips, face in enumerate(rules.die.faces, 1)]
        raise
    told = log.attack_line(sheet.name, weapon, volley, "target")
    _mark(call, after, [told, *(log.hit_line(rules, hit) for hit in hits)])


def attack_odds(call: Call, order: Strafe | Bomb) -> Sequence[Chance]:
    rules = call.rules
    attacking = odds.attack(rules, order.count)
    lost = odds.shot_down(
        rules, _sheet(call).condition(rules), order.count, front.hit_extra(rules, order.post)
    )
    return chance("target destroyed", attacking.destroyed), chance("attacker shot down", lost)


def ground_fire(call: Call, order: GroundFire) -> None:
    rules, sheet = call.rules, _sheet(call)
    after, hit = rolls.take_hit(rules, sheet.condition(rules), front.hit_extra(rules, order.post), call.dice)
    _mark(call, after, [Line(f"{sheet.name} is hit from the ground."), log.hit_line(rules, hit)])


def clear_jams(call: Call, _: NoOptions) -> None:
    after, tried = rolls.clear_jams(call.rules, _sheet(call).condition(call.rules), call.dice)
    assert tried, "it is offered only where a jam can be cleared"
    _mark(call, after, [log.jams_line(_sheet(call).name, tried)])


def _flying(rules: Rules, sheet: Sheet) -> bool:
    return not is_down(rules, sheet.condition(rules))


def _armed(weapon: Weapon, rules: Rules, sheet: Sheet) -> bool:
    return _flying(rules, sheet) and most_dice(sheet.condition(rules), weapon) > 0


def _jammed(rules: Rules, sheet: Sheet) -> bool:
    return _flying(rules, sheet) and can_clear(rules, sheet.condition(rules))


ONE_AIRCRAFT = ("Aircraft",)
UMPIRE_PROCEDURES: UmpireProcedures[Rules, Sheet] = UmpireProcedures(
    sheet_type=Sheet,
    types=lambda rules: {kind.called: key for key, kind in rules.aircraft.items()},
    enlist=enlist,
    card=card,
    buttons={
        "strafe": Button(
            "Strafe", ONE_AIRCRAFT, Strafe, partial(attack, "guns"), partial(_armed, "guns"), attack_odds
        ),
        "bomb": Button(
            "Bomb", ONE_AIRCRAFT, Bomb, partial(attack, "bombs"), partial(_armed, "bombs"), attack_odds
        ),
        "hit": Button("Hit from the ground", ONE_AIRCRAFT, GroundFire, ground_fire, _flying),
        "clear": Button("Fly straight and level to clear jams", ONE_AIRCRAFT, NoOptions, clear_jams, _jammed),
    },
    chores={},
    overrides={**GUNS, "type": None},
    after_override=after_override,
)
