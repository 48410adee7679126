"""Lists with the slips and habits of real ones give the right aircraft, or say what is wrong."""

import pytest

from tests.aircraft.workbooks import ods, xls, xlsx
from wingroot.engine.aircraft_source import ListOptions, Unsettled
from wingroot.games.sortie.ui.lists.reader import read_kinds

HEAD = "Name,Class,Speed (mph),Range (miles)"


def read(*lines, **options):
    return read_kinds("\n".join(lines).encode(), ListOptions(**options))


def told(listing):
    return [(kind.name, kind.klass, round(kind.max_mph), round(kind.range_miles)) for kind in listing.types]


def refused(listing):
    return [(row.line, row.name, row.option) for row in listing.bad_rows]


def asked(*lines):
    with pytest.raises(Unsettled) as question:
        read(*lines)
    return question.value.option


@pytest.mark.parametrize(
    ("heading", "said", "klass"),
    [
        ("Engine", "Rotary", "piston"),
        ("Powerplant", "Oberursel rotary", "piston"),
        ("Class", "Clerget 9B rotary", "piston"),
        ("Engine", "V-8", "piston"),
        ("Engine", "14-cylinder", "piston"),
        ("Class", "prop-jet", "piston"),
        ("Class", "rotary", "rotary"),
        ("Engine", "rotary-wing", "rotary"),
    ],
)
def test_s5_a_rotary_engine_is_a_piston_engine(heading, said, klass):
    assert read(HEAD.replace("Class", heading), f"Snipe,{said},121,300").types[0].klass == klass


@pytest.mark.parametrize(
    ("heading", "other"), [("Type", "jet"), ("Propulsion", "jet"), ("Class", "radial"), ("Engine", "airship")]
)
def test_s5_rotary_is_asked_about_where_the_column_leaves_it_open(heading, other):
    lines = HEAD.replace("Class", heading), "Snipe,Rotary,121,300", f"Other,{other},100,300"
    assert asked(*lines) == "rotary"
    assert [read(*lines, rotary=each).types[0].klass for each in ("engine", "helicopter")] == [
        "piston",
        "rotary",
    ]


def test_s5_a_helicopter_is_rotary_whatever_the_engine_column_says():
    head = "Name,Type,Engine,mph,Range mi"
    listing = read(head, "Sioux,Helicopter,piston,105,245", "Fury,Fighter,piston,223,270")
    assert [kind.klass for kind in listing.types] == ["rotary", "piston"]


@pytest.mark.parametrize("delimiter", ",;")
@pytest.mark.parametrize("typo", ["25,30", "2,53", "1,0300", "1.5", "1,,300", "3", "30.000,5,"])
def test_one_typo_is_reported_and_changes_no_other_row(typo, delimiter):
    rows = [f'{name},piston,280,"{miles}"' for name, miles in (("A", "2,530"), ("B", typo), ("C", "1,080"))]
    listing = read(HEAD.replace(",", delimiter), *(row.replace(",", delimiter, 3) for row in rows))
    assert told(listing) == [("A", "piston", 280, 2530), ("C", "piston", 280, 1080)]
    assert [row.name for row in listing.bad_rows] == ["B"]


def test_one_typo_does_not_settle_another_rows_decimal_mark():
    assert asked(HEAD.replace(",", ";"), "A;jet;500;12,500", "B;jet;500;45,5") == "decimal"


@pytest.mark.parametrize("miles", ["1,080 miles", "1.080"])
def test_a_reading_that_no_aircraft_has_leaves_no_doubt(miles):
    assert read("Name;Class;mph;Range mi", f"A;jet;500;{miles}").types[0].range_miles == 1080


def test_a_tiny_figure_is_used_only_if_asked_for():
    lines = HEAD, "Flyer,piston,19,50", "Hop,piston,30,9.9", "Tethered,airship,20,0", "Least,piston,20,10"
    assert refused(read(*lines)) == [(2, "Flyer", "tiny_figures"), (3, "Hop", "tiny_figures")]
    assert len(read(*lines, tiny_figures="use").types) == 4


@pytest.mark.parametrize("miles", ["2,530", "12,500"])
def test_an_unquoted_thousands_comma_is_reported_though_it_spills_into_a_column(miles):
    listing = read(f"{HEAD},Remarks", f"Lancaster,piston,282,{miles}", "Pup,piston,111,337,nice")
    assert (refused(listing), len(listing.types)) == ([(2, "Lancaster", None)], 1)


@pytest.mark.parametrize(
    "second",
    [
        ["", "Model,Engine,Speed (km/h),Range (km)", "Zero,radial,533,1870"],
        ["Range (km),Speed (km/h),V/STOL,Class,Name", "1870,533,N/A,piston,Zero"],
        [",,km/h,km", "Zero,piston,533,1870"],
    ],
)
def test_a_second_table_is_read_by_its_own_headings(second):
    listing = read(HEAD, "Fury,piston,223,270", *second)
    assert told(listing) == [("Fury", "piston", 223, 270), ("Zero", "piston", 331, 1162)]
    assert not listing.bad_rows


