"""What a pilot's kills earn him (D18)."""

from wingroot.games.dogfight.model.settings import Rules
from wingroot.games.dogfight.model.state import Aircraft


def skill_of(rules: Rules, aircraft: Aircraft) -> int:
    return rules.skill.starting + rules.skill.per_kill * aircraft.kills


def is_ace(rules: Rules, aircraft: Aircraft) -> bool:
    return aircraft.kills >= rules.guns.ace_kills
