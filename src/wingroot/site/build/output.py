"""Writing a site into a folder, and removing nothing but what an earlier build put there."""

import shutil
from pathlib import Path

from wingroot.common.errors import BadInput
from wingroot.common.files import write_file
from wingroot.site.build.archives import Files

MADE = ".wingroot-site"
"""Lists what builds have made at the top of the folder."""


def check_folder(folder: Path) -> None:
    """A fresh clone, whose files are all hidden, counts as empty."""
    if folder.exists() and not folder.is_dir():
        raise BadInput(f"{folder} is a file. Name a new or empty folder.")
    if not (folder / MADE).is_file() and any(folder.glob("[!.]*")):
        raise BadInput(f"{folder} holds files, and is not a Wingroot site. Name a new or empty folder.")


def write_site(files: Files, folder: Path) -> None:
    check_folder(folder)
    folder.mkdir(parents=True, exist_ok=True)
    made = folder / MADE
    old = set(made.read_text(encoding="utf-8").splitlines()) if made.is_file() else set()
    new = {name.partition("/")[0] for name in files}
    # Listed first, so that the next build clears up after one that is cut short.
    _list(old | new, made)
    for name, data in files.items():
        if "/" in name:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
    # The top files lead to the rest, so they come last.
    for name, data in files.items():
        if "/" not in name:
            write_file(folder / name, data)
    for path in list(folder.iterdir()):
        if path.name in old - new:
            shutil.rmtree(path) if path.is_dir() else path.unlink()
    _list(new, made)


def _list(names: set[str], made: Path) -> None:
    write_file(made, "".join(f"{name}\n" for name in sorted(names)).encode())
