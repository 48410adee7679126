"""A pilot on the day: his experience, tiredness, skill and fitness (Q2 to Q4), and his honours (Q23)."""

from wingroot.campaigns.squadron.model.settings import Rules
from wingroot.campaigns.squadron.model.state import Experience, Pilot, State


def experience(rules: Rules, pilot: Pilot) -> Experience:
    if pilot.kills >= rules.skill.ace_kills:
        return "ace"
    return "blooded" if pilot.kills or pilot.raider else "novice"


def rested_from(rules: Rules, pilot: Pilot) -> int:
    """The first mission in which he is no longer tired."""
    return pilot.flown[-1] + rules.skill.tired_for + 1 if pilot.flown else 1


def is_tired(rules: Rules, pilot: Pilot, mission: int) -> bool:
    return mission < rested_from(rules, pilot)


def skill(rules: Rules, pilot: Pilot, mission: int) -> int:
    rested: int = getattr(rules.skill, experience(rules, pilot))
    return max(0, rested - rules.skill.tired_loss * is_tired(rules, pilot, mission))


def is_fit(pilot: Pilot, mission: int) -> bool:
    return mission >= pilot.fit_from


def fit_lines(state: State, side: int) -> list[int]:
    return [pilot.line for pilot in state.squadron(side) if is_fit(pilot, state.number)]


def rank(rules: Rules, pilot: Pilot) -> str:
    return rules.nation(pilot.side).ranks[pilot.senior]


def medals(rules: Rules, pilot: Pilot) -> list[str]:
    needs = zip(rules.nation(pilot.side).medals, rules.honours.medals, strict=True)
    return [medal for medal, kills in needs if pilot.kills >= kills]
