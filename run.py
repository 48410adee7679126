"""Set Wingroot up in .venv and run it.

`run.py test` runs the tests, and `run.py install EXTRA` adds an optional part.
Other arguments go to `wingroot`.
"""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
EXTRAS = ("cluster", "envs", "peers", "site", "test", "lint")
# The browser tests come in one block, so idle workers must steal them. They often wait for a frame, so
# it takes three workers to keep two cores busy.
WORKERS = ("-n", "3", "--dist", "worksteal")
NO_PIP = """This Python has no pip, and no means to set one up. Do either of these, then try again:
  sudo apt install python3-venv     (Debian, Ubuntu, Mint or Raspberry Pi OS)
  install uv, or Python from python.org"""
BROWSERS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)


def must(doing: str, *command: str | Path) -> None:
    # Standard output is kept clear for `--json`.
    print(f"{doing}...", file=sys.stderr, flush=True)
    if subprocess.call(command, stdout=sys.stderr, cwd=ROOT):
        sys.exit(f"{doing} failed; the cause is above. docs/playing/installing.md says what is supported.")


def succeeds(*command: str) -> bool:
    return subprocess.run(command, capture_output=True).returncode == 0


def installer() -> list[str]:
    """A command that installs into .venv. Many a Linux has a Python without pip, or even ensurepip."""
    own_pip = [str(PYTHON), "-m", "pip"]
    options = ["install", "--disable-pip-version-check"]
    if succeeds(*own_pip, "--version"):
        return [*own_pip, *options]
    # Before 22.3, pip has no --python.
    if succeeds(*(system_pip := [sys.executable, "-m", "pip", "--python", str(PYTHON)]), "--version"):
        return [*system_pip, *options]
    if succeeds(str(PYTHON), "-m", "ensurepip"):
        return [*own_pip, *options]
    if uv := shutil.which("uv"):
        return [uv, "pip", "install", "--python", str(PYTHON)]
    sys.exit(NO_PIP)


def install(extra: str = "") -> None:
    """Install the package, or one of its extras, unless these pins are already in."""
    pins = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    wanted = hashlib.sha256(pins + os.fsencode(ROOT)).hexdigest()
    stamp = VENV / f"pins-{extra or 'play'}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    if not PYTHON.exists():
        venv.create(VENV, clear=True, symlinks=os.name != "nt")
    pip = (*installer(), "--quiet", "-c", "constraints.txt")
    must(f"Installing Wingroot {extra}".strip(), *pip, "-e", f".[{extra}]" if extra else ".")
    stamp.write_text(wanted)


def installed_browser() -> str | None:
    return next(filter(None, map(shutil.which, BROWSERS)), None)


def provide_browser() -> None:
    if os.environ.get("WINGROOT_BROWSER"):
        return
    if not installed_browser() and shutil.which("apt-get") and os.geteuid() == 0:
        must("Reading the package lists", "apt-get", "update", "-qq")
        must("Installing Chromium", "apt-get", "install", "-y", "-qq", "chromium")
    if browser := installed_browser():
        os.environ["WINGROOT_BROWSER"] = browser
    else:
        must("Fetching Playwright's Chromium", PYTHON, "-m", "playwright", "install", "chromium")


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file runs before pip can check
        sys.exit("Wingroot needs Python 3.11 or later.")
    if arguments[:1] == ["test"]:
        install("test")
        provide_browser()
        return subprocess.call([PYTHON, "-m", "pytest", *WORKERS, *arguments[1:]], cwd=ROOT)
    if arguments[:1] == ["install"]:
        if unknown := [each for each in arguments[1:] if each not in EXTRAS]:
            sys.exit(f"There is no extra called {unknown[0]!r}. Choose from {', '.join(EXTRAS)}.")
        for extra in ("", *arguments[1:]):
            install(extra)
        print(f"Installed in {VENV}. Its Python is {PYTHON}.")
        return 0
    install()
    if arguments[:1] == ["site"]:
        install("site")
    command = [str(PYTHON), "-m", "wingroot", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)  # so that signals reach the server itself
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
