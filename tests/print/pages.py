"""Reading a kit as a printer would. Lengths are in points."""

import pypdfium2
from pypdfium2 import raw

INCH = 72
PAPERS = {"a4": (595.28, 841.89), "letter": (612, 792)}
NAMES = ("Łoś", "Żubr", "<&>#*[]", '$x$ "a" \\ @b_')


def pages(pdf):
    return list(pypdfium2.PdfDocument(pdf))


def words(pdf):
    return " ".join(" ".join(page.get_textpage().get_text_range() for page in pages(pdf)).split())


def drawn(page):
    """The width, height and foot of every line and shape."""
    bounds = (each.get_bounds() for each in page.get_objects([raw.FPDF_PAGEOBJ_PATH]))
    return [(right - left, top - foot, foot) for left, foot, right, top in bounds]


def dots(page, scale, **options):
    """Rows of grey levels, from the top."""
    picture = page.render(scale=scale, grayscale=True, **options)
    data = bytes(picture.buffer)
    return [data[row * picture.stride :][: picture.width] for row in range(picture.height)]


def has_clear_margins(page, margin=INCH // 4):
    rows = dots(page, 1)
    edges = [*rows[:margin], *rows[-margin:], *(row[:margin] + row[-margin:] for row in rows)]
    return min(map(min, edges)) == 255
