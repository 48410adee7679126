"""The manual's examples do what it shows."""

import re
from pathlib import Path

import pytest

from tests.cli.running import answer, output

PAGES = sorted((Path(__file__).parents[1] / "docs").glob("*.md"))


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
