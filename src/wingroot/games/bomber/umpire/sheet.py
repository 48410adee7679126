"""The umpire's sheet: the damage chart, for any number of bombers in any game."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from wingroot.common.errors import Illegal
from wingroot.common.words import counted
from wingroot.engine.presenter import Line
from wingroot.engine.umpire import Button, UmpireProcedures
from wingroot.gamekit.hexes.flight import HIGHEST, LOWEST
from wingroot.games.bomber.model.condition import SIDES, Result, Section
from wingroot.games.bomber.model.events import Sighted
from wingroot.games.bomber.model.settings import Place, Rules
from wingroot.games.bomber.model.state import Approach
from wingroot.games.bomber.rules import attacks, crew, mission, rolls
from wingroot.games.bomber.rules.damage import hits, parts
from wingroot.games.bomber.ui import log
from wingroot.games.bomber.ui.commands import HOME_OF
from wingroot.games.bomber.ui.log import MEN
from wingroot.games.bomber.umpire.card import (
    Call,
    Flight,
    Nothing,
    Sheet,
    card,
    change,
    picked,
    say,
    suffer,
)
from wingroot.games.bomber.umpire.chores import CHORES, ONE, Party, fire_party, new_turn
from wingroot.games.bomber.umpire.overrides import SHEET_OVERRIDES, condition_after_override

Level = Annotated[int, Meta(ge=LOWEST, le=HIGHEST, description="Her level")]
Fighting = Annotated[Party, Meta(description="Busy with the cabin fire, if it is due")]
Named = Literal[
    "engine", "fuel", "flaps", "wing root", "weapons", "crew", "controls", "oxygen", "bombs", "elevator",
    "rudder", "cables", "waist structure", "tail structure",
]  # fmt: skip
RESULTS: dict[str, tuple[Result, Section]] = {
    **{result.replace("-", " "): (result, section) for result, section in HOME_OF.items()},
    "waist structure": ("structural", "waist"),
    "tail structure": ("structural", "tail"),
}


class Hits(Struct, frozen=True, kw_only=True):
    hits: Annotated[int, Meta(ge=1, le=6, description="Hits")] = 1
    place: Annotated[Place, Meta(description="Where")]


class Known(Struct, frozen=True, kw_only=True):
    side: Annotated[Literal["port", "starboard", "roll for it"], Meta(description="Side, for a wing")] = (
        "roll for it"
    )
    result: Annotated[Named, Meta(description="Result")]


class Volley(Struct, frozen=True):
    approach: Annotated[Approach, Meta(description="From")]
    hits: Annotated[int, Meta(ge=1, le=12, description="Hits")]


class Flak(Struct, frozen=True):
    level: Level


class Sky(Struct, frozen=True):
    sky: Annotated[Literal["clear", "cloud"], Meta(description="She ends her move in")]


class Fighter(Struct, frozen=True, kw_only=True):
    answer: Annotated[Literal["hold steady", "corkscrew"], Meta(description="Her answer")] = "hold steady"
    party: Fighting = "one man"
    approach: Annotated[
        Literal["roll for it", "roll, in cloud", "front", "port", "starboard", "rear", "below"],
        Meta(description="From"),
    ]


class Aim(Struct, frozen=True, kw_only=True):
    party: Fighting = "one man"
    level: Level


class Flying(Struct, frozen=True, kw_only=True):
    flight: Annotated[Flight, Meta(description="Her move this turn")]
    low: Annotated[bool, Meta(description="She ends it low")]


def by_section(call: Call, order: Hits) -> None:
    sheet = picked(call)
    suffer(
        call, hits.hits_on(call.rules, sheet.condition, [order.place] * order.hits, sheet.levels, call.dice)
    )


def by_result(call: Call, order: Known) -> None:
    sheet, (result, section) = picked(call), RESULTS[order.result]
    side = SIDES.index(order.side) if section == "wing" and order.side in SIDES else None
    struck = hits.by_result(call.rules, sheet.condition, result, section, side, sheet.levels, call.dice)
    suffer(call, hits.with_consequences(call.rules, struck, sheet.levels, call.dice))


def volley(call: Call, order: Volley) -> None:
    sheet = picked(call)
    say(call, [Line(f"{counted(order.hits, 'hit')} from {log.FROM[order.approach]} (B23).")])
    suffer(
        call, hits.volley(call.rules, sheet.condition, order.approach, order.hits, sheet.levels, call.dice)
    )


def flak(call: Call, order: Flak) -> None:
    sheet = picked(call)
    salvo = attacks.flak(call.rules, sheet.condition, order.level, sheet.levels, call.dice)
    say(call, [log.flak_line(f"Flak at level {order.level}", salvo.faces, salvo.bursts)])
    suffer(call, salvo.damage)


def _sighting(call: Call, in_cloud: bool) -> Sighted:
    needs = call.rules.fighter.in_cloud if in_cloud else call.rules.fighter.attacks_on
    return rolls.fighter(call.rules, needs, call.dice)


def look_out(call: Call, order: Sky) -> None:
    """Only the roll for a fighter, so that the player can choose an answer once its approach is known."""
    say(call, [log.event_line(call.rules, _sighting(call, order.sky == "cloud"), MEN)])


def fighter(call: Call, order: Fighter) -> None:
    rules, sheet = call.rules, picked(call)
    condition, evades = sheet.condition, order.answer == "corkscrew"
    if evades and (why := mission.why_no_corkscrew(rules, condition, sheet.fuel(rules))):
        raise Illegal("B22", why)
    if order.approach == "roll for it" or order.approach == "roll, in cloud":
        sighted = _sighting(call, order.approach == "roll, in cloud")
    else:
        sighted = Sighted((), 0, order.approach)
    say(call, [log.event_line(rules, sighted, MEN)])
    if not (approach := sighted.approach):
        return
    if evades:
        change(call, corkscrews=sheet.corkscrews + 1)
        shots, damage = attacks.corkscrew(rules, condition, approach, sheet.levels, call.dice)
    else:
        crews = crew.gun_crews(rules, condition, fire_party(rules, condition, order.party), approach)[0]
        shots, damage = attacks.fighter_pass(rules, condition, approach, crews, sheet.levels, call.dice)
    say(call, [log.event_line(rules, shot, MEN) for shot in shots])
    suffer(call, damage)


def aim(call: Call, order: Aim) -> None:
    rules, condition = call.rules, picked(call).condition
    aimer = crew.bomb_aimer(rules, condition, fire_party(rules, condition, order.party))
    if aimer is None:
        raise Illegal("B25", "Nobody is free to aim the bombs")
    say(call, [log.event_line(rules, rolls.bombs(rules, aimer, order.level, call.dice), MEN)])
    change(call, condition=replace(condition, laden=False))


def bombs_gone(call: Call, _: Nothing) -> None:
    change(call, condition=replace(picked(call).condition, laden=False))
    say(call, [Line("The bombs are gone (B7).")])


def flying(call: Call, order: Flying) -> None:
    say(call, [Line(f"She is {change(call, flight=order.flight, low=order.low).flying}.")])


def after_override(call: Call, before: Sheet) -> None:
    condition = condition_after_override(call.rules, before.condition, picked(call).condition)
    suffer(call, hits.Damage(condition))


def _aloft(rules: Rules, sheet: Sheet) -> bool:
    return not sheet.condition.destroyed


def _laden(rules: Rules, sheet: Sheet) -> bool:
    return _aloft(rules, sheet) and sheet.condition.laden


UMPIRE_PROCEDURES: UmpireProcedures[Rules, Sheet] = UmpireProcedures(
    sheet_type=Sheet,
    types=lambda rules: {"Bomber": "bomber"},
    enlist=lambda rules, kind, name: Sheet(name, parts.undamaged(rules)),
    card=card,
    buttons={
        "section": Button("Hit", ONE, Hits, by_section, _aloft),
        "result": Button("Result", ONE, Known, by_result, _aloft),
        "volley": Button("Volley", ONE, Volley, volley, _aloft),
        "flak": Button("Flak", ONE, Flak, flak, _aloft),
        "look-out": Button("Look out", ONE, Sky, look_out, _aloft),
        "fighter": Button("Fighter", ONE, Fighter, fighter, _aloft),
        "flying": Button("Flying", ONE, Flying, flying, _aloft),
        "aim": Button("Aim bombs", ONE, Aim, aim, _laden),
        "bombs-gone": Button("Bombs gone", ONE, Nothing, bombs_gone, _laden),
    },
    chores=CHORES,
    for_players=("aim",),
    new_turn=new_turn,
    overrides=SHEET_OVERRIDES,
    after_override=after_override,
)
