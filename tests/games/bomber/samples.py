"""Parameters on which the common suite compares each procedure's rolls with its odds."""

HITS = [{"section": "bay"}, {"section": "wing", "flight": "climb"}, {"result": "fuel"}, {"result": "engine"}]

PROCEDURES = {
    "hit": (HITS, lambda params, rolled: {"destroyed": rolled["destroyed"]}),
    "fighter": (
        [{"guns": 0}, {"guns": 2}],
        lambda params, rolled: {"driven_off": rolled["driven_off"], "hits": str(rolled["hits"])},
    ),
}
