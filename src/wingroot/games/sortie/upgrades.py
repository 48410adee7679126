"""What each release changed in the sortie's saves, oldest first."""

from wingroot.engine.upgrades import Upgrade

UPGRADES = (
    Upgrade(
        added={
            "card.mph_per_inch": 2,
            "card.further_hundred": 1,
            "flying.least_move": 50,
            "flying.hover": 1,
            "flying.climb_cost": 50,
            "flying.climbs": {"airship": 1, "rotary": 1, "piston": 1, "jet": 2, "rocket": 3},
            "raid.turns_apart": 2,
            "guns.range_share": 50,
            "guns.levels": 1,
        }
    ),
)
