"""What the marks on a damage sheet amount to. A part is out when all its boxes are full."""

from msgspec.structs import replace

from wingroot.engine.memo import cached_by_rules
from wingroot.games.bomber.model.condition import Condition, Wing, Wreck
from wingroot.games.bomber.model.settings import Rules


@cached_by_rules
def undamaged(rules: Rules) -> Condition:
    wing = Wing(extinguishers=rules.engine_fire.extinguishers)
    return Condition(wings=(wing, wing), extinguishers=rules.aircraft.extinguishers)


def engine_out(rules: Rules, wing: Wing) -> bool:
    return wing.engine >= rules.engine.hits


def flap_out(rules: Rules, wing: Wing) -> bool:
    return wing.flap >= rules.flaps.hits


def rudder_out(rules: Rules, condition: Condition) -> bool:
    return condition.rudder >= rules.rudder.hits


def oxygen_out(rules: Rules, condition: Condition) -> bool:
    return condition.oxygen >= rules.oxygen.hits


def cables_cut(rules: Rules, condition: Condition) -> bool:
    return condition.cables >= rules.cables.hits


def broken(rules: Rules, condition: Condition) -> Wreck | None:
    """The part of the airframe that has given way, if any (B8, B9)."""
    structure = rules.structure
    port, starboard = condition.wings
    if port.root >= structure.root_hits or starboard.root >= structure.root_hits:
        return "wing"
    if condition.waist >= structure.waist_hits:
        return "waist"
    return "tail" if condition.tail >= structure.tail_hits else None


def wing_fire_hits(rules: Rules, wing: Wing) -> int:
    """The hits that a burning wing takes each turn (B16)."""
    return rules.tank_fire.wing_hits * wing.wing_fires


def with_engine_stopped(rules: Rules, condition: Condition, side: int) -> Condition:
    return condition.with_wing(side, engine=rules.engine.hits, oil=None)


def with_rudder_out(rules: Rules, condition: Condition) -> Condition:
    return replace(condition, rudder=rules.rudder.hits)


def with_elevators_out(condition: Condition) -> Condition:
    return condition.with_wing(0, elevator_out=True).with_wing(1, elevator_out=True)


def with_cables_cut(rules: Rules, condition: Condition) -> Condition:
    """The rudder and both elevators go with them (B17)."""
    return with_elevators_out(with_rudder_out(rules, condition))
