"""From a set-up to aircraft on the table (D3, D23 to D28)."""

from msgspec.structs import replace

from wingroot.common.errors import BadInput, FieldPath
from wingroot.common.fields import within
from wingroot.common.words import numbered
from wingroot.engine.dice import Dice
from wingroot.games.dogfight.model.settings import Rules
from wingroot.games.dogfight.model.setup import MOST_AIRCRAFT, MOST_POSTS, Edge, Pilot, Post, Setup
from wingroot.games.dogfight.model.state import Aircraft, Load, Place, PostType, State, Table, Target
from wingroot.games.dogfight.rules.geometry import on_table
from wingroot.games.dogfight.rules.scoring import keeps_its_side_in

OPPOSITE: dict[Edge, Edge] = {"west": "east", "east": "west", "north": "south", "south": "north"}


def deploy(rules: Rules, setup: Setup, dice: Dice) -> State:
    width, depth = setup.width or rules.table.width, setup.depth or rules.table.depth
    names = tuple(side.name for side in setup.sides)
    markings = tuple([side.marking for side in setup.sides])
    edges = _edges(setup, width, depth)
    table = Table(width, depth, names, edges, setup.rounds, setup.lessons, markings, setup.lines, setup.task)
    _check_lines(table)
    if setup.task and setup.task.side >= len(names):
        raise BadInput(f"Give the task to a side from 0 to {len(names) - 1}.").at("task", "side")
    for at, target in enumerate(setup.targets):
        _check_on_table(table, "target", target.x, target.y, "targets", at)
    posts = _posts(setup)
    for field, _, post in posts:
        _check_on_table(table, "post", *post.place, *field, "place")
    targets = tuple(Target(each.x, each.y, worth=each.worth) for each in setup.targets)
    fleet = fleet_of(rules, setup)
    places = (*_places(rules, setup, table, dice), *[Place(*post.place, 0) for _, _, post in posts])
    return State(table, targets, fleet, places)


def _check_on_table(table: Table, what: str, x: float, y: float, *field: str | int) -> None:
    if not on_table(x, y, table.width, table.depth):
        raise BadInput(
            f"The {what} at {x:g}″, {y:g}″ is off the {table.width:g}″ by {table.depth:g}″ table."
        ).at(*field, 0 if x > table.width else 1)


def _check_lines(table: Table) -> None:
    if table.lines is None:
        return
    if not {"west", "east"}.issuperset(table.edges):
        raise BadInput("The lines run north to south, so each side's edge must be west or east.").at("lines")
    if table.lines.at > table.width:
        why = f"Lines {table.lines.at:g}″ from the west edge are off a table {table.width:g}″ wide."
        raise BadInput(why).at("lines", "at")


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


def _posts(setup: Setup) -> list[tuple[FieldPath, int, Post]]:
    return [
        (("sides", number, "posts", at), number, post)
        for number, side in enumerate(setup.sides)
        for at, post in enumerate(side.posts)
    ]


def fleet_of(rules: Rules, setup: Setup) -> tuple[Aircraft, ...]:
    """A set-up's aircraft, and then its posts, as they begin."""
    pilots, posts = _pilots(setup), _posts(setup)
    if len(pilots) > MOST_AIRCRAFT:
        raise BadInput(f"A dogfight has at most {MOST_AIRCRAFT} aircraft, and this one has {len(pilots)}.")
    if len(posts) > MOST_POSTS:
        raise BadInput(f"A dogfight has at most {MOST_POSTS} posts, and this one has {len(posts)}.")
    if not pilots:
        raise BadInput("A dogfight needs at least one aircraft.").at("sides", 0, "pilots")
    fleet = [_piloted(rules, setup, *each) for each in pilots]
    fleet += [fresh_post(rules, post, side) for _, side, post in posts]
    in_play = {each.side for each in fleet if keeps_its_side_in(each)}
    for number, side in enumerate(setup.sides):
        if number not in in_play:
            why = f"{side.name} needs an aircraft, or a post that is worth a point or more (D28)."
            raise BadInput(why).at("sides", number, "pilots")
    names = numbered([each.name for each in fleet])
    return tuple(
        [
            each if each.name == name else replace(each, name=name)
            for each, name in zip(fleet, names, strict=True)
        ]
    )


def _piloted(rules: Rules, setup: Setup, field: FieldPath, side: int, pilot: Pilot) -> Aircraft:
    with within(*field, "aircraft"):
        key = rules.type_key(pilot.aircraft)
    aircraft = fresh(rules, key, pilot.name.strip() or rules.aircraft[key].called, side, pilot.carries)
    if aircraft.has_task and not setup.targets:
        why = "A camera or a load of bombs needs a ground target, and this set-up has none."
        raise BadInput(why).at(*field, "carries")
    arrives = pilot.arrives or 1
    fate = "waiting" if arrives > 1 else "flying"
    return replace(aircraft, starting_skill=pilot.skill, worth=pilot.worth, arrives=arrives, fate=fate)


def fresh_post(rules: Rules, post: Post, side: int) -> Aircraft:
    return Aircraft(
        name=post.name.strip() or post.kind.capitalize(),
        type="",
        side=side,
        structure=post.structure,
        front_bursts=rules.guns.bursts if post.guns else 0,
        rear_bursts=0,
        post=PostType(post.kind, post.structure, post.guns, post.last_round),
        starting_skill=post.skill,
        worth=post.worth,
    )


def fresh(rules: Rules, key: str, name: str, side: int = 0, load: Load = "nothing") -> Aircraft:
    kind = rules.aircraft[key]
    front, rear = (rules.guns.bursts if guns else 0 for guns in (kind.front, kind.rear))
    return Aircraft(name, key, side, kind.structure, front, rear, load)


def _places(rules: Rules, setup: Setup, table: Table, dice: Dice) -> tuple[Place, ...]:
    inset = rules.table.inset if setup.inset is None else setup.inset
    pilots = _pilots(setup)
    # Those that have a place of their own take no lane.
    edges = [None if pilot.place else table.edges[side] for _, side, pilot in pilots]
    places = []
    for at, (field, side, pilot) in enumerate(pilots):
        if pilot.place:
            x, y, heading = pilot.place
            _check_on_table(table, "aircraft", x, y, *field, "place")
            places.append(Place(x, y, heading % 360))
            continue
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
