"""The dogfight at a real table. Bursts are rolled one by one, and take effect together as the round ends."""

from typing import Annotated, Any

from msgspec import Meta, Struct, convert
from msgspec.structs import astuple, replace

from wingroot.common.errors import Illegal
from wingroot.common.words import counted
from wingroot.engine.definition import NoOptions
from wingroot.engine.dice import Dice
from wingroot.engine.presenter import Chance, Line, chance
from wingroot.engine.umpire import Button, Card, Ruling, Track, UmpireProcedures
from wingroot.games.dogfight.analysis.odds import damage_odds
from wingroot.games.dogfight.model import events as ev
from wingroot.games.dogfight.model.settings import Rules
from wingroot.games.dogfight.model.state import Aircraft, Facing, Fate
from wingroot.games.dogfight.rules.damage import Hit, settle_fire, structure_after
from wingroot.games.dogfight.rules.deployment import fresh
from wingroot.games.dogfight.rules.firing import Firing, loaded_facings, spend_burst
from wingroot.games.dogfight.rules.gunnery import BurstRules, burst
from wingroot.games.dogfight.rules.initiative import order_of_movement
from wingroot.games.dogfight.rules.skill import is_ace, skill_of
from wingroot.games.dogfight.ui import log
from wingroot.games.dogfight.umpire.overrides import OVERRIDES


class Sheet(Aircraft, frozen=True):
    place: int = 0
    """In this round's order of movement, from 1, once that is rolled."""
    fired: tuple[Facing, ...] = ()
    hit_by: tuple[tuple[int, int], ...] = ()
    """This round's firers, each with its damage."""


class Range(Struct, frozen=True, forbid_unknown_fields=True):
    inches: Annotated[int, Meta(ge=1, le=24, description="Range in inches, rounded up")]


Round = Ruling[Rules, Sheet]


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


def enlist(rules: Rules, key: Any, name: str) -> Sheet:
    return Sheet(*astuple(fresh(rules, rules.type_key(convert(key, str)), name)))


def card(rules: Rules, sheet: Sheet) -> Card:
    kind, flying = rules.aircraft[sheet.type], sheet.fate == "flying"
    tracks = [Track("Structure", sheet.structure, max(kind.structure, sheet.structure))]
    for label, guns, left in (
        ("Front", kind.front, sheet.front_bursts),
        ("Rear", kind.rear, sheet.rear_bursts),
    ):
        if guns:
            tracks.append(Track(f"{label} ×{guns}", left, max(rules.guns.bursts, left), round=True))
    facts = [f"Move {kind.move}″", counted(sheet.kills, "kill")]
    if (skill := skill_of(rules, sheet)) != sheet.kills:
        facts.append(f"skill {skill}")
    if is_ace(rules, sheet):
        facts.append("an ace")
    if sheet.place and flying:
        facts.append(f"number {sheet.place} to move")
    facts += [f"{facing} fired" for facing in sheet.fired]
    doomed = flying and not sheet.structure
    return Card(
        name=sheet.name,
        facts=(" · ".join(facts),),
        tracks=tuple(tracks),
        alarms=("Goes down as the round ends, but still gets its shot (D6).",) if doomed else (),
        stamp="" if flying else sheet.fate.capitalize(),
    )


def _tell(ruling: Round, event: ev.Event) -> None:
    ruling.lines += log.tell_of(event, ruling.sheets, ruling.rules.modifiers_per_gun)


def roll_order(ruling: Round, _: NoOptions) -> None:
    sheets = ruling.sheets
    order = order_of_movement(ruling.rules, sheets, ruling.dice, by_name=True)
    if not order:
        raise Illegal("D4", "Nobody is left in the air")
    for place, each in enumerate(order, 1):
        sheets[each.aircraft] = replace(sheets[each.aircraft], place=place)
    names = ", then ".join(sheets[each.aircraft].name for each in order)
    ruling.lines.append(Line(f"Move {names} (D4).", dice=log.order_dice(order, sheets)))


