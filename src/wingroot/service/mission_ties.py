"""Which games a tour's waiting mission has. One that cannot be read must not take the tour with it."""

from wingroot.engine.misfits import Misfit, fitting
from wingroot.storage.errors import Damaged
from wingroot.storage.games import GameStore
from wingroot.storage.missions import MissionStore, Tie


class MissionTies:
    """A damaged game is lost, with any other that is part of the same way to settle the mission.

    Those count as never begun, and stay as they are stored until a commander chooses a way again.
    """

    def __init__(self, store: GameStore, tour_id: str) -> None:
        self._store = store
        self._ties = MissionStore(store.database)
        self._tour_id = tour_id
        self._causes: dict[str, str] = {}

    def sound(self) -> list[Tie]:
        """Whether open or set aside."""
        ties = self._ties.unfiled(self._tour_id)
        spoilt = {tie.way == "table" for tie in ties if self._cause(tie)}
        return [tie for tie in ties if (tie.way == "table") not in spoilt]

    def open(self) -> list[Tie]:
        return [tie for tie in self.sound() if tie.status == "open"]

    def lost(self) -> list[Tie]:
        sound = self.sound()
        return [tie for tie in self._ties.unfiled(self._tour_id) if tie not in sound]

    def damage(self) -> str:
        """What is wrong with a game, if anything is."""
        return next(filter(None, map(self._cause, self._ties.unfiled(self._tour_id))), "")

    def _cause(self, tie: Tie) -> str:
        if tie.game_id not in self._causes:
            self._causes[tie.game_id] = _damage_to(self._store, tie.game_id)
        return self._causes[tie.game_id]


def _damage_to(store: GameStore, game_id: str) -> str:
    try:
        match, _, _ = store.whole(game_id)
        step = store.head(game_id).step
        with fitting("its position does not fit together"):
            match.decisions(step)
            match.presenter.standing(match.game.view(step.state, None))
    except Damaged as damage:
        return damage.cause
    except Misfit as misfit:
        return str(misfit)
    return ""
