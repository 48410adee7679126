"""Choosing a scenario, and putting other aircraft into it."""

from collections.abc import Sequence
from itertools import zip_longest

from msgspec.structs import replace

from wingroot.common.errors import BadInput
from wingroot.common.words import ORDINALS
from wingroot.games.dogfight.model.settings import Rules
from wingroot.games.dogfight.model.setup import Pilot, Setup, Side


def compose(rules: Rules, scenario: str, aircraft: Sequence[str]) -> Setup:
    """`aircraft` has an entry for each side: one type for all its pilots, or a flight such as "re8+camel".

    As many single types as the scenario has pilots go to those pilots in order.
    """
    setup = rules.scenarios[scenario]
    length = max(setup.width or rules.table.width, setup.depth or rules.table.depth)
    if scenario == "duel" and (setup.inset or 0) > length / 2:  # D29
        setup = replace(setup, inset=round(length / 3, 1))
    if not aircraft:
        return setup
    if len(aircraft) == sum(len(side.pilots) for side in setup.sides) and "+" not in "".join(aircraft):
        types = iter(aircraft)
        aircraft = ["+".join(next(types) for _ in side.pilots) for side in setup.sides]
    if not 2 <= len(aircraft) <= len(ORDINALS):
        raise BadInput(f"Name the aircraft of 2 to {len(ORDINALS)} sides, as in camel,dr1 or camel+pup,dr1.")
    sides: list[Side] = []
    for number, entry in enumerate(aircraft):
        keys = [rules.type_key(name) for name in entry.split("+")]
        side = setup.sides[number] if number < len(setup.sides) else Side(f"Side {number + 1}")
        if len(keys) == 1:
            keys *= len(side.pilots) or 1
        pilots = zip_longest(side.pilots[: len(keys)], keys, fillvalue=None)
        flight = tuple(replace(pilot or Pilot("-"), aircraft=key) for pilot, key in pilots)
        name = "+".join(dict.fromkeys(rules.aircraft[key].called for key in keys))[:30]
        # "Germans" would be no name for a side that has been given a SPAD.
        taken = any(other.name == name for other in sides)
        sides.append(
            replace(side, name=f"{name} ({ORDINALS[number]} side)"[:40] if taken else name, pilots=flight)
        )
    return replace(setup, sides=tuple(sides))
