"""Everything that is settled before the first die: the game, its rules, the set-up and who sits where."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

from msgspec.structs import replace

from wingroot.common import names
from wingroot.common.errors import BadInput
from wingroot.common.words import counted
from wingroot.engine.definition import AnyDefinition
from wingroot.engine.dice import Dice, RandomDice
from wingroot.engine.game import AnyGame, Bot, Prompt, menu_for
from wingroot.engine.pilots import Pilot
from wingroot.engine.presenter import Presenter
from wingroot.engine.record import AnyRecord, AnyStep, make_record, next_step, with_debrief
from wingroot.engine.seats import (
    FRIEND,
    HUMAN,
    UMPIRE,
    Decision,
    Seat,
    Written,
    check_pilots,
    check_sides,
    holder,
    in_full,
    in_short,
)


@dataclass(frozen=True)
class Match:
    definition: AnyDefinition
    rules: Any
    setup: Any
    seats: Written
    hints: bool = False
    """Whether people who play against each other may take hints."""

    @cached_property
    def seating(self) -> tuple[Seat, ...]:
        return in_full(self.seats)

    @cached_property
    def players(self) -> tuple[str, ...]:
        """Each seat's. Where there is one seat a side, as in the lab, these are the sides' players."""
        return tuple(seat.player for seat in self.seating)

    @cached_property
    def game(self) -> AnyGame:
        return self.definition.game(self.rules)

    @cached_property
    def presenter(self) -> Presenter:
        return Presenter(self.definition.presentation, self.game)

    @cached_property
    def _bots(self) -> dict[str, Bot]:
        return {}

    def bot(self, name: str) -> Bot:
        if name not in self._bots:
            self._bots[name] = self.definition.bots[name](self.game)
        return self._bots[name]

    def decide(self, bot: str, state: Any, side: int, chance: Random) -> Any:
        """What a bot would do for a side, from that side's view alone."""
        view, player = self.game.view(state, side), self.bot(bot)
        options = menu_for(self.game, player)(view)
        return options[player.choose(view, options, chance)]

    def pilots(self, state: Any) -> Sequence[Pilot]:
        pilots = self.definition.pilots
        return pilots.listed(self.game, state) if pilots else ()

    def turned(self, state: Any, pilot: int | None) -> Any:
        """The same position, with the question put to one of those who may decide."""
        pilots = self.definition.pilots
        return pilots.turn_to(state, pilot) if pilots and pilot is not None else state

    def decisions(self, step: AnyStep) -> list[Decision]:
        """All that may be made after a step. There are several while pilots declare at once."""
        if step.outcome:
            return []
        pilots = self.definition.pilots
        deciding: Sequence[int | None] = (pilots.deciding(step.state) if pilots else ()) or (None,)
        return [
            Decision(holder(self.seating, prompt.side, pilot), prompt.side, pilot)
            for pilot in deciding
            if isinstance(prompt := self.game.prompt(self.turned(step.state, pilot)), Prompt)
        ]

    def view_for(self, state: Any, decision: Decision) -> Any:
        """What is known to whoever makes a decision, with the question put to them."""
        return self.game.view(self.turned(state, decision.pilot), decision.side)

    def choice_of(self, bot: str, state: Any, decision: Decision, chance: Random) -> Any:
        return self.decide(bot, self.turned(state, decision.pilot), decision.side, chance)

    def step(self, state: Any, decision: Decision, action: Any, dice: Dice) -> AnyStep:
        return next_step(self.game, self.turned(state, decision.pilot), action, dice, decision.pilot)

    def warm_up(self, *bots: str) -> None:
        """Have bots make an opening decision, so that their loading and compiling is done with."""
        state, _ = self.game.start(self.setup, RandomDice(0))
        for bot in bots:
            self.decide(bot, state, 0, Random(0))

    def record(self, steps: Sequence[AnyStep], title: str = "") -> AnyRecord:
        title, steps = title or self.definition.title(self.setup), with_debrief(self.presenter, steps)
        steps = [replace(step, unasked=False) for step in steps]
        record = make_record(self.definition, title, in_short(self.seats), self.setup, self.rules, steps)
        return replace(record, hints=self.hints)


def choose_setup(
    definition: AnyDefinition,
    rules: Any,
    scenario: str | None = None,
    aircraft: Sequence[str] = (),
) -> Any:
    scenarios = definition.scenarios(rules)
    key = next(iter(scenarios)) if scenario is None else names.match(scenario, scenarios, "scenario")
    return definition.setup(rules, key, aircraft)


def choose_seats(
    definition: AnyDefinition, setup: Any, typed: Sequence[str], humans: bool
) -> tuple[str, ...]:
    """One name for each side, or one for them all."""
    sides = len(definition.sides(setup))
    if len(typed) not in (1, sides):
        raise BadInput(f"This game has {counted(sides, 'side')}, but {len(typed)} players were named.")
    allowed = _players_allowed(definition, sides, 0) if humans else list(definition.bots)
    seats = tuple(names.match(name, allowed, "bot") for name in typed)
    return seats * (sides // len(seats))


def arrange_seats(
    definition: AnyDefinition, setup: Any, typed: Sequence[str | Seat], pilots: Sequence[Pilot]
) -> Written:
    """Checks seats that may share a side. They may come in any order, and each side's first goes in front."""
    if all(isinstance(each, str) for each in typed):
        return choose_seats(definition, setup, [str(each) for each in typed], humans=True)
    given, sides = in_full(typed), len(definition.sides(setup))
    firsts = {seat.side: at for at, seat in reversed(list(enumerate(given)))}
    front = [firsts[side] for side in sorted(firsts)]
    seats = [given[at] for at in (*front, *(at for at in range(len(given)) if at not in front))]
    check_sides(seats, sides)
    check_pilots(seats, pilots)
    if len(seats) > sides and not definition.pilots:
        raise BadInput("This game has one seat a side.")
    return in_short(
        [
            replace(seat, player=names.match(seat.player, _players_allowed(definition, sides, at), "bot"))
            for at, seat in enumerate(seats)
        ]
    )


def _players_allowed(definition: AnyDefinition, sides: int, seat: int) -> list[str]:
    if definition.mode == "umpire":
        return [FRIEND if seat else UMPIRE]
    by_link = [FRIEND] if sides > 1 or definition.pilots else []
    real_dice = [UMPIRE] if sides == 1 and not seat else []
    return [HUMAN, *by_link, *real_dice, *definition.bots]


def usual_seats(definition: AnyDefinition, setup: Any) -> tuple[str, ...]:
    """One person, against the usual bot if there is anybody to be against."""
    if definition.mode == "umpire":
        return (UMPIRE,)
    return (HUMAN, *[definition.opponent] * (len(definition.sides(setup)) - 1))
