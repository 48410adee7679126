"""What the logbook keeps of a finished flight."""

from collections.abc import Sequence

from msgspec import Struct

from wingroot.campaigns.career.story import story
from wingroot.games.patrol.model import events as ev
from wingroot.games.patrol.model.settings import Rules
from wingroot.games.patrol.model.state import Man, Post, State
from wingroot.games.patrol.model.zones import HOME, in_sentence

GONE = ("dead", "captured")


class Entry(Struct, frozen=True, kw_only=True):
    serial: str
    crew: tuple[Man, ...]
    """As the flight left them."""
    mission: int
    outcome: str
    score: int
    minutes: int
    zone: str
    delay: int
    """Days lost to the checks and the weather, before the flight."""
    bumps: int
    """Days of repair for a heavy take-off or landing."""
    hits: int
    sunk: tuple[int, ...]
    story: tuple[str, ...]
    lost_at: dict[Post, str] = {}
    """Where each man was killed or captured. The first release did not keep this."""


def _lost_at(events: Sequence[ev.Event]) -> dict[Post, str]:
    zone, places = HOME, {}
    for event in events:
        if isinstance(event, ev.Entered):
            zone = event.zone
        elif isinstance(event, ev.Casualty) and event.now in GONE and event.was != event.now:
            places[event.post] = "Redcar" if event.rule == "P4" else in_sentence(zone)
    return places


def entry(rules: Rules, state: State, events: Sequence[ev.Event]) -> Entry:
    assert state.outcome is not None
    bumps = sum(isinstance(event, ev.UsedRunway) and event.result == "repair" for event in events)
    return Entry(
        serial=state.serial,
        crew=state.crew,
        mission=state.mission,
        outcome=state.outcome.name,
        score=state.outcome.score,
        minutes=state.turn * rules.flight.turn_minutes,
        zone=state.zone,
        delay=state.days - bumps,
        bumps=bumps,
        hits=sum(state.hits),
        sunk=state.sunk,
        story=story(state, events),
        lost_at=_lost_at(events),
    )
