"""Tells every page that has a game open when it changes."""

import asyncio
from collections.abc import AsyncIterator, Callable


class ChangeFeed:
    def __init__(self) -> None:
        self._listeners: dict[str, set[asyncio.Event]] = {}
        self._closed = False

    def notify(self, game_id: str) -> None:
        for listener in self._listeners.get(game_id, ()):
            listener.set()

    def close(self) -> None:
        """Ends every stream, which would otherwise hold the server up for ever as it stops."""
        self._closed = True
        for game_id in self._listeners:
            self.notify(game_id)

    async def listen(self, game_id: str, revision: Callable[[], int]) -> AsyncIterator[int]:
        """The game's revision now, and after each change."""
        rung = asyncio.Event()
        listeners = self._listeners.setdefault(game_id, set())
        listeners.add(rung)
        try:
            while not self._closed:
                yield await asyncio.to_thread(revision)
                await rung.wait()
                rung.clear()
        finally:
            listeners.remove(rung)
            if not listeners:
                del self._listeners[game_id]
