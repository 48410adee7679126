"""The umpire's desk: the damage chart, for any number of bombers in any game."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from wingroot.common.errors import Illegal
from wingroot.common.words import counted
from wingroot.engine.presenter import Line
from wingroot.engine.umpire import Button, UmpireProcedures
from wingroot.gamekit.hexes.flight import HIGHEST, LOWEST
from wingroot.games.bomber.model.condition import SIDES, Condition, Result, Section
from wingroot.games.bomber.model.events import Sighted
from wingroot.games.bomber.model.settings import Place, Rules
from wingroot.games.bomber.model.state import Approach
from wingroot.games.bomber.rules import mission, rolls
from wingroot.games.bomber.rules.damage import hits as chart
from wingroot.games.bomber.ui import log
from wingroot.games.bomber.ui.commands import HOME_OF
from wingroot.games.bomber.umpire.card import (
    MEN,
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
from wingroot.games.bomber.umpire.overrides import SHEET_DIALS, condition_after_override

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


class Fighter(Struct, frozen=True, kw_only=True):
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
        call, chart.hits_on(call.rules, sheet.condition, [order.place] * order.hits, sheet.levels, call.dice)
    )


def by_result(call: Call, order: Known) -> None:
    sheet, (result, section) = picked(call), RESULTS[order.result]
    side = SIDES.index(order.side) if section == "wing" and order.side in SIDES else None
    condition, hit = chart.by_result(sheet.condition, result, section, side, sheet.levels, call.dice)
    after = chart.hits_on(call.rules, condition, ["nose"] * hit.more, sheet.levels, call.dice)
    suffer(call, chart.Damage(after.condition, (hit, *after.events)))


def _volley(call: Call, approach: Approach, hits: int) -> None:
    sheet = picked(call)
    suffer(call, chart.volley(call.rules, sheet.condition, approach, hits, sheet.levels, call.dice))


def volley(call: Call, order: Volley) -> None:
    say(call, [Line(f"{counted(order.hits, 'hit')} from {log.FROM[order.approach]} (B23).")])
    _volley(call, order.approach, order.hits)


def flak(call: Call, order: Flak) -> None:
    faces, scored = rolls.flak(call.rules, order.level, 1, call.dice)
    bursts = rolls.bursts(scored, call.dice)
    say(call, [log.flak_line(f"Flak at level {order.level}", faces, bursts)])
    _volley(call, "below", sum(bursts))


def fighter(call: Call, order: Fighter) -> None:
    rules, condition = call.rules, picked(call).condition
    if order.approach == "roll for it" or order.approach == "roll, in cloud":
        needs = rules.fighter.attacks_on if order.approach == "roll for it" else rules.fighter.in_cloud
        sighted = rolls.fighter(rules, needs, call.dice)
    else:
        sighted = Sighted((), 0, order.approach)
    say(call, [log.tell_of(sighted, MEN)])
    if approach := sighted.approach:
        crews = mission.crews_aboard(condition, fire_party(condition, order.party), approach)[0]
        told, hits = rolls.fighter_pass(rules, approach, crews, call.dice)
        say(call, [log.tell_of(event, MEN) for event in told])
        _volley(call, approach, hits)


def aim(call: Call, order: Aim) -> None:
    condition = picked(call).condition
    free = condition.free(fire_party(condition, order.party))
    if not free:
        raise Illegal("B25", "Nobody is free to aim the bombs")
    say(call, [log.tell_of(rolls.bombs(call.rules, free[-1], order.level, call.dice), MEN)])
    change(call, condition=replace(condition, laden=False))


def bombs_gone(call: Call, _: Nothing) -> None:
    change(call, condition=replace(picked(call).condition, laden=False))
    say(call, [Line("The bombs are gone (B7).")])


def flying(call: Call, order: Flying) -> None:
    say(call, [Line(f"She is {change(call, flight=order.flight, low=order.low).flying}.")])


def after_override(call: Call, before: Sheet) -> None:
    condition = condition_after_override(before.condition, picked(call).condition)
    suffer(call, chart.Damage(condition))


def _aloft(rules: Rules, sheet: Sheet) -> bool:
    return not sheet.condition.destroyed


def _laden(rules: Rules, sheet: Sheet) -> bool:
    return _aloft(rules, sheet) and sheet.condition.laden


UMPIRE_PROCEDURES: UmpireProcedures[Rules, Sheet] = UmpireProcedures(
    sheet_type=Sheet,
    types=lambda rules: {"Bomber": "bomber"},
    enlist=lambda rules, kind, name: Sheet(name, Condition(extinguishers=rules.aircraft.extinguishers)),
    card=card,
    buttons={
        "section": Button("Hit", ONE, Hits, by_section, _aloft),
        "result": Button("Result", ONE, Known, by_result, _aloft),
        "volley": Button("Volley", ONE, Volley, volley, _aloft),
        "flak": Button("Flak", ONE, Flak, flak, _aloft),
        "fighter": Button("Fighter", ONE, Fighter, fighter, _aloft),
        "flying": Button("Flying", ONE, Flying, flying, _aloft),
        "aim": Button("Aim bombs", ONE, Aim, aim, _laden),
        "bombs-gone": Button("Bombs gone", ONE, Nothing, bombs_gone, _laden),
    },
    chores=CHORES,
    new_turn=new_turn,
    overrides=SHEET_DIALS,
    after_override=after_override,
)
