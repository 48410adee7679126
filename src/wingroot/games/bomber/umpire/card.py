"""One bomber on an umpire's table, and its card."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from wingroot.engine.presenter import Line
from wingroot.engine.umpire import Card, Ruling, Track
from wingroot.games.bomber.model.condition import MAN_HITS, POSTS, Condition
from wingroot.games.bomber.model.events import Ended
from wingroot.games.bomber.model.settings import Rules
from wingroot.games.bomber.rules import mission
from wingroot.games.bomber.rules.damage.hits import Damage
from wingroot.games.bomber.ui import board, log
from wingroot.games.bomber.ui.board_types import Crewman, Part, Smoke
from wingroot.games.bomber.ui.commands import FLIGHTS
from wingroot.games.bomber.ui.hit_words import chain_line
from wingroot.games.bomber.ui.smoke import smoke

Flight = Literal["level", "dive", "climb"]
FLYING = {"level": "flying level", "dive": "diving", "climb": "climbing"}
COTTON = {"fire": "fire", "leak": "leak", "oil": "oil leak", "stopped": "stopped"}
MEN = tuple(f"The {post}" for post in POSTS)


class Sheet(Struct, frozen=True):
    name: str
    condition: Condition
    flight: Flight = "level"
    low: bool = False
    moves: Annotated[int, Meta(ge=0)] = 0
    """Flown so far, for the fuel."""

    @property
    def levels(self) -> int:
        return FLIGHTS[self.flight]

    @property
    def flying(self) -> str:
        return FLYING[self.flight] + ", low" * self.low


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
    say(call, map(chain_line, damage.events))
    if wreck := damage.condition.destroyed:
        say(call, [log.tell_of(Ended("destroyed", wreck, "B26"), MEN)])


def card(rules: Rules, sheet: Sheet) -> Card:
    condition = sheet.condition
    crew = tuple(
        Crewman(name, post, man.hits, board.health(man), "")
        for name, post, man in zip(MEN, POSTS, condition.crew, strict=True)
    )
    if condition.destroyed:
        wreck = Picture(condition, tuple(board.parts(condition)), (), crew)
        return Card(
            name=sheet.name, facts=(log.ENDINGS[condition.destroyed],), stamp="Destroyed", picture=wreck
        )
    picture = Picture(condition, tuple(board.parts(condition)), tuple(smoke(condition)), crew)
    figures, fuel = board.figures(rules, condition), mission.fuel_after(rules, condition, sheet.moves)
    # The smoke already tells of stopped engines.
    causes = [cause for each in figures for cause in each.causes if "engine" not in cause]
    return Card(
        name=sheet.name,
        facts=(
            "; ".join(f"{each.name} {each.value}" for each in figures).capitalize(),
            f"{sheet.flying.capitalize()}; bombs {'aboard' if condition.laden else 'gone'}",
        ),
        tracks=(
            *(Track(man.post.capitalize(), max(0, MAN_HITS - man.hits), MAN_HITS) for man in crew),
            Track("Fuel", fuel, rules.aircraft.fuel),
        ),
        alarms=(
            *(f"{each.text} ({each.rule})" for each in picture.smoke),
            *dict.fromkeys(cause[0].upper() + cause[1:] for cause in causes),
            *(f"{man.name}: {man.state}" for man in crew if man.state not in ("fit", "wounded")),
            *["The oxygen is out (B5)"] * condition.oxygen_out,
            *["No fuel: bale out or crash-land (B26)"] * (not fuel),
        ),
        cotton=tuple(f"{each.place.replace('-', ' ')} ({COTTON[each.kind]})" for each in picture.smoke),
        picture=picture,
    )
