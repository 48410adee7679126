"""The patrol's bots, weakest first."""

from wingroot.engine.game import BotMaker
from wingroot.engine.random_bot import AnyOption
from wingroot.games.patrol.bots.ace import Ace
from wingroot.games.patrol.bots.veteran import Veteran

BOTS: dict[str, BotMaker] = {"random": AnyOption, "veteran": Veteran, "ace": Ace}
