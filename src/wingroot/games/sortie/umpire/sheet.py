"""The sortie at a real table. The depot has a sheet too, so that it can be picked as a target."""

from typing import Annotated, Any

from msgspec import Meta, Struct, convert, to_builtins
from msgspec.structs import asdict, astuple, replace

from wingroot.common.errors import Illegal
from wingroot.engine.definition import NoOptions
from wingroot.engine.presenter import Chance, Line, Throw, chance
from wingroot.engine.umpire import Button, Card, Ruling, Track, UmpireProcedures
from wingroot.games.sortie.analysis.odds import flak_chance, hit_chance
from wingroot.games.sortie.model import events as ev
from wingroot.games.sortie.model.aircraft import Kind, shipped_kinds
from wingroot.games.sortie.model.settings import Rules
from wingroot.games.sortie.model.state import UNDER_WAY, Aircraft
from wingroot.games.sortie.rules import flying, guns, orders, to_hit, turns
from wingroot.games.sortie.rules.card import LEVELS, PHASES, TAKE_OFF, card_of, fuel_loaded
from wingroot.games.sortie.ui import log
from wingroot.games.sortie.umpire.overrides import OVERRIDES

SIDES = ("Blue", "Red")
MOST_BOXES = 30
ENDINGS: dict[str, type[ev.ShotDown | ev.Landed | ev.RanDry]] = {
    "shot down": ev.ShotDown,
    "landed": ev.Landed,
    "crashed": ev.RanDry,
}


class Plane(Aircraft, frozen=True):
    fired: bool = False
    fresh_hits: int = 0
    """Those of its hits that it took in this phase, whose fire is simultaneous (S17)."""


class Depot(Struct, frozen=True):
    hits: int = 0
    destroyed: bool = False


class Sheet(Struct, frozen=True):
    """An aircraft or a depot, never both."""

    name: str
    plane: Plane | None = None
    depot: Depot | None = None


class Tanks(Struct, frozen=True, forbid_unknown_fields=True):
    full: Annotated[bool, Meta(description="Fill its tanks first")] = False


class Placing(Struct, frozen=True, forbid_unknown_fields=True):
    """What the umpire sees of a shot. The sheet knows the speeds, and who is taking off or landing."""

    close: Annotated[bool, Meta(description="At close range")] = False
    astern: Annotated[bool, Meta(description="From astern of an aircraft")] = False
    above: Annotated[bool, Meta(description="From above an aircraft")] = False
    noe: Annotated[bool, Meta(description="At the depot from NOE")] = False


Phase = Ruling[Rules, Sheet]


def types(rules: Rules) -> dict[str, Any]:
    return {**to_builtins(shipped_kinds()), **{f"{side} depot": side for side in SIDES}}


def enlist(rules: Rules, given: Any, name: str) -> Sheet:
    if given in SIDES:
        return Sheet(name, depot=Depot())
    kind = convert(given, Kind)
    fuel = fuel_loaded(rules, kind)
    return Sheet(name, Plane(*astuple(Aircraft(name, kind, 0, fuel, fuel))))


def _hits_left(hits: int, most: int) -> Track:
    return Track("Hits to take", max(0, most - hits), most)


