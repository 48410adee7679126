"""What each earlier version's saves need in order to open today."""

from wingroot.engine.upgrades import Upgrade

UPGRADES = (
    Upgrade(
        added={
            "moves.least_leg": 1,
            "moves.least_turn": 1,
            "guns.jams_up_to": 1,
            "skill.starting": 0,
            "skill.per_kill": 1,
            "tailchase": {
                "no_about_turns": False,
                "most_turning": 120,
                "head_on": False,
                "head_on_percent": 50,
                "tailing": False,
                "tail_range": 9,
                "tailed_turn": 45,
                "nimble_turn": 90,
                "nimble_cost": 2,
                "critical_hits": False,
                "critical_damage": 4,
                "criticals": ["engine", "engine", "controls", "controls", "pilot", "pilot"],
                "engine_loss": 1,
                "engine_least": 3,
                "controls_turn": 45,
                "wound_skill": 2,
            },
        }
    ),
)
