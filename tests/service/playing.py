"""Sitting at a club's table without a server."""

from msgspec import convert
from msgspec.json import encode

from wingroot.campaigns.registry import load_game
from wingroot.engine.match import Match
from wingroot.engine.record import lines_of
from wingroot.service import automatic
from wingroot.service import undo as undoing
from wingroot.service.careers import Careers
from wingroot.service.imports import import_file
from wingroot.settings.load import with_changes


def start(club, setup, seats, game="dogfight", hints=True):
    definition = load_game(game)
    return club.start(
        Match(definition, with_changes(definition), convert(setup, definition.setup_type), seats, hints)
    )


def act(table, *actions):
    for action in actions:
        table.act(table.head().revision, convert(action, table.match.definition.action_type))


def let_bots_play(table):
    automatic.let_bots_play(table, table.head().revision)


def undo(table, revision=None, past_routine=False):
    return undoing.undo(table, revision or table.head().revision, past_routine)


def redo(table, revision=None):
    undoing.redo(table, revision or table.head().revision)


def play_out(table):
    """To the end, with people taking every hint."""
    while not (step := table.head().step).outcome:
        if table.my_decision(step):
            table.act(table.head().revision, table.hint()[0])
        else:
            let_bots_play(table)


def imported(club, record):
    """The new game's id."""
    return import_file(Careers(club), encode(record), "").id


def steps_of(table):
    return table.store.steps(table.id)


def log_of(table):
    return [
        f"{line.text} {line.detail}".strip()
        for step in steps_of(table)
        for line in lines_of(table.match.presenter, step)
    ]
