"""The worker gets only part of the package, and a kit's template reads files from it."""

from dataclasses import replace

import pytest

from wingroot.campaigns.registry import load_game, playable
from wingroot.print import kit
from wingroot.settings.load import with_changes
from wingroot.site.build.runtime import own_package


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    folder = tmp_path_factory.mktemp("worker")
    for name, data in own_package().items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder / "wingroot"


@pytest.mark.parametrize("game", [name for name in playable() if load_game(name).kit])
def test_a_kit_prints_from_the_files_that_the_worker_has(game, package, monkeypatch):
    definition = load_game(game)
    template = package / definition.kit.template.relative_to(kit.PACKAGE)
    monkeypatch.setattr(kit, "PACKAGE", package)
    moved = replace(definition, kit=replace(definition.kit, template=template))
    assert kit.kit(moved, with_changes(definition), "a4").startswith(b"%PDF")
