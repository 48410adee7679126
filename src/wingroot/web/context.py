"""What every request shares."""

from collections.abc import AsyncIterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from wingroot.engine.definition import AnyDefinition
from wingroot.lab.run.background import BackgroundRun
from wingroot.service.careers import Careers
from wingroot.service.table import Club, Table
from wingroot.settings.load import as_settings, with_changes
from wingroot.storage.game_list import GameList
from wingroot.storage.games import NoSuchGame
from wingroot.storage.house_rules import HouseRules
from wingroot.storage.links import LinkStore
from wingroot.web.auth import Auth
from wingroot.web.change_feed import ChangeFeed

MOST_STREAMS = 400
MOST_STREAMS_A_GAME = 50


@dataclass(frozen=True)
class AppContext:
    club: Club
    changed_rules: Mapping[str, Any] = field(default_factory=dict)
    """By game: the rules for new games, where `serve` was given other than the shipped ones."""
    auth: Auth = field(default_factory=Auth)
    change_feed: ChangeFeed = field(default_factory=ChangeFeed)
    lab_run: BackgroundRun = field(default_factory=BackgroundRun)
    streams: list[str] = field(default_factory=list)
    """A game's id for each event stream that is open."""

    @property
    def careers(self) -> Careers:
        return Careers(self.club)

    @property
    def keys(self) -> LinkStore:
        return LinkStore(self.club.store.database)

    @property
    def game_list(self) -> GameList:
        return GameList(self.club.store)

    def table(self, handle: str) -> Table:
        """By a link's secret or, for the host, by the game's id. The guard has seen to which is allowed."""
        link = self.keys.opens(handle)
        return self.club.table(*link) if link else self.club.table(handle)

    async def changes(self, table: Table) -> AsyncIterator[int]:
        """A game's revisions as they come, until it is deleted."""
        full = self.streams.count(table.id) >= MOST_STREAMS_A_GAME or len(self.streams) >= MOST_STREAMS
        self.streams.append(table.id)
        try:
            async for revision in self.change_feed.listen(table.id, lambda: table.head().revision):
                yield revision
                if full:
                    # The page asks again every second, so a crowd of watchers cannot shut a player out.
                    return
        except NoSuchGame:
            return
        finally:
            self.streams.remove(table.id)

    def house_rules(self, definition: AnyDefinition) -> HouseRules:
        return HouseRules(self.club.store.database, definition.name)

    def rules(self, definition: AnyDefinition, house_rules: int = 0) -> Any:
        """Those in force, with a saved set of house rules over them if its id is given."""
        rules = self.changed_rules.get(definition.name) or with_changes(definition)
        if not house_rules:
            return rules
        return with_changes(definition, as_settings(rules), self.house_rules(definition).changes(house_rules))
