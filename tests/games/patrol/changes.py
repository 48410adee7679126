"""A `--set` for each number that the first release lacked, to another value than the shipped one."""

import json

from wingroot.games.patrol.upgrades import UPGRADES

# Where one more is out of range, or would seldom show.
OTHER_VALUES = {
    "cards.nose_wind_spot": 0,
    "mercy.repair_face": 3,
    "runway.wounds": 6,
    "runway.kills": 4,
    "runway.wound_bonus": 4,
}


def _another(key, value):
    if key in OTHER_VALUES:
        return OTHER_VALUES[key]
    if isinstance(value, list):
        return [*value, "aim"] if key.endswith("_bonus") else value[::-1]
    return value + (2000 if value >= 1000 else 1)


NUMBERS = {key: value for key, value in UPGRADES[0].added.items() if not isinstance(value, bool)}
CHANGES = {key: f"{key}={json.dumps(_another(key, value))}" for key, value in NUMBERS.items()}
