"""Tells every page that has a game open when it changes."""

import asyncio
from collections.abc import AsyncIterator


class ChangeFeed:
    def __init__(self) -> None:
        self._listeners: dict[str, set[asyncio.Event]] = {}
        self._loop: asyncio.AbstractEventLoop | None = None
        self._closed = False

    def notify(self, game_id: str) -> None:
        """May be called from any thread."""
        if self._loop and game_id in self._listeners:
            self._loop.call_soon_threadsafe(self._wake, game_id)

    def _wake(self, game_id: str) -> None:
        for changed in self._listeners.get(game_id, ()):
            changed.set()

    def close(self) -> None:
        """Ends every stream, which would otherwise hold the server up for ever as it stops."""
        self._closed = True
        for game_id in self._listeners:
            self.notify(game_id)

    async def listen(self, game_id: str) -> AsyncIterator[None]:
        """Yields at once, and after each change."""
        changed = asyncio.Event()
        self._loop = asyncio.get_running_loop()
        listeners = self._listeners.setdefault(game_id, set())
        listeners.add(changed)
        try:
            while not self._closed:
                yield
                await changed.wait()
                changed.clear()
        finally:
            listeners.remove(changed)
            if not listeners:
                del self._listeners[game_id]
