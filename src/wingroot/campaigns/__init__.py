"""What links games together, and the registry of which game has a career."""

from importlib import import_module

from wingroot.engine.career import Career

# By game, the module that defines its `CAREER`. It is imported only when needed.
CAREERS = {"patrol": "wingroot.campaigns.career.logbook"}


def find_career(game: str) -> Career | None:
    return import_module(CAREERS[game]).CAREER if game in CAREERS else None
