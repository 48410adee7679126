"""A saved game being played: people act, bots act, and steps are taken back."""

from collections.abc import Callable
from random import Random, SystemRandom
from typing import Any, Literal

from msgspec.structs import replace

from wingroot.common.errors import BadInput
from wingroot.common.words import counted
from wingroot.engine.dice import Dice, RandomDice, TableDice
from wingroot.engine.game import Prompt
from wingroot.engine.match import FRIEND, PEOPLE, UMPIRE, Match, choose_seats
from wingroot.engine.record import AnyRecord, AnyStep, first_step, lines_of, next_step, without_secrets
from wingroot.service.overrides import Override, overridden
from wingroot.storage.games import Closed, GameStore, Head, Stale
from wingroot.storage.undone import Undoing, Undone

Undo = Literal["none", "free", "afresh"]


class NotYours(BadInput):
    """This screen has no right to do that."""


class Club:
    """Live games use the system's chance. Only `--seed` and tests pass their own."""

    def __init__(
        self,
        store: GameStore,
        dice: Callable[[], Dice] = RandomDice,
        chance: Callable[[], Random] = SystemRandom,
    ) -> None:
        self.store = store
        self.dice = dice
        self.chance = chance

    def start(self, match: Match) -> "Table":
        return self.table(self.store.create(match, [first_step(match.game, match.setup, self.dice())]))

    def table(self, game_id: str, link: int | None = None) -> "Table":
        """As the host sits at it, or as whoever has the `link` for a side does."""
        return Table(self, game_id, link)


