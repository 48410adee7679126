"""What the patrol's printed kit shows."""

from collections.abc import Sequence
from pathlib import Path

from wingroot.engine.definition import Kit
from wingroot.games.patrol.model import deck, state
from wingroot.games.patrol.model.missions import MISSIONS
from wingroot.games.patrol.model.settings import Rules
from wingroot.games.patrol.model.zones import REDCAR, ZONES
from wingroot.games.patrol.rules.damage import MANNED, VITAL
from wingroot.games.patrol.ui.log import area_name

# A card whose rule only points to another carries that one too.
POINTS_TO = {deck.MINELAYER: f"C{deck.DESTROYER}", deck.RUMPLER: "P20"}


def contents(rules: Rules, own: Sequence[object]) -> object:
    return {
        "rules": rules,
        "aerodrome": REDCAR,
        "zones": {name: zone._asdict() for name, zone in ZONES.items()},
        "missions": [
            mission._asdict() | {"roll": roll, "quarry": mission.quarry and deck.VESSELS[mission.quarry]}
            for roll, mission in MISSIONS.items()
        ],
        "areas": [
            {
                "name": area_name(area).capitalize(),
                "rolls": [total for total, hit in enumerate(rules.damage.areas, 2) if hit == area],
                "vital": area in VITAL,
                "manned": area in MANNED,
            }
            for area in state.AREAS
        ],
        "posts": [post.capitalize() for post in state.POSTS],
        "kinds": [kind.capitalize() for kind in state.KINDS],
        "heights": [f"{feet:,} ft" for feet in range(state.LOWEST, state.HIGHEST + 1, state.STEP)],
        "cards": [
            {"number": number, "name": deck.NAMES[number], "see": POINTS_TO.get(number)}
            for number in deck.DECK
        ],
    }


KIT = Kit(Path(__file__).with_name("kit.typ"), contents)
