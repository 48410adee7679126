"""Parameters on which the common suite compares each procedure's rolls with its odds."""


def shot(params, rolled):
    return {
        "kill": rolled["damage"] >= params.structure,
        "damage": str(min(rolled["damage"], params.structure)),
    }


PROCEDURES = {
    "shot": (
        [
            {"range": 3},
            {"range": 0.5, "guns": 1, "skill": 2, "structure": 7},
            {"range": 7, "guns": 4, "skill": 1, "structure": 9},
        ],
        shot,
    )
}
