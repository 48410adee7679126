"""The trench game's bots, weakest first."""

from wingroot.engine.game import BotMaker
from wingroot.games.trench.bots.ace import Ace
from wingroot.games.trench.bots.novice import Novice
from wingroot.games.trench.bots.veteran import Veteran

BOTS: dict[str, BotMaker] = {"random": Novice, "veteran": Veteran, "ace": Ace}
