"""Sends notices from threads of its own, so that no move waits for a service."""

import logging
import time
from contextlib import suppress
from threading import Event, Thread

from wingroot.common.errors import BadInput
from wingroot.service.notice_services import deliver
from wingroot.service.notices import WAIT_SECONDS, Notice, claim_notice
from wingroot.service.table import Club
from wingroot.storage.notices import NoticeStore

LOOK_EVERY_SECONDS = 1.0

log = logging.getLogger(__name__)


class Notifier:
    """All that it knows is in the club's file, so a restart loses no wait."""

    def __init__(self, club: Club) -> None:
        self.club = club
        self.wait: float = WAIT_SECONDS
        self.sending: dict[str, Thread] = {}
        """One at a time for each game, so a service that hangs holds up only its own."""
        self._notices = NoticeStore(club.store.database)
        self._stopped = Event()
        self._thread = Thread(target=self._run, daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        """A notice on its way is not waited for."""
        self._stopped.set()
        self._thread.join()

    def _run(self) -> None:
        with suppress(BadInput):
            self._notices.fail_unfinished()
        while not self._stopped.wait(LOOK_EVERY_SECONDS):
            try:
                self.look()
            except Exception:
                log.exception("Notices could not be looked for. They will be tried again.")
                self._stopped.wait(WAIT_SECONDS)

    def look(self) -> None:
        self.sending = {game_id: thread for game_id, thread in self.sending.items() if thread.is_alive()}
        for game_id in self._due():
            # A damaged game must not silence the rest. A locked file is tried again at the next look.
            with suppress(BadInput):
                if game_id not in self.sending and (notice := self._claim(game_id)):
                    self.sending[game_id] = Thread(target=self._send, args=(game_id, notice), daemon=True)
                    self.sending[game_id].start()

    def _due(self, game_id: str | None = None) -> list[str]:
        return self._notices.to_look_at(time.time() - self.wait, game_id)

    def _claim(self, game_id: str) -> Notice | None:
        with self._notices.database.writing():
            # Somebody may have moved since it was listed.
            return claim_notice(self.club.table(game_id)) if self._due(game_id) else None

    def _send(self, game_id: str, notice: Notice) -> None:
        sent = deliver(*notice)
        if not sent:
            log.warning("A notice for %r failed: its service refused it, or did not answer.", notice.title)
        if not self._stopped.is_set():
            with suppress(BadInput):
                self._notices.set_delivery(game_id, "sent" if sent else "failed", was="sending")
