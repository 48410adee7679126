"""All that a site holds. Nearly all is in one folder named for its contents, so builds cannot mix."""

import json
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from wingroot.site.build.archives import Files, read_folder, under
from wingroot.site.build.licences import licences_page
from wingroot.site.build.page import kept_page, site_page
from wingroot.site.first_screen import first_screen
from wingroot.web.page import static_folders

HERE = Path(__file__).parent


def build_files(runtime: Files) -> Files:
    """What goes in the build's own folder."""
    files = under("runtime", runtime) | under("site", read_folder(HERE.with_name("static")))
    for address, folder in static_folders().items():
        files |= under(address.lstrip("/"), read_folder(folder))
    files = {name: data for name, data in files.items() if not name.endswith((".d.ts", "/index.html"))}
    return files | {"first-screen.json": first_screen(), "licences.html": licences_page(files)}


def site_files(build: Files) -> Files:
    """That folder, and what stands above it at addresses that never change."""
    name = sha256(json.dumps(_hashes(build)).encode()).hexdigest()[:12]
    files = under(name, build) | read_folder(HERE / "top")
    # The service worker holds the page itself, since some hosts add to a page as they serve it.
    preamble = f"self.build = {json.dumps({'page': kept_page(name), 'files': _hashes(files)})};\n"
    return files | {
        "index.html": site_page(name).encode(),
        "service-worker.js": preamble.encode() + (HERE / "service-worker.js").read_bytes(),
        # Without this, GitHub Pages would rework the files.
        ".nojekyll": b"",
    }


def _hashes(files: Files) -> dict[str, str]:
    """In the form that `fetch` checks. The smallest come first, since the page's own files are among them."""
    names = sorted(files, key=lambda name: (len(files[name]), name))
    return {name: f"sha256-{b64encode(sha256(files[name]).digest()).decode()}" for name in names}
