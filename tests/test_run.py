"""run.py's ways of installing, and the advice that names them."""

import sys
import tomllib

import pytest

import run
from wingroot.common.extras import how_to_install

PYTHON = str(run.PYTHON)


@pytest.mark.parametrize(
    ("works", "uv", "begins"),
    [
        ("--python", None, [sys.executable, "-m", "pip", "--python", PYTHON, "install"]),
        ("ensurepip", "uv", [PYTHON, "-m", "pip", "install"]),
        (None, "uv", ["uv", "pip", "install", "--python", PYTHON]),
    ],
)
def test_it_installs_with_what_there_is(monkeypatch, works, uv, begins):
    monkeypatch.setattr(run, "succeeds", lambda *command: works in command)
    monkeypatch.setattr(run.shutil, "which", lambda _: uv)
    assert run.installer()[: len(begins)] == begins


def test_with_nothing_to_install_with_it_names_the_package_to_add(monkeypatch):
    monkeypatch.setattr(run, "succeeds", lambda *_: False)
    monkeypatch.setattr(run.shutil, "which", lambda _: None)
    with pytest.raises(SystemExit, match="sudo apt install python3-venv"):
        run.installer()


def test_every_extra_can_be_installed_and_a_misspelt_one_is_refused(monkeypatch):
    extras = tomllib.loads((run.ROOT / "pyproject.toml").read_text())["project"]["optional-dependencies"]
    installed = []
    monkeypatch.setattr(run, "install", installed.append)
    with pytest.raises(SystemExit, match="no extra called 'clutser'"):
        run.main(["install", "envs", "clutser"])
    assert run.main(["install", *extras]) == 0
    assert installed == ["", *extras]


@pytest.mark.parametrize(
    ("file", "advice"),
    [
        ("run.py", " run.py install envs"),
        (".venv/pipx_metadata.json", 'pipx install --force ".[envs]"'),
        ("other", 'pip install ".[envs]"'),
    ],
)
def test_the_advice_reaches_the_python_in_use(tmp_path, monkeypatch, file, advice):
    (tmp_path / ".venv").mkdir()
    (tmp_path / file).touch()
    monkeypatch.setattr(sys, "prefix", str(tmp_path / ".venv"))
    assert how_to_install("envs").endswith(advice)
