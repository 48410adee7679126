"""A game is its record. Undo, replay, autosave and export read what is stored; none re-runs the rules."""

from collections.abc import Iterator, Sequence
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from wingroot.common.errors import BadInput
from wingroot.common.words import counted
from wingroot.engine.definition import AnyDefinition
from wingroot.engine.dice import Dice, GivenDice, NeedRoll, Roll, Witnessed
from wingroot.engine.game import Action, AnyGame, Outcome, Prompt, Settings, State
from wingroot.engine.misfits import MISFITS, fitting
from wingroot.engine.pilots import Pilots
from wingroot.engine.presenter import Debrief, Line, Presenter, Tally
from wingroot.engine.seats import Written

FORMAT = 1
Event = TypeVar("Event")
Setup = TypeVar("Setup")


class Step(Struct, Generic[State, Action, Event], frozen=True, omit_defaults=True, kw_only=True):
    """One action and all that came of it. The start of a game is a step with no side or action."""

    side: int | None = None
    pilot: int | None = None
    """Who decided, in a game where pilots may have seats of their own."""
    action: Action | None = None
    rolls: tuple[Roll, ...] = ()
    events: tuple[Event, ...] = ()
    state: State
    outcome: Outcome | None = None
    debrief: Debrief | None = None
    """Stored with the outcome, so that a change to the scoring cannot alter a finished game."""
    override: str = ""
    """What the umpire changed by hand, where that and not an action led to this state."""
    resigned: bool = False
    """Whether a resignation ended the game here, in a state that the rules would have played on from."""
    unasked: bool = False
    """The server made it for a person. That would give away a standing order, so no record says it."""
    undone: int = 0
    """How many later steps were taken back after dice were rolled or a bot had acted."""
    notes: tuple[str, ...] = ()
    """What happened at the table after it, such as a hint or a change of seat. Undo keeps these."""
    reseated: bool = False
    """Whether a person's aircraft changed hands after it. No player's undo goes back past that."""


AnyStep = Step[Any, Any, Any]


class Record(Struct, Generic[Setup, State, Action, Event], frozen=True, kw_only=True):
    format: int
    game: str
    version: int = 1
    """The game's, which says what upgrades the record needs."""
    title: str = ""
    seats: Written
    hints: bool = True
    """Whether opponents may take hints, as they always could before there was a choice."""
    setup: Setup
    rules: Settings
    start: Step[State, Action, Event]
    steps: tuple[Step[State, Action, Event], ...]

    @property
    def last(self) -> Step[State, Action, Event]:
        return self.steps[-1] if self.steps else self.start


AnyRecord = Record[Any, Any, Any, Any]


def step_type(definition: AnyDefinition) -> Any:
    generic: Any = Step
    return generic[definition.state_type, definition.action_type, definition.event_type]


def record_type(definition: AnyDefinition) -> Any:
    generic: Any = Record
    return generic[
        definition.setup_type, definition.state_type, definition.action_type, definition.event_type
    ]


def first_step(game: AnyGame, setup: Any, dice: Dice) -> AnyStep:
    witness = Witnessed(dice)
    state, events = game.start(setup, witness)
    return Step(rolls=tuple(witness.rolls), events=tuple(events), state=state, outcome=_outcome(game, state))


def next_step(game: AnyGame, state: Any, action: Any, dice: Dice, pilot: int | None = None) -> AnyStep:
    prompt = game.prompt(state)
    if not isinstance(prompt, Prompt):
        raise BadInput("The game is over.")
    return _applied(game, state, action, dice, prompt.side, pilot)


def step_out_of_turn(game: AnyGame, state: Any, action: Any, dice: Dice) -> AnyStep:
    """For an action that is no side's decision, such as a tour's report. No undo goes back past it."""
    return _applied(game, state, action, dice, None, None)


def _applied(
    game: AnyGame, state: Any, action: Any, dice: Dice, side: int | None, pilot: int | None
) -> AnyStep:
    witness = Witnessed(dice)
    after, events = game.apply(state, action, witness)
    return Step(
        side=side,
        pilot=pilot,
        action=action,
        rolls=tuple(witness.rolls),
        events=tuple(events),
        state=after,
        outcome=_outcome(game, after),
    )


