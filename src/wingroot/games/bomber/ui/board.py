"""What the board shows of a raid, worked out so that the page need know no rule."""

from typing import Literal, NamedTuple

from wingroot.common.words import counted
from wingroot.gamekit.hexes.flight import HIGHEST
from wingroot.gamekit.hexes.homing import NO_WAY
from wingroot.gamekit.hexes.wording import abilities
from wingroot.games.bomber.model.condition import GUNS, POSTS, SIDES, Condition, Man
from wingroot.games.bomber.model.settings import Rules
from wingroot.games.bomber.model.state import State
from wingroot.games.bomber.rules import crew, mission
from wingroot.games.bomber.rules.damage import parts
from wingroot.games.bomber.rules.game import Bomber
from wingroot.games.bomber.rules.handling import NEVER, handling
from wingroot.games.bomber.ui.board_types import Captions, Crewman, Figure, Part
from wingroot.games.bomber.ui.hit_words import HARMLESS
from wingroot.games.bomber.ui.log import target_words
from wingroot.games.bomber.ui.smoke import smoke

FIGURES = ("Speed", "Turn cost", "Slip cost", "Climb cost", "Dive")


def _values(rules: Rules, condition: Condition) -> tuple[str, ...]:
    """In the order of `FIGURES`."""
    flying = handling(rules, condition)
    return (
        f"{flying.slowest} to {flying.fastest}" if flying.slowest < flying.fastest else str(flying.fastest),
        "never" if flying.turn == NEVER else str(flying.turn),
        "never" if flying.slip is None else str(flying.slip),
        "never" if flying.must_dive or flying.climb >= flying.fastest else str(flying.climb),
        f"must lose {flying.must_dive}" if flying.must_dive else f"+{flying.dive_bonus} a level",
    )


class Fault(NamedTuple):
    """Damage that changes how she flies."""

    part: Literal["engine", "flap", "elevator", "rudder", "pilot"]
    text: str


def _on_wings(part: Literal["engine", "flap", "elevator"], rule: str, out: list[bool]) -> list[Fault]:
    if all(out):
        return [Fault(part, f"both {part}s out ({rule})")]
    return [Fault(part, f"{side} {part} out ({rule})") for side, lost in zip(SIDES, out, strict=True) if lost]


def faults(rules: Rules, condition: Condition) -> list[list[Fault]]:
    """For each of `FIGURES`, why it is not as built. It is empty where the figure is unchanged."""
    stopped = [parts.engine_out(rules, wing) for wing in condition.wings]
    flapless = [parts.flap_out(rules, wing) for wing in condition.wings]
    engines, flaps = _on_wings("engine", "B13", stopped), _on_wings("flap", "B12", flapless)
    elevators = _on_wings("elevator", "B10", [wing.elevator_out for wing in condition.wings])
    rudder = [Fault("rudder", "rudder out (B11)")] if parts.rudder_out(rules, condition) else []
    pilot = [] if crew.fit(rules, condition) else [Fault("pilot", "nobody flying (B24)")]
    speed = engines + flaps if all(flapless) and not all(stopped) else engines
    causes = (speed, rudder + flaps, rudder + flaps, elevators + engines, engines if all(stopped) else [])
    now, sound = _values(rules, condition), _values(rules, parts.undamaged(rules))
    return [
        why + pilot if value != built else [] for value, built, why in zip(now, sound, causes, strict=True)
    ]


def figures(rules: Rules, condition: Condition) -> tuple[Figure, ...]:
    now, sound = _values(rules, condition), _values(rules, parts.undamaged(rules))
    return tuple(
        Figure(name, value, built, tuple(fault.text for fault in why))
        for name, value, built, why in zip(FIGURES, now, sound, faults(rules, condition), strict=True)
    )


