"""The chart's rolls in words, as in: Port wing, 11: engine. 6: oil pan. 3: it stops in 4 turns."""

from collections.abc import Sequence

from wingroot.common.words import counted
from wingroot.engine.presenter import Line, Throw
from wingroot.games.bomber.model.condition import GUNS, POSTS, SIDES
from wingroot.games.bomber.model.events import Hit, Link, Persisted
from wingroot.games.bomber.model.settings import Rules

WORDS = {
    "nothing": "no harm",
    "no more": "nothing worse",
    "marked": "one hit marked",
    "already out": "it was out already",
    "already burning": "it is on fire already",
    "side": "{side}",
    "gun out": "the {gun} gun is out",
    "gun already out": "the {gun} gun, which was out already",
    "ammunition": "the ammunition explodes",
    "nose hits": "{hits} on the nose",
    "wing hits": "{hits} on the wing",
    "man": "{man}",
    "wounded": "wounded, with {n} of {rules.crew.hits} hits",
    "out of action": "out of action, with {hits}",
    "extinguishers out": "the engines' extinguishers are out",
    "flaps out": "both flaps are out",
    "flap out": "the flap is out",
    "rudder out": "the rudder is out",
    "elevators out": "both elevators are out",
    "elevator out": "the {side} elevator is out",
    "engines out": "both engines stop",
    "no fire": "no fire",
    "oxygen out": "the oxygen is out",
    "passes out": "{man} passes out",
    "holds on": "{man} holds on",
    "comes round": "{man} comes round",
    "cabin fire": "fire in the cabin",
    "cabin already burning": "the cabin is on fire already",
    "put out": "an extinguisher puts it out",
    "already put out": "the other extinguisher is wasted",
    "extinguisher fails": "an extinguisher fails",
    "nobody free": "nobody is free to fight it",
    "no extinguisher": "no extinguisher is left",
    "bay empty": "the bay is empty",
    "detonate": "they go off",
    "root hit": "hit {n} of {rules.structure.root_hits}",
    "waist hit": "hit {n} of {rules.structure.waist_hits}",
    "tail hit": "hit {n} of {rules.structure.tail_hits}",
    "cable hit": "hit {n} of {rules.cables.hits}",
    "wing off": "the wing breaks off",
    "waist gone": "she breaks in two",
    "tail gone": "the tail comes off",
    "cables cut": "the rudder and both elevators are out",
    "superficial": "only a scratch",
    "stops": "the engine stops",
    "oil pan": "oil pan",
    "oil leak": "it leaks",
    "stops in": "it stops in {turns}",
    "stops sooner": "the old leak still stops it in {turns}",
    "engine fire": "engine fire",
    "reaches tank": "with no extinguisher left, the fire reaches the {side} tank",
    "leak": "a leak",
    "tank fire": "the tank catches fire",
    "tank out": "the fire dies down to a leak",
    "tank burns": "it burns on",
    "wing catches": "the wing catches fire",
    "explodes": "the tank explodes",
}
# Links whose number modifies their die.
FUEL_ROLLS = ("nothing", "leak", "tank fire")
TANK_ROLLS = ("tank out", "tank burns", "wing catches", "explodes")
GRAVE = {
    "out of action",
    "engines out",
    "cabin fire",
    "detonate",
    "wing off",
    "waist gone",
    "tail gone",
    "stops",
    "engine fire",
    "reaches tank",
    "tank fire",
    "wing catches",
    "explodes",
    "passes out",
    "cables cut",
    "rudder out",
}
# A hit with no links but these leaves her as she was.
HARMLESS = (
    "nothing", "superficial", "bay empty", "already out", "gun already out", "already burning", "side",
    "oil pan", "oil leak", "stops sooner",
)  # fmt: skip
RESULTS = {"none": "no effect", "wing-root": "wing root"}


def _told(rules: Rules, link: Link, names: Sequence[str]) -> str:
    number = link.number
    words = WORDS[link.came].format(
        rules=rules,
        n=number,
        hits=counted(number, "hit"),
        turns=counted(number, "turn"),
        side=SIDES[number % 2],
        gun=GUNS[number % 3],
        man=f"the {POSTS[number % 3]}" + (f" ({names[number % 3]})" if names else ""),
    )
    if not link.faces:
        return words[0].upper() + words[1:]
    modifier = ""
    if number and link.came in FUEL_ROLLS:
        modifier = f" + {number} for leaks"
    elif number and link.came in TANK_ROLLS:
        modifier = f" + {number} for the climb" if number > 0 else f" − {-number} for the dive"
    return f"{sum(link.faces)}{modifier}: {words}"


def chain_line(rules: Rules, event: Hit | Persisted, names: Sequence[str] = ()) -> Line:
    links = list(event.chain)
    if [link.came for link in links[-2:]] == ["oil leak", "stops in"]:
        # The die for the turns speaks for itself.
        links[-2:] = [Link(links[-2].faces, "stops in", links[-1].number)]
    parts = [_told(rules, link, names) for link in links]
    thrown = [link.faces for link in event.chain]
    side = "" if event.side is None else f"{SIDES[event.side]} "
    if isinstance(event, Hit):
        where = {"wing": f"{side}wing", "bay": "bomb bay"}.get(event.section, event.section)
        total = f", {sum(event.faces)}" if event.faces else ""
        opening = f"{where}{total}: {RESULTS.get(event.result, event.result)}"
        thrown.insert(0, event.faces)
    else:
        opening = "no oxygen" if event.what == "oxygen" else side + event.what
    return Line(
        f"{'. '.join([opening.capitalize(), *parts])} ({event.rule}).",
        dice=tuple(Throw(faces) for faces in thrown if faces),
        tone="grave" if any(link.came in GRAVE for link in event.chain) else "plain",
    )
