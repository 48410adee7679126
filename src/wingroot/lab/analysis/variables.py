"""What a tuning may change, and what it aims at, read from what the user typed."""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations
from math import isfinite
from typing import Any, NamedTuple

import msgspec

from wingroot.common import names
from wingroot.common.errors import BadInput
from wingroot.common.words import quoted
from wingroot.engine.definition import AnyDefinition, GameDefinition, Rules
from wingroot.lab.analysis.summary import Mean, Summary
from wingroot.settings.load import as_settings, read_set
from wingroot.settings.merge import overlay

SCORE = "score"


class Variable(NamedTuple):
    key: str
    low: float
    high: float
    whole: bool

    def nearest(self, value: float) -> float:
        return round(value) if self.whole else min(self.high, max(self.low, float(f"{value:.5g}")))


class Target(msgspec.Struct, frozen=True):
    name: str
    """An outcome, or `SCORE`."""
    value: float

    def measure(self, summary: Summary) -> Mean:
        if self.name == SCORE:
            return summary.score
        share = summary.outcomes[self.name]
        return Mean(round(share.count / summary.games, 6), share.low, share.high)

    def shown(self, value: float) -> str:
        return f"{value:+.2f}" if self.name == SCORE else f"{value:.1%}"


def with_sets(
    definition: GameDefinition[Rules, Any, Any, Any, Any], rules: Rules, sets: Iterable[str]
) -> Rules:
    settings = as_settings(rules)
    for change in map(read_set, sets):
        settings = overlay(definition.rules_type, settings, change)
    return msgspec.convert(settings, definition.rules_type)


def read_variables(definition: AnyDefinition, rules: Any, typed: Sequence[str]) -> list[Variable]:
    def change(*sets: str) -> Any:
        return with_sets(definition, rules, sets)

    variables = [_read_variable(change, each) for each in typed]
    for one, other in combinations(variables, 2):
        last = f"{other.key}={other.high}"
        if change(f"{one.key}={one.low}", last) == change(f"{one.key}={one.high}", last):
            raise BadInput(f"--vary names {quoted(one.key)} twice.")
    return variables


def _read_variable(change: Callable[[str], object], typed: str) -> Variable:
    key, _, span = (part.strip() for part in typed.partition("="))
    ends = [_number(end) for end in span.split("..")]
    if not key or len(ends) != 2 or ends[0] is None or ends[1] is None:
        raise BadInput(f"--vary wants KEY=LOW..HIGH, with two numbers, not {quoted(typed)}.")
    low, high = ends[0], ends[1]
    if low >= high:
        raise BadInput(f"In --vary {quoted(typed)}, the first number must be less than the second.")
    for end in (low, high):
        change(f"{key}={end}")
    try:
        change(f"{key}={float(low)}")  # only a fractional setting takes a number with a point
    except BadInput:
        return Variable(key, low, high, whole=True)
    return Variable(key, float(low), float(high), whole=False)


def read_target(typed: str, outcomes: Iterable[str]) -> Target:
    name, _, text = (part.strip() for part in typed.partition("="))
    value = _number(text.removesuffix("%"))
    if value is None:
        raise BadInput(f"--target wants OUTCOME=SHARE or score=N, not {quoted(typed)}.")
    name = names.match(name, [*outcomes, SCORE], "outcome")
    value = value / 100 if text.endswith("%") else value
    if name != SCORE and not 0 <= value <= 1:
        raise BadInput(f"A share lies between 0 and 1, as in {name}=0.5 or {name}=50%, not {quoted(text)}.")
    return Target(name, value)


def _number(text: str) -> float | None:
    try:
        value = float(text)
    except ValueError:
        return None
    return None if not isfinite(value) else int(value) if value.is_integer() else value
