from msgspec import Struct

from wingroot.engine.game import Outcome


class State(Struct, frozen=True):
    yards: int = 0
    outcome: Outcome | None = None
