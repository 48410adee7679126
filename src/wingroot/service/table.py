"""A saved game being played: who sits where, what each screen may see, and what it may do."""

from collections.abc import Callable, Sequence
from random import Random, SystemRandom
from typing import Any, Literal

from msgspec.structs import replace

from wingroot.common.errors import BadInput
from wingroot.common.words import counted, listed
from wingroot.engine.dice import Dice, RandomDice, TableDice
from wingroot.engine.match import Match, arrange_seats
from wingroot.engine.missions import Missions
from wingroot.engine.pilots import Pilot
from wingroot.engine.record import AnyRecord, AnyStep, first_step, without_secrets
from wingroot.engine.seats import (
    FRIEND,
    PEOPLE,
    UMPIRE,
    Decision,
    Seat,
    holder,
    holdings,
    in_full,
    same_screen,
)
from wingroot.service import real_table
from wingroot.service.mission_ties import MissionTies
from wingroot.service.overrides import Override, overridden
from wingroot.service.standing_orders import StandingOrders
from wingroot.storage.games import GameStore, Head, Stale
from wingroot.storage.joining import JoiningStore
from wingroot.storage.missions import MissionStore
from wingroot.storage.standing_orders import OrderStore
from wingroot.storage.undone import Undone

Hints = Literal["on", "logged", "off"]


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
        """As the host sits at it, or as whoever has the `link` for a seat does."""
        return Table(self, game_id, link)


