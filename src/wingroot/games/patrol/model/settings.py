"""The shape of `rules.toml`, and the limits on each of its values."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from wingroot.games.patrol.model.state import Area
from wingroot.settings.types import By2D6, ByD6, Least, Score

Cost = Annotated[int, Meta(ge=0, le=12)]
Few = Annotated[int, Meta(ge=1, le=6)]
Days = Annotated[int, Meta(ge=0, le=60)]
Modifier = Annotated[int, Meta(ge=-12, le=12)]


class AircraftRules(Struct, frozen=True):
    gallons: Annotated[int, Meta(ge=1, le=1000)]
    sticks: Annotated[int, Meta(ge=0, le=6)]
    boxes: Few


class FlightRules(Struct, frozen=True):
    burn: Annotated[int, Meta(ge=1, le=100)]
    low_fuel: Annotated[int, Meta(ge=0, le=1000)]
    sweep_dice: Cost
    pilot_dice: Cost
    navigation_dice: Cost
    climbing: Cost
    diving: Cost


class WeatherRules(Struct, frozen=True):
    take_off: By2D6[Modifier]
    landing: By2D6[Modifier]
    delays: tuple[Annotated[int, Meta(ge=2, le=12)], ...]


class RescueRules(Struct, frozen=True):
    at_sea: Least
    inshore: Least
    brought_down: Least


class DamageRules(Struct, frozen=True):
    areas: By2D6[Area]


class BightRules(Struct, frozen=True):
    archie: ByD6[Cost]
    bombs: ByD6[Literal["miss", "light", "heavy", "destroyed"]]


class CardRules(Struct, frozen=True):
    ship: ByD6[Literal["aground", "torpedoed", "sinking"]]
    navigation: ByD6[Literal["lost", "far off", "off course"]]
    cloud: ByD6[Literal["murk", "low ceiling", "clears"]]
    pigeon: ByD6[Literal["propeller", "nothing", "fouls"]]
    zeppelins: ByD6[Literal["Germany", "Britain"]]
    weather: ByD6[Literal["worsening", "clearing"]]
    engine: ByD6[Literal["dies", "failing", "cutting out", "coughs", "nothing"]]
    oil: ByD6[Literal["dies", "fire", "stall", "bad leak", "leak"]]
    gulls: ByD6[Literal["birdstrike", "nothing"]]
    nose_wind_fuel: Annotated[float, Meta(ge=0.5, le=10)]


class RumplerRules(Struct, frozen=True):
    hits: Few
    attacks: Few


class Points(Struct, frozen=True):
    completed: Score
    scouted: Score
    sunk: Score
    damaged: Score
    light: Score
    heavy: Score
    destroyed: Score
    rumpler: Score
    report: Score
    aircraft: Score
    man: Score


class Mercy(Struct, frozen=True):
    spare_engine: bool
    repairs: bool
    dead_reckoning: bool


class CareerRules(Struct, frozen=True):
    rest: Days
    repair: Days
    wound: Days
    new_man: Days
    new_aircraft: Days


class Rules(Struct, frozen=True):
    sweep: bool
    pilot_dice_to_cross: bool
    rain_is_a_toll: bool
    rumpler_single_hit: bool
    aircraft: AircraftRules
    flight: FlightRules
    weather: WeatherRules
    rescue: RescueRules
    damage: DamageRules
    bight: BightRules
    cards: CardRules
    rumpler: RumplerRules
    points: Points
    mercy: Mercy
    career: CareerRules
