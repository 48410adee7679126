"""A run that a page started and follows, however its games are played."""

from abc import ABC, abstractmethod
from threading import Lock
from typing import Any, ClassVar, Literal, NamedTuple

from wingroot.common.errors import BadInput
from wingroot.lab.analysis.compare import Comparison
from wingroot.lab.analysis.summary import Summary
from wingroot.lab.run.jobs import Job, Report

RunState = Literal["running", "done", "stopped", "failed"]


class Sizes(NamedTuple):
    """How many games are worth waiting for."""

    games: int
    tours: int
    """Each is many games. These two are what the lab offers at first."""
    most: int
    fairness: int


class Run(ABC):
    sizes: ClassVar[Sizes]

    def __init__(self, job: Job, about: dict[str, Any]) -> None:
        self.job = job
        self.about = about
        self.comparison: Comparison | None = None
        self.summary: Summary | None = None
        self.state: RunState = "running"
        self.error = ""

    @abstractmethod
    def advance(self) -> None:
        """Called each time that a page asks how the run is going."""

    @abstractmethod
    def stop(self) -> None: ...

    def take(self, report: Report) -> None:
        self.comparison, self.error = report.comparison or self.comparison, report.error
        self.summary = report.summary or self.summary

    @property
    def complete(self) -> bool:
        return self.summary is not None and self.summary.games == self.job.games

    def shown(self) -> dict[str, Any]:
        return {**self.about, "state": self.state, "error": self.error, "comparison": self.comparison}


class RunSlot:
    """Holds one run at a time."""

    def __init__(self, kind: type[Run]) -> None:
        self.kind = kind
        self.run: Run | None = None
        self._lock = Lock()

    def start(self, job: Job, about: dict[str, Any]) -> Run:
        """`about` is shown with the results, so that a page which is opened later knows what they are of."""
        with self._lock:
            if self.run and self.run.state == "running":
                raise BadInput("The lab plays one run at a time, and one is going. Stop it, or wait for it.")
            self.run = self.kind(job, about)
            return self.run

    def replace(self, job: Job, about: dict[str, Any]) -> Run:
        """Like `start`, but a run that is going gives way."""
        with self._lock:
            if self.run:
                self.run.stop()
            self.run = self.kind(job, about)
            return self.run

    def stop(self) -> None:
        with self._lock:
            if self.run:
                self.run.stop()
