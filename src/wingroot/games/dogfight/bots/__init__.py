"""The dogfight's bots. Those that search are imported when first wanted, since numba is slow to load."""

from collections.abc import Callable

from wingroot.engine.game import Bot
from wingroot.games.dogfight.bots.random_pilot import RandomPilot
from wingroot.games.dogfight.rules.game import Dogfight


def _veteran(game: Dogfight) -> Bot:
    from wingroot.games.dogfight.bots import pilot, veteran

    return pilot.Pilot(game, veteran.STYLE)


def _ace(game: Dogfight) -> Bot:
    from wingroot.games.dogfight.bots import ace, pilot

    return pilot.Pilot(game, ace.STYLE)


BOTS: dict[str, Callable[[Dogfight], Bot]] = {"random": RandomPilot, "veteran": _veteran, "ace": _ace}
