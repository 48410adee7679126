"""A text file's rows. Its encoding is UTF-8, or else the one that its owner names."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress

from wingroot.aircraft.spreadsheets.workbooks import Row
from wingroot.common.errors import BadInput
from wingroot.common.words import quoted
from wingroot.engine.aircraft_source import BadRow, Unsettled

ENCODINGS = {
    "cp1252": "Western Windows",
    "cp1250": "Central European Windows",
    "cp1251": "Cyrillic Windows",
    "mac-roman": "Mac",
    "cp850": "DOS",
    "cp932": "Japanese Windows",
    "utf-16": "Unicode text",
}
ACCENTED = re.compile(r'[^,;\t|"\r\n]{0,20}[^\x00-\x7f][^,;\t|"\r\n]{0,20}')


def decoded(data: bytes, encoding: str | None) -> str:
    try:
        return data.decode(encoding or "utf-8").removeprefix("\ufeff")
    except UnicodeError:
        raise _which_encoding(data, encoding or "UTF-8") from None
    except (LookupError, ValueError):
        raise BadInput(f"There is no encoding {quoted(encoding or '')}. A common one is cp1252.") from None


def _which_encoding(data: bytes, tried: str) -> BadInput:
    """The question, with some of the file's own words as each answer would spell them."""
    shown = {}
    for encoding, title in ENCODINGS.items():
        with suppress(UnicodeError):
            text = data.decode(encoding)
            if "\0" not in text and len(lines := text.splitlines()) > 1:
                accented = [line for line in lines if not line.isascii()][:3]
                words = ACCENTED.findall("\n".join(line[:2000] for line in accented))[:3] or [lines[1][:40]]
                shown[encoding] = "".join(filter(str.isprintable, f"{', '.join(words)} ({title})"))
    if not shown:
        return BadInput(f"The file is neither a workbook nor {tried} text. Save it as xlsx or CSV UTF-8.")
    question = f"The file is not {tried} text. Which encoding spells its names rightly?"
    return Unsettled(question, "encoding", list(shown), list(shown.values()))


def split_rows(lines: list[str], delimiter: str, bad: list[BadRow]) -> Iterator[Row]:
    """A stray quotation mark spoils its own line, and does not swallow those that follow."""
    done = 0
    while done < len(lines):
        start = done
        rest = (lines[at] for at in range(start, len(lines)))
        reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            for cells in reader:
                if "".join(cells).strip():
                    yield done + 1, cells
                done = start + reader.line_num
        except csv.Error:
            done += 1
            # Spaces after a closing mark, or a nickname in quotes, do no harm.
            if lines[done - 1].count('"') % 2 == 0 and len(lines[done - 1]) < csv.field_size_limit():
                yield done, next(csv.reader([lines[done - 1]], delimiter=delimiter, skipinitialspace=True))
            else:
                first = lines[done - 1].partition(delimiter)[0].strip('" \r\n')
                bad.append(BadRow(done, "A quotation mark is not closed, or a cell is far too long.", first))
