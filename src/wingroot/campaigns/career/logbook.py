"""The patrol as a `Career`: its logbook, folded from the flights' entries."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from itertools import accumulate
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from wingroot.campaigns.career.entry import GONE, Entry, entry
from wingroot.campaigns.career.station import FIRST_DAY, Airman, Station, after, as_landed, day_flown
from wingroot.campaigns.career.story import FATES
from wingroot.common.errors import BadInput
from wingroot.common.words import counted, listed
from wingroot.engine.career import Career, Standing
from wingroot.games.patrol.model import deck
from wingroot.games.patrol.model.events import Event
from wingroot.games.patrol.model.missions import MISSIONS
from wingroot.games.patrol.model.settings import Rules
from wingroot.games.patrol.model.setup import Name, Setup
from wingroot.games.patrol.model.state import Post, State


class Renaming(Struct, frozen=True, forbid_unknown_fields=True):
    """`was` keeps a new name from passing to another man, if an undo changes who came home."""

    was: Name
    now: Name


class Plan(Struct, frozen=True, forbid_unknown_fields=True):
    mission: Annotated[int, Meta(ge=1, le=6)] | None = None
    names: dict[Post, Renaming] = {}


class FlightRow(Struct, frozen=True):
    day: date
    duty: str
    entry: Entry


class Honoured(Struct, frozen=True):
    man: Airman
    day: date
    fate: str


class Logbook(Struct, frozen=True):
    station: Station
    posted: list[str]
    """The crew's names before the plan's renamings."""
    flights: list[FlightRow]
    totals: dict[str, int]
    honours: list[Honoured]
    missions: dict[int, str]


def _stations(rules: Rules, entries: Sequence[Entry]) -> list[Station]:
    """Before each flight, and after the last."""
    return list(accumulate(entries, partial(after, rules.career), initial=FIRST_DAY))


def _renamed(station: Station, plan: Plan) -> Station:
    def named(man: Airman) -> Airman:
        change = plan.names.get(man.post)
        return replace(man, name=change.now) if change and change.was == man.name else man

    return station if station.over else replace(station, crew=tuple(map(named, station.crew)))


def _totals(entries: Sequence[Entry]) -> dict[str, int]:
    sunk = [card for each in entries for card in each.sunk]
    return {
        "flights": sum(each.outcome != "scrubbed" for each in entries),
        "completed": sum(each.outcome == "completed" for each in entries),
        "minutes": sum(each.minutes for each in entries),
        "sunk": len(sunk) - sunk.count(deck.RUMPLER),
        "shot_down": sunk.count(deck.RUMPLER),
        "lost": sum(each.outcome == "lost" for each in entries),
        "score": sum(each.score for each in entries),
    }


def _fate(man: Airman, flight: Entry) -> str:
    where = flight.lost_at.get(man.post)
    return f"{FATES[man.health]}, {where}" if where else FATES[man.health]


def _dated(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


class PatrolCareer:
    entry_type = Entry
    plan_type = Plan

    def entry(self, rules: Rules, setup: Setup, state: State, events: Sequence[Event]) -> Entry:
        return entry(rules, state, events)

    def standing(self, rules: Rules, entries: Sequence[Entry], plan: Plan) -> Standing:
        now = _renamed(_stations(rules, entries)[-1], plan)
        pilot = now.crew[0]
        when = f"{FATES[pilot.health]} {_dated(now.day)}" if now.over else _dated(now.day)
        return Standing(f"{pilot.name}'s logbook", f"{counted(pilot.flights, 'flight')}, {when}", now.over)

    def logbook(self, rules: Rules, entries: Sequence[Entry], plan: Plan) -> Logbook:
        *earlier, now = _stations(rules, entries)
        flown = list(zip(earlier, entries, strict=True))
        return Logbook(
            _renamed(now, plan),
            [man.name for man in now.crew],
            [FlightRow(day_flown(before, each), MISSIONS[each.mission].name, each) for before, each in flown],
            _totals(entries),
            [
                Honoured(man, day_flown(before, each), _fate(man, each))
                for before, each in flown
                for man in as_landed(before, each)
                if man.health in GONE
            ],
            {number: f"{each.name}: {listed(each.zones, 'then')}" for number, each in MISSIONS.items()},
        )

    def next_setup(self, rules: Rules, entries: Sequence[Entry], plan: Plan) -> Setup:
        now = _renamed(_stations(rules, entries)[-1], plan)
        if now.over:
            raise BadInput(f"This career is over: {now.crew[0].name} was {FATES[now.crew[0].health]} (K6).")
        crew = tuple(man.name for man in now.crew)
        if not all(name.strip() for name in crew):
            raise BadInput("Every man needs a name.")
        return Setup(f"Flight {len(entries) + 1}", "", plan.mission, now.serial, now.air_minutes, crew)

    def plan_of(self, rules: Rules, entries: Sequence[Entry], setup: Setup) -> Plan:
        crew = zip(_stations(rules, entries)[-1].crew, setup.crew, strict=True)
        return Plan(setup.mission, {man.post: Renaming(man.name, name) for man, name in crew})


CAREER: Career = PatrolCareer()
