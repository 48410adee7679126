"""What an umpire's "End turn" walks through, in the order of B19. What began this turn waits for the next."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from wingroot.common.words import counted, listed
from wingroot.engine.presenter import Line
from wingroot.engine.umpire import Button
from wingroot.games.bomber.model.condition import POSTS, Condition
from wingroot.games.bomber.model.settings import Rules
from wingroot.games.bomber.rules import mission
from wingroot.games.bomber.rules.damage import persisting
from wingroot.games.bomber.umpire.card import Call, Flight, Nothing, Sheet, change, picked, say, suffer

Party = Literal["one man", "every free man"]
ONE = ("Bomber",)


class Fire(Struct, frozen=True):
    party: Annotated[Party, Meta(description="Who fights it, with an extinguisher each")]


class Flown(Struct, frozen=True):
    flight: Annotated[Flight, Meta(description="Her move this turn")]


class Height(Struct, frozen=True):
    low: Annotated[bool, Meta(description="She ended her move low")]


def fire_party(condition: Condition, party: Party) -> tuple[int, ...]:
    parties = mission.parties_aboard(condition) if persisting.cabin_burns(condition) else []
    return parties[0 if party == "one man" else -1].men if parties else ()


def _take(step: persisting.Step, call: Call, fighting: int = 0) -> None:
    sheet = picked(call)
    turn = persisting.Turn(sheet.levels, sheet.low, fighting)
    suffer(call, step(call.rules, sheet.condition, turn, call.dice))


def cabin_fire(call: Call, order: Fire) -> None:
    if men := fire_party(picked(call).condition, order.party):
        who = listed([f"the {POSTS[post]}" for post in men]).capitalize()
        say(call, [Line(f"{who} {'fight' if men[1:] else 'fights'} the fire (B6).")])
    _take(persisting.cabin_fire, call, len(men))


def tank_fires(call: Call, order: Flown) -> None:
    change(call, flight=order.flight)
    _take(persisting.tank_fires, call)


def oxygen(call: Call, order: Height) -> None:
    change(call, low=order.low)
    _take(persisting.oxygen, call)
    if not call.lines:
        say(call, [Line("The want of oxygen changes nothing this turn (B5).")])


def fuel(call: Call, _: Nothing) -> None:
    sheet = change(call, moves=picked(call).moves + 1)
    if left := mission.fuel_after(call.rules, sheet.condition, sheet.moves):
        say(call, [Line(f"Fuel for {counted(left, 'more move')} (B26).")])
    else:
        say(call, [Line("The fuel is gone: she must bale out or crash-land (B26).", tone="grave")])


def new_turn(rules: Rules, sheet: Sheet) -> Sheet:
    return replace(sheet, condition=persisting.new_turn(sheet.condition), flight="level")


def _chore(
    label: str, params: Any, run: Any, due: Callable[[Condition], object]
) -> Button[Rules, Sheet, Any]:
    return Button(
        label,
        ONE,
        params,
        run,
        lambda rules, sheet: not sheet.condition.destroyed and bool(due(sheet.condition)),
    )


def _on_a_side(label: str, step: persisting.Step, part: str) -> Button[Rules, Sheet, Any]:
    return _chore(label, Nothing, lambda call, _: _take(step, call), partial(persisting.sides_due, part))


CHORES = {
    "cabin-fire": _chore("Cabin fire", Fire, cabin_fire, persisting.cabin_burns),
    "engine-fires": _on_a_side("Engine fire", persisting.engine_fires, "engine"),
    "oil-leaks": _on_a_side("Oil leak", persisting.oil_leaks, "oil"),
    "wing-fires": _on_a_side("Wing fire", persisting.wing_fires, "wing"),
    "tank-fires": _chore("Tank fire", Flown, tank_fires, partial(persisting.sides_due, "tank")),
    "oxygen": _chore("Oxygen", Height, oxygen, persisting.wants_oxygen),
    "fuel": _chore("Use a move's fuel", Nothing, fuel, lambda condition: True),
}
