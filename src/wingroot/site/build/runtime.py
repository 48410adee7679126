"""The `runtime/` folder: Pyodide, a zip of each package, and `packages.json`, which lists them."""

import re
from hashlib import sha256
from pathlib import Path

import msgspec

from wingroot.common.files import write_file
from wingroot.site.build import downloads
from wingroot.site.build.archives import Files, read_folder, untarred, unzipped, zipped
from wingroot.site.build.pins import Pins, Wheel

PACKAGE = Path(__file__).parents[2]
PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
# Tests, type stubs, and what a compiler would need.
NEVER_RUN = re.compile(r"/tests/|/sboms/|\.(pyi|pxd|pyx|h|c|a)$")
NOT_FOR_THE_WORKER = re.compile(r"^(cli|envs|web|site/build)/|(^|/)static/")
# The patrol's kit prints the page's own chart and pictures.
PRINTED = re.compile(r"/static/(coastline\.json$|cards/)")


def runtime_files(pins: Pins, cache: Path) -> Files:
    pyodide = untarred(downloads.npm_package(pins.pyodide, cache))
    files = {name: pyodide[f"package/{name}"] for name in PYODIDE}
    files |= {f"{pin.module}.zip": _trimmed(pin, pins, cache) for pin in pins.wheels}
    files["wingroot.zip"] = zipped(own_package())

    def sized(file: str) -> dict[str, object]:
        return {"file": file, "bytes": len(files[file])}

    at_once = {"wingroot": True} | {pin.module: pin.at_once for pin in pins.wheels}
    listing = {
        "pyodide": [sized(name) for name in PYODIDE],
        "packages": [
            {"name": name, "modules": [name], "at_once": now} | sized(f"{name}.zip")
            for name, now in at_once.items()
        ],
    }
    return files | {"packages.json": msgspec.json.encode(listing)}


def own_package() -> Files:
    files = read_folder(PACKAGE)
    wanted = [name for name in files if PRINTED.search(name) or not NOT_FOR_THE_WORKER.search(name)]
    return {f"wingroot/{name}": files[name] for name in wanted}


def _trimmed(pin: Wheel, pins: Pins, cache: Path) -> bytes:
    """A wheel without what the browser never runs. It is kept, since compressing takes seconds."""
    unwanted = re.compile(NEVER_RUN.pattern + (r"|\.so$" if pin.borrowed_from else ""))
    kept = cache / f"{pin.module}-{sha256(f'{pin.sha256} {unwanted.pattern}'.encode()).hexdigest()}.zip"
    if not kept.is_file():
        files = unzipped(downloads.wheel(pin, pins, cache))
        write_file(kept, zipped({name: data for name, data in files.items() if not unwanted.search(name)}))
    return kept.read_bytes()
