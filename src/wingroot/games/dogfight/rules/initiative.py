"""The order of movement (D4, D5)."""

from collections.abc import Sequence

from wingroot.engine.dice import Dice
from wingroot.games.dogfight.model.events import Initiative
from wingroot.games.dogfight.model.settings import Rules
from wingroot.games.dogfight.model.state import Aircraft
from wingroot.games.dogfight.rules.skill import skill_of


def order_of_movement(
    rules: Rules, aircraft: Sequence[Aircraft], dice: Dice, by_name: bool = False
) -> tuple[Initiative, ...]:
    """`by_name` says whose each die is, for somebody who has to roll it."""
    whose = [f": {each.name}" for each in aircraft] if by_name else [""] * len(aircraft)
    totals: dict[int, list[Initiative]] = {}
    for index, each in enumerate(aircraft):
        if each.fate == "flying" and not each.post:
            face, skill = dice.die("the order of movement" + whose[index]), skill_of(rules, each)
            totals.setdefault(face + skill, []).append(Initiative(index, skill, (face,)))
    return tuple(_lowest_first(totals, dice, whose))


def _lowest_first(totals: dict[int, list[Initiative]], dice: Dice, whose: Sequence[str]) -> list[Initiative]:
    order = []
    for total in sorted(totals):
        level = totals[total]
        if len(level) > 1:
            again: dict[int, list[Initiative]] = {}
            for tied in level:
                face = dice.die("a tie in the order of movement" + whose[tied.aircraft])
                again.setdefault(face, []).append(Initiative(tied.aircraft, tied.skill, (*tied.faces, face)))
            level = _lowest_first(again, dice, whose)
        order += level
    return order
