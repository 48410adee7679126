"""What the first screen shows until Python is ready. It is made when the site is built."""

from contextlib import closing
from tempfile import TemporaryDirectory

from msgspec import to_builtins
from msgspec.json import encode

from wingroot.service.use_cases.home import get_home
from wingroot.service.use_cases.seats import get_games_for_two
from wingroot.site.entry import Service


def first_screen() -> bytes:
    """The `FirstScreen` of api/backend.d.ts: the answers for a visitor who has no saved games."""
    with TemporaryDirectory() as folder, closing(Service(folder)) as service:
        context = service.context
        return encode(to_builtins(get_home(context)) | {"forTwo": get_games_for_two(context)})
