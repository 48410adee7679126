"""Everything that is settled before the first die: the game, its rules, the set-up and who sits where."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

from wingroot.common import names
from wingroot.common.errors import BadInput
from wingroot.common.words import counted
from wingroot.engine.definition import AnyDefinition
from wingroot.engine.dice import RandomDice
from wingroot.engine.game import AnyGame, Bot
from wingroot.engine.presenter import Presenter
from wingroot.engine.record import AnyRecord, AnyStep, make_record, with_debrief

# A person at the host's own screen; one who plays by link; and one who rolls real dice and may override.
HUMAN, FRIEND, UMPIRE = PEOPLE = ("human", "friend", "umpire")


@dataclass(frozen=True)
class Match:
    definition: AnyDefinition
    rules: Any
    setup: Any
    seats: tuple[str, ...]
    """For each side, one of `PEOPLE` or a bot's name."""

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
        view = self.game.view(state, side)
        options = self.game.options(view)
        return options[self.bot(bot).choose(view, options, chance)]

    def warm_up(self, *bots: str) -> None:
        """Have bots make an opening decision, so that their loading and compiling is done with."""
        state, _ = self.game.start(self.setup, RandomDice(0))
        for bot in bots:
            self.decide(bot, state, 0, Random(0))

    def record(self, steps: Sequence[AnyStep], title: str = "") -> AnyRecord:
        title, steps = title or self.definition.title(self.setup), with_debrief(self.presenter, steps)
        return make_record(self.definition, title, self.seats, self.setup, self.rules, steps)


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
    people = [UMPIRE] if definition.mode == "umpire" else [HUMAN, FRIEND if sides > 1 else UMPIRE]
    allowed = [*people, *definition.bots] if humans else list(definition.bots)
    seats = tuple(names.match(name, allowed, "bot") for name in typed)
    return seats * (sides // len(seats))


def usual_seats(definition: AnyDefinition, setup: Any) -> tuple[str, ...]:
    """One person, against the usual bot if there is anybody to be against."""
    if definition.mode == "umpire":
        return (UMPIRE,)
    return (HUMAN, *[definition.opponent] * (len(definition.sides(setup)) - 1))
