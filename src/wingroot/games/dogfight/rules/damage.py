"""Settling a round's fire: damage, kills and critical hits. The game and the umpire both call this."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from wingroot.engine.dice import Dice
from wingroot.games.dogfight.model.events import BecameAce, Crashed, CriticalHit, Event
from wingroot.games.dogfight.model.settings import Rules
from wingroot.games.dogfight.model.state import Aircraft

AnyAircraft = TypeVar("AnyAircraft", bound=Aircraft)


class Hit(NamedTuple):
    """A burst that did damage."""

    firer: int
    target: int
    damage: int


def structure_after(structure: int, damage: int) -> int:
    return max(0, structure - damage)


def settle_fire(
    rules: Rules, fleet: Sequence[AnyAircraft], hits: Iterable[Hit], order: Sequence[int], events: list[Event]
) -> tuple[AnyAircraft, ...]:
    """The fleet once all of a round's hits have landed together. `order` is that of movement."""
    damage_by: dict[int, dict[int, int]] = {}
    for firer, target, damage in hits:
        firers = damage_by.setdefault(target, {})
        firers[firer] = firers.get(firer, 0) + damage
    after = list(fleet)
    for target, firers in damage_by.items():
        if left := structure_after(fleet[target].structure, sum(firers.values())):
            after[target] = replace(after[target], structure=left)
            continue
        killer = _killer(firers, order)
        after[target] = replace(after[target], structure=0, fate="crashed", downed_by=killer)
        events.append(Crashed(target, killer))
        if fleet[killer].post or fleet[target].post:  # D26
            continue
        after[killer] = replace(after[killer], kills=after[killer].kills + 1)
        if after[killer].kills == rules.guns.ace_kills:
            events.append(BecameAce(killer))
    return tuple(after)


def _killer(damage: Mapping[int, int], order: Sequence[int]) -> int:
    """Of the firers, the one who did most damage, or else who moved later (D18). Posts come first (D26)."""
    return max(damage, key=lambda firer: (damage[firer], order.index(firer) if firer in order else -1, firer))


def roll_criticals(
    rules: Rules, fleet: Sequence[AnyAircraft], hits: Iterable[Hit], dice: Dice, events: list[Event]
) -> tuple[AnyAircraft, ...]:
    """The fleet with the critical hits of a round whose damage is settled (A4)."""
    chase, after = rules.tailchase, list(fleet)
    for hit in hits if chase.critical_hits else ():
        target = after[hit.target]
        if hit.damage >= chase.critical_damage and target.fate == "flying" and not target.post:
            face = dice.die(f"a critical hit on {target.name}")
            critical = chase.criticals[face - 1]
            repeat = critical in target.criticals
            events.append(CriticalHit(hit.target, face, critical, repeat))
            if not repeat:
                after[hit.target] = replace(target, criticals=(*target.criticals, critical))
    return tuple(after)
