"""A cache for what follows from a game's rules. Rules are slow to hash, and some cannot be hashed at all."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar, TypeVarTuple

Rules = TypeVar("Rules")
Facts = TypeVarTuple("Facts")
Answer = TypeVar("Answer")

MOST_ANSWERS = 4096


def cached_by_rules(function: Callable[[Rules, *Facts], Answer]) -> Callable[[Rules, *Facts], Answer]:
    """For a pure function of the rules and hashable facts. Its answers are shared, so never change one."""
    known: dict[tuple[int, tuple[*Facts]], tuple[Answer, Rules]] = {}

    @wraps(function)
    def cached(rules: Rules, *facts: *Facts) -> Answer:
        key = id(rules), facts
        if (found := known.get(key)) is None:
            if len(known) >= MOST_ANSWERS:
                known.clear()
            # Keeping the rules alive stops other rules from being given their id.
            found = known[key] = function(rules, *facts), rules
        return found[0]

    return cached
