"""What Undo took back. It is kept until play goes on, so that Redo can bring it back as it was."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec.json import decode, encode

from wingroot.engine.record import AnyStep, step_type
from wingroot.storage.games import GameStore


class Undoing(NamedTuple):
    number: int
    """Of the step that it went back to."""
    seat: int
    """That of the first step taken back. Its column is `side`."""
    what: str


class Undone:
    """One game's undoings. Each goes further back than the last, so the latest has the lowest number."""

    def __init__(self, store: GameStore, game_id: str) -> None:
        self._store = store
        self._id = game_id

    def push(self, undoing: Undoing, steps: Sequence[AnyStep]) -> None:
        """`steps` begins with the one gone back to, as it was before."""
        with self._store.database.writing() as sql:
            sql.execute("INSERT INTO undone VALUES (?, ?, ?, ?, ?)", (self._id, *undoing, encode(steps)))

    def latest(self) -> Undoing | None:
        with self._store.database.reading() as sql:
            row = sql.execute(
                "SELECT number, side, what FROM undone WHERE game_id = ? ORDER BY number LIMIT 1", (self._id,)
            ).fetchone()
        return Undoing(*row) if row else None

    def pop(self, undoing: Undoing) -> list[AnyStep]:
        step: Any = step_type(self._store.match(self._id).definition)
        with self._store.database.writing() as sql:
            key = (self._id, undoing.number)
            (steps,) = sql.execute(
                "SELECT steps FROM undone WHERE game_id = ? AND number = ?", key
            ).fetchone()
            sql.execute("DELETE FROM undone WHERE game_id = ? AND number = ?", key)
        return decode(steps, type=list[step])

    def give_up(self) -> None:
        """Play goes on another way. An ending that was undone is kept, as a finished game of its own."""
        if self.latest() is None:
            return
        store = self._store
        steps = store.steps(self._id)
        while undoing := self.latest():
            steps[undoing.number :] = self.pop(undoing)
        if steps[-1].outcome:
            store.create(store.match(self._id), steps, f"{store.title(self._id)[:60]} (ending undone)")
