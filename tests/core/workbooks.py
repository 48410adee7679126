"""Workbooks for tests to read."""

import io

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
