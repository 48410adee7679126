"""The umpire's sheet: attacks, enemy fire, jams, bombs and damage, for models on a real table."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from wingroot.common.errors import Illegal
from wingroot.common.words import counted
from wingroot.engine.definition import NoOptions
from wingroot.engine.dice import NeedRoll
from wingroot.engine.presenter import Chance, Line, chance
from wingroot.engine.umpire import Button, Card, Track, UmpireProcedures
from wingroot.gamekit.ww1.types import MOST_GUNS
from wingroot.games.trench.analysis import odds
from wingroot.games.trench.model.settings import MOST_BOMBS, MOST_POSTS, Rules
from wingroot.games.trench.model.state import AREAS, Condition, Weapon
from wingroot.games.trench.rules import front, rolls, scout
from wingroot.games.trench.rules.condition import (
    can_clear,
    crippled,
    fresh,
    handling,
    is_down,
    ready_guns,
    strength,
)
from wingroot.games.trench.ui import log
from wingroot.games.trench.ui.board import effect
from wingroot.games.trench.umpire import mission
from wingroot.games.trench.umpire.entries import enlist
from wingroot.games.trench.umpire.mission import ONE_AIRCRAFT
from wingroot.games.trench.umpire.model import Call, Damage, Sheet
from wingroot.games.trench.umpire.overrides import GUNS

STAMPS = {"home": "Home", "astray": "Home", "out of fuel": "Out of fuel", "down": "Forced down"}
Post = Annotated[bool, Meta(description="A machine-gun post covers the target")]


class Strafe(Struct, frozen=True, kw_only=True):
    post: Post = False
    count: Annotated[int, Meta(ge=1, le=MOST_GUNS, description="Guns fired")]


class StrafeWithObserver(Struct, frozen=True, kw_only=True):
    post: Post = False
    rear: Annotated[int, Meta(ge=1, le=MOST_GUNS, description="Observer's guns fired")] = 1
    forward: Annotated[int, Meta(ge=0, le=MOST_GUNS, description="Forward guns fired")]

    @property
    def count(self) -> int:
        return self.forward + self.rear


class Shot(Struct, frozen=True):
    count: Annotated[int, Meta(ge=1, le=MOST_GUNS, description="Guns fired")]


class Posts(Struct, frozen=True):
    count: Annotated[int, Meta(ge=1, le=MOST_POSTS, description="Posts in range")]


class Bomb(Struct, frozen=True, kw_only=True):
    post: Post = False
    count: Annotated[int, Meta(ge=1, le=MOST_BOMBS, description="Bombs dropped")]


class GroundFire(Struct, frozen=True):
    post: Post = False


Order = Strafe | StrafeWithObserver | Bomb


def card(rules: Rules, sheet: Sheet) -> Card:
    condition = sheet.condition(rules)
    flying, kind = handling(rules, condition), condition.kind
    tracks = [
        Track(area.capitalize(), max(0, strength(rules, kind, area) - taken), strength(rules, kind, area))
        for area, taken in zip(AREAS, condition.damage, strict=True)
    ]
    guns = [(f"Gun {at}{', observer' * gun.rear}", gun) for at, gun in enumerate(sheet.guns, 1)]
    tracks += [Track(name, gun.bursts, max(gun.bursts, rules.arms.bursts), True) for name, gun in guns]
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
            *([f"Targets destroyed: {counted(sheet.destroyed, 'point')}"] if sheet.on_mission else []),
        ),
        tracks=tuple(tracks),
        alarms=(
            *(f"{name} is jammed (T10)" for name, gun in guns if gun.jammed),
            *(
                f"{area.capitalize()} crippled: {effect(rules, area)} (T11)"
                for area in AREAS
                if crippled(rules, condition, area)
            ),
        ),
        stamp="Shot down" if is_down(rules, condition) else STAMPS.get(sheet.status, ""),
    )


def _sheet(call: Call) -> Sheet:
    return call.sheets[call.picked[0]]


def _mark(call: Call, after: Condition, lines: Sequence[Line]) -> None:
    """Writes the aircraft's new condition on its sheet, and tells what happened."""
    sheet = replace(_sheet(call), guns=after.guns, bombs=after.bombs, damage=Damage(*after.damage))
    if sheet.on_mission and is_down(call.rules, after):
        sheet = replace(sheet, status="shot down")
    call.sheets[call.picked[0]] = sheet
    call.lines += lines
    if is_down(call.rules, after):
        call.lines.append(Line(f"{sheet.name} {log.ending(call.rules, 'shot down')} (T11).", tone="grave"))


def after_override(call: Call, before: Sheet) -> None:
    if _flying(call.rules, before):
        _mark(call, _sheet(call).condition(call.rules), [])
    elif before.status == "shot down" and not is_down(call.rules, _sheet(call).condition(call.rules)):
        call.sheets[call.picked[0]] = replace(_sheet(call), status="flying", own_side=None)


@contextmanager
def _naming_faces(rules: Rules) -> Iterator[None]:
    try:
        yield
    except NeedRoll as need:
        if need.kind == rolls.ATTACK_DIE:
            # The die in the umpire's hand may bear pips or words, so each button has both.
            need.names = [f"{pips}: {face}" for pips, face in enumerate(rules.die.faces, 1)]
        raise


