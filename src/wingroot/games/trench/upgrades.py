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
            "hexes.ceiling": 6,
            "hexes.steepest": 2,
            "hexes.late_percent": 50,
        }
    ),
)
