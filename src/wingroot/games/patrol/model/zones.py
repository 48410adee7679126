"""The North Sea's zones, and the ways between them (P6)."""

import csv
from functools import cache
from math import atan2, cos, degrees, radians
from pathlib import Path

from msgspec import Struct

HOME = "Home waters"
BIGHT = "German Bight"
FLAMBOROUGH = "Flamborough Head"
INSHORE = (HOME, FLAMBOROUGH)
REDCAR = (54.602, -1.069)


class Zone(Struct, frozen=True):
    lat: float
    lon: float
    printed: bool
    """Whether the sheet names it. The other zones, and all the borders, are ours."""
    borders: tuple[str, ...]


ZONES = {
    row["zone"]: Zone(
        float(row["lat"]), float(row["lon"]), row["label"] == "P", tuple(row["borders"].split(";"))
    )
    for row in csv.DictReader(Path(__file__).with_name("zones.csv").read_text(encoding="utf-8").splitlines())
}


@cache
def route(start: str, goal: str) -> tuple[str, ...]:
    """The zones entered on a shortest way."""
    ways: dict[str, tuple[str, ...]] = {start: ()}
    queue = [start]
    for zone in queue:
        for neighbour in ZONES[zone].borders:
            if neighbour not in ways:
                ways[neighbour] = (*ways[zone], neighbour)
                queue.append(neighbour)
    return ways[goal]


def neighbour_towards(zone: str, bearing: int) -> str:
    here = ZONES[zone]

    def off(name: str) -> float:
        there = ZONES[name]
        east = (there.lon - here.lon) * cos(radians((here.lat + there.lat) / 2))
        return round(abs((degrees(atan2(east, there.lat - here.lat)) - bearing + 180) % 360 - 180), 6)

    return min(here.borders, key=off)


def in_sentence(zone: str) -> str:
    """The zone's name as it follows "in" or "into"."""
    return {HOME: zone, FLAMBOROUGH: f"the waters off {zone}"}.get(zone, f"the {zone}")
