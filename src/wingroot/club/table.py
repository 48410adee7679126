"""A saved game being played: people act, bots act, and steps are taken back."""

from collections.abc import Callable
from random import Random, SystemRandom
from typing import Any, Literal

from msgspec.structs import replace

from wingroot.club.store import Closed, Head, Stale, Store
from wingroot.core.dice import Dice, RandomDice
from wingroot.core.errors import BadInput
from wingroot.core.game import Prompt
from wingroot.core.match import HUMAN, Match
from wingroot.core.record import AnyRecord, AnyStep, first_step, next_step, without_secrets

Undo = Literal["none", "free", "afresh"]


class Club:
    """Live games use the system's chance. Only `--seed` and tests pass their own."""

    def __init__(
        self, store: Store, dice: Callable[[], Dice] = RandomDice, chance: Callable[[], Random] = SystemRandom
    ) -> None:
        self.store = store
        self.dice = dice
        self.chance = chance

    def start(self, match: Match) -> "Table":
        return self.table(self.store.create(match, [first_step(match.game, match.setup, self.dice())]))

    def table(self, game_id: str) -> "Table":
        return Table(self, game_id)


class Table:
    def __init__(self, club: Club, game_id: str) -> None:
        self.id = game_id
        self.club = club
        self.store = club.store
        self.match = club.store.match(game_id)
        self.humans = [side for side, seat in enumerate(self.match.seats) if seat == HUMAN]

    def head(self, revision: int | None = None) -> Head:
        """The latest step. With `revision`, it must be the one that the caller was looking at."""
        head = self.store.head(self.id)
        if revision is not None and revision != head.revision:
            raise Stale
        return head

    def to_act(self, step: AnyStep) -> int | None:
        if step.outcome is not None:
            return None
        prompt = self.match.game.prompt(step.state)
        return prompt.side if isinstance(prompt, Prompt) else None

    def onlooker(self, step: AnyStep) -> int | None:
        """Whose view the screen shows: at a shared screen, that of whoever is to act."""
        side = self.to_act(step)
        return side if side in self.humans else self.humans[0] if len(self.humans) == 1 else None

    def act(self, revision: int, action: Any) -> None:
        head = self.head(revision)
        self._persons_side(head.step)
        step = next_step(self.match.game, head.step.state, action, self.club.dice())
        self.store.write(self.id, revision, head.number + 1, [step])

    def let_bots_play(self, revision: int) -> None:
        """Bots act until there is something to see, so that whoever is watching sets the pace."""
        head = self.head(revision)
        step, steps = head.step, []
        while (side := self.to_act(step)) is not None and side not in self.humans:
            action = self.match.decide(self.match.seats[side], step.state, side, self.club.chance())
            step = next_step(self.match.game, step.state, action, self.club.dice())
            steps.append(step)
            if step.events:
                break
        if steps:
            self.store.write(self.id, revision, head.number + 1, steps)

    def hint(self) -> tuple[Any, str]:
        step = self.head().step
        side = self._persons_side(step)
        action = self.match.decide(self.match.box.best_bot, step.state, side, self.club.chance())
        return action, self.match.voice.advise(self.match.game.view(step.state, side), action)

    def undo_offer(self, head: Head) -> tuple[Undo, int]:
        """What undo would cost, and the number of the first step that it would take back."""
        if head.step.outcome and self.store.closed(self.id):
            return "none", 0
        if head.step.side in self.humans and not head.step.rolls:
            return "free", head.number
        if len(self.humans) == 1 and (number := self.store.last_by(self.id, self.humans[0])):
            return "afresh", number
        return "none", 0

    def undo(self, revision: int) -> None:
        if self.store.closed(self.id):
            raise Closed
        offer, number = self.undo_offer(self.head(revision))
        if offer == "none":
            raise BadInput("Nothing can be taken back: dice have been rolled, or another player has acted.")
        kept, *taken = self.store.steps(self.id, number - 1)
        undone = kept.undone + sum(step.undone for step in taken) + (len(taken) if offer == "afresh" else 0)
        self.store.write(self.id, revision, number - 1, [replace(kept, undone=undone)])

    def record(self) -> AnyRecord:
        return self.match.record(without_secrets(self.match.game, self.store.steps(self.id)))

    def _persons_side(self, step: AnyStep) -> int:
        side = self.to_act(step)
        if side is None:
            raise BadInput("The game is over.")
        if side not in self.humans:
            raise BadInput(f"It is the {self.match.seats[side]} bot's decision.")
        return side
