"""The exact odds for a pilot who is down, from the table that his fate is rolled on (Q17, Q19)."""

from fractions import Fraction

from wingroot.campaigns.squadron.model.reports import Ending
from wingroot.campaigns.squadron.model.settings import Rules
from wingroot.campaigns.squadron.model.state import LOST, Pilot
from wingroot.campaigns.squadron.rules.aftermath import fates
from wingroot.campaigns.squadron.rules.scoring import points_for


def chance_lost(rules: Rules, ending: Ending) -> Fraction:
    faces = fates(rules, ending)
    return Fraction(sum(fate in LOST for fate in faces), len(faces))


def expected_points(rules: Rules, pilot: Pilot, ending: Ending) -> Fraction:
    """What the enemy scores for him on average, outside the Push."""
    faces = fates(rules, ending)
    return Fraction(sum(points_for(rules, pilot, fate) for fate in faces), len(faces))
