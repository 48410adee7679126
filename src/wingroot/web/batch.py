"""Small reads that are asked for at the same moment share one trip to a thread, and one transaction."""

import asyncio
from collections.abc import Callable
from typing import Any, TypeVar

from wingroot.storage.database import Database

Answer = TypeVar("Answer")


class ReadBatch:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._reads: list[Callable[[], Any]] = []
        self._answers: asyncio.Task[list[Any]] | None = None

    async def read(self, read: Callable[[], Answer]) -> Answer:
        if self._answers is None:
            self._answers = asyncio.create_task(self._send())
        at = len(self._reads)
        self._reads.append(read)
        # One caller's leaving must not cancel the others' reads.
        answer: Answer | Exception = (await asyncio.shield(self._answers))[at]
        if isinstance(answer, Exception):
            raise answer
        return answer

    async def _send(self) -> list[Any]:
        reads, self._reads, self._answers = self._reads, [], None
        return await asyncio.to_thread(self._run, reads)

    def _run(self, reads: list[Callable[[], Any]]) -> list[Any]:
        answers = []
        with self._database.reading():
            for read in reads:
                try:
                    answers.append(read())
                except Exception as error:
                    answers.append(error)
        return answers
