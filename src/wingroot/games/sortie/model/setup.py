"""Who raids and who defends. A set-up holds its aircraft's figures, so a record needs no list to open."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from wingroot.common import names
from wingroot.common.errors import BadInput, FieldPath
from wingroot.games.sortie.model.aircraft import Kind, Name, shipped_kinds
from wingroot.games.sortie.model.settings import MOST_A_SIDE, Apart, Rules, Turns


class Side(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    name: Name
    aircraft: Annotated[tuple[Kind, ...], Meta(min_length=1, max_length=MOST_A_SIDE)]
    fuel: Turns | None = None


class Setup(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    sides: Annotated[tuple[Side, ...], Meta(min_length=2, max_length=2)]
    line: Annotated[str, Meta(max_length=200)] = ""
    apart: Apart | None = None
    """Inches between the fields' centres, where S16's usual distance is not wanted."""

    def names(self) -> list[dict[FieldPath, str]]:
        return [{("sides", at, "name"): side.name for at, side in enumerate(self.sides)}]


def by_name(kinds: Sequence[Kind]) -> dict[str, Kind]:
    """Different types that share a name are told apart as `Spitfire` and `Spitfire #2`."""
    seen: Counter[str] = Counter()
    named = {}
    for kind in dict.fromkeys(kinds):
        seen[plain := names.plain(kind.name)] += 1
        name = kind.name if seen[plain] == 1 else f"{kind.name[:72]} #{seen[plain]}"
        named[name] = replace(kind, name=name)
    return named


def compose(
    rules: Rules, scenario: str, aircraft: Sequence[str], more: Mapping[str, Kind] | None = None
) -> Setup:
    """`aircraft` has an entry for each side: one type for all, or a flight such as "p-51+f-86"."""
    chosen, kinds = rules.scenarios[scenario], {**shipped_kinds(), **(more or {})}
    flights: Sequence[Sequence[str | Kind]] = [list(side.aircraft) for side in chosen.sides]
    if aircraft:
        if len(aircraft) != len(flights):
            raise BadInput("Name the aircraft of two sides, as in p-51,bf109 or p-51+f-86,me262.")
        typed = [[entry] if names.exact(entry, list(kinds)) else entry.split("+") for entry in aircraft]
        flights = [
            each * len(usual) if len(each) == 1 else each for each, usual in zip(typed, flights, strict=True)
        ]
    if max(map(len, flights)) > MOST_A_SIDE:
        raise BadInput(f"A side has at most {MOST_A_SIDE} aircraft (S16).")

    def kind_of(given: str | Kind) -> Kind:
        return given if isinstance(given, Kind) else kinds[names.match(given, list(kinds), "aircraft")]

    sides = tuple(
        Side(side.name, tuple(map(kind_of, flight)), side.fuel)
        for side, flight in zip(chosen.sides, flights, strict=True)
    )
    if aircraft:
        return Setup(" against ".join(side.aircraft[0].name for side in sides)[:80], sides)
    return Setup(chosen.name, sides, chosen.line, chosen.apart)
