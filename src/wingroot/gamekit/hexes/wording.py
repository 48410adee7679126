"""Hex moves in words, and as a player types them."""

import re
from itertools import groupby

from wingroot.common.errors import BadInput
from wingroot.common.words import counted, quoted
from wingroot.gamekit.hexes.flight import AHEAD, Handling, Move, Position, level_changes
from wingroot.gamekit.hexes.grid import FACINGS
from wingroot.gamekit.hexes.settings import HexRules

NOTATION = (
    'Write a move as hexes Ahead, L or R to turn, SL or SR to slip, and climb, dive or dive2: "dive 2 L 2".'
)
STEP_WORDS = {"L": "turn left", "R": "turn right", "<": "slip left", ">": "slip right"}
TYPED_STEPS = {"l": "L", "r": "R", "sl": "<", "sr": ">", "a": AHEAD}
TYPED_LEVELS = {"climb": 1, "dive": -1, "dive1": -1, "dive2": -2}


def described(move: Move) -> str:
    """As in "dive 1 level, 2 ahead, turn left, 1 ahead"."""
    parts = []
    if move.levels:
        parts.append("climb" if move.levels > 0 else f"dive {counted(-move.levels, 'level')}")
    for step, run in groupby(move.steps):
        count = len(list(run))
        parts += [f"{count} ahead"] if step == AHEAD else [STEP_WORDS[step]] * count
    return ", ".join(parts)


def cost_of(handling: Handling, move: Move, speed: int) -> str:
    """As in "speed 4 = 2 climb + 2 ahead"."""
    ahead = move.steps.count(AHEAD)
    climb = handling.climb if move.levels > 0 else 0
    spent = ((climb, "climb"), (ahead, "ahead"), (move.hexes - ahead, "slip"))
    bonus = f" + {move.hexes - speed} dive" if move.levels < 0 else ""
    return f"speed {speed}{bonus} = " + (
        " + ".join(f"{points} {what}" for points, what in spent if points) or "0"
    )


def written(move: Move) -> str:
    level = (
        [next(word for word, levels in TYPED_LEVELS.items() if levels == move.levels)] if move.levels else []
    )
    steps = re.findall(f"{AHEAD}+|.", move.steps)
    return " ".join(
        [
            *level,
            *(
                str(len(each)) if each[0] == AHEAD else {"<": "SL", ">": "SR"}.get(each, each)
                for each in steps
            ),
        ]
    )


def read_move(typed: str) -> Move:
    steps, levels = "", 0
    for word in re.findall(r"dive[12]?|climb|s[lr]|[0-9]+|[alr](?![b-z])|[a-z]+|[^\s,]", typed.lower()):
        if word in TYPED_LEVELS and not levels:
            levels = TYPED_LEVELS[word]
        elif word in TYPED_STEPS:
            steps += TYPED_STEPS[word]
        elif re.fullmatch("[0-9]{1,2}", word):
            steps += AHEAD * int(word)
        else:
            raise BadInput(f"Cannot read {quoted(word)} in the move. {NOTATION}")
        if len(steps) > 80:
            raise BadInput("No move is that long.")
    return Move(steps, levels)


def late_share(rules: HexRules) -> str:
    """What a late aircraft keeps, as in "half its points" or "25% of its points" (X9)."""
    return "half" if rules.late_percent == 50 else f"{rules.late_percent}% of"


def late_cut(rules: HexRules) -> str:
    """What is done to a late aircraft's points, as in "halved" or "cut to 25%" (X9)."""
    return "halved" if rules.late_percent == 50 else f"cut to {rules.late_percent}%"


def whereabouts(position: Position) -> str:
    return (
        f"column {position.hex.column}, row {position.hex.row}, facing {FACINGS[position.facing]}, level"
        f" {position.level}"
    )


def abilities(handling: Handling, position: Position) -> str:
    """The present speed and costs, in a line."""
    speed = (
        f"{handling.slowest} to {handling.fastest}"
        if handling.slowest < handling.fastest
        else handling.fastest
    )
    wait = max(0, handling.turn - position.run)
    turn = f"turns after {handling.turn}" + (f" ({wait} to go)" if wait else "")
    slip = "cannot slip" if handling.slip is None else f"slips after {handling.slip}"
    climb = f"climbs for {handling.climb}" if 1 in level_changes(handling, 1) else "cannot climb"
    return f"Speed {speed}; {turn}; {slip}; {climb}"
