from collections.abc import Sequence
from random import Random

from wingroot.games.kite.model.actions import Action, PayOut, ReelIn
from wingroot.games.kite.model.state import State
from wingroot.games.kite.rules.game import Kite

from wingroot.engine.game import BotMaker
from wingroot.engine.random_bot import AnyOption

ENOUGH_YARDS = 20


class Veteran:
    def __init__(self, game: Kite) -> None:
        pass

    def choose(self, view: State, options: Sequence[Action], chance: Random) -> int:
        return options.index(PayOut() if view.yards < ENOUGH_YARDS else ReelIn())


BOTS: dict[str, BotMaker] = {"random": AnyOption, "veteran": Veteran}
