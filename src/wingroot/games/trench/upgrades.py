"""What brings the trench game's older saves up to date."""

from wingroot.engine.upgrades import Upgrade

UPGRADES = (
    Upgrade(
        added={
            "flight.scout_fastest": 12,
            "damage.dice": 2,
            "damage.crippled_percent": 50,
            "front.column_dice": 2,
            "front.column_plus": 1,
            "front.post_dice": 0,
            "front.post_hits_on": 5,
            "front.post_reach": 1,
            "front.post_ceiling": 2,
            "enemy.comes": False,
            "enemy.arrives_on": 4,
            "enemy.steps": 3,
            "enemy.range": 1,
            "enemy.dice": 2,
            "enemy.hits_on": 5,
            "enemy.shot_range": 3,
            "enemy.points": 1,
            "mission.short_handed": 0,
            "observer_strafes": False,
            "hexes.ceiling": 6,
            "hexes.steepest": 2,
            "hexes.late_percent": 50,
        }
    ),
)
