"""The page's files and its policy, for the server and the static site alike."""

import re
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from wingroot.games import all_games

STATIC = Path(__file__).with_name("static")
IMPORT_MAP = re.compile(r'(?<=<script type="importmap">).*?(?=</script>)', re.DOTALL)


def read_page() -> str:
    return (STATIC / "index.html").read_text(encoding="utf-8")


def static_folders() -> dict[str, Path]:
    """By address: the page's own files, and those of each game, shared part and campaign."""
    package = STATIC.parents[1]
    folders = [*package.glob("gamekit/*/static"), *package.glob("campaigns/*/static")]
    named = {folder.parent.name: folder for folder in folders}
    named |= {each.name: each.rules_file.with_name("static") for each in all_games()}
    return {"/static": STATIC} | {f"/static/games/{name}": folder for name, folder in named.items()}


def policy(page: str, *scripts: str) -> str:
    """Lets the page load from its own host alone. Its import map is its one inline script."""
    (import_map,) = IMPORT_MAP.findall(page)
    digest = b64encode(sha256(import_map.encode()).digest()).decode()
    sources = " ".join(("'self'", f"'sha256-{digest}'", *scripts))
    return f"default-src 'self'; script-src {sources}; base-uri 'none'"
