"""The order of movement (D4, D5)."""

from wingroot.core.dice import Dice
from wingroot.games.dogfight.events import Initiative
from wingroot.games.dogfight.state import Aircraft


def order_of_movement(aircraft: tuple[Aircraft, ...], dice: Dice) -> tuple[Initiative, ...]:
    totals: dict[int, list[Initiative]] = {}
    for index, each in enumerate(aircraft):
        if each.fate == "flying":
            face = dice.die("the order of movement")
            totals.setdefault(face + each.skill, []).append(Initiative(index, each.skill, (face,)))
    return tuple(_lowest_first(totals, dice))


def _lowest_first(totals: dict[int, list[Initiative]], dice: Dice) -> list[Initiative]:
    order = []
    for total in sorted(totals):
        level = totals[total]
        if len(level) > 1:
            again: dict[int, list[Initiative]] = {}
            for tied in level:
                face = dice.die("a tie in the order of movement")
                again.setdefault(face, []).append(Initiative(tied.aircraft, tied.skill, (*tied.faces, face)))
            level = _lowest_first(again, dice)
        order += level
    return order