def card(rules: Rules, sheet: Sheet) -> Card:
    if sheet.depot:
        track = _hits_left(sheet.depot.hits, rules.guns.depot_hits)
        facts: tuple[str, ...] = (
            "Attacked from NOE or Low, by an unhit raider in a ground-attack turn (S20).",
        )
        return Card(
            name=sheet.name, tracks=(track,), facts=facts, stamp="Destroyed" if sheet.depot.destroyed else ""
        )
    plane = sheet.plane
    assert plane
    figures, status = card_of(rules.card, plane.kind), plane.status
    row = [LEVELS[level] for level in TAKE_OFF[plane.kind.klass]]
    doing = {"taking off": f": {', '.join(row)} (S7)", "landing": f": {', '.join(row[::-1])} (S8)"}
    tracks = [_hits_left(plane.hits, rules.guns.aircraft_hits)]
    if (tank := max(plane.loaded, plane.fuel)) <= MOST_BOXES:
        tracks.append(Track("Fuel", plane.fuel, tank, round=True))
    facts = (
        f"{status.capitalize()}{doing.get(status, '')} · fuel {plane.fuel}, endurance {figures.endurance}",
        (
            f"{flying.phase_move(rules, plane)}″ a phase · runway {figures.runway}″"
            f" · guns reach {to_hit.gun_range(rules, plane):g}″, close {to_hit.close_range(rules, plane):g}″"
        ),
    )
    alarms = []
    if guns.goes_down(rules, plane):
        alarms.append("Goes down as the phase ends (S19).")
    elif status in UNDER_WAY and turns.after_turn(plane).status == "crashed":
        alarms.append("Last turn of fuel: land now, or crash (S4).")
    out = status not in (*UNDER_WAY, "waiting")
    return Card(
        name=sheet.name,
        facts=facts,
        tracks=tuple(tracks),
        alarms=tuple(alarms),
        stamp=status.capitalize() if out else "",
    )


def _plane(ruling: Phase, at: int) -> Plane:
    plane = ruling.sheets[at].plane
    assert plane
    return plane


def _change(ruling: Phase, at: int, **changes: Any) -> None:
    ruling.sheets[at] = replace(ruling.sheets[at], plane=replace(_plane(ruling, at), **changes))


def _declare(ruling: Phase, words: str, **changes: Any) -> None:
    if ruling.phase > 1:
        raise Illegal("S17", "That is declared at the start of a turn, and this one is past its first phase")
    (at,) = ruling.picked
    _change(ruling, at, **changes)
    ruling.lines.append(Line(f"{ruling.sheets[at].name} {words}."))


def take_off(ruling: Phase, tanks: Tanks) -> None:
    plane = _plane(ruling, ruling.picked[0])
    fuel = card_of(ruling.rules.card, plane.kind).endurance if tanks.full else plane.fuel
    _declare(
        ruling,
        f"takes off, with fuel for {fuel} turns (S7)",
        status="taking off",
        attack=False,
        fuel=fuel,
        loaded=fuel,
    )


def land(ruling: Phase, _: NoOptions) -> None:
    _declare(ruling, "comes in to land (S8)", status="landing", attack=False)


def full_speed(ruling: Phase, _: NoOptions) -> None:
    _declare(ruling, "flies at full speed, and attacks no depot this turn (S2)", attack=False)


def roll_first(ruling: Phase, _: NoOptions) -> None:
    rolls, first = turns.roll_for_first(ruling.dice, f"who moves first: {', then '.join(SIDES)}")
    dice = tuple(Throw(faces, side) for faces, side in zip(rolls, SIDES, strict=True))
    ruling.lines.append(Line(f"{SIDES[first]} moves first this turn, at any one level (S17).", dice=dice))


def _check_target(ruling: Phase) -> None:
    firer, target = _plane(ruling, ruling.picked[0]), ruling.sheets[ruling.picked[1]]
    if target.depot and (target.depot.destroyed or not firer.attack):
        raise Illegal("S20", "Only a depot that still stands is attacked, and only in a ground-attack turn")
    if target.depot and not guns.fit_to_strafe(
        ruling.rules, replace(firer, hits=firer.hits - firer.fresh_hits)
    ):
        raise Illegal("S20", "It has been hit, and can no longer attack the depot")
    if target.plane and target.plane.status not in UNDER_WAY:
        raise Illegal("S18", "Only an enemy that is under way is a target")


def _terms(ruling: Phase, placing: Placing) -> tuple[ev.Term, ...]:
    _check_target(ruling)
    firer, target = _plane(ruling, ruling.picked[0]), ruling.sheets[ruling.picked[1]]
    return to_hit.terms_for(ruling.rules, firer, target.plane, to_hit.Position(**asdict(placing)))


def _take_hit(ruling: Phase, at: int) -> None:
    plane = _plane(ruling, at)
    _change(ruling, at, hits=plane.hits + 1, fresh_hits=plane.fresh_hits + 1)


