"""One bomber on an umpire's table, and its card."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from wingroot.engine.presenter import Line
from wingroot.engine.umpire import Card, Ruling, Track
from wingroot.games.bomber.model.condition import POSTS, Condition
from wingroot.games.bomber.model.events import Ended
from wingroot.games.bomber.model.settings import Rules
from wingroot.games.bomber.rules import mission
from wingroot.games.bomber.rules.damage import parts
from wingroot.games.bomber.rules.damage.hits import Damage
from wingroot.games.bomber.ui import board, log
from wingroot.games.bomber.ui.board_types import Crewman, Part, Smoke
from wingroot.games.bomber.ui.commands import FLIGHTS
from wingroot.games.bomber.ui.hit_words import chain_line
from wingroot.games.bomber.ui.log import MEN
from wingroot.games.bomber.ui.smoke import smoke

Flight = Literal["level", "dive", "climb"]
FLYING = {"level": "flying level", "dive": "diving", "climb": "climbing"}
COTTON = {"fire": "fire", "leak": "leak", "oil": "oil leak", "stopped": "stopped"}


class Sheet(Struct, frozen=True):
    name: str
    condition: Condition
    flight: Flight = "level"
    low: bool = False
    moves: Annotated[int, Meta(ge=0)] = 0
    """Flown so far, for the fuel."""
    corkscrews: Annotated[int, Meta(ge=0)] = 0

    def fuel(self, rules: Rules) -> int:
        return mission.fuel_after(rules, self.condition, self.moves, self.corkscrews)

    @property
    def levels(self) -> int:
        return FLIGHTS[self.flight]

    @property
    def flying(self) -> str:
        return FLYING[self.flight] + (", low" if self.low else "")


class Picture(Struct, frozen=True):
    """What the cutaway is drawn from."""

    condition: Condition
    parts: tuple[Part, ...]
    smoke: tuple[Smoke, ...]
    crew: tuple[Crewman, ...]


class Nothing(Struct, frozen=True):
    pass


Call = Ruling[Rules, Sheet]


def picked(call: Call) -> Sheet:
    return call.sheets[call.picked[0]]


def change(call: Call, **changes: object) -> Sheet:
    call.sheets[call.picked[0]] = replace(picked(call), **changes)
    return picked(call)


def say(call: Call, lines: Iterable[Line]) -> None:
    """The first line of a ruling names its bomber."""
    for line in lines:
        call.lines.append(line if call.lines else replace(line, text=f"{picked(call).name}: {line.text}"))


def suffer(call: Call, damage: Damage) -> None:
    change(call, condition=damage.condition)
    say(call, [chain_line(call.rules, event) for event in damage.events])
    if wreck := damage.condition.destroyed:
        say(call, [log.event_line(call.rules, Ended("destroyed", wreck, "B26"), MEN)])


def card(rules: Rules, sheet: Sheet) -> Card:
    condition = sheet.condition
    boxes = board.damage_boxes(rules, condition)
    crew = tuple(
        Crewman(name, post, man.hits, board.health(rules, man), "", rules.crew.hits)
        for name, post, man in zip(MEN, POSTS, condition.crew, strict=True)
    )
    if condition.destroyed:
        wreck = Picture(condition, boxes, (), crew)
        return Card(
            name=sheet.name, facts=(log.ENDINGS[condition.destroyed],), stamp="Destroyed", picture=wreck
        )
    picture = Picture(condition, boxes, tuple(smoke(rules, condition)), crew)
    fuel = sheet.fuel(rules)
    return Card(
        name=sheet.name,
        facts=(
            "; ".join(f"{each.name} {each.value}" for each in board.figures(rules, condition)).capitalize(),
            f"{sheet.flying.capitalize()}; bombs {'aboard' if condition.laden else 'gone'}",
        ),
        tracks=(
            *(Track(man.post.capitalize(), max(0, man.boxes - man.hits), man.boxes) for man in crew),
            Track("Fuel", fuel, rules.aircraft.fuel),
        ),
        alarms=_alarms(rules, picture, fuel),
        cotton=tuple(f"{each.place.replace('-', ' ')} ({COTTON[each.kind]})" for each in picture.smoke),
        picture=picture,
    )


def _alarms(rules: Rules, picture: Picture, fuel: int) -> tuple[str, ...]:
    alarms = [f"{each.text} ({each.rule})" for each in picture.smoke]
    faults = dict.fromkeys(fault for figure in board.faults(rules, picture.condition) for fault in figure)
    # The smoke already tells of stopped engines.
    alarms += [text[0].upper() + text[1:] for part, text in faults if part != "engine"]
    alarms += [f"{man.name}: {man.state}" for man in picture.crew if man.state not in ("fit", "wounded")]
    if parts.oxygen_out(rules, picture.condition):
        alarms.append("The oxygen is out (B5)")
    if not fuel:
        alarms.append("No fuel: bale out or crash-land (B26)")
    return tuple(alarms)
