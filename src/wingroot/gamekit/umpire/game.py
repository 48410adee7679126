"""Keeping the books: running a game's procedures, and walking through the end of a turn."""

from collections.abc import Sequence
from itertools import count
from typing import Any

import msgspec
from msgspec.structs import replace

from wingroot.common.errors import BadInput
from wingroot.common.words import listed, numbered
from wingroot.engine.dice import Dice
from wingroot.engine.game import Prompt
from wingroot.engine.presenter import Line
from wingroot.engine.umpire import Button, Ruling, UmpireProcedures
from wingroot.gamekit.umpire.model import (
    MOST_AIRCRAFT,
    Action,
    Books,
    EndTurn,
    Entry,
    Join,
    Run,
    Said,
    Setup,
    Skip,
)
from wingroot.settings.merge import in_words

AnyBooks = Books[Any]


class Umpire:
    def __init__(self, procedures: UmpireProcedures[Any, Any], rules: Any) -> None:
        self.procedures = procedures
        self.rules = rules

    def start(self, setup: Setup, dice: Dice) -> tuple[AnyBooks, list[Said]]:
        names = numbered([entry.name for entry in setup.aircraft])
        books = Books(
            tuple(self._enlist(entry, name) for entry, name in zip(setup.aircraft, names, strict=True))
        )
        return books, [Said(Line(self.clock(books), tone="heading"))]

    def prompt(self, state: AnyBooks) -> Prompt:
        return Prompt(0, "chore" if state.agenda else "ruling")

    def options(self, state: AnyBooks) -> Sequence[Action]:
        return [Skip() if state.agenda else EndTurn()]

    def view(self, state: AnyBooks, side: int | None) -> AnyBooks:
        return state

    def apply(self, state: AnyBooks, action: Action, dice: Dice) -> tuple[AnyBooks, list[Said]]:
        lines: list[Line] = []
        if isinstance(action, Join):
            return self._join(state, action.entry)
        if isinstance(action, Run):
            button, ruling, params = self.prepare(state, action, dice)
            button.run(ruling, params)
            lines = [*ruling.lines, *self._cotton(state.aircraft, ruling.sheets)]
            state = replace(state, aircraft=tuple(ruling.sheets))
            if action.procedure in self.procedures.chores:
                state = self._walk_on(state, state.agenda[1:], lines)
        elif isinstance(action, Skip) != bool(state.agenda):
            raise BadInput(
                "The turn is already being ended." if state.agenda else "There is nothing to pass over."
            )
        elif isinstance(action, Skip):
            chore, index = state.agenda[0]
            label = self.procedures.chores[chore].label
            lines.append(Line(f"The umpire passes over: {label}, for {self.name(state, index)}."))
            state = self._walk_on(state, state.agenda[1:], lines)
        else:
            state = self._end_phase(state, dice, lines)
        return state, list(map(Said, lines))

    def after_override(self, before: AnyBooks, state: AnyBooks, dice: Dice) -> tuple[AnyBooks, list[Said]]:
        ruling = Ruling(self.rules, list(state.aircraft), (), state.turn, state.phase, dice)
        for at, sheet in enumerate(before.aircraft):
            if sheet != state.aircraft[at]:
                ruling.picked = (at,)
                self.procedures.after_override(ruling, sheet)
        lines = [*ruling.lines, *self._cotton(before.aircraft, ruling.sheets)]
        state = replace(state, aircraft=tuple(ruling.sheets))
        if state.agenda:
            state = self._walk_on(state, state.agenda, lines)
        return state, list(map(Said, lines))

    def _end_phase(self, state: AnyBooks, dice: Dice, lines: list[Line]) -> AnyBooks:
        ruling = Ruling(self.rules, list(state.aircraft), (), state.turn, state.phase, dice)
        self.procedures.close_phase(ruling)
        lines += [*ruling.lines, *self._cotton(state.aircraft, ruling.sheets)]
        state = replace(state, aircraft=tuple(ruling.sheets))
        if state.phase < self.procedures.phases:
            state = replace(state, phase=state.phase + 1)
            lines.append(Line(self.clock(state), tone="heading"))
            return state
        everything = tuple(
            (chore, at) for at in range(len(state.aircraft)) for chore in self.procedures.chores
        )
        return self._walk_on(state, everything, lines)

    def prepare(
        self, state: AnyBooks, run: Run, dice: Dice
    ) -> tuple[Button[Any, Any, Any], Ruling[Any, Any], Any]:
        due = bool(state.agenda) and state.agenda[0] == (run.procedure, *run.picked)
        button = (self.procedures.chores if due else self.procedures.buttons).get(run.procedure)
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
        try:
            params = msgspec.convert(run.params, button.params)
        except msgspec.ValidationError as error:
            raise BadInput(f"{button.label}: {in_words(error)}.") from None
        return button, Ruling(self.rules, list(state.aircraft), picked, state.turn, state.phase, dice), params

    def name(self, state: AnyBooks, index: int) -> str:
        return self.procedures.card(self.rules, state.aircraft[index]).name

    def clock(self, state: AnyBooks) -> str:
        return f"{self.procedures.turn_name} {state.turn}" + (
            f", phase {state.phase}" if self.procedures.phases > 1 else ""
        )

    def _enlist(self, entry: Entry, name: str) -> Any:
        try:
            return self.procedures.enlist(self.rules, entry.type, name)
        except msgspec.ValidationError as error:
            raise BadInput(f"{name}: {in_words(error)}.") from None

    def _join(self, state: AnyBooks, entry: Entry) -> tuple[AnyBooks, list[Said]]:
        if len(state.aircraft) >= MOST_AIRCRAFT:
            raise BadInput(f"An umpire's sheet holds at most {MOST_AIRCRAFT} aircraft.")
        taken = [self.name(state, at) for at in range(len(state.aircraft))]
        alike = sum(name.partition(" #")[0] == entry.name for name in taken)
        names = (f"{entry.name} #{number}" for number in count(alike + 1))
        name = (
            next(name for name in names if name not in taken) if alike or entry.name in taken else entry.name
        )
        return replace(state, aircraft=(*state.aircraft, self._enlist(entry, name))), [
            Said(Line(f"{name} joins the game."))
        ]

    def _walk_on(self, state: AnyBooks, agenda: tuple[tuple[str, int], ...], lines: list[Line]) -> AnyBooks:
        """Whether a chore is due is judged as it comes up, since an earlier one may have changed that."""
        while agenda and not self.procedures.chores[agenda[0][0]].offered(
            self.rules, state.aircraft[agenda[0][1]]
        ):
            agenda = agenda[1:]
        if agenda:
            return replace(state, agenda=agenda)
        aircraft = tuple(self.procedures.new_turn(self.rules, sheet) for sheet in state.aircraft)
        state = replace(state, aircraft=aircraft, agenda=(), turn=state.turn + 1, phase=1)
        lines.append(Line(self.clock(state), tone="heading"))
        return state

    def _cotton(self, before: Sequence[Any], after: Sequence[Any]) -> list[Line]:
        lines = []
        for old, new in zip(before, after, strict=True):
            was, now = (self.procedures.card(self.rules, sheet) for sheet in (old, new))
            for verb, here, there in (("Put cotton on", now, was), ("Take the cotton off", was, now)):
                if places := [place for place in here.cotton if place not in there.cotton]:
                    lines.append(Line(f"{verb} {now.name}: {listed(places)}.", tone="grave"))
        return lines
