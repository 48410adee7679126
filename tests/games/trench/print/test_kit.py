import re

import pypdfium2

from wingroot.games.trench.definition import DEFINITION
from wingroot.print.kit import kit
from wingroot.settings.load import load_rules


def printed(*sets):
    pdf = pypdfium2.PdfDocument(kit(DEFINITION, load_rules(DEFINITION, None, sets), "a4"))
    return " ".join(" ".join(page.get_textpage().get_text_bounded() for page in pdf).split())


def hexes(text):
    return sorted((int(column), int(row)) for column, row in re.findall(r"(\d+)·(\d+)", text))


def test_t6_changed_faces_show_on_the_stickers_and_the_cube():
    text = printed("die.faces=['D','Blank','Blank','Target','Target','Target']")
    stickers, cube = text.split("16 mm dice")[1].split("tabs inside")
    for part, dice in ((stickers, 4), (cube, 1)):
        counts = [part.split().count(face) for face in ("D", "A/J", "Blank", "Target")]
        assert counts == [dice, 0, 2 * dice, 3 * dice]


def test_t12_the_map_has_every_hex_once():
    assert hexes(printed()) == [(column, row) for column in range(1, 16) for row in range(1, 10)]


def test_t12_a_larger_map_goes_over_several_sheets_and_loses_no_hex():
    text = printed("front.columns=20", "front.rows=30")
    assert hexes(text) == [(column, row) for column in range(1, 21) for row in range(1, 31)]
    assert "join the sheets" in text


def test_t11_every_type_has_a_damage_sheet_with_a_box_for_each_point_of_strength():
    text = printed("damage.cockpit=5")
    types = load_rules(DEFINITION).aircraft.values()
    assert all(f"{each.name} Speed" in text for each in types)
    assert text.count("Cockpit 1 2 3 4 5 jams") == len(types)
