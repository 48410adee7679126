"""How the aircraft flies with its damage (B10 to B13, B24)."""

from wingroot.engine.memo import cached_by_rules, keeps_last_answer
from wingroot.gamekit.hexes.flight import Handling
from wingroot.games.bomber.model.condition import Condition
from wingroot.games.bomber.model.settings import Rules
from wingroot.games.bomber.rules import crew
from wingroot.games.bomber.rules.damage import parts

# A turn cost that no run of hexes reaches.
NEVER = 10**6


@keeps_last_answer
@cached_by_rules
def handling(rules: Rules, condition: Condition) -> Handling:
    built, (port, starboard) = rules.aircraft, condition.wings
    stopped = parts.engine_out(rules, port) + parts.engine_out(rules, starboard)
    flaps_out = parts.flap_out(rules, port) + parts.flap_out(rules, starboard)
    fastest, must_dive = built.fastest, 0
    if stopped == 1:
        fastest = min(fastest, rules.engine.speed_on_one)
    elif stopped == 2:
        fastest, must_dive = 0, rules.engine.glide
    slowest = fastest if flaps_out == 2 else min(built.slowest, fastest)
    climb = built.climb * rules.elevator.climb_factor ** (port.elevator_out + starboard.elevator_out)
    drag = rules.flaps.cost * flaps_out
    turn, slip = built.turn + drag, built.slip + drag
    if parts.rudder_out(rules, condition):
        turn, slip = turn + rules.rudder.turn, slip + rules.rudder.slip
    pilotless = crew.at_controls(rules, condition) is None
    if pilotless:
        fastest, turn, must_dive = slowest, NEVER, must_dive or built.pilotless_dive
    return Handling(
        slowest,
        fastest,
        turn,
        None if pilotless else slip,
        climb,
        built.dive_bonus,
        # A forced dive may be steeper than any that a pilot could choose.
        steepest=max(rules.hexes.steepest, must_dive),
        must_dive=must_dive,
        ceiling=rules.hexes.ceiling,
    )


def handlings(rules: Rules, condition: Condition) -> tuple[Handling, ...]:
    """In this move, and in each after it until the oil leaks have stopped their engines (B13)."""
    if not (condition.wings[0].oil or condition.wings[1].oil):
        return (handling(rules, condition),)
    leaks = {side: wing.oil for side, wing in enumerate(condition.wings) if wing.oil}
    found = []
    for flown in range(min(max(leaks.values()), rules.aircraft.fuel) + 1):
        for side, turns in leaks.items():
            if turns == flown:
                condition = parts.with_engine_stopped(rules, condition, side)
        found.append(handling(rules, condition))
    return tuple(found)
