"""A saved career as it stands, and going on with it."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from msgspec import Struct
from msgspec.json import decode

from wingroot.campaigns import find_career
from wingroot.common.errors import BadInput
from wingroot.engine.career import Career, Standing
from wingroot.engine.definition import AnyDefinition
from wingroot.engine.match import Match, usual_seats
from wingroot.engine.misfits import Misfit, fitting
from wingroot.engine.record import AnyStep
from wingroot.service.table import Club
from wingroot.settings.load import stored_rules
from wingroot.storage.careers import CareerStore
from wingroot.storage.errors import Damaged, StorageError, decoding
from wingroot.storage.games import Stale, definition_of_save


class Replanned(BadInput):
    def __init__(self) -> None:
        super().__init__("This logbook was changed in another window. Look it over, and try again.")


def career_of(definition: AnyDefinition) -> Career:
    if (career := find_career(definition.name)) is None:
        raise BadInput(f"The {definition.name} game has no career.")
    return career


def entry_of(match: Match, steps: Sequence[AnyStep]) -> Any:
    events = [event for step in steps for event in step.events]
    return career_of(match.definition).entry(match.rules, match.setup, steps[-1].state, events)


class SavedCareer(Struct, frozen=True):
    id: str
    game: str
    standing: Standing | None
    """None if it is damaged."""


@dataclass(frozen=True)
class Book:
    """A career as it stands. `entries` is one short of `games` while the last is being played."""

    id: str
    definition: AnyDefinition
    rules: Any
    plan: Any
    games: list[str]
    entries: list[Any]
    open_setup: Any = None
    """That of the game being played."""

    @property
    def open_game(self) -> str | None:
        return self.games[-1] if len(self.games) > len(self.entries) else None

    @property
    def _plan_in_force(self) -> Any:
        if self.open_setup is None:
            return self.plan
        return career_of(self.definition).plan_of(self.rules, self.entries, self.open_setup)

    @property
    def standing(self) -> Standing:
        return career_of(self.definition).standing(self.rules, self.entries, self._plan_in_force)

    @property
    def logbook(self) -> object:
        return career_of(self.definition).logbook(self.rules, self.entries, self._plan_in_force)


class Careers:
    """The last game's entry is read from its steps each time, so that undo needs no bookkeeping.

    It is stored only when the next game begins, and from then on the store refuses to change that game.
    """

    def __init__(self, club: Club) -> None:
        self.club = club
        self.store = club.store
        self.database = club.store.database
        self.rows = CareerStore(self.database)

    def begin(
        self, definition: AnyDefinition, rules: Any, plan: Any = None, career_id: str | None = None
    ) -> str:
        career_id = career_id or secrets.token_hex(6)
        plan = plan or career_of(definition).plan_type()
        self.rows.create(career_id, definition, rules, plan)
        return career_id

    def latest(self, most: int, deleted: bool = False) -> list[SavedCareer]:
        return [SavedCareer(key, game, self._standing(key)) for key, game in self.rows.latest(most, deleted)]

    def _standing(self, career_id: str) -> Standing | None:
        try:
            book = self.book(career_id, deleted_too=True)
            with fitting(f"The career {career_id} does not fit together"):
                return book.standing
        except (Damaged, StorageError, Misfit):
            return None

    def book(self, career_id: str, deleted_too: bool = False) -> Book:
        with self.database.reading():
            stored = self.rows.read(career_id, deleted_too)
            games = [game_id for game_id, _ in stored.games]
            with decoding("career"):
                definition = definition_of_save(stored.game, stored.version)
                career = career_of(definition)
                rules = stored_rules(definition, decode(stored.rules))
                plan = decode(stored.plan, type=career.plan_type)
                entries = [decode(entry or b"", type=career.entry_type) for _, entry in stored.games[:-1]]
                open_setup = None
                if games:
                    match, _, steps = self.store.whole(games[-1])
                    if steps[-1].outcome:
                        with fitting("its last game does not fit together"):
                            entries.append(entry_of(match, steps))
                    else:
                        open_setup = match.setup
        return Book(career_id, definition, rules, plan, games, entries, open_setup)

    def replan(self, career_id: str, played: int, plan: Any, seen: Any = None) -> None:
        """`played` is how many entries the player was looking at, and `seen` is the plan shown with them."""
        with self.database.writing():
            self._next_match(self.book(career_id), played, plan, seen)
            self.rows.set_plan(career_id, plan)

    def play_next(self, career_id: str, played: int, plan: Any, seen: Any = None) -> str:
        """The next game's id. Asking twice gives the same game."""
        with self.database.writing():
            book = self.book(career_id)
            if book.open_game and played == len(book.entries):
                return book.open_game
            game_id = self.club.start(self._next_match(book, played, plan, seen)).id
            self.rows.append(career_id, game_id, book.entries)
            self.rows.set_plan(career_id, career_of(book.definition).plan_type())
        return game_id

    def _next_match(self, book: Book, played: int, plan: Any, seen: Any) -> Match:
        if book.open_game or played != len(book.entries):
            raise Stale
        if seen is not None and book.plan not in (seen, plan):
            raise Replanned
        setup = career_of(book.definition).next_setup(book.rules, book.entries, plan)
        return Match(book.definition, book.rules, setup, usual_seats(book.definition, setup))
