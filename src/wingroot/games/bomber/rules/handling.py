"""How the aircraft flies with its damage (B10 to B13, B24)."""

from wingroot.gamekit.hexes.flight import Handling
from wingroot.games.bomber.model.condition import ENGINE_HITS, Condition
from wingroot.games.bomber.model.settings import Rules

ONE_ENGINE_SPEED = 4
RUDDER_TURN, RUDDER_SLIP, FLAP_COST = 8, 2, 2
GLIDE = 2
# A turn cost that no run of hexes reaches.
NEVER = 10**6


def handling(rules: Rules, condition: Condition) -> Handling:
    built, (port, starboard) = rules.aircraft, condition.wings
    stopped, flaps = port.engine_out + starboard.engine_out, port.flap_out + starboard.flap_out
    fastest = (built.fastest, min(built.fastest, ONE_ENGINE_SPEED), 0)[stopped]
    slowest = fastest if flaps == 2 else min(built.slowest, fastest)
    climb = built.climb * 2 ** (port.elevator_out + starboard.elevator_out)
    must_dive = GLIDE if stopped == 2 else 0
    if condition.flying is None:
        return Handling(slowest, slowest, NEVER, None, climb, built.dive_bonus, must_dive=must_dive or 1)
    turn = built.turn + RUDDER_TURN * condition.rudder_out + FLAP_COST * flaps
    slip = built.slip + RUDDER_SLIP * condition.rudder_out + FLAP_COST * flaps
    return Handling(slowest, fastest, turn, slip, climb, built.dive_bonus, must_dive=must_dive)


def handlings(rules: Rules, condition: Condition) -> tuple[Handling, ...]:
    """In this move, and in each after it until the oil leaks have stopped their engines (B13)."""
    leaks = {side: wing.oil for side, wing in enumerate(condition.wings) if wing.oil}
    found = []
    for flown in range(min(max(leaks.values(), default=0), rules.aircraft.fuel) + 1):
        for side, turns in leaks.items():
            if turns == flown:
                condition = condition.with_wing(side, engine=ENGINE_HITS)
        found.append(handling(rules, condition))
    return tuple(found)
