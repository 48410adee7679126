"""A scenario as its printed page shows it."""

from msgspec import Struct

from wingroot.common.errors import BadInput
from wingroot.engine.dice import GivenDice
from wingroot.games.dogfight.model.settings import Rules
from wingroot.games.dogfight.model.setup import MOST_AIRCRAFT
from wingroot.games.dogfight.model.state import Aircraft, Place, Table, Target
from wingroot.games.dogfight.rules.deployment import deploy
from wingroot.games.dogfight.rules.scenarios import compose
from wingroot.games.dogfight.rules.scoring import round_limit, worth_of
from wingroot.games.dogfight.rules.skill import skill_of


class Piece(Struct, frozen=True):
    aircraft: Aircraft
    colour: int
    skill: int
    worth: int
    places: tuple[Place, ...]
    """Its one place or, where a die places it (D3), that for each face."""


class Layout(Struct, frozen=True):
    table: Table
    colours: list[int]
    """For each side: 0 for roundels and 1 for crosses, which are all that the kit has."""
    rounds: int
    pieces: list[Piece]
    targets: tuple[Target, ...]


class Scenario(Struct, frozen=True):
    name: str
    line: str
    layout: Layout | None
    why_not: str = ""
    """Why it has no layout: changed rules can leave a scenario that cannot be set up."""


def _colours(table: Table) -> list[int]:
    """Sides that name no marking take the two in turn."""
    named = {side: int(marking == "cross") for side, marking in enumerate(table.markings) if marking}
    shift = next((colour - side for side, colour in named.items()), 0)
    return [named.get(side, (side + shift) % 2) for side in range(len(table.sides))]


def scenario_of(rules: Rules, key: str) -> Scenario:
    setup = compose(rules, key, ())
    try:
        by_face = [deploy(rules, setup, GivenDice([face] * MOST_AIRCRAFT)) for face in range(1, 7)]
    except BadInput as error:
        return Scenario(setup.name, setup.line, None, str(error))
    state = by_face[0]
    colours = _colours(state.table)
    pieces = [
        Piece(
            each,
            colours[each.side],
            skill_of(rules, each),
            worth_of(rules, each),
            tuple(dict.fromkeys(rolled.places[at] for rolled in by_face)),
        )
        for at, each in enumerate(state.aircraft)
    ]
    return Scenario(
        setup.name,
        setup.line,
        Layout(state.table, colours, round_limit(rules, state.table), pieces, state.targets),
    )
