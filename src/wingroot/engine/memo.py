"""A cache for what follows from a game's rules. Rules are slow to hash, and some cannot be hashed at all."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, TypeVarTuple

Rules = TypeVar("Rules")
Fact = TypeVar("Fact")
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


def keeps_last_answer(function: Callable[[Rules, Fact], Answer]) -> Callable[[Rules, Fact], Answer]:
    """For a pure function that is asked about the very same object many times running. Nothing is hashed."""
    last: tuple[Any, Any, Any] = None, None, None

    @wraps(function)
    def kept(rules: Rules, fact: Fact) -> Answer:
        nonlocal last
        answer: Answer
        last_rules, last_fact, answer = last
        if fact is not last_fact or rules is not last_rules:
            answer = function(rules, fact)
            last = rules, fact, answer
        return answer

    return kept
