import re

import pypdfium2

from wingroot.games.bomber.definition import DEFINITION
from wingroot.print.kit import kit
from wingroot.settings.load import load_rules


def printed(*sets):
    pdf = pypdfium2.PdfDocument(kit(DEFINITION, load_rules(DEFINITION, None, sets), "letter"))
    return [" ".join(page.get_textpage().get_text_bounded().split()) for page in pdf]


def test_b1_the_hit_table_says_whose_each_row_is():
    text = " ".join(printed())
    assert "11 Oxygen Cables Structural Structural Engine P The author's" in text
    assert [text.count(whose) for whose in ("P The author's", "R Our reading", "H House rule")] == [2, 3, 6]


def test_b1_a_changed_row_shows_and_is_no_longer_the_authors():
    text = " ".join(printed("table.12=['crew','bombs','none','rudder','fuel']"))
    assert "12 Crew Bombs – Rudder Fuel H House rule" in text
    assert text.count("P The author's") == 1


def test_b20_the_map_has_every_hex_once_over_two_sheets_with_a_strip_for_each_target():
    south, north = [page for page in printed() if "join the sheets" in page]
    hexes = sorted((int(column), int(row)) for column, row in re.findall(r"(\d+)·(\d+)", f"{south} {north}"))
    assert hexes == [(column, row) for column in range(1, 14) for row in range(1, 31)]
    assert ("rail yard" in south, "factory" in south, "factory" in north) == (True, False, True)


def test_b20_there_is_a_counter_for_every_battery():
    (sheet,) = [page for page in printed("flak.scattered=7") if "Paste to card" in page]
    assert sheet.split().count("flak") == 7 + 3
