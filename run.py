"""Set Wingroot up in .venv and run it. `run.py test` runs the tests; other arguments go to `wingroot`."""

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
        sys.exit(f"{doing} failed; the cause is above.")


def install(extra: str = "") -> None:
    """Install the package, or one of its extras, unless these pins are already in."""
    pins = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    wanted = hashlib.sha256(pins + os.fsencode(ROOT)).hexdigest()
    stamp = VENV / f"pins-{extra or 'play'}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    if not PYTHON.exists():
        venv.create(VENV, clear=True, symlinks=os.name != "nt")
    pip = (sys.executable, "-m", "pip", "--python", str(VENV), "install", "--quiet", "-c", "constraints.txt")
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
        return subprocess.call([PYTHON, "-m", "pytest", "-n", "2", *arguments[1:]], cwd=ROOT)
    install()
    command = [str(PYTHON), "-m", "wingroot", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)  # so that signals reach the server itself
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
