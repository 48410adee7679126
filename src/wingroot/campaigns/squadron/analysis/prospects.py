"""What flying today means to a pilot's later missions, in points of the front."""

from typing import NamedTuple

from msgspec.structs import replace

from wingroot.campaigns.squadron.model.settings import Rules
from wingroot.campaigns.squadron.model.state import Pilot
from wingroot.campaigns.squadron.rules import pilots
from wingroot.campaigns.squadron.rules.scoring import times

# What a point of a pilot's skill is worth for each mission to come, whether or not he is named for it.
SKILL_POINT = 0.45
# What it is worth to have him to choose from, whatever his skill, in the same points of skill.
BEING_FIT = 0.5


class Prospects(NamedTuple):
    """Changes to what his squadron can expect of him."""

    flies: float
    """For the tiredness."""
    scores: float
    lost: float
    down: float
    """If he is not lost."""
    damaged: float


def prospects(rules: Rules, pilot: Pilot, today: int) -> Prospects:
    later = {
        number: SKILL_POINT * times(rules, number) for number in range(today + 1, rules.tour.missions + 1)
    }
    flown = replace(pilot, flown=(today,))
    skills = {number: pilots.skill(rules, flown, number) for number in later}

    def absence(missions: int) -> float:
        return -sum(later[at] * (skills[at] + BEING_FIT) for at in later if at <= today + missions)

    tiring = sum(
        later[at] * (skills[at] - pilots.skill(rules, pilot, at))
        for at in later
        if pilots.is_tired(rules, flown, at)
    )
    skill = sum(later[at] * (skills[at] - rules.skill.novice) for at in later)
    return Prospects(
        flies=tiring,
        scores=_step_up(rules, pilot)
        * sum(later[at] for at in later if not pilots.is_tired(rules, flown, at)),
        lost=-skill,
        down=absence((rules.misses.shaken + rules.misses.walks_back) // 2),
        damaged=absence(rules.misses.repairs),
    )


def _step_up(rules: Rules, pilot: Pilot) -> float:
    """The skill that one more kill brings, or its share of what several will."""
    match pilots.experience(rules, pilot):
        case "novice":
            return rules.skill.blooded - rules.skill.novice
        case "blooded":
            return (rules.skill.ace - rules.skill.blooded) / (rules.skill.ace_kills - pilot.kills)
        case "ace":
            return 0.0
