"""What a hit does to the crew, the cabin, the bombs and the tail (B2 to B7, B9 to B11, B17)."""

from wingroot.games.bomber.model import condition as all_games
from wingroot.games.bomber.rules.damage import wings
from wingroot.games.bomber.rules.damage.chain import Chain


def weapons(chain: Chain) -> None:
    """B2."""
    number = (chain.roll("which gun") - 1) // 2
    if all_games.GUNS[number] in chain.condition.guns_out:
        chain.came("gun already out", number)
        return
    chain.came("gun out", number)
    chain.set(guns_out=(*chain.condition.guns_out, all_games.GUNS[number]))
    face = chain.roll("the gun's ammunition")
    if face <= 4:
        chain.came("no more")
    elif face == 5:
        _fire(chain)
    else:
        chain.came("ammunition")
        chain.more = chain.roll("the explosion's hits")
        chain.came("nose hits", chain.more)


def crew(chain: Chain) -> None:
    """B3."""
    post = (chain.roll("which man") - 1) // 2
    chain.came("man", post)
    hits = chain.condition.crew[post].hits + chain.roll("his wounds", 2)
    chain.condition = chain.condition.with_man(post, hits=hits)
    chain.came("wounded" if hits < all_games.MAN_HITS else "out of action", hits)


def controls(chain: Chain) -> None:
    """B4."""
    face = chain.roll("the controls")
    lost = ("nothing", "extinguishers out", "flaps out", "rudder out", "elevators out", "engines out")
    chain.came(lost[face - 1])
    if face == 4:
        chain.set(rudder=all_games.RUDDER_HITS)
    for side in (0, 1):
        if face == 2:
            chain.set_wing(side, extinguishers=0)
            if chain.condition.wings[side].engine_fire and not chain.condition.destroyed:
                wings.fight_engine_fire(chain, side)
        elif face == 3:
            chain.set_wing(side, flap=all_games.FLAP_HITS)
        elif face == 5:
            chain.set_wing(side, elevator_out=True)
        elif face == 6:
            wings.stop_engine(chain, side)


def oxygen(chain: Chain) -> None:
    """B5."""
    if chain.roll("the oxygen") <= 2:
        chain.came("nothing")
        return
    before = chain.condition
    chain.came("marked")
    hits = before.oxygen + 1
    if chain.roll("a fire in the oxygen") == 6:
        _fire(chain)
        hits = all_games.OXYGEN_HITS
    else:
        chain.came("no fire")
    chain.set(oxygen=min(hits, all_games.OXYGEN_HITS))
    if chain.condition.oxygen_out and not before.oxygen_out:
        chain.came("oxygen out")
        chain.began("oxygen")


def _fire(chain: Chain) -> None:
    """B6."""
    if chain.condition.fire != "none":
        chain.came("cabin already burning")
        return
    chain.came("cabin fire")
    chain.set(fire="new")
    chain.began("cabin")


def bombs(chain: Chain) -> None:
    """B7."""
    if not chain.condition.laden:
        chain.came("bay empty")
    elif chain.roll("the bombs") <= 4:
        chain.came("nothing")
    else:
        chain.came("detonate")
        chain.set(destroyed="bombs")


def structural(chain: Chain, in_tail: bool) -> None:
    """B9."""
    part, most = ("tail", all_games.TAIL_HITS) if in_tail else ("waist", all_games.WAIST_HITS)
    hits = (chain.condition.tail if in_tail else chain.condition.waist) + 1
    chain.came(f"{part} hit" if hits < most else f"{part} gone", hits)
    chain.set(**{part: hits}, destroyed=part if hits >= most else None)


def elevator(chain: Chain) -> None:
    """B10."""
    face = chain.roll("the elevator")
    if face <= 2:
        chain.came("nothing")
        return
    chain.came("elevator out", int(face > 4))
    chain.set_wing(face > 4, elevator_out=True)


def rudder(chain: Chain) -> None:
    """B11."""
    if chain.roll("the rudder") <= 2:
        chain.came("nothing")
        return
    hits, most = chain.condition.rudder + 1, all_games.RUDDER_HITS
    chain.set(rudder=min(hits, most))
    chain.came("marked" if hits < most else "rudder out" if hits == most else "already out")


def cables(chain: Chain) -> None:
    """B17."""
    hits = min(chain.condition.cables + 1, all_games.CABLE_HITS)
    chain.set(cables=hits)
    chain.came("cable hit" if hits < all_games.CABLE_HITS else "cables cut", hits)
    if hits == all_games.CABLE_HITS:
        chain.set(rudder=all_games.RUDDER_HITS)
        for side in (0, 1):
            chain.set_wing(side, elevator_out=True)
