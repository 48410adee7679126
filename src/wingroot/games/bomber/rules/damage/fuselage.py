"""What a hit does to the crew, the cabin, the bombs and the tail (B2 to B7, B9 to B11, B17)."""

from wingroot.games.bomber.model.condition import GUNS, POSTS, SIDES
from wingroot.games.bomber.rules.crew import out_of_action
from wingroot.games.bomber.rules.damage import parts, wings
from wingroot.games.bomber.rules.damage.chain import Chain


def weapons(chain: Chain) -> None:
    """A gun is lost, and its ammunition may burn or explode (B2)."""
    gun = chain.look_up("which gun", chain.rules.weapons.gun)
    if gun in chain.condition.guns_out:
        chain.came("gun already out", GUNS.index(gun))
        return
    chain.came("gun out", GUNS.index(gun))
    chain.set(guns_out=(*chain.condition.guns_out, gun))
    match chain.look_up("the gun's ammunition", chain.rules.weapons.ammunition):
        case "nothing":
            chain.came("no more")
        case "fire":
            _cabin_fire(chain)
        case "explosion":
            chain.came("ammunition")
            chain.more = chain.roll("the explosion's hits")
            chain.came("nose hits", chain.more)


def crew(chain: Chain) -> None:
    """One man is wounded (B3)."""
    rules = chain.rules
    post = POSTS.index(chain.look_up("which man", rules.crew.man))
    chain.came("man", post)
    hits = chain.condition.crew[post].hits + chain.roll("his wounds", rules.crew.wound_dice)
    chain.condition = chain.condition.with_man(post, hits=hits)
    chain.came("out of action" if out_of_action(rules, chain.condition.crew[post]) else "wounded", hits)


def controls(chain: Chain) -> None:
    """One set of controls may fail, on both sides at once (B4)."""
    failure = chain.look_up("the controls", chain.rules.controls.fails)
    chain.came("nothing" if failure == "nothing" else f"{failure} out")
    match failure:
        case "extinguishers":
            for side in (0, 1):
                chain.set_wing(side, extinguishers=0)
                if chain.condition.wings[side].engine_fire and not chain.condition.destroyed:
                    wings.fight_engine_fire(chain, side)
        case "flaps":
            for side in (0, 1):
                chain.set_wing(side, flap=chain.rules.flaps.hits)
        case "rudder":
            chain.condition = parts.with_rudder_out(chain.rules, chain.condition)
        case "elevators":
            chain.condition = parts.with_elevators_out(chain.condition)
        case "engines":
            for side in (0, 1):
                wings.stop_engine(chain, side)


def oxygen(chain: Chain) -> None:
    """The supply may be hit. If it catches fire, it is out at once (B5)."""
    rules, before = chain.rules, chain.condition
    if chain.roll("the oxygen") < rules.oxygen.hit_on:
        chain.came("nothing")
        return
    chain.came("marked")
    if chain.roll("a fire in the oxygen") >= rules.oxygen.fire_on:
        _cabin_fire(chain)
        chain.set(oxygen=rules.oxygen.hits)
    else:
        chain.came("no fire")
        chain.set(oxygen=min(before.oxygen + 1, rules.oxygen.hits))
    if parts.oxygen_out(rules, chain.condition) and not parts.oxygen_out(rules, before):
        chain.came("oxygen out")
        chain.began("oxygen")


def _cabin_fire(chain: Chain) -> None:
    """The cabin has only one fire at a time (B6)."""
    if chain.condition.fire != "none":
        chain.came("cabin already burning")
        return
    chain.came("cabin fire")
    chain.set(fire="new")
    chain.began("cabin")


def bombs(chain: Chain) -> None:
    """Bombs that are still aboard may go off (B7)."""
    if not chain.condition.laden:
        chain.came("bay empty")
    elif chain.roll("the bombs") < chain.rules.bomb_bay.explodes_on:
        chain.came("nothing")
    else:
        chain.came("detonate")
        chain.set(destroyed="bombs")


def structural(chain: Chain, in_tail: bool) -> None:
    """The waist or the tail is weakened, until it breaks (B9)."""
    part, hits = ("tail", chain.condition.tail + 1) if in_tail else ("waist", chain.condition.waist + 1)
    chain.set(**{part: hits})
    chain.set(destroyed=parts.broken(chain.rules, chain.condition))
    chain.came(f"{part} gone" if chain.condition.destroyed else f"{part} hit", hits)


def elevator(chain: Chain) -> None:
    """One elevator may be put out (B10)."""
    which = chain.look_up("the elevator", chain.rules.elevator.hit)
    if which == "nothing":
        chain.came("nothing")
        return
    chain.came("elevator out", SIDES.index(which))
    chain.set_wing(SIDES.index(which), elevator_out=True)


def rudder(chain: Chain) -> None:
    """The rudder may be hit (B11)."""
    if chain.roll("the rudder") < chain.rules.rudder.hit_on:
        chain.came("nothing")
        return
    hits, most = chain.condition.rudder + 1, chain.rules.rudder.hits
    chain.set(rudder=min(hits, most))
    chain.came("marked" if hits < most else "rudder out" if hits == most else "already out")


def cables(chain: Chain) -> None:
    """The control cables are frayed, until they part (B17)."""
    hits = min(chain.condition.cables + 1, chain.rules.cables.hits)
    chain.set(cables=hits)
    if parts.cables_cut(chain.rules, chain.condition):
        chain.came("cables cut", hits)
        chain.condition = parts.with_cables_cut(chain.rules, chain.condition)
    else:
        chain.came("cable hit", hits)