def damage_boxes(rules: Rules, condition: Condition) -> tuple[Part, ...]:
    rows = [
        ("waist", "Waist", condition.waist, rules.structure.waist_hits, "B9"),
        ("tail", "Tail", condition.tail, rules.structure.tail_hits, "B9"),
        ("rudder", "Rudder", condition.rudder, rules.rudder.hits, "B11"),
        ("cables", "Cables", condition.cables, rules.cables.hits, "B17"),
        ("oxygen", "Oxygen", condition.oxygen, rules.oxygen.hits, "B5"),
    ]
    for side, wing in zip(SIDES, condition.wings, strict=True):
        rows += [
            (f"{side}-root", f"{side} wing root", wing.root, rules.structure.root_hits, "B8"),
            (f"{side}-engine", f"{side} engine", wing.engine, rules.engine.hits, "B13"),
            (f"{side}-flap", f"{side} flap", wing.flap, rules.flaps.hits, "B12"),
            (f"{side}-elevator", f"{side} elevator", int(wing.elevator_out), 1, "B10"),
        ]
    rows += [(f"{gun}-gun", f"{gun} gun", int(gun in condition.guns_out), 1, "B2") for gun in GUNS]
    return tuple(
        Part(key, name.capitalize(), hits, most, hits >= most, rule) for key, name, hits, most, rule in rows
    )


def health(rules: Rules, man: Man) -> Literal["fit", "wounded", "passed out", "out of action"]:
    if crew.is_fit(rules, man):
        return "wounded" if man.hits else "fit"
    return "out of action" if crew.out_of_action(rules, man) else "passed out"


def _job(rules: Rules, state: State, post: int) -> str:
    condition = state.condition
    if not crew.is_fit(rules, condition.crew[post]):
        return ""
    if post == crew.at_controls(rules, condition):
        return "flying"
    if post in state.fighting:
        return "fighting the fire"
    if state.phase == "drop" and post == crew.bomb_aimer(rules, condition, state.fighting):
        return "at the bombsight"
    return "at the guns"


def _crewman(rules: Rules, state: State, post: int) -> Crewman:
    man = state.condition.crew[post]
    who = state.crew[post], POSTS[post], man.hits
    if state.fates:
        fate = state.fates[post]
        return Crewman(*who, fate, "wounded" if man.hits and fate != "dead" else "", rules.crew.hits)
    return Crewman(*who, health(rules, man), _job(rules, state, post), rules.crew.hits)


def _scoring_words(rules: Rules, state: State) -> str:
    score = rules.score
    task = f"Bomb {target_words(state.targets)}. " if state.condition.laden and not state.outcome else ""
    return (
        f"{task}Losing the aircraft costs {-score.aircraft}, each man"
        f" killed {-score.dead} and each prisoner {-score.prisoner} (B27)."
    )


def captions(game: Bomber, state: State) -> Captions:
    rules = game.rules
    area, flying, fuel = mission.area(rules), handling(rules, state.condition), mission.fuel(rules, state)
    home = mission.ways(rules, state).way(state.position).home
    words, fuel_words = abilities(flying, state.position), f"Fuel for {counted(fuel, 'move')}"
    if flying.must_dive:
        cause = "No engines" if crew.fit(rules, state.condition) else "Nobody is flying"
        words = f"{cause}: she loses {counted(flying.must_dive, 'level')} a move"
    elif not state.outcome:
        fuel_words += "; no way home" if home == NO_WAY else f"; home is {home} away"
    return Captions(
        columns=area.columns,
        rows=area.rows,
        coast=rules.raid.coast,
        covered=tuple(
            tuple(sorted(at for at in mission.covered(each, rules.flak.reach) if not area.exit_at(at)))
            for each in state.batteries
        ),
        cloud=state.cloud,
        flak_dice=rules.flak.dice,
        bombs_need=rules.raid.bombs,
        fighter_needs=tuple(mission.fighter_needs(rules, state, level + 1) for level in range(HIGHEST)),
        handling=flying,
        handling_words=words,
        figures=figures(rules, state.condition),
        fuel=fuel,
        full_fuel=rules.aircraft.fuel,
        going_down=bool(flying.must_dive) or not mission.edge_in_reach(rules, state),
        fuel_words=fuel_words,
        scoring_words=_scoring_words(rules, state),
        crew=tuple(_crewman(rules, state, post) for post in range(len(state.crew))),
        parts=damage_boxes(rules, state.condition),
        smoke=tuple(smoke(rules, state.condition)),
        harmless=HARMLESS,
    )
