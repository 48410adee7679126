"""Figures and words for the board, so that it need work nothing out."""

from msgspec import Struct

from wingroot.common.words import counted, percent
from wingroot.gamekit.hexes.flight import LOWEST
from wingroot.gamekit.hexes.grid import Hex, distance
from wingroot.gamekit.hexes.wording import abilities, whereabouts
from wingroot.gamekit.ww1.lines import Lines, lost_odds
from wingroot.games.trench.analysis import odds
from wingroot.games.trench.analysis.threats import scout_reach
from wingroot.games.trench.model.settings import Rules
from wingroot.games.trench.model.state import AREAS, TARGET_NAMES, Aircraft, Area, Face, Gun, State, Status
from wingroot.games.trench.rules import front, scoring
from wingroot.games.trench.rules.condition import area_faces, crippled, cripples_at, fresh, handling, strength
from wingroot.games.trench.rules.game import Trench
from wingroot.games.trench.ui.no_attack import no_attack


class AreaCaption(Struct, frozen=True):
    area: Area
    rolls: tuple[int, ...]
    """The faces of the General die that pick it."""
    damage: int
    strength: int
    cripples_at: int
    crippled: bool
    effect: str
    """What being crippled does, whether or not it is."""


class AircraftCaption(Struct, frozen=True):
    name: str
    type: str
    status: Status
    areas: tuple[AreaCaption, ...]
    guns: tuple[Gun, ...]
    full_bursts: int
    bombs: int
    full_bombs: int
    handling: str
    where: str


class TargetCaption(Struct, frozen=True):
    name: str
    points: int
    stands: bool
    extra: int
    """What a machine-gun post adds to each hit on its attacker (T12)."""
    no_attack: str
    """Why the aircraft that is to move cannot attack it, if it cannot."""


class Captions(Struct, frozen=True):
    aircraft: tuple[AircraftCaption, ...]
    targets: tuple[TargetCaption, ...]
    faces: tuple[Face, ...]
    """What a d6 of 1 to 6 shows as a Ground Attack die."""
    points: int
    goal: int
    fuel: int
    """The moves that are still to be flown."""
    full_fuel: int
    covered: tuple[Hex, ...]
    """The hexes in which a post is a danger (T12)."""
    hunted: tuple[Hex, ...]
    """Those in which the scout can catch the aircraft that is up (T15)."""
    posts: str
    """What the posts do, while any stands."""
    scout: str
    """What is to be feared from the scout."""
    lines: str
    """What it means to come down on each side of them, where there are any."""


def effect(rules: Rules, area: Area) -> str:
    damage = rules.damage
    return {
        "wings": f"turn cost +{damage.turn_penalty}",
        "fuselage": "no slips",
        "tail": f"dives {counted(damage.steepest, 'level')} at most",
        "engine": f"top speed −{damage.speed_penalty}, but not under {damage.speed_floor}",
        "cockpit": "jams cannot be cleared",
    }[area]


def _aircraft(rules: Rules, aircraft: Aircraft) -> AircraftCaption:
    condition = aircraft.condition
    areas = tuple(
        AreaCaption(
            area,
            area_faces(rules, area),
            taken,
            strength(rules, condition.kind, area),
            cripples_at(rules, condition.kind, area),
            crippled(rules, condition, area),
            effect(rules, area),
        )
        for area, taken in zip(AREAS, condition.damage, strict=True)
    )
    return AircraftCaption(
        aircraft.name,
        rules.aircraft[condition.kind].name,
        aircraft.status,
        areas,
        condition.guns,
        rules.arms.bursts,
        condition.bombs,
        fresh(rules, condition.kind).bombs,
        abilities(handling(rules, condition), aircraft.position),
        whereabouts(aircraft.position) if aircraft.status == "flying" else aircraft.status,
    )


def captions(game: Trench, state: State) -> Captions:
    rules, fuel = game.rules, scoring.moves_left(game.rules, state)
    has_flown = state.aiming or state.outcome
    covered = tuple(
        at
        for at in state.map.hexes()
        if front.firing_posts(rules, state.targets, at, LOWEST)
        or front.extra_damage(rules, state.targets, at)
    )
    return Captions(
        tuple(_aircraft(rules, each) for each in state.aircraft),
        tuple(
            TargetCaption(
                TARGET_NAMES[each.kind],
                each.points,
                each.stands,
                front.extra_damage(rules, state.targets, each.hex),
                no_attack(game, state, each),
            )
            for each in state.targets
        ),
        rules.die.faces,
        scoring.target_points(state),
        scoring.goal(rules, state),
        fuel - 1 if has_flown else fuel,
        rules.mission.fuel,
        covered,
        _hunted(rules, state),
        _posts(rules) if covered else "",
        _scout(rules, state),
        _lines(state.lines) if state.lines else "",
    )


def _lines(lines: Lines) -> str:
    own, enemy = (percent(lost_odds(lines, side)) for side in (True, False))
    return f"If you go down, you are lost for good: {enemy} beyond the white line, {own} short of it."


def _hunted(rules: Rules, state: State) -> tuple[Hex, ...]:
    if not state.scout or state.outcome:
        return ()
    reach = scout_reach(rules, state)
    return tuple(at for at in state.map.hexes() if distance(at, state.scout) <= reach)


def _posts(rules: Rules) -> str:
    line = rules.front
    fire = (
        [f"End inside a red line at level {line.post_ceiling} or lower, and posts fire."]
        if line.post_dice
        else []
    )
    cover = (
        [f"Attack near a post, and it adds {line.post_damage} to each hit on you."]
        if line.post_damage
        else []
    )
    return " ".join(fire + cover)


def _scout(rules: Rules, state: State) -> str:
    if not rules.enemy.comes or state.outcome:
        return ""
    if state.scout:
        return "End inside the yellow line, and the scout can catch you."
    when = "A scout may come" if state.alerted else "Once you attack, a scout may come"
    return f"{when}: {percent(odds.scout_comes(rules))} a round."
