"""The service layer's context, with what only a server needs."""

from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass, field
from functools import cached_property

from wingroot.lab.run.background import BackgroundRun
from wingroot.lab.run.runs import RunSlot
from wingroot.service.context import Context
from wingroot.service.table import Table
from wingroot.storage.games import NoSuchGame
from wingroot.storage.links import DeadLink
from wingroot.storage.missions import MissionStore
from wingroot.web.auth import Auth
from wingroot.web.batch import ReadBatch
from wingroot.web.change_feed import ChangeFeed

MOST_STREAMS = 400
MOST_STREAMS_A_GAME = 50


@dataclass(frozen=True)
class AppContext(Context):
    lab_run: RunSlot = field(default_factory=lambda: RunSlot(BackgroundRun))
    fairness_run: RunSlot = field(default_factory=lambda: RunSlot(BackgroundRun))
    auth: Auth = field(default_factory=Auth)
    change_feed: ChangeFeed = field(default_factory=ChangeFeed)
    pages: list[Table] = field(default_factory=list)
    """The table of each event stream that is open."""
    on_leaving: list[Callable[[str], None]] = field(default_factory=list)
    """Each is told a game's id when one of its streams closes."""
    subscribers: list[Callable[[str], None]] = field(default_factory=list)
    """Each is told the id of every game that changes, in the changer's thread: it must only take note."""

    def notify(self, game_id: str) -> None:
        """A tour and the games of its latest mission change together."""
        for each in (game_id, *MissionStore(self.club.store.database).related(game_id)):
            self.change_feed.notify(each)
            for subscriber in self.subscribers:
                subscriber(each)

    @cached_property
    def read_batch(self) -> ReadBatch:
        return ReadBatch(self.club.store.database)

    @property
    def streams(self) -> list[str]:
        """A game's id for each event stream that is open."""
        return [table.id for table in self.pages]

    def attended(self, game_id: str) -> set[int]:
        """The seats that have a page open."""
        return {seat for table in list(self.pages) if table.id == game_id for seat in table.mine}

    async def changes(self, table: Table, handle: str) -> AsyncIterator[int]:
        """A game's revisions as they come, until it is deleted or the link `handle` is ended."""

        def revision_now() -> int:
            self.links.check_not_old(handle)
            return table.revision()

        full = self.streams.count(table.id) >= MOST_STREAMS_A_GAME or len(self.streams) >= MOST_STREAMS
        self.pages.append(table)
        try:
            async for _ in self.change_feed.listen(table.id):
                yield await self.read_batch.read(revision_now)
                if full:
                    # The page asks again every second, so a crowd of watchers cannot shut a player out.
                    return
        except (NoSuchGame, DeadLink):
            return
        finally:
            self.pages.remove(table)
            for subscriber in self.on_leaving:
                subscriber(table.id)