def fire(ruling: Phase, placing: Placing) -> None:
    (at, on), terms = ruling.picked, _terms(ruling, placing)
    name, target = ruling.sheets[at].name, ruling.sheets[on]
    shot = guns.shoot(at, on, terms, ruling.dice, at_depot=target.depot is not None)
    _change(ruling, at, fired=True)
    ruling.lines.append(log.shot_line(shot, name, target.name))
    if not target.depot:
        if shot.hit:
            _take_hit(ruling, on)
        return
    if shot.hit and not guns.destroys_depot(ruling.rules, target.depot.hits):
        ruling.sheets[on] = replace(target, depot=replace(target.depot, hits=target.depot.hits + 1))
    if flak := guns.flak(ruling.rules, at, ruling.dice):
        ruling.lines.append(log.flak_line(flak, name))
        if flak.hit:
            _take_hit(ruling, at)


def odds(ruling: Phase, placing: Placing) -> list[Chance]:
    chances = [chance("to hit", hit_chance(_terms(ruling, placing)))]
    if ruling.sheets[ruling.picked[1]].depot and ruling.rules.guns.flak:
        chances.append(chance("to be hit by flak", flak_chance(ruling.rules)))
    return chances


def end_phase(ruling: Phase) -> None:
    rules = ruling.rules
    for at, sheet in enumerate(tuple(ruling.sheets)):
        if sheet.depot and not sheet.depot.destroyed and guns.destroys_depot(rules, sheet.depot.hits):
            ruling.sheets[at] = replace(sheet, depot=replace(sheet.depot, destroyed=True))
            ruling.lines.append(Line(f"{sheet.name} is destroyed (S20).", tone="grave"))
        if not sheet.plane or sheet.plane.status not in UNDER_WAY:
            continue
        plane = replace(sheet.plane, fired=False, fresh_hits=0)
        if guns.goes_down(rules, plane):
            plane = replace(plane, status="shot down")
        elif ruling.phase == PHASES:
            plane = turns.after_turn(plane)
        ruling.sheets[at] = replace(sheet, plane=plane)
        if ending := ENDINGS.get(plane.status):
            ruling.lines.append(log.fate_line(ending(at), sheet.name))
        elif ruling.phase == PHASES:
            ruling.lines.append(Line(f"{sheet.name} burns a turn of fuel, and has {plane.fuel} left (S4)."))


def _is(sheet: Sheet, status: str) -> Plane | None:
    return sheet.plane if sheet.plane and sheet.plane.status == status else None


def _can_fire(rules: Rules, sheet: Sheet) -> bool:
    return bool((plane := _is(sheet, "flying")) and not plane.fired)


def _is_slowed(rules: Rules, sheet: Sheet) -> bool:
    return bool((plane := _is(sheet, "flying")) and plane.attack and orders.slowed_by_attack(rules, plane))


ONE = ("Aircraft",)
UMPIRE_PROCEDURES = UmpireProcedures(
    sheet_type=Sheet,
    types=types,
    enlist=enlist,
    card=card,
    buttons={
        "first": Button("Who moves first", (), NoOptions, roll_first),
        "take off": Button("Take off", ONE, Tanks, take_off, lambda _, sheet: bool(_is(sheet, "waiting"))),
        "fire": Button("Fire", (*ONE, "Target"), Placing, fire, _can_fire, odds, _check_target),
        "land": Button("Land", ONE, NoOptions, land, lambda _, sheet: bool(_is(sheet, "flying"))),
        "full speed": Button("Full speed", ONE, NoOptions, full_speed, _is_slowed),
    },
    chores={},
    for_players=("fire",),
    needs_no_player=lambda sheet: not sheet.plane or sheet.plane.status not in (*UNDER_WAY, "waiting"),
    phases=PHASES,
    close_phase=end_phase,
    usual=("P-51D", "Bf 109 E-7", "Red depot"),
    overrides=OVERRIDES,
)
