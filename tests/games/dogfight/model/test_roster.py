"""The aircraft, against the figures on the author's sheet."""

import pytest

from tests.games.dogfight.sky import RULES
from wingroot.games.dogfight.rules.handling import handling_of
from wingroot.games.dogfight.rules.movement import turn_cost

# Structure, move, turns to 45°, 90°, 180° and beyond, front guns, rear guns.
SHEET = {
    "Fokker DR1": (9, 5, 1, 2, 4, None, 2, 0),
    "Sopwith Camel": (12, 5, 1, 3, 4, None, 2, 0),
    "Sopwith Pup": (10, 5, 1, 3, 4, None, 1, 0),
    "Fokker DVII": (12, 6, 1, 3, 5, None, 2, 0),
    "SPAD 7": (13, 6, 1, 3, 5, None, 1, 0),
    "Taube": (7, 4, 2, 3, None, None, 2, 0),
    "Morane N": (8, 4, 2, 3, None, None, 2, 0),
    "Albatross": (11, 6, 1, 3, None, None, 2, 0),
    "RE8": (13, 4, 2, 3, None, None, 1, 1),
    "SE 5a": (12, 7, 1, 2, 4, None, 1, 0),
}


def test_aircraft_are_the_sheets_ten():
    assert [kind.name for kind in RULES.aircraft.values()] == list(SHEET)


@pytest.mark.parametrize("name", SHEET)
def test_aircraft_have_the_sheets_figures(name):
    kind = RULES.aircraft[RULES.type_key(name)]
    costs = [turn_cost(handling_of(RULES, RULES.type_key(name)), degrees) for degrees in (45, 90, 180, 181)]
    assert (kind.structure, kind.move, *costs, kind.front, kind.rear) == SHEET[name]