def _outcome(game: AnyGame, state: Any) -> Outcome | None:
    prompt = game.prompt(state)
    return prompt if isinstance(prompt, Outcome) else None


def debrief_of(presenter: Presenter, steps: Sequence[AnyStep]) -> Debrief:
    """The stored debrief of a finished game. Where there is none, the stored score is the truth."""
    last = steps[-1]
    assert last.outcome is not None
    if last.debrief:
        return last.debrief
    debrief = presenter.debrief(last.state, [event for step in steps for event in step.events])
    if not debrief.tallies:
        return debrief
    first, *others = [sum(points for _, points in tally.items) for tally in debrief.tallies]
    if first - max(others, default=0) == last.outcome.score:
        return debrief
    total = Tally(f"Lead of {debrief.tallies[0].name}" if others else "Score", last.outcome.score, ())
    reason = "An earlier Wingroot scored this game by other rules, and kept only the total."
    return replace(debrief, reason=reason, tallies=(total,))


def with_debrief(presenter: Presenter, steps: Sequence[AnyStep]) -> Sequence[AnyStep]:
    last = steps[-1]
    return [*steps[:-1], replace(last, debrief=debrief_of(presenter, steps))] if last.outcome else steps


def make_record(
    definition: AnyDefinition,
    title: str,
    seats: Written,
    setup: Any,
    rules: object,
    steps: Sequence[AnyStep],
) -> AnyRecord:
    return Record(
        format=FORMAT,
        game=definition.key,
        version=definition.version,
        title=title,
        seats=seats,
        setup=setup,
        rules=msgspec.to_builtins(rules),
        start=steps[0],
        steps=tuple(steps[1:]),
    )


def without_secrets(game: AnyGame, steps: Sequence[AnyStep]) -> Sequence[AnyStep]:
    """The steps that anyone may see: declarations still pending are left off the end."""
    count = len(steps)
    while count > 1 and game.view(steps[count - 1].state, None) != steps[count - 1].state:
        count -= 1
    notes = tuple(note for step in steps[count - 1 :] for note in step.notes)
    return [*steps[: count - 1], replace(steps[count - 1], notes=notes)]


def lines_of(presenter: Presenter, step: AnyStep) -> Iterator[Line]:
    if step.override:
        yield Line(step.override, tone="grave")
    for event in step.events:
        yield from presenter.tell(event, step.state)
    if step.undone:
        yield Line(f"{counted(step.undone, 'later step')} taken back. Any dice are rolled afresh.")
    yield from map(Line, step.notes)


def check_fit(game: AnyGame, presenter: Presenter, step: AnyStep, playable: bool = True) -> None:
    """Types cannot tell that an event names an aircraft that is not there. Showing the step can."""
    with fitting("A step does not fit together"):
        list(lines_of(presenter, step))
        presenter.standing(step.state)
        presenter.captions(step.state)
        if step.outcome is None and isinstance(game.prompt(step.state), Prompt) and playable:
            if not game.options(step.state):
                raise BadInput("It leaves nothing that can be done.")
            presenter.ask(step.state)


def first_mismatch(game: AnyGame, record: AnyRecord, pilots: Pilots[Any] | None = None) -> int | None:
    """The first step (0 is the start) where today's rules, given the stored dice, reach another state."""
    before = None
    for number, step in enumerate((record.start, *record.steps)):
        if (step.override or step.resigned) and number:
            before = step.state
            continue
        dice = GivenDice(face for roll in step.rolls for face in roll.faces)
        try:
            if pilots and number and step.pilot is not None:
                if step.pilot not in pilots.deciding(before):
                    return number
                before = pilots.turn_to(before, step.pilot)
            follow = step_out_of_turn if step.side is None else next_step
            again = (
                follow(game, before, step.action, dice) if number else first_step(game, record.setup, dice)
            )
        except (BadInput, NeedRoll, *MISFITS):
            return number
        if dice.left or (again.state, again.outcome) != (step.state, step.outcome):
            return number
        before = step.state
    return None
