"""The aerodrome between flights: the date, the aircraft and the men, and what each flight does to them."""

from collections.abc import Iterator
from datetime import date, timedelta
from itertools import count

from msgspec import Struct

from wingroot.campaigns.career.entry import GONE, Entry
from wingroot.common.words import counted, listed
from wingroot.games.patrol.model.settings import CareerRules
from wingroot.games.patrol.model.setup import SCENARIOS
from wingroot.games.patrol.model.state import POSTS, Health, Post

FIRST_SERIAL = 566
RECRUITS = (
    "Pemberton", "Gale", "Tranter", "MacRae", "Ollerton", "Quill", "Bellamy", "Rudge", "Trevithick", "Noakes",
    "Fairbairn", "Dunnett", "Lacey", "Probert", "Hobday", "Kinsella", "Marchant", "Stobart", "Yeo",
    "Ibbotson", "Wray", "Garside", "Penhale", "Tulloch", "Voysey", "Eames", "Drury", "Scaife", "Cathcart",
)  # fmt: skip


class Airman(Struct, frozen=True):
    post: Post
    name: str
    flights: int = 0
    health: Health = "fit"


class Station(Struct, frozen=True):
    day: date
    """When the next flight can be briefed."""
    serial: str
    air_minutes: int
    crew: tuple[Airman, ...]
    written_off: int = 0
    recruited: int = 0
    news: tuple[str, ...] = ()
    """What has been done since the last flight."""

    @property
    def over(self) -> bool:
        return self.crew[0].health in GONE


_SHEET = SCENARIOS["rolled"]
FIRST_DAY = Station(
    date(1918, 1, 1), _SHEET.serial, _SHEET.air_minutes, tuple(map(Airman, POSTS, _SHEET.crew))
)


def day_flown(before: Station, flight: Entry) -> date:
    return before.day + timedelta(flight.delay)


def as_landed(before: Station, flight: Entry) -> tuple[Airman, ...]:
    flown = 0 if flight.outcome == "scrubbed" else 1
    return tuple(
        Airman(was.post, now.name, was.flights + flown, now.health)
        for was, now in zip(before.crew, flight.crew, strict=True)
    )


def _recruits(first: int, taken: set[str]) -> Iterator[tuple[int, str]]:
    """In a fixed order, so that every reading of the logbook posts the same men."""
    for number in count(first):
        lap, at = divmod(number, len(RECRUITS))
        name = f"{chr(ord('A') + (lap - 1) % 26)}. {RECRUITS[at]}" if lap else RECRUITS[at]
        if name not in taken:
            yield number + 1, name


def after(rules: CareerRules, before: Station, flight: Entry) -> Station:
    day, landed = day_flown(before, flight), as_landed(before, flight)
    serial, minutes, written_off = before.serial, before.air_minutes + flight.minutes, before.written_off
    if landed[0].health in GONE:
        return Station(day, serial, minutes, landed, written_off, before.recruited)
    waits: list[tuple[int, str]] = []
    if flight.outcome == "lost":
        written_off += 1
        serial, minutes = f"HP {FIRST_SERIAL + written_off}", 0
        waits.append((rules.new_aircraft, f"{serial} delivered in place of {before.serial}"))
    elif repairs := flight.bumps + flight.hits * rules.repair:
        waits.append((repairs, f"{serial} repaired"))
    if wounded := [man.name for man in landed if man.health == "wounded"]:
        waits.append((rules.wound, f"{listed(wounded)} back from hospital"))
    crew, recruited = [], before.recruited
    recruits = _recruits(recruited, {man.name for man in landed})
    for man in landed:
        if man.health in GONE:
            recruited, name = next(recruits)
            crew.append(Airman(man.post, name))
            waits.append((rules.new_man, f"{name} posted in place of {man.name}"))
        else:
            crew.append(Airman(man.post, man.name, man.flights))
    day += timedelta(rules.rest + max((days for days, _ in waits), default=0))
    news = tuple(f"{what}, after {counted(days, 'day')}." for days, what in waits)
    return Station(day, serial, minutes, tuple(crew), written_off, recruited, news)
