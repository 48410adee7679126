"""What a mission is worth (Q19), and what a tour comes to (Q22)."""

from wingroot.campaigns.squadron.model.settings import Rules
from wingroot.campaigns.squadron.model.setup import BRITISH, GERMAN
from wingroot.campaigns.squadron.model.state import LOST, WINS, Fate, Pilot
from wingroot.campaigns.squadron.rules.pilots import experience
from wingroot.engine.game import Outcome

# The winner's and the loser's, from the least to the greatest.
GRADES = (("Gained ground", "Gave ground"), ("Advance", "Retreat"), ("Breakthrough", "Rout"))
DRAWN = "Held the line"


def times(rules: Rules, mission: int) -> int:
    """What a mission's scores are multiplied by."""
    return rules.tour.push_times if mission >= rules.tour.push_from else 1


def points_for(rules: Rules, pilot: Pilot, fate: Fate) -> int:
    """What the enemy scores for a pilot who is down, outside the Push."""
    if fate not in LOST:
        return rules.scores.down
    return rules.scores.ace if experience(rules, pilot) == "ace" else rules.scores.lost


def winner(front: int) -> int | None:
    return None if not front else BRITISH if front > 0 else GERMAN


def outcome(front: int) -> Outcome:
    side = winner(front)
    return Outcome("draw" if side is None else WINS[side], front)


def grades(rules: Rules, front: int) -> tuple[str, str]:
    """By side."""
    if not front:
        return DRAWN, DRAWN
    won, lost = GRADES[(abs(front) >= rules.grades.advance) + (abs(front) >= rules.grades.breakthrough)]
    return (won, lost) if front > 0 else (lost, won)
