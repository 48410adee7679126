"""The tour's bots, weakest first."""

from wingroot.campaigns.squadron.bots.commander import Ace, Novice, Veteran
from wingroot.engine.game import BotMaker

BOTS: dict[str, BotMaker] = {"random": Novice, "veteran": Veteran, "ace": Ace}
