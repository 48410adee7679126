"""The report's markup. Text is escaped unless it is already `Html`, so users' names stay text."""

from base64 import b64encode
from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path

HERE = Path(__file__).parent
FONTS = HERE.parents[1] / "web" / "static" / "fonts"
FACES = {"Fell": "im-fell-english-sc-latin-400-normal", "Caslon": "libre-caslon-text-latin-400-normal"}
LOADS_NOTHING = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; font-src data:"


class Html(str):
    """Markup, as against text."""


def tag(name: str, *children: str, **attributes: str) -> Html:
    """An attribute may end in `_`, as `class_` must."""
    opening = "".join(f' {key.rstrip("_")}="{escape(value)}"' for key, value in attributes.items())
    inside = "".join(child if isinstance(child, Html) else escape(child) for child in children)
    return Html(f"<{name}{opening}>{inside}</{name}>")


def section(heading: str, *children: str) -> Html:
    return tag("section", tag("h2", heading), *children)


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> Html:
    head = tag("tr", *(tag("th", each, scope="col") for each in headings))
    body = (tag("tr", tag("th", row[0], scope="row"), *(tag("td", each) for each in row[1:])) for row in rows)
    return tag("div", tag("table", tag("thead", head), tag("tbody", *body)), class_="wide")


def data_address(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{b64encode(data).decode()}"


def page(title: str, *children: str) -> str:
    fonts = (
        f"@font-face {{ font-family: {family}; "
        f"src: url({data_address('font/woff2', (FONTS / f'{file}.woff2').read_bytes())}); }}"
        for family, file in FACES.items()
    )
    style, script = ((HERE / name).read_text(encoding="utf-8") for name in ("report.css", "report.js"))
    head = tag(
        "head",
        Html('<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'),
        Html(f'<meta http-equiv="Content-Security-Policy" content="{LOADS_NOTHING}">'),
        tag("title", title),
        tag("style", Html(style), *map(Html, fonts)),
    )
    body = tag("body", tag("main", *children), tag("script", Html(script)))
    return "<!doctype html>" + tag("html", head, body, lang="en")
