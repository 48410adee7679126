"""`wingroot site`."""

from pathlib import Path
from typing import Annotated

import typer


def site(
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="DIR", help="A new or empty folder, or an earlier site.")
    ],
) -> None:
    """Build Wingroot as a folder of static files, which runs in a browser with nothing to install."""
    from wingroot.site.build.folder import build_site

    build_site(output)
    print(f"The site is in {output}. Put it on any static host, or try it: in that folder, run")
    print("  python3 -m http.server --bind 127.0.0.1")
