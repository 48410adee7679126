"""The way into a game for a new player: a lesson to win, and scenarios that lead on from one another."""

from dataclasses import dataclass
from itertools import pairwise


@dataclass(frozen=True, kw_only=True)
class Course:
    """Its scenarios are named by their keys."""

    lesson: str
    """What Play opens, until the player has won it as the first side."""
    afterwards: str
    """What Play opens from then on."""
    sequels: tuple[str, ...] = ()
    """The lesson's debrief leads to the first of these, and each one's to the next."""

    def after(self, scenario: str) -> str | None:
        return dict(pairwise((self.lesson, *self.sequels))).get(scenario)
