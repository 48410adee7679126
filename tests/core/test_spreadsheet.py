import io
import zipfile

import pytest

from tests.core.workbooks import workbook
from wingroot.core.cards import Unsettled
from wingroot.core.errors import BadInput
from wingroot.core.spreadsheet import read_table, text_of

ROWS = [["a", "b"], ["x", 1]]


def read(data, sheet=None):
    return read_table(data, lambda row: len({"a", "b"} & set(row)), "a, b", sheet)


def test_lines_are_the_files_own_and_a_stray_quote_spoils_only_one():
    table = read(b'a,b\n"two\nlines",1\n"open,2\nlast,3\n')
    assert table.rows == [(2, ["two\nlines", "1"]), (5, ["last", "3"])]
    assert [row.line for row in table.bad_rows] == [4]


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"", "no row of headings"),
        (b"a,b\n\xe9,1", "UTF-8"),
        (workbook(ROWS)[:900], "damaged"),
        (workbook(ROWS, XFD1048576="x"), "column XFD and row 1048576"),
    ],
    ids=["empty", "latin", "cut short", "far-off cell"],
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
