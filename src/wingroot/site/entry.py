"""What the site's worker runs: the service layer's endpoints, with the answers and refusals of the server."""

import logging
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.json import encode
from msgspec.structs import asdict

from wingroot.common.errors import BadInput
from wingroot.service.context import Context, Site
from wingroot.service.endpoint_types import Endpoint
from wingroot.service.endpoints import ENDPOINTS
from wingroot.service.messages import Download
from wingroot.service.refusals import (
    NO_SUCH_ADDRESS,
    OWN_FAULT,
    RefusalBody,
    refusal_body,
    status_of,
    too_big,
)
from wingroot.service.table import Club
from wingroot.storage.database import Database
from wingroot.storage.games import GameStore, NoSuchGame
from wingroot.storage.missions import MissionStore

BY_NAME = {endpoint.name: endpoint for endpoint in ENDPOINTS}
FAULT = f"{OWN_FAULT}, and the browser's console has the cause."
NEEDS_SERVER = (
    "That needs a server, and this Wingroot runs only in your browser."
    " Download it to a computer, and run: python3 run.py serve --share"
)
UNSHARED = Site(origin="", shared=False)

logger = logging.getLogger(__name__)


class Answer(Struct):
    status: int
    body: bytes
    headers: dict[str, str] = {}
    changed: dict[str, int | None] = {}
    """The revision of each game that the call changed, or None if it is deleted."""


@dataclass(frozen=True)
class SiteContext(Context):
    changed: dict[str, int | None] = field(default_factory=dict)

    def notify(self, game_id: str) -> None:
        """A tour and the games of its latest mission change together."""
        store = self.club.store
        for each in (game_id, *MissionStore(store.database).related(game_id)):
            try:
                self.changed[each] = store.revision(each)
            except NoSuchGame:
                self.changed[each] = None


class Service:
    """The games in one folder. Whoever calls is the host."""

    def __init__(self, folder: str | Path) -> None:
        self._folder = Path(folder)
        self._context: SiteContext | None = None
        self._open = False

    @property
    def context(self) -> SiteContext:
        """Opens the file if need be, so that a failure or an upgrade is part of the call that wanted it."""
        if not (self._context and self._open):
            database = Database(self._folder)
            try:
                club = Club(GameStore(database))
            except BaseException:
                database.close()
                raise
            self._context = replace(self._context, club=club) if self._context else SiteContext(club)
            self._open = True
        return self._context

    def close(self) -> None:
        if self._context and self._open:
            self._context.club.store.database.close()
        self._open = False

    def reopen(self) -> None:
        """After the file has been replaced. The lab's runs go on."""
        self.close()
        # The next call meets the same error, and reports it.
        with suppress(BadInput):
            _ = self.context

    def most_bytes(self, name: str) -> int:
        """So that the worker reads no more of a file than it takes to refuse it."""
        return BY_NAME[name].most_bytes if name in BY_NAME else 0

    def call(self, name: str, params: Mapping[str, str], body: bytes = b"") -> Answer:
        if name not in BY_NAME:
            return _refusal(404, RefusalBody(NO_SUCH_ADDRESS))
        endpoint = BY_NAME[name]
        if endpoint.needs_server:
            return _refusal(501, RefusalBody(NEEDS_SERVER))
        if len(body) > endpoint.most_bytes:
            return _refusal(413, RefusalBody(too_big(endpoint.upload_mb)))
        answer = self._answer(endpoint, params, body)
        if self._context:
            answer.changed = dict(self._context.changed)
            self._context.changed.clear()
        return answer

    def call_from_js(self, name: str, params: Any, body: Any) -> dict[str, Any]:
        return asdict(self.call(name, params.to_py(), body.to_bytes()))

    def _answer(self, endpoint: Endpoint, params: Mapping[str, str], body: bytes) -> Answer:
        try:
            result = endpoint.call(self.context, UNSHARED, params, body)
            if isinstance(result, Download):
                headers = {"Content-Type": result.media_type, "Content-Disposition": result.disposition}
                return Answer(200, result.data, headers)
            return Answer(200, encode(result))
        except BadInput as error:
            return _refusal(status_of(error), refusal_body(error))
        except Exception:
            logger.exception("%s failed.", endpoint.name)
            return _refusal(500, RefusalBody(FAULT))


def _refusal(status: int, body: RefusalBody) -> Answer:
    return Answer(status, encode(body))
