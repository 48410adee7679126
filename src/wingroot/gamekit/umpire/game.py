"""Keeping the books: running a game's procedures, and walking through the end of a turn."""

from collections.abc import Sequence
from itertools import count
from typing import Any

import msgspec
from msgspec.structs import replace

from wingroot.common.errors import BadInput
from wingroot.common.words import listed
from wingroot.engine.dice import Dice, GivenDice
from wingroot.engine.game import Outcome, Prompt
from wingroot.engine.presenter import Line, Tally, TaskCaption
from wingroot.engine.umpire import (
    CALLED,
    MISSION_OUTCOMES,
    MOST_AIRCRAFT,
    Button,
    Entry,
    Missions,
    Ruling,
    Scoring,
    Setup,
    UmpireProcedures,
)
from wingroot.gamekit.umpire.entries import enlist, sheets_of
from wingroot.gamekit.umpire.model import Action, Books, EndGame, EndTurn, Join, Run, Said, Skip
from wingroot.settings.merge import in_words

AnyBooks = Books[Any]
AnyRuling = Ruling[Any, Any]


class Umpire:
    def __init__(self, procedures: UmpireProcedures[Any, Any], rules: Any) -> None:
        self.procedures = procedures
        self.rules = rules

    def start(self, setup: Setup, dice: Dice) -> tuple[AnyBooks, list[Said]]:
        lines: list[Line] = []
        books = Books(sheets_of(self.procedures, self.rules, setup), terms=setup.terms)
        return self._open_turn(books, dice, lines), list(map(Said, lines))

    def prompt(self, state: AnyBooks) -> Prompt | Outcome:
        if self.question(state):
            return Prompt(0, "chore")
        if state.ending and (task := self.task(state)):
            return Outcome(MISSION_OUTCOMES[task.done], int(task.done))
        if state.ending and self.procedures.scoring:
            return self.procedures.scoring.outcome([tally.points for tally in self.tallies(state)])
        return Prompt(0, "chore" if state.agenda else "ruling")

    def options(self, state: AnyBooks) -> Sequence[Action]:
        return [] if state.ending or self.question(state) else [Skip() if state.agenda else EndTurn()]

    def ruling(self, state: AnyBooks, picked: tuple[int, ...] = (), dice: Dice | None = None) -> AnyRuling:
        """With no dice, it is for questions alone."""
        sheets, dice = list(state.aircraft), dice or GivenDice(())
        return Ruling(self.rules, sheets, picked, state.turn, state.phase, dice, terms=state.terms)

    def scoring(self, state: AnyBooks) -> Scoring[Any, Any] | None:
        return self.procedures.scoring if state.terms.sides else None

    def missions(self, state: AnyBooks) -> Missions[Any, Any] | None:
        return None if state.terms.mission is None else self.procedures.missions

    def task(self, state: AnyBooks) -> TaskCaption | None:
        missions = self.missions(state)
        return missions.task(self.ruling(state)) if missions else None

    def question(self, state: AnyBooks) -> tuple[str, int, Button[Any, Any, Any]] | None:
        """The first that is due, with its key and its aircraft."""
        missions = self.missions(state)
        due = (
            (key, at, button)
            for key, button in (missions.questions.items() if missions else ())
            for at, sheet in enumerate(state.aircraft)
            if button.offered(self.rules, sheet)
        )
        return next(due, None)

    def tallies(self, state: AnyBooks) -> Sequence[Tally]:
        scoring = self.scoring(state)
        return scoring.tallies(self.ruling(state), state.ending) if scoring else ()

    def view(self, state: AnyBooks, side: int | None) -> AnyBooks:
        return state

    def apply(self, state: AnyBooks, action: Action, dice: Dice) -> tuple[AnyBooks, list[Said]]:
        lines: list[Line] = []
        if question := self.question(state):
            key, at, asked = question
            if not isinstance(action, Run) or (action.procedure, *action.picked) != (key, at):
                raise BadInput(f"The umpire must first answer for {self.name(state, at)}. {asked.label}")
        elif state.ending:
            raise BadInput("The game is over.")
        if isinstance(action, Join):
            return self._join(state, action.entry)
        if isinstance(action, Run):
            button, ruling, params = self.prepare(state, action, dice)
            button.run(ruling, params)
            lines = [*ruling.lines, *self._cotton(state.aircraft, ruling.sheets)]
            state = replace(state, aircraft=tuple(ruling.sheets))
            if action.procedure in self.procedures.chores:
                state = self._walk_on(state, state.agenda[1:], dice, lines)
            else:
                state = replace(state, ending=state.ending or self._ending(state, turn_over=False))
        elif isinstance(action, EndGame):
            state = self._end_game(state, dice, lines)
        elif isinstance(action, Skip) != bool(state.agenda):
            raise BadInput(
                "The turn is already being ended." if state.agenda else "There is nothing to pass over."
            )
        elif isinstance(action, Skip):
            chore, index = state.agenda[0]
            label = self.procedures.chores[chore].label
            lines.append(Line(f"The umpire passes over: {label}, for {self.name(state, index)}."))
            state = self._walk_on(state, state.agenda[1:], dice, lines)
        else:
            state = self._end_phase(state, dice, lines)
        return state, list(map(Said, lines))

    def after_override(self, before: AnyBooks, state: AnyBooks, dice: Dice) -> tuple[AnyBooks, list[Said]]:
        ruling = self.ruling(state, (), dice)
        for at, sheet in enumerate(before.aircraft):
            if sheet != state.aircraft[at]:
                ruling.picked = (at,)
                self.procedures.after_override(ruling, sheet)
        lines = [*ruling.lines, *self._cotton(before.aircraft, ruling.sheets)]
        state = replace(state, aircraft=tuple(ruling.sheets))
        if state.agenda:
            state = self._walk_on(state, state.agenda, dice, lines)
        elif self.missions(state):
            state = replace(state, ending=self._ending(state, turn_over=False))
        return state, list(map(Said, lines))

    def _ending(self, state: AnyBooks, turn_over: bool) -> str | None:
        if scoring := self.scoring(state):
            return scoring.ending(self.ruling(state), turn_over)
        missions = self.missions(state)
        return missions.ending(self.ruling(state)) if missions else None

    def _end_game(self, state: AnyBooks, dice: Dice, lines: list[Line]) -> AnyBooks:
        """What has been rolled this phase takes effect first, so that it counts in the score."""
        if not self.scoring(state):
            raise BadInput("This sheet has no sides, so it has no score to end on.")
        if not state.agenda:
            state = self._close_phase(state, dice, lines)
        lines.append(Line("The umpire ends the game."))
        return replace(state, agenda=(), ending=self._ending(state, turn_over=False) or CALLED)

    def _open_turn(self, state: AnyBooks, dice: Dice, lines: list[Line]) -> AnyBooks:
        ruling = self.ruling(state, (), dice)
        self.procedures.open_turn(ruling)
        lines += [Line(self.clock(state), tone="heading"), *ruling.lines]
        return replace(state, aircraft=tuple(ruling.sheets))

    def _close_phase(self, state: AnyBooks, dice: Dice, lines: list[Line]) -> AnyBooks:
        ruling = self.ruling(state, (), dice)
        self.procedures.close_phase(ruling)
        lines += [*ruling.lines, *self._cotton(state.aircraft, ruling.sheets)]
        return replace(state, aircraft=tuple(ruling.sheets))

    def _end_phase(self, state: AnyBooks, dice: Dice, lines: list[Line]) -> AnyBooks:
        state = self._close_phase(state, dice, lines)
        if state.phase < self.procedures.phases:
            state = replace(state, phase=state.phase + 1)
            lines.append(Line(self.clock(state), tone="heading"))
            return state
        everything = tuple(
            (chore, at) for at in range(len(state.aircraft)) for chore in self.procedures.chores
        )
        return self._walk_on(state, everything, dice, lines)

    def prepare(self, state: AnyBooks, run: Run, dice: Dice) -> tuple[Button[Any, Any, Any], AnyRuling, Any]:
        due = bool(state.agenda) and state.agenda[0] == (run.procedure, *run.picked)
        button = (self.procedures.chores if due else self.procedures.buttons).get(run.procedure)
        if (question := self.question(state)) and question[0] == run.procedure:
            button = question[2]
        if button is None:
            raise BadInput("That is not something that can happen just now.")
        picked = run.picked
        if (
            len(set(picked)) != len(picked)
            or len(picked) != len(button.roles)
            or any(not 0 <= at < len(state.aircraft) for at in picked)
        ):
            raise BadInput(
                f"Pick {listed([f'the {role.lower()}' for role in button.roles]) or 'no aircraft'} for that."
            )
        if picked and not button.offered(self.rules, state.aircraft[picked[0]]):
            raise BadInput(
                f"{self.name(state, picked[0])} cannot do that. Override its sheet if you rule otherwise."
            )
        ruling = self.ruling(state, picked, dice)
        button.against(ruling)
        given = dict(run.params)
        for name, values in button.narrowed(ruling).items():
            if not values or given.setdefault(name, values[0]) not in values:
                raise BadInput(f"{button.label}: that {name.replace('_', '-')} choice is not open just now.")
        try:
            params = msgspec.convert(given, button.params)
        except msgspec.ValidationError as error:
            raise BadInput(f"{button.label}: {in_words(error)}.") from None
        return button, ruling, params

    def name(self, state: AnyBooks, index: int) -> str:
        return self.procedures.card(self.rules, state.aircraft[index]).name

    def clock(self, state: AnyBooks) -> str:
        return f"{self.procedures.turn_name} {state.turn}" + (
            f", phase {state.phase}" if self.procedures.phases > 1 else ""
        )

    def _join(self, state: AnyBooks, entry: Entry) -> tuple[AnyBooks, list[Said]]:
        if self.missions(state):
            raise BadInput("Only those who were named fly a mission.")
        if len(state.aircraft) >= MOST_AIRCRAFT:
            raise BadInput(f"An umpire's sheet holds at most {MOST_AIRCRAFT} aircraft.")
        taken = [self.name(state, at) for at in range(len(state.aircraft))]
        alike = sum(name.partition(" #")[0] == entry.name for name in taken)
        names = (f"{entry.name} #{number}" for number in count(alike + 1))
        name = (
            next(name for name in names if name not in taken) if alike or entry.name in taken else entry.name
        )
        sheet = enlist(self.procedures, self.rules, state.terms, entry, name)
        return replace(state, aircraft=(*state.aircraft, sheet)), [Said(Line(f"{name} joins the game."))]

    def _walk_on(
        self, state: AnyBooks, agenda: tuple[tuple[str, int], ...], dice: Dice, lines: list[Line]
    ) -> AnyBooks:
        """Whether a chore is due is judged as it comes up, since an earlier one may have changed that."""
        while agenda and not self.procedures.chores[agenda[0][0]].offered(
            self.rules, state.aircraft[agenda[0][1]]
        ):
            agenda = agenda[1:]
        if agenda:
            return replace(state, agenda=agenda)
        if ending := self._ending(state, turn_over=True):
            return replace(state, agenda=(), ending=ending)
        aircraft = tuple(self.procedures.new_turn(self.rules, sheet) for sheet in state.aircraft)
        state = replace(state, aircraft=aircraft, agenda=(), turn=state.turn + 1, phase=1)
        return self._open_turn(state, dice, lines)

    def _cotton(self, before: Sequence[Any], after: Sequence[Any]) -> list[Line]:
        lines = []
        for old, new in zip(before, after, strict=True):
            was, now = (self.procedures.card(self.rules, sheet) for sheet in (old, new))
            for verb, here, there in (("Put cotton on", now, was), ("Take the cotton off", was, now)):
                if places := [place for place in here.cotton if place not in there.cotton]:
                    lines.append(Line(f"{verb} {now.name}: {listed(places)}.", tone="grave"))
        return lines
