"""The patrol's bots, weakest first, and the reasons that go with a hint."""

from wingroot.core.bots import AnyOption
from wingroot.core.game import BotMaker
from wingroot.games.patrol.ace import Ace
from wingroot.games.patrol.advice import advise
from wingroot.games.patrol.veteran import Veteran

__all__ = ["BOTS", "advise"]

BOTS: dict[str, BotMaker] = {"random": AnyOption, "veteran": Veteran, "ace": Ace}
