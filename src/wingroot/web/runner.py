"""Plays bots and standing orders in the background, so that no game waits for a page to be opened."""

import logging
import time
from threading import Condition, Thread

from wingroot.service.automatic import goes_by_link, play_due
from wingroot.storage.games import NoSuchGame, Stale
from wingroot.web.context import AppContext

# Games take turns, a decision at a time, and a slow bot holds up only one of these.
WORKERS = 3
# Seconds for which a game at the host's own screen may wait for its page, as through a reload.
PAGE_WAIT = 30.0
# Seconds until a game that failed is tried again. Each failure in a row doubles them.
FIRST_RETRY, LONGEST_RETRY = 5.0, 3600.0

logger = logging.getLogger(__name__)


class Runner:
    """It stores nothing: what is due follows from the saved game, so a restart loses none of it."""

    def __init__(self, context: AppContext) -> None:
        self.page_wait = PAGE_WAIT
        self._context = context
        self._changed = Condition()
        self._due: dict[str, float] = {}
        """When each game is next looked at."""
        self._pageless: dict[str, float] = {}
        """Since when each game that could have a page has waited for one."""
        self._retry: dict[str, float] = {}
        self._playing: set[str] = set()
        self._stopped = False

    def start(self) -> None:
        self._context.subscribers.append(self.wake)
        self._context.on_leaving.append(self.wake)
        for game_id in self._context.game_list.unfinished_ids():
            self.wake(game_id)
        for _ in range(WORKERS):
            Thread(target=self._work, name="runner", daemon=True).start()

    def stop(self) -> None:
        """A bot that is still thinking is not waited for. Its move is made again at the next start."""
        with self._changed:
            self._stopped = True
            self._changed.notify_all()

    def wake(self, game_id: str) -> None:
        with self._changed:
            self._due[game_id] = min(time.monotonic(), self._due.get(game_id, float("inf")))
            self._changed.notify()

    def _work(self) -> None:
        while game_id := self._take():
            rest = self._attempt(game_id)
            with self._changed:
                self._playing.remove(game_id)
                if rest is not None:
                    self._due.setdefault(game_id, time.monotonic() + rest)
                self._changed.notify()

    def _take(self) -> str | None:
        """Waits for the game that has been due the longest. None once the runner has stopped."""
        with self._changed:
            while not self._stopped:
                free = ((when, each) for each, when in self._due.items() if each not in self._playing)
                when, game_id = min(free, default=(float("inf"), ""))
                if when <= time.monotonic():
                    del self._due[game_id]
                    self._playing.add(game_id)
                    return game_id
                self._changed.wait(min(when - time.monotonic(), LONGEST_RETRY))
        return None

    def _attempt(self, game_id: str) -> float | None:
        """The seconds until the game needs another look. None if only a change can bring that."""
        try:
            rest = self._play(game_id)
        except Stale:
            return 0
        except NoSuchGame:
            rest = None
        except Exception:
            if not self._stopped:
                logger.exception("Game %s could not be played on. It will be tried again.", game_id)
            rest = self._retry.get(game_id, FIRST_RETRY)
            self._retry[game_id] = min(2 * rest, LONGEST_RETRY)
            return rest
        self._retry.pop(game_id, None)
        if rest is None:
            self._pageless.pop(game_id, None)
        return rest

    def _play(self, game_id: str) -> float | None:
        context = self._context
        table, attended = context.club.table(game_id), context.attended(game_id)
        if goes_by_link(table):
            absent = {*table.people} - attended
        else:
            absent = set()
            # An open page sets the pace, and a game between bots is only there to be watched.
            if attended or not table.people:
                return None
            since = self._pageless.setdefault(game_id, time.monotonic())
            if (rest := since + self.page_wait - time.monotonic()) > 0:
                return rest
        if not play_due(table, absent):
            return None
        context.notify(game_id)
        return 0
