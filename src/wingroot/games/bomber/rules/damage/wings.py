"""What a hit does to one side's root, flap, engine or tank (B8, B12 to B16)."""

from wingroot.games.bomber.model.condition import ENGINE_HITS, FLAP_HITS, ROOT_HITS, SIDES
from wingroot.games.bomber.rules.damage.chain import Chain


def extinguishes(chain: Chain) -> bool:
    """B6, B14."""
    return chain.roll("an extinguisher") <= 4


def which_side(chain: Chain) -> int:
    """B8."""
    side = int(chain.roll("which wing") > 3)
    chain.came("side", side)
    return side


def root(chain: Chain, side: int) -> None:
    """B8."""
    hits = chain.condition.wings[side].root + 1
    chain.set_wing(side, root=hits)
    chain.came("root hit" if hits < ROOT_HITS else "wing off", hits)
    if hits >= ROOT_HITS:
        chain.set(destroyed="wing")


def flaps(chain: Chain, side: int) -> None:
    """B12."""
    if chain.roll("the flap") <= 2:
        chain.came("nothing")
        return
    hits = chain.condition.wings[side].flap + 1
    chain.set_wing(side, flap=min(hits, FLAP_HITS))
    chain.came("marked" if hits < FLAP_HITS else "flap out" if hits == FLAP_HITS else "already out")


def engine(chain: Chain, side: int) -> None:
    """B13."""
    face = chain.roll("the engine")
    if face <= 2:
        chain.came("superficial")
    elif face <= 4:
        hits = chain.condition.wings[side].engine + 1
        chain.came("marked" if hits < ENGINE_HITS else "stops" if hits == ENGINE_HITS else "already out")
        if hits < ENGINE_HITS:
            chain.set_wing(side, engine=hits)
        else:
            stop_engine(chain, side)
    elif face == 5:
        _engine_fire(chain, side)
    else:
        chain.came("oil pan")
        _oil_pan(chain, side)


def stop_engine(chain: Chain, side: int) -> None:
    chain.set_wing(side, engine=ENGINE_HITS, oil=None)


def _oil_pan(chain: Chain, side: int) -> None:
    face = chain.roll("the oil pan")
    if face <= 2:
        chain.came("nothing")
        return
    if face >= 5:
        _engine_fire(chain, side)
        return
    chain.came("oil leak")
    turns, wing = chain.roll("the turns until the engine stops"), chain.condition.wings[side]
    if wing.engine_out:
        chain.came("already out")
    elif wing.oil is not None and wing.oil <= turns:
        chain.came("stops sooner", wing.oil)
    else:
        chain.came("stops in", turns)
        chain.set_wing(side, oil=turns)
        chain.began(f"{SIDES[side]} oil")


def _engine_fire(chain: Chain, side: int) -> None:
    """B14."""
    if chain.condition.wings[side].engine_fire:
        chain.came("already burning")
        return
    chain.came("engine fire")
    chain.set_wing(side, engine_fire=True)
    chain.began(f"{SIDES[side]} engine")
    fight_engine_fire(chain, side)


def fight_engine_fire(chain: Chain, side: int) -> None:
    """B14. One extinguisher; with none left after it, the fire reaches the tank."""
    if left := chain.condition.wings[side].extinguishers:
        out = extinguishes(chain)
        chain.came("put out" if out else "extinguisher fails")
        chain.set_wing(side, extinguishers=left - 1, engine_fire=not out)
        if out or left > 1:
            return
    chain.came("reaches tank", side)
    chain.set_wing(side, engine_fire=False)
    if not chain.condition.wings[side].tank_fire:
        _tank_fire(chain, side)


def fuel(chain: Chain, side: int) -> None:
    """B15."""
    wing = chain.condition.wings[side]
    if wing.tank_fire:
        chain.came("already burning")
        return
    total = chain.roll("the fuel tank") + wing.leaks
    chain.came("nothing" if total <= 2 else "leak" if total <= 4 else "tank fire", wing.leaks)
    if total >= 5:
        _tank_fire(chain, side)
    elif total >= 3:
        chain.set_wing(side, leaks=wing.leaks + 1)


def _tank_fire(chain: Chain, side: int) -> None:
    chain.set_wing(side, tank_fire=True)
    chain.began(f"{SIDES[side]} tank")
    burn_tank(chain, side)


def burn_tank(chain: Chain, side: int) -> None:
    """B16."""
    wing, modifier = chain.condition.wings[side], max(-1, min(1, chain.levels))
    total = chain.roll("the tank fire") + modifier
    if total <= 1:
        chain.came("tank out", modifier)
        chain.set_wing(side, tank_fire=False, wing_fires=0, leaks=wing.leaks + 1)
    elif total <= 4:
        chain.came("tank burns", modifier)
    elif total == 5:
        chain.came("wing catches", modifier)
        chain.set_wing(side, wing_fires=wing.wing_fires + 1)
    else:
        chain.came("explodes", modifier)
        chain.set(destroyed="tank")
