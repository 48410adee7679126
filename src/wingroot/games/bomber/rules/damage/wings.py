"""What a hit does to one side's root, flap, engine or tank (B8, B12 to B16)."""

from wingroot.games.bomber.model.condition import SIDES
from wingroot.games.bomber.rules.damage import parts
from wingroot.games.bomber.rules.damage.chain import Chain


def extinguishes(chain: Chain, out_up_to: int) -> bool:
    """Whether one extinguisher works, in the cabin or an engine (B6, B14)."""
    return chain.roll("an extinguisher") <= out_up_to


def which_side(chain: Chain) -> int:
    """An even chance, for a hit whose side is not known (B8)."""
    side = int(chain.roll("which wing") > 3)
    chain.came("side", side)
    return side


def root(chain: Chain, side: int) -> None:
    """The wing root is weakened, until the wing comes off (B8)."""
    hits = chain.condition.wings[side].root + 1
    chain.set_wing(side, root=hits)
    chain.set(destroyed=parts.broken(chain.rules, chain.condition))
    chain.came("wing off" if chain.condition.destroyed else "root hit", hits)


def flaps(chain: Chain, side: int) -> None:
    """That wing's flap may be hit (B12)."""
    if chain.roll("the flap") < chain.rules.flaps.hit_on:
        chain.came("nothing")
        return
    hits, most = chain.condition.wings[side].flap + 1, chain.rules.flaps.hits
    chain.set_wing(side, flap=min(hits, most))
    chain.came("marked" if hits < most else "flap out" if hits == most else "already out")


def engine(chain: Chain, side: int) -> None:
    """That wing's engine may be hit, catch fire or lose its oil (B13)."""
    match chain.look_up("the engine", chain.rules.engine.hit):
        case "nothing":
            chain.came("superficial")
        case "hit":
            _mark_engine(chain, side)
        case "fire":
            _engine_fire(chain, side)
        case "oil-pan":
            chain.came("oil pan")
            _oil_pan(chain, side)


def _mark_engine(chain: Chain, side: int) -> None:
    hits, most = chain.condition.wings[side].engine + 1, chain.rules.engine.hits
    if hits < most:
        chain.came("marked")
        chain.set_wing(side, engine=hits)
    else:
        chain.came("stops" if hits == most else "already out")
        stop_engine(chain, side)


def stop_engine(chain: Chain, side: int) -> None:
    chain.condition = parts.with_engine_stopped(chain.rules, chain.condition, side)


def _oil_pan(chain: Chain, side: int) -> None:
    match chain.look_up("the oil pan", chain.rules.engine.oil_pan):
        case "nothing":
            chain.came("nothing")
        case "leak":
            _oil_leak(chain, side)
        case "fire":
            _engine_fire(chain, side)


def _oil_leak(chain: Chain, side: int) -> None:
    chain.came("oil leak")
    turns, wing = chain.roll("the turns until the engine stops"), chain.condition.wings[side]
    if parts.engine_out(chain.rules, wing):
        chain.came("already out")
    elif wing.oil is not None and wing.oil <= turns:
        chain.came("stops sooner", wing.oil)
    else:
        chain.came("stops in", turns)
        chain.set_wing(side, oil=turns)
        chain.began(f"{SIDES[side]} oil")


def _engine_fire(chain: Chain, side: int) -> None:
    """A fire starts, and is fought at once (B14)."""
    if chain.condition.wings[side].engine_fire:
        chain.came("already burning")
        return
    chain.came("engine fire")
    chain.set_wing(side, engine_fire=True)
    chain.began(f"{SIDES[side]} engine")
    fight_engine_fire(chain, side)


def fight_engine_fire(chain: Chain, side: int) -> None:
    """Tries one extinguisher. With none left after it, the fire reaches the tank (B14)."""
    if left := chain.condition.wings[side].extinguishers:
        out = extinguishes(chain, chain.rules.engine_fire.out_up_to)
        chain.came("put out" if out else "extinguisher fails")
        chain.set_wing(side, extinguishers=left - 1, engine_fire=not out)
        if out or left > 1:
            return
    chain.came("reaches tank", side)
    chain.set_wing(side, engine_fire=False)
    if not chain.condition.wings[side].tank_fire:
        _tank_fire(chain, side)


def fuel(chain: Chain, side: int) -> None:
    """That wing's tank may leak or catch fire, the more easily for each leak marked (B15)."""
    wing = chain.condition.wings[side]
    if wing.tank_fire:
        chain.came("already burning")
        return
    tank = chain.rules.tank
    modifier = tank.per_leak * (wing.leaks if chain.rules.leaks_by_wing else chain.condition.leaks)
    total = chain.roll("the fuel tank") + modifier
    if total >= tank.fire_on:
        chain.came("tank fire", modifier)
        _tank_fire(chain, side)
    elif total >= tank.leak_on:
        chain.came("leak", modifier)
        chain.set_wing(side, leaks=wing.leaks + 1)
    else:
        chain.came("nothing", modifier)


def _tank_fire(chain: Chain, side: int) -> None:
    chain.set_wing(side, tank_fire=True)
    chain.began(f"{SIDES[side]} tank")
    burn_tank(chain, side)


def burn_tank(chain: Chain, side: int) -> None:
    """One roll for a tank fire (B16)."""
    wing, fire = chain.condition.wings[side], chain.rules.tank_fire
    modifier = fire.climb if chain.levels > 0 else -fire.dive if chain.levels < 0 else 0
    total = chain.roll("the tank fire") + modifier
    if total <= fire.out_up_to:
        chain.came("tank out", modifier)
        chain.set_wing(side, tank_fire=False, wing_fires=0, leaks=wing.leaks + 1)
    elif total < fire.spreads_on:
        chain.came("tank burns", modifier)
    elif total < fire.explodes_on:
        chain.came("wing catches", modifier)
        chain.set_wing(side, wing_fires=wing.wing_fires + 1)
    else:
        chain.came("explodes", modifier)
        chain.set(destroyed="tank")