class Table:
    def __init__(self, club: Club, game_id: str, link: int | None) -> None:
        self.id = game_id
        self.club = club
        self.store = club.store
        self.link = link
        self.hosting = link is None
        self.undone = Undone(club.store, game_id)
        self.ties = MissionStore(club.store.database)
        self.mission_ties = MissionTies(club.store, game_id)
        self._sit_down()

    def _sit_down(self) -> None:
        self.match = self.store.match(self.id)
        self.seats = self.match.seating
        self.orders = StandingOrders(self.match, OrderStore(self.store.database, self.id))
        self.people = [number for number, seat in enumerate(self.seats) if seat.player in PEOPLE]
        # The seats that are played from this screen. The host's are all those that no friend has.
        self.mine = [
            number
            for number in self.people
            if (self.seats[number].player == FRIEND) != self.hosting and self.link in (None, number)
        ]
        self.umpiring = self.hosting and UMPIRE in self.match.players
        # There the umpire keeps every aircraft that no player holds, and there are no bots.
        self.at_a_sheet = self.match.definition.mode == "umpire"
        self.gathering = JoiningStore(self.store.database, self.id).door().gathering
        self.is_tour = self.match.definition.missions is not None
        # What ties it to its tour, if it is a mission's game.
        self.tie = self.ties.tie(self.id)

    @property
    def missions(self) -> Missions[Any, Any]:
        if self.match.definition.missions is None:
            raise BadInput("That game is not a tour.")
        return self.match.definition.missions

    def speakers(self) -> list[int]:
        """The seats that say how a tour's missions are settled: commanders, or under a bot, the members."""
        sides = {seat: self.seats[seat].side for seat in self.people}
        return [seat for seat, side in sides.items() if seat == side or side not in self.people]

    def mission_waits(self, step: AnyStep) -> bool:
        return self.is_tour and self.missions.waiting(step.state)

    def head(self, revision: int | None = None) -> Head:
        """The latest step, with the seats as they now are.

        With `revision`, nothing that bears on this screen may have changed since. Notes do not, and nor
        do the declarations of other screens.
        """
        with self.store.database.reading():
            self._sit_down()
            head = self.store.head(self.id)
        if revision is not None and not head.asked(*self.mine) <= revision <= head.revision:
            raise Stale
        return head

    def revision(self) -> int:
        """That of `head`, without the cost of reading its step."""
        self._sit_down()
        return self.store.revision(self.id)

    def seat_of(self, pilot: int) -> int:
        return holder(self.seats, self.match.pilots(self.head().step.state)[pilot].side, pilot)

    def pilots_of(self, step: AnyStep) -> list[list[int]]:
        """For each seat, the pilots that it flies."""
        return holdings(self.seats, self.match.pilots(step.state))

    def my_pilots(self, step: AnyStep) -> list[int]:
        held = self.pilots_of(step)
        return sorted(pilot for seat in self.mine for pilot in held[seat])

    def name_of(self, number: int, step: AnyStep) -> str:
        """What the log calls a seat: its person, or its pilots where it shares a side, or else the side."""
        seat, pilots = self.seats[number], self.match.pilots(step.state)
        flown = [pilots[at].name for at in self.pilots_of(step)[number]]
        if self.is_tour and number == seat.side:
            return seat.name or f"the {self.match.definition.sides(self.match.setup)[number]} commander"
        if seat.name or (flown and sum(each.side == seat.side for each in self.seats) > 1):
            return seat.name or listed(flown, "and")
        return self.match.definition.sides(self.match.setup)[seat.side]

    def decisions(self, step: AnyStep) -> Sequence[Decision]:
        """Those that may be made now. There are none while the players gather."""
        if self.gathering or (self.tie and self.tie.status != "open"):
            return ()
        if not self.mission_waits(step):
            return self.match.decisions(step)
        asked = [Decision(seat, self.seats[seat].side, None) for seat in self.speakers()]
        if proposal := self.ties.proposal(self.id):
            return [each for each in asked if each.side not in proposal.sides]
        return () if self.mission_ties.open() else asked or self.match.decisions(step)

    def waiting_for(self, step: AnyStep) -> list[int]:
        """The seats that have a decision."""
        return list(dict.fromkeys(each.seat for each in self.decisions(step)))

    def my_decision(self, step: AnyStep) -> Decision | None:
        """The one that this screen is asked."""
        return next((each for each in self.decisions(step) if each.seat in self.mine), None)

    def to_act(self, step: AnyStep) -> int | None:
        """A side that has a decision: this screen's, if it has one."""
        decision = self.my_decision(step) or next(iter(self.match.decisions(step)), None)
        return decision.side if decision else None

    def onlooker(self, step: AnyStep) -> int | None:
        """The side whose view the screen shows: at a shared screen, that of whoever is to act."""
        if decision := self.my_decision(step):
            return decision.side
        sides = {self.seats[number].side for number in self.mine}
        return sides.pop() if len(sides) == 1 else None

    def view(self, step: AnyStep) -> Any:
        """The position as this screen may see it, with the question put to its own pilot."""
        if decision := self.my_decision(step):
            return self.match.view_for(step.state, decision)
        return self.match.game.view(step.state, self.onlooker(step))

    def act(self, revision: int, action: Any, dice: TableDice | None = None) -> None:
        """With a real table's `dice` this may raise `NeedRoll`. Nothing is saved until they suffice."""
        # One transaction, so that of two declarations made at once the second builds on the first.
        with self.store.database.writing():
            head = self.head(revision)
            if self.mission_waits(head.step):
                raise BadInput("The teams are named, and the mission waits to be settled.")
            helping = self.at_a_sheet and not self.hosting and bool(self.mine)
            decision = self._shot_of_own(head.step, action) if helping else self._own_decision(head.step)
            if real_table.closes_the_shooting(action) and revision != head.revision:
                raise Stale
            if dice and not (self.umpiring or helping):
                raise NotYours("Only an umpire can say what the dice show.")
            step = self.match.step(head.step.state, decision, action, dice or self.club.dice())
            if dice and dice.left:
                raise BadInput(f"Too many dice: {counted(dice.left, 'is', 'are')} left over.")
            if helping:
                step = real_table.signed(step, self.name_of(self.mine[0], head.step))
            self.go_on(head, [step])
            self.orders.decided_by_hand(head.step.state, decision)

    def go_on(self, head: Head, steps: Sequence[AnyStep]) -> None:
        """Saves steps after `head`, if that is still the latest. The caller has checked whose they are."""
        with self.store.database.writing():
            self.undone.give_up()
            self.store.write(self.id, head.revision, head.number + 1, steps, self.spared(head.step, steps))

    def roll_opening(self, revision: int, dice: TableDice) -> None:
        """A game opens with the app's dice. Until its first decision, an umpire may put real ones instead."""
        if not self.umpiring:
            raise NotYours("Only an umpire can say what the dice show.")
        head = self.head(revision)
        if head.number:
            raise BadInput("The game is under way. Undo back to its start to roll the opening again.")
        step = first_step(self.match.game, self.match.setup, dice)
        step = replace(step, override="The umpire rolled the opening afresh.", notes=head.step.notes)
        with self.store.database.writing():
            self.undone.give_up()
            self.store.write(self.id, head.revision, 0, [step])

    def override(self, revision: int, change: Override) -> None:
        if not self.umpiring:
            raise NotYours("Only an umpire can override.")
        head = self.head(revision)
        self._own_decision(head.step)
        self.go_on(head, [overridden(self.match, head.step.state, change, self.club.dice())])

    def note(self, text: str) -> None:
        """Adds a line to the log. It outlasts any undo, and makes nobody's answer stale."""
        with self.store.database.writing():
            head = self.head()
            step = replace(head.step, notes=(*head.step.notes, text))
            self.store.write(self.id, head.revision, head.number, [step], range(len(self.seats)))

    def set_seats(self, seats: Sequence[Seat], what_happened: str) -> None:
        """Changes seats or adds to them, and logs it. The caller has checked its right to."""
        with self.store.database.writing():
            head, match, old = self.head(), self.match, self.seats
            if [seat.side for seat in seats[: len(old)]] != [seat.side for seat in old]:
                raise BadInput("A seat cannot be taken away, or move to another side.")
            pilots = match.pilots(head.step.state)
            new = in_full(arrange_seats(match.definition, match.setup, seats, pilots))
            spared = [at for at in range(len(old)) if _screen(old, at, pilots) == _screen(new, at, pilots)]
            reseated = _people(old, pilots) != _people(new, pilots)
            if reseated:
                self.undone.give_up()
            moved = [at for at in range(len(pilots)) if _flier(old, at, pilots) != _flier(new, at, pilots)]
            self.orders.cancel(moved, lasting_too=True)
            self.store.set_seats(self.id, new)
            step = replace(
                head.step, notes=(*head.step.notes, what_happened), reseated=head.step.reseated or reseated
            )
            self.store.write(self.id, head.revision, head.number, [step], spared)
        self._sit_down()

    def replace_seats(self, seats: Sequence[Seat], what_happened: str) -> None:
        """For a mission's game, whose seats follow its tour's. Their numbers may change."""
        with self.store.database.writing():
            head = self.head()
            self.undone.give_up()
            self.orders.cancel(range(len(self.match.pilots(head.step.state))), lasting_too=True)
            self.store.set_seats(self.id, seats)
            step = replace(head.step, notes=(*head.step.notes, what_happened), reseated=True)
            self.store.write(self.id, head.revision, head.number, [step])
        self._sit_down()

    @property
    def hints(self) -> Hints:
        if self.at_a_sheet:
            return "off"
        if self.is_tour or len({self.seats[number].side for number in self.people}) < 2:
            return "on"
        return "logged" if self.match.hints else "off"

    def hint(self) -> tuple[Any, str]:
        head, match = self.head(), self.match
        decision, state = self._own_decision(head.step), head.step.state
        if self.at_a_sheet:
            raise BadInput("The umpire is right, and gets no hints.")
        if self.hints == "off":
            raise NotYours("Hints are off, because people are playing against each other.")
        action = match.choice_of(match.definition.best_bot, state, decision, self.club.chance())
        if self.hints == "logged":
            with self.store.database.writing():
                self.head(head.revision)
                self.note(f"{self.name_of(decision.seat, head.step)} took a hint.")
        return action, match.presenter.advise(match.view_for(state, decision), action)

    def record(self) -> AnyRecord:
        steps = without_secrets(self.match.game, self.store.steps(self.id))
        return self.match.record(steps, self.store.title(self.id))

    def author(self, step: AnyStep) -> int:
        return holder(self.seats, step.side or 0, step.pilot)

    def spared(self, before: AnyStep, steps: Sequence[AnyStep]) -> list[int]:
        """If these steps are all declarations that are still pending: the seats of other screens."""
        if self.at_a_sheet:
            return real_table.undisturbed(self.match, before, steps, self.mine)
        if any(step.events or step.rolls or step.pilot is None for step in steps):
            return []
        touched = {seat for step in steps for seat in same_screen(self.seats, self.author(step))}
        waiting = {*self.waiting_for(before)} & {*self.waiting_for(steps[-1])}
        screens = {seat for each in waiting for seat in same_screen(self.seats, each)}
        return sorted(screens - touched)

    def _shot_of_own(self, step: AnyStep, action: Any) -> Decision:
        """A player at a real table borrows the umpire's decision."""
        if why := real_table.why_not_theirs(self.match, step.state, self.mine[0], action):
            raise NotYours(why)
        return Decision(self.mine[0], 0, None)

    def _own_decision(self, step: AnyStep) -> Decision:
        if decision := self.my_decision(step):
            return decision
        if self.gathering:
            raise BadInput("The game has not started: players are still joining.")
        if not (waiting := self.waiting_for(step)):
            over = "The mission is under way." if self.mission_waits(step) else "The game is over."
            raise (self.tie and self.store.closed(self.id)) or BadInput(over)
        if people := [self.name_of(seat, step) for seat in waiting if seat in self.people]:
            raise NotYours(f"That decision belongs to {listed(people, 'and')}.")
        raise BadInput(f"It is the {self.seats[waiting[0]].player} bot's decision.")


def _screen(seats: Sequence[Seat], number: int, pilots: Sequence[Pilot]) -> object:
    """All about the seats that bears on what a seat's screen is asked."""
    held = holdings(seats, pilots)
    return [(at, seats[at].player, seats[at].name, held[at]) for at in same_screen(seats, number)]


def _flier(seats: Sequence[Seat], pilot: int, pilots: Sequence[Pilot]) -> object:
    number = holder(seats, pilots[pilot].side, pilot)
    return number, seats[number].player, seats[number].name


def _people(seats: Sequence[Seat], pilots: Sequence[Pilot]) -> object:
    held = holdings(seats, pilots)
    return [(at, seat.player, seat.name, held[at]) for at, seat in enumerate(seats) if seat.player in PEOPLE]
