"""What persists from turn to turn (B19). Each step can be taken alone, after `new_turn`."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from wingroot.engine.dice import Dice
from wingroot.games.bomber.model.condition import POSTS, SIDES, Condition, Wing
from wingroot.games.bomber.model.events import Hit, Lasting, Link, Persisted
from wingroot.games.bomber.model.settings import Rules
from wingroot.games.bomber.rules import crew
from wingroot.games.bomber.rules.damage import parts, wings
from wingroot.games.bomber.rules.damage.chain import Chain
from wingroot.games.bomber.rules.damage.hits import Damage, hits_on

# For each trouble: whether a wing has it, and the name under which `Condition.fresh` notes its start.
ON_A_SIDE: dict[Lasting, tuple[Callable[[Wing], bool], str]] = {
    "engine fire": (lambda wing: wing.engine_fire, "engine"),
    "oil leak": (lambda wing: wing.oil is not None, "oil"),
    "wing fire": (lambda wing: wing.wing_fires > 0, "tank"),
    "tank fire": (lambda wing: wing.tank_fire, "tank"),
}


class Turn(Struct, frozen=True):
    """All that the chart needs to know of a turn."""

    levels: int = 0
    low: bool = False
    fighting: int = 0
    """How many men fight the cabin fire."""


Step = Callable[[Rules, Condition, Turn, Dice], Damage]


def new_turn(condition: Condition) -> Condition:
    return replace(condition, fresh=()) if condition.fresh else condition


def cabin_burns(condition: Condition) -> bool:
    return condition.fire != "none" and "cabin" not in condition.fresh


def wants_oxygen(rules: Rules, condition: Condition) -> bool:
    return parts.oxygen_out(rules, condition) and "oxygen" not in condition.fresh


def sides_due(what: Lasting, condition: Condition) -> list[int]:
    """The sides that have this trouble from an earlier turn."""
    present, source = ON_A_SIDE[what]
    return [
        side
        for side, wing in enumerate(condition.wings)
        if present(wing) and f"{SIDES[side]} {source}" not in condition.fresh
    ]


def cabin_fire(rules: Rules, condition: Condition, turn: Turn, dice: Dice) -> Damage:
    """The men fight it, and a fire past its first turn then hits the nose (B6)."""
    if not cabin_burns(condition):
        return Damage(condition)
    chain = Chain(rules, condition, turn.levels, dice)
    men, out = min(turn.fighting, crew.most_fighting(rules, condition)), False
    for _ in range(men):
        worked = wings.extinguishes(chain, rules.cabin_fire.out_up_to)
        chain.came("put out" if worked else "already put out" if out else "extinguisher fails")
        out |= worked
    if not men:
        chain.came("nobody free" if condition.extinguishers else "no extinguisher")
    chain.set(extinguishers=condition.extinguishers - men, fire="none" if out else "raging")
    if not out and condition.fire == "raging":
        chain.more = chain.roll("the fire's hits")
        chain.came("nose hits", chain.more)
    after = hits_on(rules, chain.condition, ["nose"] * chain.more, turn.levels, dice)
    return Damage(after.condition, (Persisted("cabin fire", None, tuple(chain.links), "B6"), *after.events))


def _each_side(
    rules: Rules,
    condition: Condition,
    turn: Turn,
    dice: Dice,
    what: Lasting,
    rule: str,
    go_on: Callable[[Chain, int], None],
) -> Damage:
    events = []
    for side in sides_due(what, condition):
        if not condition.destroyed:
            chain = Chain(rules, condition, turn.levels, dice)
            go_on(chain, side)
            condition = chain.condition
            events.append(Persisted(what, side, tuple(chain.links), rule))
    return Damage(condition, tuple(events))


def engine_fires(rules: Rules, condition: Condition, turn: Turn, dice: Dice) -> Damage:
    """Each burning engine tries its next extinguisher (B14)."""
    return _each_side(rules, condition, turn, dice, "engine fire", "B14", wings.fight_engine_fire)


def _drain(chain: Chain, side: int) -> None:
    if left := (chain.condition.wings[side].oil or 1) - 1:
        chain.came("stops in", left)
        chain.set_wing(side, oil=left)
    else:
        chain.came("stops")
        wings.stop_engine(chain, side)


def oil_leaks(rules: Rules, condition: Condition, turn: Turn, dice: Dice) -> Damage:
    """Each leaking engine is a turn nearer to stopping (B13)."""
    return _each_side(rules, condition, turn, dice, "oil leak", "B13", _drain)


def wing_fires(rules: Rules, condition: Condition, turn: Turn, dice: Dice) -> Damage:
    """Each burning wing takes its hits (B16)."""
    events: list[Hit | Persisted] = []
    for side in sides_due("wing fire", condition):
        name, count = SIDES[side], parts.wing_fire_hits(rules, condition.wings[side])
        if not condition.destroyed:
            burnt = hits_on(rules, condition, [f"{name} wing"] * count, turn.levels, dice)
            condition = burnt.condition
            events += [Persisted("wing fire", side, (Link((), "wing hits", count),), "B16"), *burnt.events]
    return Damage(condition, tuple(events))


def tank_fires(rules: Rules, condition: Condition, turn: Turn, dice: Dice) -> Damage:
    """Each burning tank rolls again (B16)."""
    return _each_side(rules, condition, turn, dice, "tank fire", "B16", wings.burn_tank)


def oxygen(rules: Rules, condition: Condition, turn: Turn, dice: Dice) -> Damage:
    """Without oxygen, men may pass out. Low down they come round (B5)."""
    if not wants_oxygen(rules, condition):
        return Damage(condition)
    chain = Chain(rules, condition, turn.levels, dice)
    for post, man in enumerate(condition.crew):
        if turn.low and man.passed_out:
            chain.condition = chain.condition.with_man(post, passed_out=False)
            chain.came("comes round", post)
        elif crew.is_fit(rules, man) and not turn.low:
            faints = chain.roll(f"the {POSTS[post]}'s want of oxygen") >= rules.oxygen.pass_out_on
            chain.condition = chain.condition.with_man(post, passed_out=faints)
            chain.came("passes out" if faints else "holds on", post)
    told = (Persisted("oxygen", None, tuple(chain.links), "B5"),) if chain.links else ()
    return Damage(chain.condition, told)


STEPS: tuple[Step, ...] = (cabin_fire, engine_fires, oil_leaks, wing_fires, tank_fires, oxygen)


def anything_lasts(rules: Rules, condition: Condition) -> bool:
    """Whether `persist` has anything to do. In most turns it has not."""
    for wing in condition.wings:
        if wing.engine_fire or wing.oil is not None or wing.wing_fires or wing.tank_fire:
            return True
    return bool(condition.fresh) or condition.fire != "none" or parts.oxygen_out(rules, condition)


def persist(rules: Rules, condition: Condition, turn: Turn, dice: Dice) -> Damage:
    """A new turn, and every step in order."""
    condition = new_turn(condition)
    events: list[Hit | Persisted] = []
    for step in STEPS:
        if not condition.destroyed:
            damage = step(rules, condition, turn, dice)
            condition = damage.condition
            events += damage.events
    return Damage(condition, tuple(events))
