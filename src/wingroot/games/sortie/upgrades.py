"""What each release changed in the sortie's saves, oldest first."""

from wingroot.engine.upgrades import Json, Upgrade


def _one_depot(record: Json) -> None:
    """In an unfinished game the first side now raids. Every step changes, since any may be taken back to.

    The hits on its depot stay in the state, and so the points for them do.
    """
    steps = [record["start"], *record["steps"]]
    if steps[-1].get("outcome"):
        return
    for state in (step["state"] for step in steps):
        state["depots"][0]["present"] = False
        for aircraft in state["aircraft"]:
            aircraft["attack"] &= aircraft["side"] == 0 and aircraft["status"] == "flying"
        state["declared"] = [each for each in state["declared"] if not _at_lost_depot(state, each)]
    steps[-1].setdefault("events", []).append({"is": "BecameRaid"})


def _at_lost_depot(state: Json, declared: Json) -> bool:
    at_depot = declared["action"] == {"is": "Fire", "target": None}
    return bool(at_depot and state["aircraft"][declared["aircraft"]]["side"] == 1)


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
            "guns.close": 0,
            "guns.close_share": 50,
            "guns.astern": 0,
            "guns.astern_arc": 60,
            "guns.above": 0,
            "guns.noe": 0,
            "guns.speed": 0,
            "guns.flak": 0,
            "guns.turned_back": 10,
            "points.depot_spared": 0,
        },
        moved={"points.depot_first": "points.depot_destroyed"},
        dropped={
            "raid.fuel": "Aircraft have their full endurance, unless a scenario gives a side less `fuel`.",
            "raid.last_wait": "Raiders never wait, and defenders may for as long as they like.",
        },
        record=_one_depot,
    ),
)