def test_a_second_table_does_not_borrow_the_firsts_units():
    lines = HEAD, "Fury,piston,223,270", "Name,Class,Speed,Range (km)", "Zero,piston,533,1870"
    assert asked(*lines) == "speed_unit"
    assert [row[2] for row in told(read(*lines, speed_unit="kmh"))] == [223, 331]


def test_a_row_full_of_the_headings_words_is_still_a_row():
    listing = read(f"{HEAD},Notes", "Airspeed Oxford,radial engine,192 mph,550 miles,long range")
    assert told(listing) == [("Airspeed Oxford", "piston", 192, 550)]


@pytest.mark.parametrize(
    ("headings", "cells", "name"),
    [
        ("Maker,Type,Model", "Gloster,Meteor,F.8", "Gloster Meteor F.8"),
        ("Aircraft,Mark", "Meteor,F.8", "Meteor F.8"),
        ("Aircraft,Mark", "Meteor,N/A", "Meteor"),
        ("Manufacturer,Model", "Boeing,707", "Boeing 707"),
        ("Model,Type", "Meteor,Night fighter", "Meteor"),
        ("Name,Manufacturer", "Meteor[2],Gloster", "Meteor"),
    ],
)
def test_a_name_may_come_in_parts(headings, cells, name):
    assert read(f"{headings},Class,mph,Range mi", f"{cells},jet,600,600").types[0].name == name


@pytest.mark.parametrize("heading", ["Type", "Category", "Notes"])
def test_a_list_with_no_class_is_asked_for_one(heading):
    lines = HEAD.replace("Class", heading), "Old jet,Fighter,600,600", "New jet,Bomber,580,3400"
    assert asked(*lines) == "class"
    assert [kind.klass for kind in read(*lines, klass="jet").types] == ["jet", "jet"]


def test_a_given_class_serves_only_rows_that_have_none():
    lines = HEAD, "A,piston,200,500", "B,N/A,600,600", "C,glider,90,50", "D,jet,500,N/A"
    assert refused(read(*lines)) == [(3, "B", "class"), (4, "C", None), (5, "D", None)]
    assert [row[:2] for row in told(read(*lines, klass="jet"))] == [("A", "piston"), ("B", "jet")]


@pytest.mark.parametrize(
    "speed", ["412 (663)", "412[7]", "412 (663)[a]", "c. 412", "~412", "412+", "412*", "412 mph at 19,000 ft"]
)
def test_a_figure_is_read_as_pasted_from_a_book(speed):
    listing = read("Name;Class;Speed mph (km/h);Range km (miles)", f"A;piston;{speed};1,609 (1,000)")
    assert told(listing) == [("A", "piston", 412, 1000)]


@pytest.mark.parametrize("speed", ["663 (412 mph)", "412 (m/s)", "over 412"])
def test_a_figure_that_its_cell_casts_doubt_on_is_reported(speed):
    assert refused(read(HEAD, f"A,piston,{speed},500")) == [(2, "A", None)]


@pytest.mark.parametrize("form", [xlsx, xls, ods])
def test_headings_and_classes_may_be_merged(form):
    rows = [
        ["Name", "Class", "Speed (mph)", "", "Range (miles)"],
        ["", "", "Cruise", "Max", ""],
        ["Fury", "piston", 150, 223, 270],
        ["Hart", "", 120, 185, 430],
    ]
    listing = read_kinds(form(rows, merges=[(0, 0, 1), (1, 0, 1), (4, 0, 1), (1, 2, 3)]), ListOptions())
    assert told(listing) == [("Fury", "piston", 223, 270), ("Hart", "piston", 185, 430)]


def test_a_first_row_that_begins_with_an_empty_cell_is_no_part_of_the_headings():
    assert told(read(f"Notes,{HEAD}", ",Fury,piston,c. 223,~270")) == [("Fury", "piston", 223, 270)]
    assert refused(read(f"Notes,{HEAD}", ",Fury,piston,N/A,N/A")) == [(2, "Fury", None)]


def test_a_second_table_under_strange_headings_is_asked_about():
    lines = HEAD, "Fury,piston,223,270", "", "Avion,Moteur,Range (km),Speed (km/h)", "D.520,piston,1250,560"
    assert asked(*lines) == "name_column"
    assert told(read(*lines, name_column="Avion", class_column="Moteur"))[1] == ("D.520", "piston", 348, 777)


def test_a_row_of_totals_is_no_aircraft_even_when_a_class_is_given():
    listing = read("Name,mph,Range mi", "Fury,223,270", "Hart,185,430", "Total,408,700", klass="piston")
    assert refused(listing) == [(4, "Total", None)]
