"""From a set-up to aircraft on the table (D3)."""

from wingroot.core.dice import Dice
from wingroot.core.errors import BadInput
from wingroot.core.words import numbered
from wingroot.games.dogfight.geometry import on_table
from wingroot.games.dogfight.rules import Rules
from wingroot.games.dogfight.setup import MOST_AIRCRAFT, Edge, Setup
from wingroot.games.dogfight.state import Aircraft, Load, Place, State, Table, Target

OPPOSITE: dict[Edge, Edge] = {"west": "east", "east": "west", "north": "south", "south": "north"}


def deploy(rules: Rules, setup: Setup, dice: Dice) -> State:
    width, depth = setup.width or rules.table.width, setup.depth or rules.table.depth
    names = tuple(side.name for side in setup.sides)
    table = Table(width, depth, names, _edges(setup, width, depth))
    aircraft = _aircraft(rules, setup)
    for x, y in setup.targets:
        if not on_table(x, y, table.width, table.depth):
            raise BadInput(
                f"The target at {x:g}″, {y:g}″ is off the {table.width:g}″ by {table.depth:g}″ table."
            )
    if not setup.targets and any(each.has_task for each in aircraft):
        raise BadInput("A camera or a load of bombs needs a ground target, and this set-up has none.")
    targets = tuple(Target(x, y) for x, y in setup.targets)
    return State(table, targets, aircraft, _places(rules, setup, table, dice))


def _edges(setup: Setup, width: float, depth: float) -> tuple[Edge, ...]:
    """A side that names no edge takes the emptiest: one that faces another side, or else a short one."""
    short = ("west", "east") if width >= depth else ("north", "south")
    edges = [side.edge for side in setup.sides]
    for at, chosen in enumerate(edges):
        edges[at] = chosen or min(
            OPPOSITE, key=lambda edge: (edges.count(edge), OPPOSITE[edge] not in edges, edge not in short)
        )
    return tuple(filter(None, edges))


def _aircraft(rules: Rules, setup: Setup) -> tuple[Aircraft, ...]:
    pilots = [(number, pilot) for number, side in enumerate(setup.sides) for pilot in side.pilots]
    if len(pilots) > MOST_AIRCRAFT:
        raise BadInput(f"A dogfight has at most {MOST_AIRCRAFT} aircraft, and this one has {len(pilots)}.")
    keys = [rules.type_key(pilot.aircraft) for _, pilot in pilots]
    names = numbered(
        [
            pilot.name.strip() or rules.aircraft[key].called
            for key, (_, pilot) in zip(keys, pilots, strict=True)
        ]
    )
    return tuple(
        fresh(rules, keys[at], names[at], side, pilot.carries) for at, (side, pilot) in enumerate(pilots)
    )


def fresh(rules: Rules, key: str, name: str, side: int = 0, load: Load = "nothing") -> Aircraft:
    kind = rules.aircraft[key]
    front, rear = (rules.guns.bursts if guns else 0 for guns in (kind.front, kind.rear))
    return Aircraft(name, key, side, kind.structure, front, rear, load)


def _places(rules: Rules, setup: Setup, table: Table, dice: Dice) -> tuple[Place, ...]:
    inset = rules.table.inset if setup.inset is None else setup.inset
    pilots = [
        (edge, pilot) for edge, side in zip(table.edges, setup.sides, strict=True) for pilot in side.pilots
    ]
    edges = [edge for edge, _ in pilots]
    places = []
    for at, (edge, pilot) in enumerate(pilots):
        line, across = (table.depth, table.width) if edge in ("west", "east") else (table.width, table.depth)
        if inset > across / 2:
            raise BadInput(f"Setting up {inset:g}″ in is past the middle of a table {across:g}″ across.")
        along = pilot.along
        if along is None:
            within = (dice.die("a starting place") - 0.5) / 6 if len(setup.sides) == 2 else 0.5
            lane, lanes = edges[:at].count(edge), edges.count(edge)
            along = rules.table.margin + (line - 2 * rules.table.margin) * (lane + within) / lanes
        elif along > line:
            raise BadInput(
                f"A place {along:g}″ along the {edge} edge is off it: that edge is {line:g}″ long."
            )
        places.append(_facing_in(table, edge, inset, along))
    return tuple(places)


def _facing_in(table: Table, edge: Edge, inset: float, along: float) -> Place:
    match edge:
        case "west":
            return Place(inset, along, 0)
        case "east":
            return Place(table.width - inset, along, 180)
        case "north":
            return Place(along, inset, 90)
        case "south":
            return Place(along, table.depth - inset, 270)
