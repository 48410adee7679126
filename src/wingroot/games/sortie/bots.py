"""The sortie's bots. Those that think are imported when first wanted, since numba is slow to load."""

from wingroot.core.bots import AnyOption
from wingroot.core.game import Bot, BotMaker
from wingroot.games.sortie.actions import Action
from wingroot.games.sortie.game import Sortie
from wingroot.games.sortie.state import State


def veteran(game: Sortie) -> Bot:
    from wingroot.games.sortie.veteran import Veteran

    return Veteran(game)


def ace(game: Sortie) -> Bot:
    from wingroot.games.sortie.ace import Ace

    return Ace(game)


BOTS: dict[str, BotMaker] = {"random": AnyOption, "veteran": veteran, "ace": ace}


def advise(game: Sortie, view: State, action: Action) -> str:
    from wingroot.games.sortie.hints import hint

    return hint(game, view, action)
