import io
import zipfile

import pytest

from tests.aircraft.workbooks import ods, workbook, xls, xlsx
from wingroot.aircraft.spreadsheets.tables import read_tables, text_of
from wingroot.common.errors import BadInput
from wingroot.engine.aircraft_source import ListOptions, Unsettled

ROWS = [["a", "b"], ["x", 1]]


def read_all(data, **options):
    return read_tables(data, lambda row: len({"a", "b"} & set(row)), "a, b", ListOptions(**options))


def read(data, sheet=None):
    (table,), _ = read_all(data, sheet=sheet)
    return table


def repeated(rows, columns, text="x"):
    cell = f'<table:table-cell table:number-columns-repeated="{columns}" office:value-type="string">'
    row = f'<table:table-row table:number-rows-repeated="{rows}">'
    return ods(ROWS, more=f"{row}{cell}<text:p>{text}</text:p></table:table-cell></table:table-row>")


def test_lines_are_the_files_own_and_a_stray_quote_spoils_only_one():
    (table,), bad = read_all(b'a,b\n"two\nlines",1\n"open,2\nlast,3\n')
    assert table.rows == [(2, ["two\nlines", "1"]), (5, ["last", "3"])]
    assert [row.line for row in bad] == [4]


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"", "no row of headings"),
        (b"a,b\n\xe9,1", "UTF-8"),
        (workbook(ROWS)[:900], "damaged"),
        (workbook(ROWS, XFD1048576="x"), "column XFD and row 1048576"),
        (xls(ROWS)[:900], "damaged"),
        (xls([*ROWS, *[[]] * 5000, [""] * 255 + ["x"]]), "column IV and row 5003"),
        (ods(ROWS)[:400], "damaged"),
        (repeated(1_000_000, 16_384), "column XFD and row 1000002"),
        (repeated(900, 900, "x" * 1000), "200 MB"),
        (repeated(1, 1, '<text:s text:c="2000000000"/>'), "200 MB"),
    ],
    ids=[
        "empty",
        "latin",
        "cut short",
        "far-off cell",
        "xls cut",
        "xls far",
        "ods cut",
        "ods far",
        "ods long",
        "ods spaces",
    ],
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(data, why):
    with pytest.raises(BadInput, match=why):
        read(data)


def test_a_file_past_20_mb_is_refused():
    with pytest.raises(BadInput, match="20 MB"):
        read(b"a,b\n" * (5 * 2**20 + 1))


def test_a_workbook_that_unpacks_past_200_mb_is_refused():
    data = io.BytesIO(workbook(ROWS))
    with (
        zipfile.ZipFile(data, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as book,
        book.open("big", "w") as part,
    ):
        for _ in range(201):
            part.write(bytes(2**20))
    with pytest.raises(BadInput, match="200 MB"):
        read(data.getvalue())


def test_the_sheet_with_the_list_is_found_and_two_are_asked_about():
    assert read(workbook([["Notes"]], ROWS)).rows == [(2, ["x", 1])]
    both = workbook(ROWS, [["a", "b"], ["y", 2]])
    with pytest.raises(Unsettled, match="--sheet Sheet1 or Sheet2"):
        read(both)
    assert read(both, "sheet2").rows == [(2, ["y", 2])]


def test_an_accent_reads_the_same_however_it_is_stored():
    assert text_of(" Bre\u0301guet  14") == "Br\u00e9guet 14"


@pytest.mark.parametrize("form", [xlsx, xls, ods])
def test_a_cell_that_is_merged_downwards_belongs_to_each_of_its_rows(form):
    rows = [[], ["", "a", "b"], ["", "x", 1], ["", "", 2], ["", "", 3]]
    table = read(form(rows, merges=[(1, 2, 3)]))
    assert [(line, list(map(text_of, cells))) for line, cells in table.rows] == [
        (3, ["", "x", "1"]),
        (4, ["", "x", "2"]),
        (5, ["", "", "3"]),
    ]


@pytest.mark.parametrize(("encoding", "name"), [("cp1252", "Potez é"), ("cp1250", "Łoś"), ("utf-16", "Як-3")])
def test_an_encoding_is_asked_for_with_the_names_as_each_would_spell_them(encoding, name):
    data = f"a,b\r\n{name},1\r\n".encode(encoding)
    with pytest.raises(Unsettled) as asked:
        read(data)
    assert asked.value.shown[asked.value.candidates.index(encoding)].startswith(name)
    assert read_all(data, encoding=encoding)[0][0].rows == [(2, [name, "1"])]


def test_an_encoding_that_does_not_exist_is_refused():
    with pytest.raises(BadInput, match="no encoding 'western'"):
        read_all(b"a,b", encoding="western")


def test_a_file_past_1000_tables_is_refused():
    with pytest.raises(BadInput, match="1,000 rows of headings"):
        read_all(b"a,b\n1,2\nb,a\n1,2\n" * 501)
