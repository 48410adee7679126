"""What the first screen shows until Python is ready. It is made when the site is built."""

from contextlib import closing
from tempfile import TemporaryDirectory

from msgspec.json import encode

from wingroot.service.use_cases.home import get_home
from wingroot.site.entry import Service


def first_screen() -> bytes:
    """The answer for a visitor who has no saved games."""
    with TemporaryDirectory() as folder, closing(Service(folder)) as service:
        return encode(get_home(service.context))
