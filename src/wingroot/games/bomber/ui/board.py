"""Works out the captions."""

from collections.abc import Iterator
from typing import Literal

from wingroot.common.words import counted
from wingroot.gamekit.hexes.flight import HIGHEST, Handling
from wingroot.gamekit.hexes.homing import NO_WAY
from wingroot.gamekit.hexes.wording import abilities
from wingroot.games.bomber.model import condition as all_games
from wingroot.games.bomber.model.condition import Condition, Man
from wingroot.games.bomber.model.settings import Rules
from wingroot.games.bomber.model.state import State
from wingroot.games.bomber.rules import mission
from wingroot.games.bomber.rules.handling import NEVER, handling
from wingroot.games.bomber.ui.board_types import Captions, Crewman, Figure, Part
from wingroot.games.bomber.ui.smoke import smoke


def _values(flying: Handling) -> tuple[str, ...]:
    return (
        f"{flying.slowest} to {flying.fastest}" if flying.slowest < flying.fastest else str(flying.fastest),
        "never" if flying.turn == NEVER else str(flying.turn),
        "never" if flying.slip is None else str(flying.slip),
        "never" if flying.must_dive or flying.climb >= flying.fastest else str(flying.climb),
        f"must lose {flying.must_dive}" if flying.must_dive else f"+{flying.dive_bonus} a level",
    )


def figures(rules: Rules, condition: Condition) -> tuple[Figure, ...]:
    def out(part: str, rule: str) -> list[str]:
        sides = [
            side
            for side, wing in zip(all_games.SIDES, condition.wings, strict=True)
            if getattr(wing, f"{part}_out")
        ]
        return (
            [f"both {part}s out ({rule})"]
            if len(sides) == 2
            else [f"{side} {part} out ({rule})" for side in sides]
        )

    adrift = ["nobody flying (B24)"] * (condition.flying is None)
    engines, flaps = out("engine", "B13"), out("flap", "B12")
    gliding = engines * all(wing.engine_out for wing in condition.wings)
    steering = ["rudder out (B11)"] * condition.rudder_out + flaps
    speed = engines + flaps * (not gliding and all(wing.flap_out for wing in condition.wings))
    causes = (speed, steering, steering, out("elevator", "B10") + engines, gliding)
    now, sound = _values(handling(rules, condition)), _values(handling(rules, Condition()))
    return tuple(
        Figure(name, value, built, tuple(why + adrift) if value != built else ())
        for name, value, built, why in zip(
            ("Speed", "Turn cost", "Slip cost", "Climb cost", "Dive"), now, sound, causes, strict=True
        )
    )


def parts(condition: Condition) -> Iterator[Part]:
    rows = [
        ("waist", condition.waist, all_games.WAIST_HITS, "B9"),
        ("tail", condition.tail, all_games.TAIL_HITS, "B9"),
        ("rudder", condition.rudder, all_games.RUDDER_HITS, "B11"),
        ("cables", condition.cables, all_games.CABLE_HITS, "B17"),
        ("oxygen", condition.oxygen, all_games.OXYGEN_HITS, "B5"),
    ]
    for side, wing in zip(all_games.SIDES, condition.wings, strict=True):
        rows += [
            (f"{side}-root", wing.root, all_games.ROOT_HITS, "B8"),
            (f"{side}-engine", wing.engine, all_games.ENGINE_HITS, "B13"),
            (f"{side}-flap", wing.flap, all_games.FLAP_HITS, "B12"),
            (f"{side}-elevator", int(wing.elevator_out), 1, "B10"),
        ]
    rows += [(f"{gun}-gun", int(gun in condition.guns_out), 1, "B2") for gun in all_games.GUNS]
    for key, hits, most, rule in rows:
        yield Part(
            key,
            key.replace("-root", " wing root").replace("-", " ").capitalize(),
            hits,
            most,
            hits >= most,
            rule,
        )


def health(man: Man) -> Literal["fit", "wounded", "passed out", "out of action"]:
    if man.fit:
        return "wounded" if man.hits else "fit"
    return "out of action" if man.hits >= all_games.MAN_HITS else "passed out"


def crewman(state: State, post: int) -> Crewman:
    man = state.condition.crew[post]
    who = state.crew[post], all_games.POSTS[post], man.hits
    if state.fates:
        return Crewman(*who, state.fates[post], "wounded" if man.hits and state.fates[post] != "dead" else "")
    if not man.fit:
        return Crewman(*who, health(man), "")
    job = "at the guns"
    if post == state.condition.flying:
        job = "flying"
    elif post in state.fighting:
        job = "fighting the fire"
    elif state.phase == "drop" and post == state.condition.free(state.fighting)[-1]:
        job = "at the bombsight"
    return Crewman(*who, health(man), job)


def captions(rules: Rules, state: State) -> Captions:
    area, flying, fuel = mission.area(rules), handling(rules, state.condition), mission.fuel(rules, state)
    home = mission.ways(rules, state).way(state.position).home
    words, fuel_words = abilities(flying, state.position), f"Fuel for {counted(fuel, 'move')}"
    if flying.must_dive:
        cause = "Nobody is flying" if state.condition.flying is None else "No engines"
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
        crew=tuple(crewman(state, post) for post in range(len(state.crew))),
        parts=tuple(parts(state.condition)),
        smoke=tuple(smoke(state.condition)),
    )
