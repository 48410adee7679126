"""From a set-up to aircraft on the table (D3)."""

from wingroot.common.errors import BadInput, FieldPath
from wingroot.common.fields import within
from wingroot.common.words import numbered
from wingroot.engine.dice import Dice
from wingroot.games.dogfight.model.settings import Rules
from wingroot.games.dogfight.model.setup import MOST_AIRCRAFT, Edge, Pilot, Setup
from wingroot.games.dogfight.model.state import Aircraft, Load, Place, State, Table, Target
from wingroot.games.dogfight.rules.geometry import on_table

OPPOSITE: dict[Edge, Edge] = {"west": "east", "east": "west", "north": "south", "south": "north"}


def deploy(rules: Rules, setup: Setup, dice: Dice) -> State:
    width, depth = setup.width or rules.table.width, setup.depth or rules.table.depth
    names = tuple(side.name for side in setup.sides)
    table = Table(width, depth, names, _edges(setup, width, depth))
    aircraft = _aircraft(rules, setup)
    for at, (x, y) in enumerate(setup.targets):
        if not on_table(x, y, table.width, table.depth):
            raise BadInput(
                f"The target at {x:g}″, {y:g}″ is off the {table.width:g}″ by {table.depth:g}″ table."
            ).at("targets", at, 0 if x > width else 1)
    for each, (field, _, _) in zip(aircraft, _pilots(setup), strict=True):
        if each.has_task and not setup.targets:
            why = "A camera or a load of bombs needs a ground target, and this set-up has none."
            raise BadInput(why).at(*field, "carries")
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


def _pilots(setup: Setup) -> list[tuple[FieldPath, int, Pilot]]:
    """Each with its field in the set-up, and its side."""
    return [
        (("sides", number, "pilots", at), number, pilot)
        for number, side in enumerate(setup.sides)
        for at, pilot in enumerate(side.pilots)
    ]


def _aircraft(rules: Rules, setup: Setup) -> tuple[Aircraft, ...]:
    pilots = _pilots(setup)
    if len(pilots) > MOST_AIRCRAFT:
        raise BadInput(f"A dogfight has at most {MOST_AIRCRAFT} aircraft, and this one has {len(pilots)}.")
    keys = []
    for field, _, pilot in pilots:
        with within(*field, "aircraft"):
            keys.append(rules.type_key(pilot.aircraft))
    names = numbered(
        [
            pilot.name.strip() or rules.aircraft[key].called
            for key, (_, _, pilot) in zip(keys, pilots, strict=True)
        ]
    )
    return tuple(
        fresh(rules, keys[at], names[at], side, pilot.carries) for at, (_, side, pilot) in enumerate(pilots)
    )


def fresh(rules: Rules, key: str, name: str, side: int = 0, load: Load = "nothing") -> Aircraft:
    kind = rules.aircraft[key]
    front, rear = (rules.guns.bursts if guns else 0 for guns in (kind.front, kind.rear))
    return Aircraft(name, key, side, kind.structure, front, rear, load)


def _places(rules: Rules, setup: Setup, table: Table, dice: Dice) -> tuple[Place, ...]:
    inset = rules.table.inset if setup.inset is None else setup.inset
    pilots = _pilots(setup)
    edges = [table.edges[side] for _, side, _ in pilots]
    places = []
    for at, (field, side, pilot) in enumerate(pilots):
        edge = table.edges[side]
        line, across = (table.depth, table.width) if edge in ("west", "east") else (table.width, table.depth)
        if inset > across / 2:
            raise BadInput(f"Setting up {inset:g}″ in is past the middle of a table {across:g}″ across.").at(
                "inset"
            )
        along = pilot.along
        if along is None:
            share = (dice.die("a starting place") - 0.5) / 6 if len(setup.sides) == 2 else 0.5
            lane, lanes = edges[:at].count(edge), edges.count(edge)
            along = rules.table.margin + (line - 2 * rules.table.margin) * (lane + share) / lanes
        elif along > line:
            raise BadInput(
                f"A place {along:g}″ along the {edge} edge is off it: that edge is {line:g}″ long."
            ).at(*field, "along")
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
