"""The patrol's bots, and the reasons that go with a hint."""

from wingroot.core.bots import AnyOption
from wingroot.core.game import BotMaker
from wingroot.games.patrol.actions import Action
from wingroot.games.patrol.game import Patrol
from wingroot.games.patrol.offers import offer
from wingroot.games.patrol.state import State
from wingroot.games.patrol.veteran import Veteran

BOTS: dict[str, BotMaker] = {"random": AnyOption, "veteran": Veteran, "ace": Veteran}


def advise(game: Patrol, state: State, action: Action) -> str:
    return offer(game.rules, state, action).label
