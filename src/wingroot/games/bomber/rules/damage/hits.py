"""The damage chart: one hit, or a volley (B1 to B17, B23). It needs a condition and dice, and no position.

`levels` is this turn's climb (1) or dive (-1, -2), which a new tank fire feels. `side` is 0 for port, 1 for
starboard, and None if it is unknown.
"""

from collections.abc import Iterable

from msgspec import Struct

from wingroot.engine.dice import Dice
from wingroot.engine.memo import cached_by_rules
from wingroot.games.bomber.model.condition import SECTIONS, Condition, Result, Section
from wingroot.games.bomber.model.events import Faces, Hit, Persisted
from wingroot.games.bomber.model.settings import Rules
from wingroot.games.bomber.model.state import Approach
from wingroot.games.bomber.rules.damage import fuselage, wings
from wingroot.games.bomber.rules.damage.chain import Chain

RULE_OF: dict[Result, str] = {
    "none": "B1",
    "weapons": "B2",
    "crew": "B3",
    "controls": "B4",
    "oxygen": "B5",
    "bombs": "B7",
    "wing-root": "B8",
    "structural": "B9",
    "elevator": "B10",
    "rudder": "B11",
    "flaps": "B12",
    "engine": "B13",
    "fuel": "B15",
    "cables": "B17",
}
IN_FUSELAGE = {
    "weapons": fuselage.weapons,
    "crew": fuselage.crew,
    "controls": fuselage.controls,
    "oxygen": fuselage.oxygen,
    "bombs": fuselage.bombs,
    "elevator": fuselage.elevator,
    "rudder": fuselage.rudder,
    "cables": fuselage.cables,
}
IN_WING = {"wing-root": wings.root, "flaps": wings.flaps, "engine": wings.engine, "fuel": wings.fuel}
# Each section's column of the table, and what its roll is called.
COLUMNS = {section: (column, f"the hit on the {section}") for column, section in enumerate(SECTIONS)}
PLACES: dict[str, tuple[Section, int | None]] = {
    **{section: (section, None) for section in SECTIONS},
    "port wing": ("wing", 0),
    "starboard wing": ("wing", 1),
}


class Struck(Struct, frozen=True, gc=False):
    condition: Condition
    hit: Hit

    @property
    def more(self) -> int:
        """The hits on the nose that it caused, which are still to be rolled."""
        return self.hit.more


class Damage(Struct, frozen=True, gc=False):
    condition: Condition
    events: tuple[Hit | Persisted, ...] = ()


def by_result(
    rules: Rules,
    condition: Condition,
    result: Result,
    section: Section,
    side: int | None,
    levels: int,
    dice: Dice,
    faces: Faces = (),
    placed: int | None = None,
) -> Struck:
    if result == "none":
        return Struck(condition, Hit(section, side, faces, result, (), 0, RULE_OF[result], placed))
    chain = Chain(rules, condition, levels, dice)
    if result in IN_WING:
        side = wings.which_side(chain) if side is None else side
        IN_WING[result](chain, side)
    elif result == "structural":
        fuselage.structural(chain, in_tail=section == "tail")
    else:
        IN_FUSELAGE[result](chain)
    event = Hit(section, side, faces, result, tuple(chain.links), chain.more, RULE_OF[result], placed)
    return Struck(chain.condition, event)


def by_section(
    rules: Rules,
    condition: Condition,
    section: Section,
    side: int | None,
    levels: int,
    dice: Dice,
    placed: int | None = None,
) -> Struck:
    """One hit, rolled in that section's column of the table (B1)."""
    column, why = COLUMNS[section]
    faces = dice.roll(why, 2)
    result = rules.table.row(faces[0] + faces[1])[column]
    return by_result(rules, condition, result, section, side, levels, dice, faces, placed)


def place(rules: Rules, approach: Approach, face: int) -> str:
    """Where a hit from this direction lands, as a key of `PLACES` (B23)."""
    if approach in ("port", "starboard"):
        from_side = rules.sections.side[face - 1]
        return f"{approach} wing" if from_side == "near wing" else from_side
    found: str = getattr(rules.sections, approach)[face - 1]
    return found


@cached_by_rules
def _places(rules: Rules, approach: Approach) -> tuple[tuple[Section, int | None], ...]:
    """By the face of the die, from 1."""
    return tuple(PLACES[place(rules, approach, face)] for face in range(1, 7))


def volley(
    rules: Rules, condition: Condition, approach: Approach, count: int, levels: int, dice: Dice
) -> Damage:
    """Hits from one direction, each placed by a die and then finished before the next."""
    if not count:
        return Damage(condition)
    return _resolve_in_turn(rules, condition, [None] * count, approach, levels, dice)


def hits_on(rules: Rules, condition: Condition, places: Iterable[str], levels: int, dice: Dice) -> Damage:
    """Hits whose places, keys of `PLACES`, are known."""
    return _resolve_in_turn(rules, condition, list(places), "below", levels, dice)


def with_consequences(rules: Rules, struck: Struck, levels: int, dice: Dice) -> Damage:
    """A hit, and then the hits on the nose that it caused."""
    after = hits_on(rules, struck.condition, ["nose"] * struck.more, levels, dice)
    return Damage(after.condition, (struck.hit, *after.events))


def _resolve_in_turn(
    rules: Rules, condition: Condition, waiting: list[str | None], approach: Approach, levels: int, dice: Dice
) -> Damage:
    events, places = [], _places(rules, approach)
    # Hits that a hit causes join the end of the list.
    for where in waiting:
        if condition.destroyed:
            break
        if where is None:
            face = dice.die("where the hit lands")
            section, side = places[face - 1]
        else:
            face, (section, side) = None, PLACES[where]
        struck = by_section(rules, condition, section, side, levels, dice, face)
        condition, hit = struck.condition, struck.hit
        events.append(hit)
        if hit.more:
            waiting += ["nose"] * hit.more
    return Damage(condition, tuple(events))
