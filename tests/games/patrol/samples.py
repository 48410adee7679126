"""Parameters on which the common suite compares each procedure's rolls with its odds."""

PROCEDURES = {
    "takeoff": ([{}], lambda params, rolled: {"result": str(rolled["result"])}),
    "command": ([{}], lambda params, rolled: {"cards": str(rolled["cards"])}),
}
