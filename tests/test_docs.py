"""The manual's examples do what it shows, and its links lead somewhere."""

import re
from pathlib import Path

import pytest

from tests.cli.running import answer, output

ROOT = Path(__file__).parents[1]
PAGES = sorted((ROOT / "docs").rglob("*.md"))
README = ROOT / "README.md"


def blocks(language):
    fence = re.compile(rf"^```{language}\n(.*?)^```", re.MULTILINE | re.DOTALL)
    found = [block for page in PAGES for block in fence.findall(page.read_text(encoding="utf-8"))]
    assert found, f"The manual has no {language} examples."
    return found


EXAMPLES = [
    example.split("\n", 1) for block in blocks("console") for example in re.split(r"(?m)^\$ ", block)[1:]
]


@pytest.mark.parametrize(("command", "shown"), EXAMPLES, ids=[command for command, _ in EXAMPLES])
def test_a_console_example_prints_what_is_shown(command, shown):
    assert command.startswith("wingroot ")
    assert output(command.removeprefix("wingroot ")) == shown


@pytest.mark.parametrize("text", blocks("toml"), ids=lambda text: text.splitlines()[0])
def test_a_toml_example_is_a_sound_rules_file(text, tmp_path):
    path = tmp_path / "example.toml"
    path.write_text(text, encoding="utf-8")
    assert answer("check", path)["changes"]


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))


def links(page):
    """Each link to a file of the project, as its path and its anchor."""
    for target in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page)):
        path, _, anchor = target.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.+)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [README, ROOT / "CHANGELOG.md", *PAGES], ids=lambda page: page.name)
def test_every_link_resolves(page):
    for path, anchor in links(page):
        assert path.exists()
        assert not anchor or anchor in anchors(path)


def test_the_readme_leads_to_every_page():
    assert {page.resolve() for page in PAGES} <= {path for path, _ in links(README)}


SOURCES = [
    f"/{path.relative_to(ROOT).as_posix()}"
    for folder in ("src", "tests", "tools", "benchmarks", "docs")
    for path in (ROOT / folder).rglob("*")
]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_source_file_that_is_named_exists(page):
    named = re.findall(r"`([\w-]+/[\w./-]+\.(?:py|m?js|ts|typ|json|css))`", prose(page))
    assert [name for name in named if not any(path.endswith(f"/{name}") for path in SOURCES)] == []
