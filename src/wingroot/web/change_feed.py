"""Tells every page that has a game open when it changes."""

import asyncio
from collections.abc import AsyncIterator, Callable
from functools import partial


class ChangeFeed:
    def __init__(self) -> None:
        self._listeners: dict[str, set[Callable[[], object]]] = {}
        self._closed = False

    def notify(self, game_id: str) -> None:
        """May be called from any thread."""
        for wake in list(self._listeners.get(game_id, ())):
            wake()

    def close(self) -> None:
        """Ends every stream, which would otherwise hold the server up for ever as it stops."""
        self._closed = True
        for game_id in self._listeners:
            self.notify(game_id)

    async def listen(self, game_id: str, revision: Callable[[], int]) -> AsyncIterator[int]:
        """The game's revision now, and after each change."""
        changed = asyncio.Event()
        wake = partial(asyncio.get_running_loop().call_soon_threadsafe, changed.set)
        listeners = self._listeners.setdefault(game_id, set())
        listeners.add(wake)
        try:
            while not self._closed:
                yield await asyncio.to_thread(revision)
                await changed.wait()
                changed.clear()
        finally:
            listeners.remove(wake)
            if not listeners:
                del self._listeners[game_id]
