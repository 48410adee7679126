"""Named sets of house rules, each a set of changes to one game's rules."""

from msgspec import Struct
from msgspec.json import decode, encode

from wingroot.club.database import Database
from wingroot.core.errors import BadInput
from wingroot.core.settings import Settings
from wingroot.core.words import quoted

LONGEST_NAME = 40


class Named(Struct, frozen=True):
    id: int
    name: str
    changes: Settings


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

    def all(self) -> list[Named]:
        with self.database.reading() as sql:
            query = "SELECT id, name, changes FROM house_rules WHERE game = ? ORDER BY folded"
            return [
                Named(number, name, decode(each)) for number, name, each in sql.execute(query, (self.game,))
            ]

    def find(self, number: int) -> Named:
        for named in self.all():
            if named.id == number:
                return named
        raise BadInput("Those house rules are not here. They may have been deleted.")

    def delete(self, number: int) -> None:
        """Games that were begun with them keep their own copy."""
        with self.database.writing() as sql:
            sql.execute("DELETE FROM house_rules WHERE id = ?", (self.find(number).id,))
