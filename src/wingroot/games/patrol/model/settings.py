"""The shape of `rules.toml`, and the limits on each of its values."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from wingroot.games.patrol.model.setup import Setup
from wingroot.games.patrol.model.state import HEIGHTS, HIGHEST, LOWEST, STEP, Area, Kind
from wingroot.settings.types import By2D6, ByD6, Least, OwnScenarios, Score, about

Cost = Annotated[int, Meta(ge=0, le=12)]
Few = Annotated[int, Meta(ge=1, le=6)]
Days = Annotated[int, Meta(ge=0, le=60)]
Modifier = Annotated[int, Meta(ge=-12, le=12)]
Factor = Annotated[float, Meta(ge=0.1, le=10)]
Wilds = Annotated[int, Meta(ge=1, le=7)]
Highest = Annotated[int, Meta(ge=0, le=6)]
Bonus = Annotated[tuple[Kind, ...], Meta(min_length=1, max_length=4)]
Success = Annotated[int, Meta(ge=3, le=6)]
"""A 6 must succeed and a 2 must fail, because the search for a way home rolls those."""
Height = Annotated[int, Meta(ge=STEP, le=HIGHEST)]
"""The lowest height is always below it, and the highest never."""
Drop = Annotated[int, Meta(ge=STEP, le=4 * STEP, multiple_of=STEP)]


class AircraftRules(Struct, frozen=True):
    gallons: Annotated[int, Meta(ge=1, le=1000), about("a full load of fuel", rule="P1")]
    sticks: Annotated[int, Meta(ge=0, le=6), about("sticks of bombs", rule="P1", label="house")]
    boxes: Annotated[Few, about("hits that destroy an area", rule="P15")]


class CommandRules(Struct, frozen=True):
    dice: Annotated[Few, about("command dice rolled each turn", rule="P7")]
    success: Annotated[
        Success, about("the least face that succeeds in your own rolls", rule="P7", label="reading")
    ]
    second_card_wilds: Annotated[Wilds, about("Wilds that draw a second card", rule="P8")]
    wipe_wilds: Annotated[Wilds, about("Wilds that wipe all dice and cards", rule="P8")]
    wipe_cards: Annotated[int, Meta(ge=1, le=4), about("cards drawn after a wipe", rule="P8")]


class FlightRules(Struct, frozen=True):
    burn: Annotated[int, Meta(ge=1, le=100), about("gallons a turn", rule="P9")]
    low_fuel: Annotated[int, Meta(ge=0, le=1000), about("an emergency at this many gallons", rule="P12")]
    roll_navigation: Annotated[
        bool, about("Navigation dice too may be rolled in an emergency", rule="P12", label="printed")
    ]
    sweep_dice: Annotated[Cost, about("Spot dice to sweep a zone", rule="P5")]
    pilot_dice: Annotated[Cost, about("Pilot dice to cross", rule="P11", label="reading")]
    navigation_dice: Annotated[Cost, about("Navigation dice to cross", rule="P11", label="printed")]
    climbing: Annotated[Cost, about("Navigation dice to cross after a climb", rule="P11", label="reading")]
    diving: Annotated[Cost, about("Navigation dice to cross after a dive", rule="P11", label="reading")]
    least_crossing: Annotated[
        Cost, about("Navigation dice that a crossing takes at the least", rule="P11", label="reading")
    ]
    height_dice: Annotated[Few, about("Pilot dice for a step up or down", rule="P10", label="printed")]
    swept_successes: Annotated[Cost, about("Spot successes on the quarry that a sweep finds", rule="P5")]
    starting_feet: Annotated[int, Meta(ge=LOWEST, le=HIGHEST), about("the height after take-off", rule="P6")]
    turn_minutes: Annotated[int, Meta(ge=1, le=60), about("minutes in a turn", rule="P7")]
    first_landing_turn: Annotated[Few, about("the first turn in which you may land", rule="P14")]

    def __post_init__(self) -> None:
        if self.starting_feet not in HEIGHTS:
            raise ValueError(f"starting_feet must be one of {', '.join(map(str, HEIGHTS))}")


class WeatherRules(Struct, frozen=True):
    take_off: Annotated[By2D6[Modifier], about("the modifier to take off", rule="P3")]
    landing: Annotated[By2D6[Modifier], about("the modifier to land", rule="P3")]
    delays: Annotated[
        tuple[Annotated[int, Meta(ge=2, le=12)], ...], about("totals that bring a delay", rule="P3")
    ]


class RunwayRules(Struct, frozen=True):
    checks_pass: Annotated[Least, about("the least that passes the flight checks on a d6", rule="P1")]
    safe: Annotated[
        Modifier, about("the least total for a safe take-off or landing", rule="P4", label="printed")
    ]
    wound_bonus: Annotated[
        Cost, about("added to wound rolls after the lighter wreck", rule="P4", label="printed")
    ]
    kills: Annotated[Highest, about("the highest wound roll that kills", rule="P4")]
    wounds: Annotated[Highest, about("the highest wound roll that wounds", rule="P4")]


class RescueRules(Struct, frozen=True):
    at_sea: Annotated[Least, about("the least that saves a man on a d6", rule="P18")]
    inshore: Annotated[Least, about("the least that saves a man near the coast", rule="P18")]
    brought_down: Annotated[Least, about("the least that saves a man if shot down", rule="P18")]


class AttackRules(Struct, frozen=True):
    low_below: Annotated[
        Height, about("feet below which a target is easier, and its Archie worse", rule="C6")
    ]
    bombs: Annotated[
        ByD6[Literal["critical miss", "miss", "damaged", "sunk"]], about("what each stick does", rule="P13")
    ]


class TargetRules(Struct, frozen=True):
    spot: Annotated[Few, about("Spot successes needed")]
    aim: Annotated[Few, about("Aim successes needed")]
    low_spot: Annotated[Few, about("Spot successes needed low down")]
    low_aim: Annotated[Few, about("Aim successes needed low down")]
    archie: Annotated[Cost, about("dice of Archie")]
    low_archie: Annotated[Cost, about("dice of Archie low down")]

    def __post_init__(self) -> None:
        if self.low_spot > self.spot or self.low_aim > self.aim:
            raise ValueError("a target cannot need more successes low down than higher up")


class DamageRules(Struct, frozen=True):
    areas: Annotated[By2D6[Area], about("where a hit lands", rule="P15", label="printed")]
    archie_hit: Annotated[
        Success, about("the least face of Archie's dice that hits", rule="P15", label="printed")
    ]
    engine_toll: Annotated[Cost, about("more Navigation dice to cross on one engine", rule="P17")]
    navigator_toll: Annotated[
        Cost, about("more Navigation dice to cross with the navigator dead", rule="P17")
    ]
    undercarriage_landing: Annotated[Modifier, about("to land, for each undercarriage hit", rule="P17")]
    engine_landing: Annotated[Modifier, about("to land on one engine", rule="P17")]
    wounded_pilot_landing: Annotated[Modifier, about("to land with a wounded pilot", rule="P17")]
    navigator_landing: Annotated[Modifier, about("to land if the navigator flies", rule="P17")]


class BightRules(Struct, frozen=True):
    archie: Annotated[ByD6[Cost], about("dice of Archie", rule="P19")]
    bombs: Annotated[
        ByD6[Literal["miss", "light", "heavy", "destroyed"]], about("what each stick does", rule="P19")
    ]
    spot: Annotated[Few, about("Spot successes that scout the shipping", rule="P19", label="house")]
    aim: Annotated[Few, about("Aim successes that allow a run", rule="P19", label="house")]


class CardRules(Struct, frozen=True):
    ship: Annotated[
        ByD6[Literal["aground", "torpedoed", "sinking"]], about("what the card's die means", rule="C1")
    ]
    navigation: Annotated[
        ByD6[Literal["lost", "far off", "off course"]], about("what the card's die means", rule="C2")
    ]
    cloud: Annotated[
        ByD6[Literal["murk", "low ceiling", "clears"]], about("what the card's die means", rule="C3")
    ]
    pigeon: Annotated[
        ByD6[Literal["propeller", "nothing", "fouls"]], about("what the card's die means", rule="C7")
    ]
    zeppelins: Annotated[ByD6[Literal["Germany", "Britain"]], about("what the card's die means", rule="C9")]
    weather: Annotated[ByD6[Literal["worsening", "clearing"]], about("what the card's die means", rule="C10")]
    engine: Annotated[
        ByD6[Literal["dies", "failing", "cutting out", "coughs", "nothing"]],
        about("what the card's die means", rule="C11"),
    ]
    oil: Annotated[
        ByD6[Literal["dies", "fire", "stall", "bad leak", "leak"]],
        about("what the card's die means", rule="C13"),
    ]
    gulls: Annotated[ByD6[Literal["birdstrike", "nothing"]], about("what the card's die means", rule="C17")]
    nose_wind_fuel: Annotated[
        float, Meta(ge=0.5, le=10), about("multiplies the fuel burned", rule="C5", label="house")
    ]
    ship_below: Annotated[Height, about("feet below which the ship is identified", rule="C1")]
    off_course_toll: Annotated[Cost, about("more Navigation dice to cross", rule="C2")]
    far_off_toll: Annotated[Cost, about("more Navigation dice to cross", rule="C2")]
    murk_below: Annotated[Height, about("feet below which Navigation dice work in murk", rule="C3")]
    ceiling: Annotated[Height, about("feet below which dice work under a low ceiling", rule="C3")]
    rain_successes: Annotated[
        Few, about("Navigation successes to leave the zone, or the toll if rain is one", rule="C4")
    ]
    nose_wind_toll: Annotated[Cost, about("more Navigation dice to cross", rule="C5")]
    nose_wind_spot: Annotated[
        Cost, about("fewer Spot successes needed, or more if the wind hinders", rule="C5")
    ]
    kye_bonus: Annotated[Bonus, about("dice gained next turn", rule="C8")]
    clearing_bonus: Annotated[Bonus, about("dice gained next turn", rule="C10")]
    worsening_toll: Annotated[Few, about("added to the toll each turn", rule="C10")]
    engine_dice: Annotated[Few, about("Pilot dice that nurse the engine", rule="C11")]
    engine_drop: Annotated[Drop, about("feet lost if it is not nursed", rule="C11")]
    target_lost_dice: Annotated[Cost, about("held Spot dice lost", rule="C12")]
    leak_fuel: Annotated[Factor, about("multiplies the fuel burned", rule="C13")]
    bad_leak_fuel: Annotated[Factor, about("multiplies the fuel burned", rule="C13")]
    stall_successes: Annotated[Few, about("Pilot successes that clear a stall", rule="C13")]
    fire_successes: Annotated[Few, about("Pilot successes that clear a fire", rule="C13")]
    oil_drop: Annotated[Drop, about("feet lost each turn to a stall or fire", rule="C13", label="house")]
    tail_wind_fuel: Annotated[Factor, about("multiplies the fuel burned", rule="C16")]
    tail_wind_toll: Annotated[Modifier, about("added to the Navigation dice to cross", rule="C16")]
    tail_wind_wilds: Annotated[Few, about("Wilds for spotting a target", rule="C16")]
    gulls_dice: Annotated[Few, about("Pilot dice that clear a birdstrike", rule="C17")]
    gulls_drop: Annotated[Drop, about("feet lost if it is not cleared", rule="C17")]
    fine_weather_bonus: Annotated[Bonus, about("dice gained next turn", rule="C19")]
    crosswinds_toll: Annotated[Cost, about("more Navigation dice to cross", rule="C20")]
    crosswinds_aim: Annotated[Few, about("more Aim successes needed", rule="C20")]
    landmark_bonus: Annotated[Bonus, about("dice gained next turn", rule="C21")]


class RumplerRules(Struct, frozen=True):
    hits: Annotated[Few, about("hits that shoot it down", rule="P21")]
    attacks: Annotated[Few, about("attacks before it breaks off", rule="P21")]
    dice: Annotated[
        ByD6[Few], about("the dice that it fires from each approach", rule="P20", label="printed")
    ]
    fire: Annotated[
        ByD6[Literal["miss", "crew", "aircraft"]],
        about("what each of its dice hits", rule="P20", label="printed"),
    ]
    lewis: Annotated[
        ByD6[Literal["critical miss", "miss", "hit"]],
        about("what each die of a Lewis gun does", rule="P21", label="printed"),
    ]


class Points(Struct, frozen=True):
    completed: Annotated[Score, about("a mission completed", rule="P23")]
    scouted: Annotated[Score, about("mission 6 completed", rule="P23")]
    sunk: Annotated[Score, about("a target sunk", rule="P23")]
    damaged: Annotated[Score, about("a target damaged", rule="P23")]
    light: Annotated[Score, about("light damage in the Bight", rule="P23")]
    heavy: Annotated[Score, about("heavy damage in the Bight", rule="P23")]
    destroyed: Annotated[Score, about("the Bight's shipping destroyed", rule="P23")]
    rumpler: Annotated[Score, about("the Rumpler shot down", rule="P23")]
    report: Annotated[Score, about("each report brought home", rule="P23")]
    aircraft: Annotated[Score, about("the aircraft lost", rule="P23")]
    man: Annotated[Score, about("each man dead or captured", rule="P23")]
    quarry_factor: Annotated[
        Few, about("multiplies the score for the quarry of missions 1, 2 and 5", rule="P23")
    ]


class Mercy(Struct, frozen=True):
    spare_engine: Annotated[bool, about("a fatal fault first costs an engine", rule="F1")]
    repairs: Annotated[bool, about("spare dice can mend faults", rule="F2")]
    dead_reckoning: Annotated[bool, about("spare dice buy Navigation dice", rule="F3")]
    repair_face: Annotated[Success, about("the least face that mends a fault", rule="F2")]
    reckoning_dice: Annotated[Few, about("spare dice for one Navigation die", rule="F3")]


class CareerRules(Struct, frozen=True):
    rest: Annotated[Days, about("days between flights", rule="K1")]
    repair: Annotated[Days, about("days for each hit", rule="K2")]
    wound: Annotated[Days, about("days for a wound to heal", rule="K3")]
    new_man: Annotated[Days, about("days until a new man comes", rule="K3")]
    new_aircraft: Annotated[Days, about("days until a new aircraft comes", rule="K4")]


class Rules(Struct, frozen=True):
    sweep: Annotated[bool, about("off, entering a listed zone is enough", rule="P5", label="house")]
    pilot_dice_to_cross: Annotated[
        bool, about("off, crossing costs no Pilot dice", rule="P11", label="reading")
    ]
    emergency_roll_crosses: Annotated[
        bool,
        about("on, one emergency success pays a crossing's Navigation dice", rule="P12", label="reading"),
    ]
    rain_is_a_toll: Annotated[
        bool, about("on, rain is a toll and needs no successes", rule="C4", label="reading")
    ]
    nose_wind_hinders: Annotated[
        bool, about("on, a nose wind makes spotting harder, not easier", rule="C5", label="reading")
    ]
    rumpler_single_hit: Annotated[
        bool, about("on, a hit on the aircraft is one hit, not d6 of them", rule="P20", label="reading")
    ]
    aircraft: Annotated[AircraftRules, about(label="printed")]
    command: Annotated[CommandRules, about(label="printed")]
    flight: Annotated[FlightRules, about(label="house")]
    weather: Annotated[WeatherRules, about(label="printed")]
    runway: Annotated[RunwayRules, about(label="house")]
    rescue: Annotated[RescueRules, about(label="house")]
    attack: Annotated[AttackRules, about(label="printed")]
    destroyer: Annotated[TargetRules, about("the minelayer too", label="printed")]
    u_boat: Annotated[TargetRules, about(title="U-boat", label="printed")]
    damage: Annotated[DamageRules, about(label="house")]
    bight: Annotated[BightRules, about(label="printed")]
    cards: Annotated[CardRules, about(label="printed")]
    rumpler: Annotated[RumplerRules, about(label="house")]
    points: Annotated[Points, about(label="house")]
    mercy: Annotated[Mercy, about(label="house")]
    career: Annotated[CareerRules, about(label="house")]
    scenarios: OwnScenarios[Setup] = {}

    def __hash__(self) -> int:
        """Odds are cached by the rules, and a table of scenarios has no hash."""
        return hash(self.aircraft)
