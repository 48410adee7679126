"""Parameters on which the common suite compares each procedure's rolls with its odds."""


def attack(params, rolled):
    damaged = rolled["hits_taken"] > 0
    return {
        "destroyed": rolled["destroyed"],
        "damaged": damaged,
        "clean": rolled["destroyed"] and not damaged,
    }


def fire(params, rolled):
    return {"damaged": rolled["hits_taken"] > 0}


PROCEDURES = {
    "attack": ([{"guns": 1}, {"guns": 2}, {"bombs": 4}], attack),
    "fire": ([{"posts": 1}, {"posts": 2, "scout": True}], fire),
}
