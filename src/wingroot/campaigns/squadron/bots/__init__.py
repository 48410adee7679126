"""The tour's commanders, weakest first."""

from wingroot.engine.game import BotMaker
from wingroot.engine.random_bot import AnyOption

BOTS: dict[str, BotMaker] = {"random": AnyOption}
