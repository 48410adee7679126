"""What every request shares."""

from collections.abc import AsyncIterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from wingroot.engine.definition import Box
from wingroot.games import shelf_name
from wingroot.lab.run.background import Bench
from wingroot.service.careers import Careers
from wingroot.service.table import Club, Table
from wingroot.settings.load import as_settings, with_changes
from wingroot.storage.game_list import Cupboard
from wingroot.storage.games import NoSuchGame
from wingroot.storage.house_rules import HouseRules
from wingroot.storage.links import Keys
from wingroot.web.auth import Door
from wingroot.web.change_feed import Bell

MOST_STREAMS = 400
MOST_STREAMS_A_GAME = 50


@dataclass(frozen=True)
class House:
    club: Club
    changed_rules: Mapping[str, Any] = field(default_factory=dict)
    """By game: the rules for new games, where `serve` was given other than the shipped ones."""
    door: Door = field(default_factory=Door)
    bell: Bell = field(default_factory=Bell)
    bench: Bench = field(default_factory=Bench)
    streams: list[str] = field(default_factory=list)
    """A game's id for each event stream that is open."""

    @property
    def careers(self) -> Careers:
        return Careers(self.club)

    @property
    def keys(self) -> Keys:
        return Keys(self.club.store.database)

    @property
    def cupboard(self) -> Cupboard:
        return Cupboard(self.club.store)

    def table(self, handle: str) -> Table:
        """By a link's secret or, for the host, by the game's id. The guard has seen to which is allowed."""
        link = self.keys.opens(handle)
        return self.club.table(*link) if link else self.club.table(handle)

    async def changes(self, table: Table) -> AsyncIterator[int]:
        """A game's revisions as they come, until it is deleted."""
        full = self.streams.count(table.id) >= MOST_STREAMS_A_GAME or len(self.streams) >= MOST_STREAMS
        self.streams.append(table.id)
        try:
            async for revision in self.bell.listen(table.id, lambda: table.head().revision):
                yield revision
                if full:
                    # The page asks again every second, so a crowd of watchers cannot shut a player out.
                    return
        except NoSuchGame:
            return
        finally:
            self.streams.remove(table.id)

    def house_rules(self, box: Box[Any]) -> HouseRules:
        return HouseRules(self.club.store.database, shelf_name(box.name))

    def rules(self, box: Box[Any], house_rules: int = 0) -> Any:
        """Those in force, with a saved set of house rules over them if its id is given."""
        rules = self.changed_rules.get(shelf_name(box.name)) or with_changes(box)
        if not house_rules:
            return rules
        return with_changes(box, as_settings(rules), self.house_rules(box).changes(house_rules))
