"""A pilot's skill: what he began with, what his kills add, and what a wound costs (D18, D24, A4)."""

from wingroot.games.dogfight.model.settings import Rules
from wingroot.games.dogfight.model.state import Aircraft


def skill_of(rules: Rules, aircraft: Aircraft) -> int:
    starting = rules.skill.starting if aircraft.starting_skill is None else aircraft.starting_skill
    skill = starting + rules.skill.per_kill * aircraft.kills
    return skill - rules.tailchase.wound_skill if "pilot" in aircraft.criticals else skill


def is_ace(rules: Rules, aircraft: Aircraft) -> bool:
    return aircraft.kills >= rules.guns.ace_kills