def attack(weapon: Weapon, call: Call, order: Order) -> None:
    rules, sheet = call.rules, _sheet(call)
    extra, rear = (
        front.hit_extra(rules, order.post),
        order.rear if isinstance(order, StrafeWithObserver) else 0,
    )
    with _naming_faces(rules):
        after, volley, hits = rolls.attack(
            rules, sheet.condition(rules), weapon, order.count, extra, call.dice, rear=rear
        )
    told = log.attack_line(sheet.name, weapon, volley, "target", rear=rear)
    standing = sum(row.count for row in rules.front.targets().values()) > sum(
        len(each.targets) for each in call.sheets
    )
    call.sheets[call.picked[0]] = replace(
        sheet, unnamed_target=sheet.on_mission and standing and volley.destroyed
    )
    _mark(call, after, [told, *(log.hit_line(rules, hit) for hit in hits)])


def _cover(call: Call) -> Mapping[str, Sequence[Any]]:
    """A post's cover is asked about only where it adds to a hit."""
    return {} if call.rules.front.post_damage else {"post": [False]}


def shoot(call: Call, order: Shot) -> None:
    rules, sheet = call.rules, _sheet(call)
    with _naming_faces(rules):
        after, volley = rolls.shoot(rules, sheet.condition(rules), order.count, call.dice)
    _mark(call, after, [log.shot_line(rules, sheet.name, volley, scored=not sheet.on_mission)])


def shot_odds(call: Call, order: Shot) -> Sequence[Chance]:
    return (chance("scout shot down", odds.attack(call.rules, order.count).destroyed),)


def _fire(rules: Rules, order: Posts | NoOptions) -> rolls.Fire:
    return rolls.posts_fire(rules, order.count) if isinstance(order, Posts) else rolls.scout_fire(rules)


def fire_on(call: Call, order: Posts | NoOptions) -> None:
    rules, sheet, fire = call.rules, _sheet(call), _fire(call.rules, order)
    faces, count = fire.roll(call.dice)
    after, hits = rolls.take_hits(rules, sheet.condition(rules), count, 0, call.dice)
    told = log.fire_line(
        rules, sheet.name, fire.firer, order.count if isinstance(order, Posts) else 1, faces, count
    )
    _mark(call, after, [told, *(log.hit_line(rules, hit) for hit in hits)])


def fire_odds(call: Call, order: Posts | NoOptions) -> Sequence[Chance]:
    hits = odds.hits_from(_fire(call.rules, order))
    down = odds.down_under(call.rules, _sheet(call).condition(call.rules), hits)
    return chance("hit", 1 - hits[0]), chance("shot down", down)


def roll_for_scout(call: Call, _: NoOptions) -> None:
    if not call.rules.enemy.comes:
        raise Illegal("T12", "These rules have no enemy scout")
    call.lines.append(log.arrival_line(call.rules, scout.arrival(call.rules, call.dice)))


def attack_odds(call: Call, order: Order) -> Sequence[Chance]:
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
    return sheet.status == "flying" and not is_down(rules, sheet.condition(rules))


def _has_guns(rules: Rules, sheet: Sheet, rear: bool = False) -> bool:
    return _flying(rules, sheet) and bool(ready_guns(sheet.condition(rules), rear))


def _has_bombs(rules: Rules, sheet: Sheet) -> bool:
    return _flying(rules, sheet) and sheet.bombs > 0


def _jammed(rules: Rules, sheet: Sheet) -> bool:
    return _flying(rules, sheet) and can_clear(rules, sheet.condition(rules))


UMPIRE_PROCEDURES: UmpireProcedures[Rules, Sheet] = UmpireProcedures(
    sheet_type=Sheet,
    types=lambda rules: {kind.called: key for key, kind in rules.aircraft.items()},
    enlist=enlist,
    card=card,
    buttons={
        "strafe": Button(
            "Strafe", ONE_AIRCRAFT, Strafe, partial(attack, "guns"), _has_guns, attack_odds, narrowed=_cover
        ),
        "observer": Button(
            "Strafe with the observer",
            ONE_AIRCRAFT,
            StrafeWithObserver,
            partial(attack, "guns"),
            partial(_has_guns, rear=True),
            attack_odds,
            narrowed=_cover,
        ),
        "bomb": Button(
            "Bomb", ONE_AIRCRAFT, Bomb, partial(attack, "bombs"), _has_bombs, attack_odds, narrowed=_cover
        ),
        "shoot": Button(
            "Shoot at the scout",
            ONE_AIRCRAFT,
            Shot,
            shoot,
            lambda rules, sheet: rules.enemy.comes and _has_guns(rules, sheet),
            shot_odds,
        ),
        "posts": Button(
            "Posts fire on it",
            ONE_AIRCRAFT,
            Posts,
            fire_on,
            lambda rules, sheet: rules.front.post_dice > 0 and _flying(rules, sheet),
            fire_odds,
        ),
        "scout": Button(
            "The scout fires on it",
            ONE_AIRCRAFT,
            NoOptions,
            fire_on,
            lambda rules, sheet: rules.enemy.comes and _flying(rules, sheet),
            fire_odds,
        ),
        "arrival": Button(
            "Roll for a scout", (), NoOptions, roll_for_scout, lambda rules, sheet: rules.enemy.comes
        ),
        "hit": Button("Hit from the ground", ONE_AIRCRAFT, GroundFire, ground_fire, _flying, narrowed=_cover),
        "clear": Button("Fly straight and level to clear jams", ONE_AIRCRAFT, NoOptions, clear_jams, _jammed),
        **mission.BUTTONS,
    },
    chores={},
    for_players=("strafe", "observer", "bomb", "shoot"),
    missions=mission.MISSIONS,
    overrides={
        **GUNS,
        **dict.fromkeys(("type", "on_mission", "lines", "status", "own_side")),
        **dict.fromkeys(("targets", "destroyed", "unnamed_target")),
    },
    after_override=after_override,
)
