"""A limit on the rate of requests, so that one runaway page cannot spoil the evening for the rest."""

import time
from collections import OrderedDict
from collections.abc import Callable, Hashable

PER_SECOND = 100
BURST = 600
MOST_CALLERS = 10_000


class RateLimit:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._allowances: OrderedDict[Hashable, tuple[float, float]] = OrderedDict()

    def admits(self, caller: Hashable) -> bool:
        now = self._clock()
        left, when = self._allowances.pop(caller, (BURST, now))
        left = min(BURST, left + (now - when) * PER_SECOND)
        self._allowances[caller] = max(0, left - 1) if left >= 1 else left, now
        if len(self._allowances) > MOST_CALLERS:
            self._allowances.popitem(last=False)
        return left >= 1
