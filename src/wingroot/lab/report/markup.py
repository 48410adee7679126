"""The report's markup. htpy escapes all that is not `Markup`, so users' names stay text."""

from base64 import b64encode
from collections.abc import Iterable, Sequence
from pathlib import Path

import htpy as h
from markupsafe import Markup

HERE = Path(__file__).parent
FONTS = HERE.parents[1] / "web" / "static" / "fonts"
FACES = {"Fell": "im-fell-english-sc-latin-400-normal", "Caslon": "libre-caslon-text-latin-400-normal"}
LOADS_NOTHING = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; font-src data:"


def section(heading: str, *children: h.Node) -> h.Element:
    return h.section[h.h2[heading], children]


def note(text: str) -> h.Element:
    return h.p(class_="note")[text]


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> h.Element:
    head = h.tr[[h.th(scope="col")[each] for each in headings]]
    body = [h.tr[h.th(scope="row")[first], [h.td[each] for each in rest]] for first, *rest in rows]
    return h.div(class_="wide")[h.table[h.thead[head], h.tbody[body]]]


def data_address(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{b64encode(data).decode()}"


def page(title: str, *children: h.Node) -> str:
    fonts = (
        f"@font-face {{ font-family: {family}; "
        f"src: url({data_address('font/woff2', (FONTS / f'{file}.woff2').read_bytes())}); }}"
        for family, file in FACES.items()
    )
    style, script = ((HERE / name).read_text(encoding="utf-8") for name in ("report.css", "report.js"))
    head = h.head[
        h.meta(charset="utf-8"),
        h.meta(name="viewport", content="width=device-width, initial-scale=1"),
        h.meta(http_equiv="Content-Security-Policy", content=LOADS_NOTHING),
        h.title[title],
        h.style[Markup(style), Markup("".join(fonts))],
    ]
    return str(h.html(lang="en")[head, h.body[h.main[children], h.script[Markup(script)]]])
