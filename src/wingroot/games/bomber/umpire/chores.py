"""What an umpire's "End turn" walks through, in the order of B19. What began this turn waits for the next."""

from collections.abc import Callable
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from wingroot.common.words import counted, listed
from wingroot.engine.presenter import Line
from wingroot.engine.umpire import Button
from wingroot.games.bomber.model.condition import POSTS, Condition
from wingroot.games.bomber.model.events import Lasting
from wingroot.games.bomber.model.settings import Rules
from wingroot.games.bomber.rules import crew
from wingroot.games.bomber.rules.damage import lasting
from wingroot.games.bomber.umpire.card import Call, Flight, Nothing, Sheet, change, picked, say, suffer

Party = Literal["one man", "every free man"]
ONE = ("Bomber",)


class Fire(Struct, frozen=True):
    party: Annotated[Party, Meta(description="Who fights it, with an extinguisher each")]


class Flown(Struct, frozen=True):
    flight: Annotated[Flight, Meta(description="Her move this turn")]


class Height(Struct, frozen=True):
    low: Annotated[bool, Meta(description="She ended her move low")]


def fire_party(rules: Rules, condition: Condition, party: Party) -> tuple[int, ...]:
    parties = crew.fire_parties(rules, condition) if lasting.cabin_burns(condition) else []
    return parties[0 if party == "one man" else -1].men if parties else ()


def _take(step: lasting.Step, call: Call, fighting: int = 0) -> None:
    sheet = picked(call)
    turn = lasting.Turn(sheet.levels, sheet.low, fighting)
    suffer(call, step(call.rules, sheet.condition, turn, call.dice))


def cabin_fire(call: Call, order: Fire) -> None:
    if men := fire_party(call.rules, picked(call).condition, order.party):
        who = listed([f"the {POSTS[post]}" for post in men]).capitalize()
        say(call, [Line(f"{who} {'fight' if len(men) > 1 else 'fights'} the fire (B6).")])
    _take(lasting.cabin_fire, call, len(men))


def tank_fires(call: Call, order: Flown) -> None:
    change(call, flight=order.flight)
    _take(lasting.tank_fires, call)


def oxygen(call: Call, order: Height) -> None:
    change(call, low=order.low)
    _take(lasting.oxygen, call)
    if not call.lines:
        say(call, [Line("The want of oxygen changes nothing this turn (B5).")])


def fuel(call: Call, _: Nothing) -> None:
    sheet = change(call, moves=picked(call).moves + 1)
    if left := sheet.fuel(call.rules):
        say(call, [Line(f"Fuel for {counted(left, 'more move')} (B26).")])
    else:
        say(call, [Line("The fuel is gone: she must bale out or crash-land (B26).", tone="grave")])


def new_turn(rules: Rules, sheet: Sheet) -> Sheet:
    return replace(sheet, condition=lasting.new_turn(sheet.condition), flight="level")


def _chore(
    label: str, params: Any, run: Any, due: Callable[[Rules, Condition], bool]
) -> Button[Rules, Sheet, Any]:
    return Button(
        label,
        ONE,
        params,
        run,
        lambda rules, sheet: not sheet.condition.destroyed and due(rules, sheet.condition),
    )


def _on_either_side(what: Lasting) -> Callable[[Rules, Condition], bool]:
    return lambda rules, condition: bool(lasting.sides_due(what, condition))


def _plain_chore(label: str, step: lasting.Step, what: Lasting) -> Button[Rules, Sheet, Any]:
    return _chore(label, Nothing, lambda call, _: _take(step, call), _on_either_side(what))


CHORES = {
    "cabin-fire": _chore(
        "Cabin fire", Fire, cabin_fire, lambda rules, condition: lasting.cabin_burns(condition)
    ),
    "engine-fires": _plain_chore("Engine fire", lasting.engine_fires, "engine fire"),
    "oil-leaks": _plain_chore("Oil leak", lasting.oil_leaks, "oil leak"),
    "wing-fires": _plain_chore("Wing fire", lasting.wing_fires, "wing fire"),
    "tank-fires": _chore("Tank fire", Flown, tank_fires, _on_either_side("tank fire")),
    "oxygen": _chore("Oxygen", Height, oxygen, lasting.wants_oxygen),
    "fuel": _chore("Use a move's fuel", Nothing, fuel, lambda rules, condition: True),
}
