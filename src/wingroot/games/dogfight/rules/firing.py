"""The end of a round: which guns bear, and what their declared fire does (D6, D11 to D13)."""

from collections.abc import Sequence
from math import ceil, sqrt

from msgspec.structs import replace

from wingroot.common.errors import Illegal
from wingroot.engine.dice import Dice
from wingroot.gamekit.geometry import SLACK, arc_edge, bears, nose, off_the_nose
from wingroot.games.dogfight.model.events import Aspect, Event, Shot
from wingroot.games.dogfight.model.settings import Rules
from wingroot.games.dogfight.model.state import Aircraft, Declaration, Facing, Guns, Place, State
from wingroot.games.dogfight.rules.damage import AnyAircraft, Hit, roll_criticals, settle_fire
from wingroot.games.dogfight.rules.geometry import range_of
from wingroot.games.dogfight.rules.gunnery import BurstRules, burst
from wingroot.games.dogfight.rules.skill import skill_of


def distance(one: Place, other: Place) -> float:
    dx, dy = other.x - one.x, other.y - one.y
    return sqrt(dx * dx + dy * dy)


def loaded_facings(aircraft: Aircraft) -> tuple[Facing, ...]:
    """The facings whose guns have a burst left (D13)."""
    if aircraft.front_bursts:
        return ("front", "rear") if aircraft.rear_bursts else ("front",)
    return ("rear",) if aircraft.rear_bursts else ()


class Firing:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.burst_rules = BurstRules.of(rules)
        self.arcs = {"front": rules.guns.front_arc, "rear": rules.guns.rear_arc}
        self.edges = {facing: arc_edge(arc) for facing, arc in self.arcs.items()}

    def gun_count(self, aircraft: Aircraft, facing: Facing) -> int:
        if aircraft.post:
            return aircraft.post.guns if facing == "front" else 0
        kind = self.rules.aircraft[aircraft.type]
        return kind.front if facing == "front" else kind.rear

    def bears(self, firer: Place, facing: Facing, target: Place) -> bool:
        cos, sin = nose(firer.heading if facing == "front" else firer.heading + 180)
        dx, dy = target.x - firer.x, target.y - firer.y
        return bears(dx, dy, sqrt(dx * dx + dy * dy), cos, sin, self.edges[facing])

    def can_fire_at(self, state: State, firer: int, facing: Facing, target: int) -> bool:
        """Whether guns bear on an enemy. A post's bear all round, on aircraft alone (D26)."""
        here, there = state.places[firer], state.places[target]
        if state.aircraft[firer].post:
            return not state.aircraft[target].post and distance(here, there) >= SLACK
        return self.bears(here, facing, there)

    def aspect(self, state: State, firer: int, target: int) -> Aspect | None:
        if state.aircraft[firer].post or state.aircraft[target].post:
            return None
        here, there = state.places[firer], state.places[target]
        if self.bears(there, "front", here):
            return "head-on"
        return "tail" if self.bears(there, "rear", here) else "beam"

    def out_of_arc(self, firer: Place, facing: Facing, target: Place) -> Illegal:
        """The refusal for guns that do not bear on a target."""
        if distance(firer, target) < SLACK:
            return Illegal("D11", "Nothing bears on an aircraft at the very same point")
        off = abs(off_the_nose(target.x - firer.x, target.y - firer.y, firer.heading))
        end, off = ("nose", off) if facing == "front" else ("tail", round(180 - off, 6))
        return Illegal("D11", f"Out of arc: {ceil(off)}° off the {end}, and guns bear {self.arcs[facing]}°")

    def guns_that_bear(self, state: State) -> tuple[Guns, ...]:
        """Every facing that has a choice to make, side by side."""
        found, silent = [], state.silent
        for index, aircraft in enumerate(state.aircraft):
            if aircraft.fate != "flying" or index in silent:
                continue
            for facing in loaded_facings(aircraft):
                targets: tuple[int, ...] = ()
                # `enemies_of` is spelt out, since this is the busiest loop in a simulation.
                for enemy, other in enumerate(state.aircraft):
                    hostile = other.side != aircraft.side and other.fate == "flying"
                    if hostile and self.can_fire_at(state, index, facing, enemy):
                        targets += (enemy,)
                if targets:
                    found.append(Guns(index, facing, targets))
        return tuple(found)

    def refusal(self, state: State, guns: Guns, target: int) -> Illegal:
        if not 0 <= target < len(state.aircraft) or state.aircraft[target].fate != "flying":
            return Illegal("D11", "There is no such aircraft in the air")
        if state.aircraft[target].side == state.aircraft[guns.aircraft].side:
            return Illegal("D11", "Friends are not targets")
        if state.aircraft[guns.aircraft].post and state.aircraft[target].post:
            return Illegal("D26", "A post fires only at aircraft")
        return self.out_of_arc(state.places[guns.aircraft], guns.facing, state.places[target])

    def resolve(
        self, state: State, declared: Sequence[Declaration], dice: Dice, events: list[Event]
    ) -> tuple[Aircraft, ...]:
        """All fire at once: every burst is rolled from the conditions before any of them (D6)."""
        before, after = state.aircraft, list(state.aircraft)
        hits = []
        for declaration in declared:
            firer, facing, target = declaration.aircraft, declaration.facing, declaration.target
            if target is None:
                continue
            guns, structure = self.gun_count(before[firer], facing), before[target].structure
            inches = range_of(distance(state.places[firer], state.places[target]))
            skill, aspect = skill_of(self.rules, before[firer]), self.aspect(state, firer, target)
            fired = burst(guns, inches, skill, structure, self.burst_rules, dice, is_head_on(facing, aspect))
            events.append(Shot(firer, facing, target, structure, fired, aspect=aspect))
            after[firer] = spend_burst(after[firer], facing)
            if fired.damage:
                hits.append(Hit(firer, target, fired.damage))
        if not hits:
            return tuple(after)
        settled = settle_fire(self.rules, after, hits, state.order, events)
        return roll_criticals(self.rules, settled, hits, dice, events)


def is_head_on(facing: Facing, aspect: Aspect | None) -> bool:
    """Whether A2 would weaken a shot."""
    return facing == "front" and aspect == "head-on"


def spend_burst(aircraft: AnyAircraft, facing: Facing) -> AnyAircraft:
    if facing == "front":
        return replace(aircraft, front_bursts=aircraft.front_bursts - 1)
    return replace(aircraft, rear_bursts=aircraft.rear_bursts - 1)
