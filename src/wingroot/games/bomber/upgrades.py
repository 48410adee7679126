"""What brings the bomber's older saves up to date."""

from wingroot.engine.upgrades import Json, Upgrade


def _list_the_one_target(record: Json) -> None:
    """A raid had one target, of a fixed worth, in the middle column."""
    site = record["rules"]["targets"]["factory"]
    site["column"] = (record["rules"]["raid"]["columns"] + 1) // 2
    for step in (record["start"], *record["steps"]):
        state = step["state"]
        state["targets"] = [{"name": site["name"], "hex": state["target"], "worth": site["worth"]}]


UPGRADES = (
    # These numbers were fixed in the first release.
    Upgrade(
        added={
            "leaks_by_wing": True,
            "weapons.gun": ["nose", "nose", "rear", "rear", "ventral", "ventral"],
            "weapons.ammunition": ["nothing", "nothing", "nothing", "nothing", "fire", "explosion"],
            "crew.man": ["pilot", "pilot", "co-pilot", "co-pilot", "observer", "observer"],
            "crew.wound_dice": 2,
            "crew.hits": 7,
            "controls.fails": ["nothing", "extinguishers", "flaps", "rudder", "elevators", "engines"],
            "oxygen.hit_on": 3,
            "oxygen.fire_on": 6,
            "oxygen.hits": 2,
            "oxygen.pass_out_on": 6,
            "oxygen.low_up_to": 2,
            "cabin_fire.out_up_to": 4,
            "bomb_bay.explodes_on": 5,
            "structure.root_hits": 3,
            "structure.waist_hits": 5,
            "structure.tail_hits": 3,
            "elevator.hit": ["nothing", "nothing", "port", "port", "starboard", "starboard"],
            "elevator.climb_factor": 2,
            "rudder.hit_on": 3,
            "rudder.hits": 2,
            "rudder.turn": 8,
            "rudder.slip": 2,
            "flaps.hit_on": 3,
            "flaps.hits": 2,
            "flaps.cost": 2,
            "engine.hit": ["nothing", "nothing", "hit", "hit", "fire", "oil-pan"],
            "engine.oil_pan": ["nothing", "nothing", "leak", "leak", "fire", "fire"],
            "engine.hits": 2,
            "engine.speed_on_one": 4,
            "engine.glide": 2,
            "engine_fire.extinguishers": 2,
            "engine_fire.out_up_to": 4,
            "tank.per_leak": 1,
            "tank.leak_on": 3,
            "tank.fire_on": 5,
            "tank_fire.dive": 1,
            "tank_fire.climb": 1,
            "tank_fire.out_up_to": 1,
            "tank_fire.spreads_on": 5,
            "tank_fire.explodes_on": 6,
            "tank_fire.wing_hits": 2,
            "cables.hits": 3,
            "aircraft.fuel_per_leak": 1,
            "aircraft.pilotless_dive": 1,
            "flak.row_offset": 8,
            "flak.hit_die": 3,
            "fighter.hit_die": 6,
            "escape.lowest_jump": 2,
            "hexes.ceiling": 6,
            "hexes.steepest": 2,
            "hexes.late_percent": 50,
            "targets.factory.name": "target",
            "targets.factory.column": 7,
            "targets.factory.column_dice": 0,
            "targets.factory.worth_dice": 0,
            "fighter.hit_dice": 1,
            "corkscrew.allowed": False,
            "corkscrew.fuel": 1,
            "corkscrew.hits": 1,
            "astray.home_on": 1,
            "astray.needs_pilot": False,
            "score.late": 0,
        },
        moved={"raid.target_row": "targets.factory.row", "score.target": "targets.factory.worth"},
        record=_list_the_one_target,
    ),
)