def _guns(facing: Facing) -> Button[Rules, Sheet, Range]:
    def aim(ruling: Round, shot: Range) -> tuple[int, int, int, int, BurstRules]:
        """What a burst and its odds both need: guns, range, skill, structure and the rules."""
        firer, target = (ruling.sheets[at] for at in ruling.picked)
        if target.fate != "flying":
            raise Illegal("D11", f"{target.name} is no longer in the air")
        firing = Firing(ruling.rules)
        return (
            firing.gun_count(firer, facing),
            shot.inches,
            skill_of(ruling.rules, firer),
            max(1, target.structure),
            firing.burst_rules,
        )

    def fire(ruling: Round, shot: Range) -> None:
        sheets, (at, on) = ruling.sheets, ruling.picked
        guns, inches, skill, structure, burst_rules = aim(ruling, shot)
        fired = burst(guns, inches, skill, structure, burst_rules, GunByGun(ruling.dice))
        _tell(ruling, ev.Shot(at, facing, on, structure, fired))
        sheets[at] = replace(spend_burst(sheets[at], facing), fired=(*sheets[at].fired, facing))
        if fired.damage:
            left = structure_after(sheets[on].structure, fired.damage)
            sheets[on] = replace(sheets[on], structure=left, hit_by=(*sheets[on].hit_by, (at, fired.damage)))
            fate = f"has {left} structure left (D17)" if left else "goes down as the round ends (D6)"
            ruling.lines.append(Line(f"{sheets[on].name} {fate}.", tone="plain" if left else "grave"))

    def odds(ruling: Round, shot: Range) -> list[Chance]:
        chances = damage_odds(*aim(ruling, shot))
        return [chance("to hit", 1 - chances[0]), chance("to shoot it down", chances[-1])]

    def ready(rules: Rules, sheet: Sheet) -> bool:
        loaded = facing in loaded_facings(sheet) and Firing(rules).gun_count(sheet, facing) > 0
        return sheet.fate == "flying" and loaded and facing not in sheet.fired

    return Button(f"Fire {facing}", ("Aircraft", "Target"), Range, fire, ready, odds)


def _leaves(label: str, fate: Fate, event: type[ev.Stalled | ev.Withdrew]) -> Button[Rules, Sheet, NoOptions]:
    def leave(ruling: Round, _: NoOptions) -> None:
        (at,) = ruling.picked
        ruling.sheets[at] = replace(ruling.sheets[at], fate=fate)
        _tell(ruling, event(at))

    def able(rules: Rules, sheet: Sheet) -> bool:
        """Moves come before fire (D6), so nobody slips away from a kill."""
        return sheet.fate == "flying" and sheet.structure > 0

    return Button(label, ("Aircraft",), NoOptions, leave, able)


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
    for event in events:
        _tell(ruling, event)
    for at, sheet in enumerate(sheets):
        # Only an override leaves an aircraft with no structure and no hits.
        if sheet.fate == "flying" and not sheet.structure:
            sheets[at] = replace(sheet, fate="crashed", downed_by=None)
            ruling.lines.append(Line(f"{sheet.name} goes down (D17), and is nobody's kill.", tone="grave"))
    sheets[:] = [replace(sheet, place=0, fired=(), hit_by=()) for sheet in sheets]


UMPIRE_PROCEDURES = UmpireProcedures(
    sheet_type=Sheet,
    types=lambda rules: {kind.called: key for key, kind in rules.aircraft.items()},
    enlist=enlist,
    card=card,
    buttons={
        "order": Button("Roll the order", (), NoOptions, roll_order),
        "front": _guns("front"),
        "rear": _guns("rear"),
        "stall": _leaves("Stalls", "stalled", ev.Stalled),
        "withdraw": _leaves("Withdraws", "withdrawn", ev.Withdrew),
    },
    chores={},
    turn_name="Round",
    close_phase=end_round,
    overrides=OVERRIDES,
)
