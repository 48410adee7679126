"""What a page asks the lab to play, and what it is told as the games come in."""

from msgspec import Struct

from wingroot.engine.match import Match
from wingroot.lab.analysis.compare import Comparison, compare
from wingroot.lab.analysis.summary import Summary, summarise
from wingroot.lab.run.batches import Plan, Results, load_match


class Report(Struct, frozen=True):
    comparison: Comparison | None = None
    error: str = ""
    summary: Summary | None = None
    """Of the base."""


class Job(Struct, frozen=True):
    base: Plan
    changed: Plan | None
    """Without one, nothing is compared."""
    games: int
    seed: int

    def matches(self) -> list[Match]:
        return [load_match(plan) for plan in (self.base, self.changed) if plan]

    def report(self, results: Results) -> Report:
        named = (name for each in self.matches() for name in each.definition.outcomes(each.setup))
        outcomes = list(dict.fromkeys(named))
        comparison = compare(results, outcomes, self.seed) if self.changed else None
        return Report(comparison, summary=summarise(results, outcomes, self.seed))
