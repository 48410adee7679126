"""The bots, by the names that players choose them by."""

from wingroot.engine.game import BotMaker
from wingroot.engine.random_bot import AnyOption
from wingroot.games.bomber.bots.ace import Ace
from wingroot.games.bomber.bots.veteran import Veteran

BOTS: dict[str, BotMaker] = {"random": AnyOption, "veteran": Veteran, "ace": Ace}
