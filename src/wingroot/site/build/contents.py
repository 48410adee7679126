"""All that a site holds. Nearly all is in one folder named for its contents, so builds cannot mix."""

from hashlib import sha256
from pathlib import Path

from wingroot.site.build.archives import Files, read_folder, under
from wingroot.site.build.page import site_page
from wingroot.site.first_screen import first_screen
from wingroot.web.page import static_folders

SITE = Path(__file__).parents[1]


def site_files(runtime: Files) -> Files:
    inner = under("runtime", runtime) | under("site", read_folder(SITE / "static"))
    inner["first-screen.json"] = first_screen()
    for address, folder in static_folders().items():
        inner |= under(address.lstrip("/"), read_folder(folder))
    inner = {name: data for name, data in inner.items() if not name.endswith((".d.ts", "/index.html"))}
    build = _name_of(inner)
    # Without .nojekyll, GitHub Pages would rework the files.
    return under(build, inner) | {"index.html": site_page(build).encode(), ".nojekyll": b""}


def _name_of(files: Files) -> str:
    listing = "".join(f"{sha256(data).hexdigest()} {name}\n" for name, data in sorted(files.items()))
    return sha256(listing.encode()).hexdigest()[:12]
