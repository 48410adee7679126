"""The patrol's bots, weakest first, and the reasons that go with a hint."""

from wingroot.engine.game import BotMaker
from wingroot.engine.random_bot import AnyOption
from wingroot.games.patrol.bots.ace import Ace
from wingroot.games.patrol.bots.veteran import Veteran
from wingroot.games.patrol.ui.hints import advise

__all__ = ["BOTS", "advise"]

BOTS: dict[str, BotMaker] = {"random": AnyOption, "veteran": Veteran, "ace": Ace}
