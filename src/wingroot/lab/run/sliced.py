"""A run with no process or thread. It plays for a moment each time that its page asks, and at no other."""

from collections.abc import Iterator
from time import monotonic, time
from typing import Any

from wingroot.common.errors import BadInput
from wingroot.engine.game import Outcome
from wingroot.lab.run.batches import Results, rare_garbage_collection
from wingroot.lab.run.jobs import Job, Report
from wingroot.lab.run.playing import prompts
from wingroot.lab.run.runs import Run, Sizes

# Stop, and a move in another tab, wait for this long and for the end of one bot's decision.
SECONDS_IN_A_SLICE = 0.15
BROKE_OFF = "The run broke off before its last game."


def _decisions(job: Job, results: Results) -> Iterator[None]:
    """Pauses between decisions, since one game between slow bots can take many seconds."""
    matches = job.matches()
    for number in range(results.games + 1, job.games + 1):
        outcomes, decided = [], {}
        for at, match in enumerate(matches):
            for made, prompt in enumerate(prompts(match, job.seed, number)):
                if isinstance(prompt, Outcome):
                    outcomes.append(prompt)
                    decided[at] = made
                yield
        results.endings[tuple(outcomes)] += 1
        results.decisions.update(decided)
        results.ended = time()


class SlicedRun(Run):
    sizes = Sizes(games=200, tours=40, most=2000, fairness=100)

    def __init__(self, job: Job, about: dict[str, Any]) -> None:
        super().__init__(job, about)
        self._results = Results(began=time())
        self._decisions = _decisions(job, self._results)

    def advance(self) -> None:
        if self.state != "running":
            return
        try:
            self._play_slice()
        except BadInput as error:
            self._fail(str(error))
        except Exception:
            self._fail(BROKE_OFF)
            raise
        except BaseException:
            # Interrupted, as when a package must be fetched first. The game in hand is played again.
            self._decisions = _decisions(self.job, self._results)
            raise

    def stop(self) -> None:
        if self.state == "running":
            self.state = "stopped"

    @rare_garbage_collection()
    def _play_slice(self) -> None:
        end = monotonic() + SECONDS_IN_A_SLICE
        for _ in self._decisions:
            if monotonic() >= end:
                break
        if self._results.games:
            self.take(self.job.report(self._results))
        if self.complete:
            self.state = "done"

    def _fail(self, error: str) -> None:
        self.take(Report(error=error))
        self.state = "failed"
