"""A whole build, from the pins to the folder."""

from pathlib import Path

from platformdirs import user_cache_path

from wingroot.common.errors import BadInput
from wingroot.site.build.contents import build_files, site_files
from wingroot.site.build.output import check_folder, write_site
from wingroot.site.build.pins import read_pins
from wingroot.site.build.runtime import PACKAGE, runtime_files


def build_site(folder: Path) -> None:
    if folder.resolve().is_relative_to(PACKAGE.resolve()):
        raise BadInput(
            f"{folder} is inside Wingroot's own source, which the site holds. Name another folder."
        )
    try:
        check_folder(folder)
        cache = user_cache_path("wingroot", appauthor=False) / "site"
        cache.mkdir(parents=True, exist_ok=True)
        write_site(site_files(build_files(runtime_files(read_pins(), cache))), folder)
    except OSError as error:
        raise BadInput(f"Cannot build the site: {error.filename or folder}: {error.strerror}.") from error