class Table:
    def __init__(self, club: Club, game_id: str, link: int | None) -> None:
        self.id = game_id
        self.club = club
        self.store = club.store
        self.match = club.store.match(game_id)
        self._undone = Undone(club.store, game_id)
        self.hosting = link is None
        self.people = [side for side, seat in enumerate(self.match.seats) if seat in PEOPLE]
        # The sides that are moved from this screen. The host's are all those that no friend has.
        self.mine = [
            side
            for side in self.people
            if (self.match.seats[side] == FRIEND) != self.hosting and link in (None, side)
        ]
        self.umpiring = self.hosting and UMPIRE in self.match.seats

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
        return side if side in self.mine else self.mine[0] if len(self.mine) == 1 else None

    def act(self, revision: int, action: Any, dice: TableDice | None = None) -> None:
        """With a real table's `dice` this may raise `NeedRoll`. Nothing is saved until they suffice."""
        head = self.head(revision)
        self._persons_side(head.step)
        if dice and not self.umpiring:
            raise NotYours("Only an umpire can say what the dice show.")
        step = next_step(self.match.game, head.step.state, action, dice or self.club.dice())
        if dice and dice.left:
            raise BadInput(f"Too many dice: {counted(dice.left, 'is', 'are')} left over.")
        self._go_on(revision, head.number + 1, [step])

    def roll_opening(self, revision: int, dice: TableDice) -> None:
        """A game opens with the app's dice. Until its first decision, an umpire may put real ones instead."""
        if not self.umpiring:
            raise NotYours("Only an umpire can say what the dice show.")
        if self.head(revision).number:
            raise BadInput("The game is under way. Undo back to its start to roll the opening again.")
        step = first_step(self.match.game, self.match.setup, dice)
        self._go_on(revision, 0, [replace(step, override="The umpire rolled the opening afresh.")])

    def override(self, revision: int, change: Override) -> None:
        if not self.umpiring:
            raise NotYours("Only an umpire can override.")
        head = self.head(revision)
        self._persons_side(head.step)
        self._go_on(
            revision, head.number + 1, [overridden(self.match, head.step.state, change, self.club.dice())]
        )

    def reseat(self, side: int, seat: str) -> None:
        """A seat's link only watches while somebody else has the seat."""
        seats = list(self.match.seats)
        if len(seats) < 2 or side not in range(len(seats)):
            raise BadInput("There is no such seat to give away.")
        seats[side] = seat
        chosen = choose_seats(self.match.definition, self.match.setup, seats, humans=True)
        self.store.set_seats(self.id, chosen)

    def let_bots_play(self, revision: int) -> None:
        """Bots act until there is something to see, so that whoever is watching sets the pace."""
        if not (self.hosting or self.mine):
            raise NotYours("This link is for watching only.")
        head = self.head(revision)
        step, steps = head.step, []
        while (side := self.to_act(step)) is not None and side not in self.people:
            action = self.match.decide(self.match.seats[side], step.state, side, self.club.chance())
            step = next_step(self.match.game, step.state, action, self.club.dice())
            steps.append(step)
            if step.events:
                break
        if steps:
            self._go_on(revision, head.number + 1, steps)

    def hint(self) -> tuple[Any, str]:
        step = self.head().step
        side = self._persons_side(step)
        if self.match.definition.mode == "umpire":
            raise BadInput("The umpire is right, and gets no hints.")
        action = self.match.decide(self.match.definition.best_bot, step.state, side, self.club.chance())
        return action, self.match.presenter.advise(self.match.game.view(step.state, side), action)

    def undo_offer(self, head: Head) -> tuple[Undo, int]:
        """What undo would cost, and the number of the first step that it would take back."""
        if head.step.outcome and self.store.closed(self.id):
            return "none", 0
        if (
            head.step.side in self.mine
            and not head.step.rolls
            and not self.umpiring
            and not self._revealed(head)
        ):
            return "free", head.number
        if len(self.people) == 1 and self.mine and (number := self.store.last_by(self.id, self.mine[0])):
            return "afresh", number
        return "none", 0

    def undo(self, revision: int, past_routine: bool = False) -> str:
        """Says what went. With `past_routine`, it does not stop at a decision that a page makes unasked."""
        with self.store.database.writing():
            if self.store.closed(self.id):
                raise Closed
            steps = self._take_back(self.head(revision))
            while (
                past_routine and self._at_routine(head := self.head()) and self.undo_offer(head)[0] != "none"
            ):
                steps = self._take_back(head)[:-1] + steps
            kept, first = steps[:2]
            undoing = Undoing(self.head().number, first.side or 0, self._name_of(first, kept))
            self._undone.push(undoing, steps)
        return undoing.what

    def redo_offer(self) -> Undoing | None:
        undoing = self._undone.latest()
        return undoing if undoing and undoing.side in self.mine else None

    def redo(self, revision: int) -> None:
        """Brings back what the last undo took, with the same dice."""
        with self.store.database.writing():
            self.head(revision)
            if (undoing := self.redo_offer()) is None:
                raise BadInput("There is nothing to redo.")
            self.store.write(self.id, revision, undoing.number, self._undone.pop(undoing))

    def record(self) -> AnyRecord:
        steps = without_secrets(self.match.game, self.store.steps(self.id))
        return self.match.record(steps, self.store.title(self.id))

    def _go_on(self, revision: int, number: int, steps: list[AnyStep]) -> None:
        with self.store.database.writing():
            self._undone.give_up()
            self.store.write(self.id, revision, number, steps)

    def _take_back(self, head: Head) -> list[AnyStep]:
        """The step gone back to and those that went, as they were."""
        offer, number = self.undo_offer(head)
        if offer == "none":
            raise BadInput("Nothing can be taken back: dice have been rolled, or another player has acted.")
        kept, *taken = self.store.steps(self.id, number - 1)
        undone = kept.undone + sum(step.undone for step in taken) + (len(taken) if offer == "afresh" else 0)
        self.store.write(self.id, head.revision, number - 1, [replace(kept, undone=undone)])
        return [kept, *taken]

    def _at_routine(self, head: Head) -> bool:
        return self.match.presenter.ask(self.match.game.view(head.step.state, self.to_act(head.step))).routine

    def _name_of(self, step: AnyStep, before: AnyStep) -> str:
        """The order as it was offered, or else the first thing that the log said of it."""
        presenter = self.match.presenter
        choices = presenter.ask(self.match.game.view(before.state, step.side)).choices
        labels = (each.label for each in choices if step.action is not None and each.action == step.action)
        lines = (line.text for line in lines_of(presenter, replace(step, undone=0)) if line.tone != "heading")
        return next(labels, None) or next(lines, "the last decision")

    def _revealed(self, head: Head) -> bool:
        """Whether the last step showed its player what somebody at another screen had declared."""
        if FRIEND not in self.match.seats or len(self.people) < 2:
            return False
        before, after = self.store.steps(self.id, head.number - 1)[0].state, head.step.state
        view = self.match.game.view
        return bool(view(before, head.step.side) != before and view(after, head.step.side) == after)

    def _persons_side(self, step: AnyStep) -> int:
        side = self.to_act(step)
        if side is None:
            raise BadInput("The game is over.")
        if side not in self.people:
            raise BadInput(f"It is the {self.match.seats[side]} bot's decision.")
        if side not in self.mine:
            raise NotYours(f"That decision belongs to {self.match.definition.sides(self.match.setup)[side]}.")
        return side
