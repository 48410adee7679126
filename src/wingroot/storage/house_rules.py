"""Named sets of house rules, each a set of changes to one game's rules."""

from itertools import chain, count

from msgspec import Struct
from msgspec.json import decode, encode

from wingroot.campaigns.registry import load_game
from wingroot.common.errors import BadInput
from wingroot.common.words import quoted
from wingroot.engine.game import Settings
from wingroot.engine.upgrades import upgrade_changes
from wingroot.storage.database import Database
from wingroot.storage.errors import Damaged, decoding

LONGEST_NAME = 40
DAMAGED = "These house rules are damaged, and cannot be used. Delete them in the lab."


class Named(Struct, frozen=True):
    id: int
    name: str
    changes: Settings
    notices: tuple[str, ...] = ()
    """What an upgrade has left out of it, or why it cannot be used."""


class HouseRules:
    """Ids are never used again, so an old page cannot play by, or delete, a set that it never showed."""

    def __init__(self, database: Database, game: str) -> None:
        self.database = database
        self.game = game

    def save(self, name: str, changes: Settings) -> Named:
        name = " ".join(name.split())
        if not name or len(name) > LONGEST_NAME or not name.isprintable():
            raise BadInput(f"Give the house rules a name of 1 to {LONGEST_NAME} printable characters.")
        if not changes:
            raise BadInput("Nothing is changed, so there are no house rules to save.")
        with self.database.writing() as sql:
            added = sql.execute(
                "INSERT INTO house_rules VALUES (NULL, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                (self.game, name, name.casefold(), encode(changes)),
            )
            if not added.rowcount:
                raise BadInput(
                    f"There are already house rules called {quoted(name)}. Choose another name, or delete"
                    " those."
                )
            assert added.lastrowid is not None
            return Named(added.lastrowid, name, changes)

    def keep(self, name: str, changes: Settings) -> Named:
        """For an import. The same changes are kept once, and a name that is taken is numbered."""
        stem = (
            " ".join("".join(filter(str.isprintable, name)).split())[: LONGEST_NAME - 6].strip() or "Imported"
        )
        with self.database.writing():
            kept = self.all()
            if same := next((each for each in kept if each.changes == changes), None):
                return same
            taken = {each.name.casefold() for each in kept}
            offers = chain([stem], (f"{stem} ({number})" for number in count(2)))
            return self.save(next(each for each in offers if each.casefold() not in taken), changes)

    def all(self) -> list[Named]:
        with self.database.reading() as sql:
            query = "SELECT id, name, changes FROM house_rules WHERE game = ? ORDER BY folded"
            return [self._read(*row) for row in sql.execute(query, (self.game,))]

    def _read(self, number: int, name: str, stored: bytes) -> Named:
        try:
            with decoding("set of house rules"):
                changes, notices = upgrade_changes(
                    load_game(self.game).upgrades, decode(stored, type=Settings)
                )
        except Damaged:
            return Named(number, name, {}, (DAMAGED,))
        return Named(number, name, changes, tuple(notices))

    def changes(self, number: int) -> Settings:
        named = self.find(number)
        if DAMAGED in named.notices:
            raise BadInput(DAMAGED)
        return named.changes

    def find(self, number: int) -> Named:
        for named in self.all():
            if named.id == number:
                return named
        raise BadInput("Those house rules are not here. They may have been deleted.")

    def delete(self, number: int) -> None:
        """Games that were begun with them keep their own copy."""
        with self.database.writing() as sql:
            sql.execute("DELETE FROM house_rules WHERE id = ?", (self.find(number).id,))
