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
        }
    ),
)
