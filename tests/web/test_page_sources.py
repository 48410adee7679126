"""The page can be served from anywhere, because only the transport knows how to reach the service."""

import re

from wingroot.web.page import STATIC, static_folders

SOURCES = [
    path
    for folder in static_folders().values()
    for path in folder.rglob("*")
    if path.suffix in (".js", ".css", ".html") and "vendor" not in path.parts
]


def having(pattern):
    return [path for path in SOURCES if re.search(pattern, path.read_text(encoding="utf-8"))]


def test_only_the_transport_reaches_the_service():
    assert having(r"""\bfetch\(|EventSource|XMLHttpRequest|["'`]/?api/""") == [STATIC / "api/http-backend.js"]


def test_no_address_starts_at_the_root():
    assert having(r"""["'`(]/(static|api)/""") == []


def test_only_the_page_itself_knows_where_its_files_are():
    assert having(r"""["'`(](\./)?static/""") == [STATIC / "index.html"]
