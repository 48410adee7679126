"""A game at the terminal: the same table as the browser's, in words."""

import re
from collections.abc import Iterator, Sequence

from wingroot.cli.options import say
from wingroot.common.errors import BadInput
from wingroot.engine.match import Match
from wingroot.engine.presenter import Choice
from wingroot.engine.record import AnyStep, debrief_of, lines_of
from wingroot.service import settling, tours
from wingroot.service.automatic import play_due
from wingroot.service.table import Table
from wingroot.service.undo import undo
from wingroot.storage.games import Head

COMMANDS = "You can also type hint, undo or quit."


def log_lines(match: Match, steps: Sequence[AnyStep]) -> Iterator[str]:
    for step in steps:
        for line in lines_of(match.presenter, step):
            dice = "; ".join(
                f"{each.label} rolls {', '.join(map(str, each.faces))}" for each in line.dice if each.label
            )
            yield (
                f"\n== {line.text} =="
                if line.tone == "heading"
                else f"{line.text} [{dice}]"
                if dice
                else line.text
            )
            if line.detail:
                yield f"    {line.detail}"


def debrief_lines(match: Match, steps: Sequence[AnyStep]) -> Iterator[str]:
    debrief = debrief_of(match.presenter, steps)
    yield f"\n== {debrief.headline} ==\n{debrief.reason}"
    if debrief.report:
        yield " ".join(debrief.report)
    for tally in debrief.tallies:
        yield f"{tally.name}: {tally.points}"
        yield from (f"  {points:+} {item}" for item, points in tally.items)
    yield from debrief.luck


def sit_at(table: Table) -> None:
    told = 0
    last: tuple[int, list[str]] = (-1, [])
    while True:
        head = table.head()
        if (first := table.store.first_since(table.id, told)) is not None:
            lines = list(log_lines(table.match, table.store.steps(table.id, first)))
            # A note rewrites the last step, whose other lines have been told.
            known = last[1] if last == (first, lines[: len(last[1])]) else []
            say(lines[len(known) :])
        told, last = head.revision, (head.number, list(log_lines(table.match, [head.step])))
        if head.step.outcome:
            say(debrief_lines(table.match, table.store.steps(table.id)))
            return
        if table.my_decision(head.step) is None:
            if not (play_due(table) or (table.is_tour and settling.go_on(table, filing=True))):
                say([f"Nothing can be done here. Go on in the browser, where this is game {table.id}."])
                return
        elif not _take_turn(table, head):
            say(["", f"The game is saved. Go on in the browser, or with: wingroot play --resume {table.id}"])
            return


def _take_turn(table: Table, head: Head) -> bool:
    """Asks until the game has changed. False if the player leaves."""
    presenter, view = table.match.presenter, table.view(head.step)
    question = presenter.ask(view)
    # Where an answer may be typed it may be a bare number, so choices go by letter.
    choices = {
        _letter(at): each for at, each in enumerate(each for each in question.choices if not each.why_not)
    }
    say(["", *(f"  {line}" for line in presenter.situation(view)), question.text])
    say(f"  {letter}) {_offer(choice)}" for letter, choice in choices.items())
    say(f"  -  {each.label}: {each.why_not}" for each in question.choices if each.why_not)
    say([f"{question.typed or 'Type a letter.'} {COMMANDS}"])
    while True:
        try:
            typed = input("> ").strip()
        except (EOFError, KeyboardInterrupt):
            return False
        word = typed.lower()
        try:
            if word in ("quit", "exit"):
                return False
            if word == "hint":
                say([table.hint()[1]])
            elif word == "undo":
                say([f"Took back: {undo(table, head.revision)}"])
                return True
            elif re.fullmatch(r"\??|help", word):
                say([f"{question.typed or 'Type a letter.'} {COMMANDS}"])
            else:
                tours.act(
                    table,
                    head.revision,
                    choices[word].action if word in choices else presenter.read(view, typed),
                )
                return True
        except BadInput as refusal:
            say([str(refusal)])
            if table.head().revision != head.revision:
                return True


def _letter(number: int) -> str:
    return (_letter(number // 26 - 1) if number >= 26 else "") + chr(ord("a") + number % 26)


def _offer(choice: Choice) -> str:
    odds = ", ".join(f"{each.label} {each.text}" for each in choice.odds)
    return " ".join(filter(None, (f"{choice.label}.", choice.detail, odds and f"[{odds}]")))
