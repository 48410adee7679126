"""The lines and their risks in words, for both games and their umpires' sheets."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from wingroot.engine.presenter import Chance, Line, Throw, chance
from wingroot.gamekit.ww1.lines import Attempt, BreakOffRoll, Lines, break_off_odds, lost_odds


class Whereabouts(Struct, frozen=True, forbid_unknown_fields=True):
    """As an umpire tells it, since a sheet has no positions."""

    side: Annotated[
        Literal["His own side", "The enemy's side"], Meta(description="Where his last move ended")
    ]

    @property
    def own_side(self) -> bool:
        return self.side == "His own side"


def where(own_side: bool) -> str:
    return "on his own side of the lines" if own_side else "on the enemy's side of the lines"


def terms_of(lines: Lines, attempt: Attempt) -> str:
    """What a roll needs, and what failing it means."""
    failing = "he is down" if attempt.wrong_edge else "he stays, and cannot fire this round"
    return f"{where(attempt.own_side)} he needs {lines.risks(attempt.own_side).needs} or more, or {failing}"


def chances(lines: Lines, attempt: Attempt) -> tuple[Chance, ...]:
    away, lost = break_off_odds(lines, attempt.own_side), lost_odds(lines, attempt.own_side)
    if attempt.wrong_edge:
        return chance("to get home", away), chance("killed or captured", (1 - away) * lost)
    return chance("to get away", away), chance("killed or captured if downed there", lost)


def roll_line(name: str, side: int, roll: BreakOffRoll) -> Line:
    if roll.attempt.wrong_edge:
        deed, result = "leaves by the wrong edge", "finds his way home" if roll.made else "is forced down"
    else:
        deed, result = "tries to break off", "gets away" if roll.made else "fails: he cannot fire this round"
    text = f"{name} {deed} {where(roll.attempt.own_side)}, needing {roll.needs} or more, and {result}"
    return Line(f"{text} ({roll.rule}).", side, (Throw((roll.face,), name),), "grave")
