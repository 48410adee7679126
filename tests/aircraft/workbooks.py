"""Workbooks for tests to read."""

import io
import zipfile
from xml.sax.saxutils import escape

import xlwt
from openpyxl import Workbook


def workbook(*sheets, **cells):
    book, data = Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    for place, value in cells.items():
        sheet[place] = value
    book.save(data)
    return data.getvalue()


def xlsx(rows, merges=()):
    """Each merge is a column, and the first and last row, all from 0. So too below."""
    book, data = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    for column, top, last in merges:
        book.active.merge_cells(None, top + 1, column + 1, last + 1, column + 1)
    book.save(data)
    return data.getvalue()


def xls(rows, merges=()):
    book, data = xlwt.Workbook(), io.BytesIO()
    sheet = book.add_sheet("Sheet", cell_overwrite_ok=True)
    for line, row in enumerate(rows):
        for column, cell in enumerate(row):
            sheet.write(line, column, cell)
    for column, top, last in merges:
        sheet.merge(top, last, column, column)
    book.save(data)
    return data.getvalue()


def ods(rows, merges=(), more=""):
    """`more` is the XML of further rows."""
    spans = {(top, column): last - top + 1 for column, top, last in merges}

    def cell(line, column, value):
        if any(column == at and top < line <= last for at, top, last in merges):
            return "<table:covered-table-cell/>"
        if value == "":
            return "<table:table-cell/>"
        kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
        span = f' table:number-rows-spanned="{spans[line, column]}"' if (line, column) in spans else ""
        text = f"<text:p>{escape(str(value))}</text:p>"
        return f"<table:table-cell office:value-type={kind}{span}>{text}</table:table-cell>"

    # A spreadsheet fills out each row, and the sheet, with repeated empty cells.
    rest = '<table:table-cell table:number-columns-repeated="1000"/></table:table-row>'
    body = "".join(
        f"<table:table-row>{''.join(cell(line, *each) for each in enumerate(row))}{rest}"
        for line, row in enumerate(rows)
    )
    body += f'{more}<table:table-row table:number-rows-repeated="900000">{rest}'
    spaces = " ".join(
        f'xmlns:{each}="urn:oasis:names:tc:opendocument:xmlns:{each}:1.0"'
        for each in ("office", "table", "text")
    )
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest/>")
        book.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            '<table:table table:name="Sheet">'
            f"{body}</table:table></office:spreadsheet></office:body></office:document-content>",
        )
    return data.getvalue()
