"""The sortie's bots. Those that think are imported when first wanted, since numba is slow to load."""

from wingroot.engine.game import Bot, BotMaker
from wingroot.engine.random_bot import AnyOption
from wingroot.games.sortie.rules.game import Sortie


def _veteran(game: Sortie) -> Bot:
    from wingroot.games.sortie.bots.veteran import Veteran

    return Veteran(game)


def _ace(game: Sortie) -> Bot:
    from wingroot.games.sortie.bots.ace import Ace

    return Ace(game)


BOTS: dict[str, BotMaker] = {"random": AnyOption, "veteran": _veteran, "ace": _ace}
