"""Aircraft to fly, and a second judge of moves that shares no code with the first."""

import pytest

from wingroot.common.errors import Illegal
from wingroot.gamekit.hexes.flight import FRESH, Handling, Move, Position, fly
from wingroot.gamekit.hexes.grid import Hex, Map

AREA = Map(15, 13)
SCOUT = Handling(slowest=2, fastest=4, turn=1, slip=1, climb=2, dive_bonus=1)
SLOW = Handling(slowest=2, fastest=3, turn=2, slip=2, climb=2, dive_bonus=1)
BOMBER = Handling(slowest=3, fastest=6, turn=3, slip=2, climb=2, dive_bonus=1)
HANDLINGS = {
    "scout": SCOUT,
    "slow": SLOW,
    "bomber": BOMBER,
    "crippled scout": Handling(2, 3, turn=2, slip=None, climb=2, dive_bonus=1, steepest=1),
    "no rudder or elevators": Handling(3, 6, turn=11, slip=4, climb=8, dive_bonus=1),
    "one engine and no flaps": Handling(4, 4, turn=7, slip=6, climb=2, dive_bonus=1),
    "gliding": Handling(0, 0, turn=3, slip=2, climb=2, dive_bonus=1, must_dive=2),
}


def at(column=8, row=5, facing=0, level=3, run=FRESH):
    return Position(Hex(column, row), facing, level, run)


def flown(steps, levels=0, handling=SCOUT, start=None):
    return fly(AREA, handling, start or at(), Move(steps, levels))


def refused(*move, **how):
    with pytest.raises(Illegal) as refusal:
        flown(*move, **how)
    assert refusal.value.why
    return refusal.value.rule


def beside(column, row, facing):
    up = 1 if column % 2 == 0 else 0
    east, north = [(0, 1), (1, up), (1, up - 1), (0, -1), (-1, up - 1), (-1, up)][facing % 6]
    return column + east, row + north


def every_move(handling, start):
    """X2 to X8, by spending each point in each way."""

    def spend(points, run):
        if not points:
            yield ""
        if run >= handling.turn:
            yield from (turn + rest for turn in "LR" for rest in spend(points, 0))
        if points:
            yield from ("A" + rest for rest in spend(points - 1, run + 1))
        if points and handling.slip is not None and run >= handling.slip:
            yield from (slip + rest for slip in "<>" for rest in spend(points - 1, 0))

    changes = [-handling.must_dive] if handling.must_dive else range(-handling.steepest, 2)
    for levels in (change for change in changes if 1 <= start.level + change <= 6):
        for speed in range(handling.slowest, handling.fastest + 1):
            points = speed - handling.climb if levels == 1 else speed - levels * handling.dive_bonus
            if points >= 1:
                yield from (Move(steps, levels) for steps in spend(points, start.run))


def track(start, move):
    """The hexes of the map that a move enters, and where it ends."""
    place, facing, entered = tuple(start.hex), start.facing, []
    for step in move.steps:
        if step in "LR":
            facing = (facing + (1 if step == "R" else -1)) % 6
            continue
        place = beside(*place, facing + "<A>".index(step) - 1)
        if not (1 <= place[0] <= AREA.columns and 1 <= place[1] <= AREA.rows):
            break
        entered.append(place)
    return entered, at(*place, facing, start.level + move.levels, 0)
