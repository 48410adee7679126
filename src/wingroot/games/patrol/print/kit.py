"""What the patrol's printed kit shows."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from wingroot.engine.definition import Kit
from wingroot.games.patrol.model import deck, state
from wingroot.games.patrol.model.missions import MISSIONS, Mission
from wingroot.games.patrol.model.settings import Rules
from wingroot.games.patrol.model.zones import REDCAR, ZONES, Zone
from wingroot.games.patrol.rules.damage import MANNED, VITAL
from wingroot.games.patrol.rules.scoring import score_factor
from wingroot.games.patrol.ui.words import area_name

# A card whose rule only points to another carries that one too.
POINTS_TO = {deck.MINELAYER: f"C{deck.DESTROYER}", deck.RUMPLER: "P20"}


# How long each card lasts. The rest are resolved now.
LASTS = {
    **dict.fromkeys((deck.SHIP, deck.NAVIGATION_ERROR, deck.CLOUD, deck.RAIN, deck.RUMPLER), "zone"),
    **dict.fromkeys((deck.NOSE_WIND, deck.TAIL_WIND, deck.CROSSWINDS), "zone"),
    **dict.fromkeys(deck.TARGETS, "zone, target"),
    **dict.fromkeys((deck.ENGINE, deck.GULLS), "now, or fault"),
    deck.WEATHER: "now, or zone",
    deck.OIL: "fault",
}


class MissionRow(Struct, frozen=True):
    roll: int
    name: str
    zones: tuple[str, ...]
    quarry: str | None
    factor: int
    """What the quarry's score is multiplied by."""


class AreaRow(Struct, frozen=True):
    name: str
    rolls: list[int]
    vital: bool
    manned: bool


class PrintedCard(Struct, frozen=True):
    number: int
    name: str
    kind: str
    see: str | None


class Contents(Struct, frozen=True):
    rules: Rules
    aerodrome: tuple[float, float]
    zones: dict[str, Zone]
    missions: list[MissionRow]
    areas: list[AreaRow]
    posts: list[str]
    kinds: list[str]
    heights: list[str]
    cards: list[PrintedCard]


def _mission(rules: Rules, roll: int, mission: Mission) -> MissionRow:
    if mission.quarry is None:
        return MissionRow(roll, mission.name, mission.zones, None, 1)
    factor = score_factor(rules, mission, mission.quarry)
    return MissionRow(roll, mission.name, mission.zones, deck.VESSELS[mission.quarry], factor)


def _area(rules: Rules, area: state.Area) -> AreaRow:
    rolls = [total for total, hit in enumerate(rules.damage.areas, 2) if hit == area]
    return AreaRow(area_name(area).capitalize(), rolls, area in VITAL, area in MANNED)


def contents(rules: Rules, own: Sequence[object]) -> Contents:
    return Contents(
        rules=rules,
        aerodrome=REDCAR,
        zones=ZONES,
        missions=[_mission(rules, roll, mission) for roll, mission in MISSIONS.items()],
        areas=[_area(rules, area) for area in state.AREAS],
        posts=[post.capitalize() for post in state.POSTS],
        kinds=[kind.capitalize() for kind in state.KINDS],
        heights=[f"{feet:,} ft" for feet in state.HEIGHTS],
        cards=[
            PrintedCard(number, deck.NAMES[number], LASTS.get(number, "now"), POINTS_TO.get(number))
            for number in deck.DECK
        ],
    )


KIT = Kit(Path(__file__).with_name("kit.typ"), contents)
