"""A built site, and a static host for it."""

import os
import sys
from contextlib import contextmanager

from tests.programs import free_port, listening, running, wait_for
from tests.web.serving import HOST

EVERYTHING = bool(os.environ.get("WINGROOT_SITE"))
"""Whether every test that can runs against the site."""
SUB_PATH = "games/wingroot"


@contextmanager
def static_host(root):
    """`python -m http.server` on a folder with the site at `SUB_PATH`. It gives the site's address."""
    port = free_port()
    with running([sys.executable, "-m", "http.server", "--bind", HOST, "-d", root, str(port)], root):
        wait_for(lambda: listening(port), "the static host")
        yield f"http://{HOST}:{port}/{SUB_PATH}"
