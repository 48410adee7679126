"""The wheel holds all that an install outside the checkout needs."""

import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

ROOT = Path(__file__).parents[1]
SOURCE = ROOT / "src"


def has_pip(python):
    return subprocess.run([python, "-m", "pip", "--version"], capture_output=True).returncode == 0


def test_the_wheel_holds_the_page_and_every_rules_file(tmp_path):
    # .venv may have no pip, so this takes the one that run.py would.
    python = next(filter(has_pip, (sys.executable, sys._base_executable)), None)
    if python is None:
        pytest.skip("Needs pip.")
    pip = (python, "-m", "pip", "--disable-pip-version-check")
    subprocess.run([*pip, "wheel", "--quiet", "--no-deps", "--wheel-dir", tmp_path, ROOT], check=True)
    (wheel,) = tmp_path.glob("wingroot-*.whl")
    files = [*SOURCE.glob("**/static/**/*"), *SOURCE.rglob("rules.toml")]
    needed = {
        path.relative_to(SOURCE).as_posix() for path in files if path.is_file() and path.name != ".DS_Store"
    }
    assert {"wingroot/web/static/index.html", "wingroot/games/dogfight/rules.toml"} <= needed
    with ZipFile(wheel) as archive:
        assert needed - set(archive.namelist()) == set()
