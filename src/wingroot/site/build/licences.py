"""One page with the licence of everything in the site."""

import re
from importlib.metadata import distribution
from io import BytesIO
from pathlib import Path, PurePosixPath
from zipfile import ZipFile

import htpy as h

from wingroot.site.build.archives import Files, read_folder
from wingroot.site.build.pins import read_pins

IN_A_WHEEL = re.compile(r"([^/]+)\.dist-info/(?:licenses/|(?=LICENSE))(.+)")
# The release that licence_texts/python.LICENSE came with.
PYTHON_TEXT_FROM = "3.11"
ABOUT = (
    "Wingroot is free software, and runs on the work of others. Pyodide is unchanged, and its source is at "
    "github.com/pyodide/pyodide. The source of each Python package is on PyPI."
)


def licences_page(files: Files) -> bytes:
    # Pyodide's package brings no licences with it.
    loose = read_folder(Path(__file__).with_name("licence_texts")) | files
    texts = {"wingroot": {"LICENSE": distribution("wingroot").read_text("licenses/LICENSE") or ""}}
    for name, data in loose.items():
        if name.endswith(".LICENSE"):
            texts[PurePosixPath(name).stem] = {"LICENSE": data.decode()}
        elif name.endswith(".zip"):
            texts |= _in_wheel(data)
    head = h.head[
        h.meta(charset="utf-8"),
        h.meta(name="viewport", content="width=device-width, initial-scale=1"),
        h.title["Licences · Wingroot"],
        h.link(rel="icon", href="static/icon.svg"),
        (h.link(rel="stylesheet", href=each) for each in ("static/styles/index.css", "site/offline.css")),
    ]
    parts = (
        h.details[
            h.summary[part], _note(part), ((h.h2[name], h.pre[text]) for name, text in licences.items())
        ]
        for part, licences in texts.items()
    )
    main = h.main(".licences.paper")[h.h1["Licences"], h.p[ABOUT], parts, h.p[h.a(href="../")["All games"]]]
    return str(h.html(lang="en")[head, h.body[main]]).encode()


def _note(part: str) -> h.Element | None:
    if part != "python":
        return None
    runs = read_pins().python
    return h.p[
        f"This text is copied from Python {PYTHON_TEXT_FROM}. The site runs Python {runs}, whose own text"
        f" does not come with Pyodide. It is at docs.python.org/{runs}/license.html."
    ]


def _in_wheel(data: bytes) -> dict[str, dict[str, str]]:
    texts: dict[str, dict[str, str]] = {}
    with ZipFile(BytesIO(data)) as wheel:
        for found in filter(None, map(IN_A_WHEEL.fullmatch, wheel.namelist())):
            texts.setdefault(found[1], {})[found[2]] = wheel.read(found[0]).decode(errors="replace")
    return texts
