"""Who plays the batches: this process, or several."""

from collections.abc import Iterable, Iterator
from typing import Protocol

from wingroot.lab.batches import Batch, Results, play_batch


class Crew(Protocol):
    @property
    def hands(self) -> int:
        """How many batches it plays at once."""

    def play(self, batches: Iterable[Batch]) -> Iterator[tuple[int, Results]]:
        """Each batch exactly once, in any order. It takes only a few ahead, so memory stays flat."""


class Alone:
    hands = 1

    def play(self, batches: Iterable[Batch]) -> Iterator[tuple[int, Results]]:
        return map(play_batch, batches)


class Processes:
    def __init__(self, hands: int) -> None:
        self.hands = hands

    def play(self, batches: Iterable[Batch]) -> Iterator[tuple[int, Results]]:
        from joblib import Parallel, delayed

        yield from Parallel(self.hands, return_as="generator_unordered", batch_size=1)(
            map(delayed(play_batch), batches)
        )


def crew_of(jobs: int) -> Crew:
    return Alone() if jobs == 1 else Processes(jobs)
