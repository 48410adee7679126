"""Fetching pinned packages. pip and npm do it, so the user's mirrors, proxies and certificates apply."""

import shutil
import subprocess
import sys
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from wingroot.common.errors import BadInput
from wingroot.common.files import write_file
from wingroot.site.build.pins import Pin, Pins, Wheel

NO_NPM = (
    "The site's runtime is fetched with npm. Install Node.js (on Debian: apt install npm), and try again."
)
Command = Callable[[str], list[str]]
"""Given a folder, the command that downloads one file into it."""


def npm_package(pin: Pin, cache: Path) -> bytes:
    def command(folder: str) -> list[str]:
        if not (npm := shutil.which("npm")):
            raise BadInput(NO_NPM)
        return [npm, "pack", f"{pin.name}@{pin.version}", "--ignore-scripts", "--pack-destination", folder]

    return download(pin, command, cache)


def wheel(pin: Wheel, pins: Pins, cache: Path) -> bytes:
    pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
    target = ["--python-version", pins.python, "--platform", pin.borrowed_from or pins.platform]
    return download(pin, lambda folder: [*pip, *target, f"{pin.name}=={pin.version}", "-d", folder], cache)


def download(pin: Pin, command: Command, cache: Path) -> bytes:
    kept = cache / pin.sha256
    if kept.is_file() and sha256(data := kept.read_bytes()).hexdigest() == pin.sha256:
        return data
    print(f"Fetching {pin.name} {pin.version}...", file=sys.stderr, flush=True)
    with TemporaryDirectory() as folder:
        done = subprocess.run(command(folder), capture_output=True, text=True, errors="replace")
        if done.returncode:
            raise BadInput(
                f"{done.stderr.strip()}\nCannot fetch {pin.name} {pin.version}; the cause is above."
            )
        (file,) = Path(folder).iterdir()
        data = file.read_bytes()
    if (found := sha256(data).hexdigest()) != pin.sha256:
        raise BadInput(
            f"{file.name} is not the file that is pinned: its SHA-256 is {found}, not {pin.sha256}. "
            "Check where pip and npm are set to fetch from."
        )
    write_file(kept, data)
    return data
