"""The sortie's bots, and the reasons that go with a hint."""

from wingroot.core.bots import AnyOption
from wingroot.core.game import BotMaker
from wingroot.games.sortie.actions import Action
from wingroot.games.sortie.game import Sortie
from wingroot.games.sortie.state import State

BOTS: dict[str, BotMaker] = {"random": AnyOption}


def advise(game: Sortie, view: State, action: Action) -> str:
    return type(action).__name__
