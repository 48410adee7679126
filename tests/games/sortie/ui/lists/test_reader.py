"""The shipped list, saved in the ways that people keep lists, gives the same aircraft."""

import csv
import io

import pytest

from tests.aircraft.workbooks import ods, workbook, xls
from wingroot.common.errors import BadInput
from wingroot.engine.aircraft_source import ListOptions, Unsettled
from wingroot.games.sortie.model.aircraft import shipped_kinds
from wingroot.games.sortie.ui.lists.reader import read_kinds

KINDS = list(shipped_kinds().values())
HEAD = ["name", "class", "max_mph", "range_miles"]
ROWS = [[kind.name, kind.klass, int(kind.max_mph), int(kind.range_miles)] for kind in KINDS]
EVERYDAY = {
    "airship": "Blimp",
    "rotary": "HELICOPTER",
    "piston": "turboprop",
    "jet": "Turbofan",
    "rocket": "Rocket",
}


def saved(rows, delimiter=",", end="\r\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator=end).writerows(rows)
    return text.getvalue().encode()


def figures(speed, reach, head=HEAD):
    return [head, *([name, klass, speed(mph), reach(miles)] for name, klass, mph, miles in ROWS)]


def german(value):
    return f"{value:,.1f}".translate(str.maketrans(",.", ".,"))


def read(text, **options):
    return read_kinds(text.encode(), ListOptions(**options))


def question(text):
    with pytest.raises(Unsettled) as asked:
        read(text)
    return asked.value.option, asked.value.candidates


WAYS = {
    "clean": [HEAD, *ROWS],
    "titled": [["Aircraft: speed and range"], [], HEAD, [], *ROWS[:3], ["", "", "", ""], HEAD, *ROWS[3:]],
    "reordered": [
        ["Notes", "RANGE (mi)", "Vmax [mph]", "Engine type", "Model"],
        *(["a, b;\nc", *row[::-1]] for row in ROWS),
    ],
    "type as name": [["Type", "Class", "Top speed mph", "Range, miles"], *ROWS],
    "type as class": [["Aircraft", "Type", "MaxSpeedMph", "RangeMiles"], *ROWS],
    "with cruise": [[*HEAD, "Cruise speed (mph)", "Engines"], *([*row, 50, 2] for row in ROWS)],
    "everyday": [HEAD, *([row[0], EVERYDAY[row[1]], *row[2:]] for row in ROWS)],
    "units below": [["Name", "Class", "Speed", "Range"], ["", "", "mph", "miles"], *ROWS],
    "units beside": [
        ["Name", "Class", "Speed", "Range", "Unit", "Speed unit"],
        *([*row, "mi", "mph"] for row in ROWS),
    ],
    "units in cells": figures("{} mph".format, "{}mi".format, ["Name", "Class", "Speed", "Range"]),
    "thousands": figures("{:.1f}".format, "{:,}".format),
    "spaced thousands": figures(str, lambda miles: f"{miles:,}".replace(",", "\u202f")),
    "decimal commas": figures(german, german),
    "metric": figures(
        lambda mph: mph * 1.609344,
        lambda miles: miles * 1.609344,
        ["Name", "Class", "Speed km/h", "Range km"],
    ),
    "nautical": figures(
        lambda mph: mph * 1.609344 / 1.852,
        lambda miles: miles * 1.609344 / 1.852,
        ["Name", "Class", "Speed (kts)", "Range (nautical miles)"],
    ),
}
FORMS = {
    "commas": saved,
    "semicolons": lambda rows: b"\xef\xbb\xbf" + saved(rows, ";"),
    "tabs": lambda rows: saved(rows, "\t", "\n"),
    "xlsx": workbook,
    "xls": xls,
    "ods": ods,
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("way", WAYS)
def test_the_shipped_list_reads_the_same_however_it_is_saved(way, form):
    listing = read_kinds(FORMS[form](WAYS[way]), ListOptions())
    assert listing.bad_rows == []
    assert [
        [kind.name, kind.klass, round(kind.max_mph, 6), round(kind.range_miles, 6)] for kind in listing.types
    ] == ROWS


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("speed", ["", 0, -5, "fast", "nan", "1e999", "300-350", "Mach 2", "90 m/s", "1,2,3"])
def test_a_bad_speed_is_reported_by_line_and_the_rest_come_out(speed, form):
    listing = read_kinds(
        FORMS[form]([[], ["Title"], HEAD, ROWS[0], [], ["X", "jet", speed, 500], ROWS[1]]), ListOptions()
    )
    assert listing.types == KINDS[:2]
    assert [(row.line, "speed" in row.why) for row in listing.bad_rows] == [(6, True)]


def test_a_missing_unit_is_asked_for():
    text = "Name,Class,Speed,Range (km)\nA,jet,100,500"
    assert question(text) == ("speed_unit", ("mph", "knots", "kmh"))
    assert read(text, speed_unit="knots").types[0].max_mph == pytest.approx(115.078, abs=0.001)
    with pytest.raises(BadInput, match="says km, but --range-unit says miles"):
        read(text, speed_unit="mph", range_unit="miles")


def test_two_likely_columns_are_asked_about():
    text = "Name,Class,Top speed mph,Vmax mph,Range mi\nA,jet,100,200,500"
    assert question(text) == ("speed_column", ("Top speed mph", "Vmax mph"))
    assert read(text, speed_column="vmax").types == read(text, speed_column="4").types
    assert read(text, speed_column="vmax").types[0].max_mph == 200


def test_cruise_speed_is_not_top_speed():
    assert question("Name,Class,Cruise speed mph,Range mi\nA,jet,100,500")[0] == "speed_column"


def test_an_ambiguous_number_is_asked_about():
    text = "Name;Class;mph;Range mi\nA;jet;100;12.500"
    assert question(text) == ("decimal", ("point", "comma"))
    assert [read(text, decimal=mark).types[0].range_miles for mark in ("point", "comma")] == [12.5, 12500]


def test_an_unquoted_thousands_comma_does_not_shorten_the_range():
    listing = read('Name,Class,mph,Range mi\nA,jet,100,1,200\nB,jet,100,"1,200"')
    assert ([row.line for row in listing.bad_rows], [kind.range_miles for kind in listing.types]) == (
        [2],
        [1200],
    )


def test_s5_classes_go_by_airframe_first_and_may_be_marked_vstol():
    classes = ["piston helicopter", "rotary engine", "V/STOL jet", "glider", "jet/rocket"]
    listing = read("Name,Class,mph,Range mi\n" + "".join(f"A,{klass},100,500\n" for klass in classes))
    assert [(kind.klass, kind.vstol) for kind in listing.types] == [
        ("rotary", False),
        ("piston", False),
        ("jet", True),
    ]
    assert [row.line for row in listing.bad_rows] == [5, 6]
