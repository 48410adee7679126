"""Searching for the settings that give a wanted result, and confirming them on fresh seeds."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from math import dist

from msgspec import Struct

from wingroot.common.errors import BadInput
from wingroot.lab.analysis.summary import Mean, Summary
from wingroot.lab.analysis.variables import SCORE, Target, Variable

Settings = dict[str, float]
Measure = Callable[[Settings, int], Summary]
"""Plays so many games under some settings, always on the search's seed."""

TRIES = 20
# Settings that might be on target get this many times the games, so that luck does not choose among them.
CLOSER_LOOK = 4
FRESH_SEED_OFFSET = 1_000_000_000


class Try(Struct, frozen=True):
    settings: Settings
    games: int
    result: Mean


class Tuning(Struct, frozen=True, omit_defaults=True):
    settings: Settings
    confirmed: Summary | None
    """On fresh seeds. None if the run was stopped first."""
    target: Target
    reached: bool
    """The confirming run's interval holds the target."""
    out_of_reach: bool
    """Every try fell on one side of the target, and the best of them is confirmed to miss it."""
    verdict: str
    tries: list[Try]
    seed: int
    partial: bool = False


def fresh_seed(seed: int) -> int:
    return seed + FRESH_SEED_OFFSET


def as_sets(settings: Settings) -> list[str]:
    return [f"{key}={value}" for key, value in settings.items()]


def search(
    variables: Sequence[Variable], target: Target, measure: Measure, games: int, seed: int, most: int = TRIES
) -> Iterator[Try]:
    """Tries the ranges' ends, then halves the gap between tries either side of the target, or asks optuna."""
    import optuna

    optuna.logging.set_verbosity(optuna.logging.ERROR)
    study = optuna.create_study(sampler=optuna.samplers.TPESampler(seed=seed % 2**32, n_startup_trials=8))
    corners = (
        list(product(*((variable.low, variable.high) for variable in variables)))
        if len(variables) <= 3
        else []
    )
    for corner in dict.fromkeys(
        [tuple(each.low for each in variables), tuple(each.high for each in variables), *corners]
    ):
        study.enqueue_trial({variable.key: value for variable, value in zip(variables, corner, strict=True)})
    tries: list[Try] = []
    for _ in range(most):
        trial = study.ask()
        settings = {
            key: trial.suggest_int(key, int(low), int(high)) if whole else trial.suggest_float(key, low, high)
            for key, low, high, whole in variables
        }
        settings = {variable.key: variable.nearest(settings[variable.key]) for variable in variables}
        found = next((each for each in tries if each.settings == settings), None)
        if found is None:
            try:
                found = _try(settings, target, measure, games)
            except BadInput:
                if trial.number < 2:
                    raise
                study.tell(trial, state=optuna.trial.TrialState.FAIL)  # each is allowed, but not together
                continue
            tries.append(found)
            yield found
        miss = abs(found.result.mean - target.value)
        study.tell(trial, miss)
        if miss <= (found.result.high - found.result.low) / 4:
            return
        between = _between(variables, target, tries)
        if between is not None and all(each.settings != between for each in tries):
            study.enqueue_trial(between, skip_if_exists=True)
        elif between is not None and len(variables) == 1:
            return


def _try(settings: Settings, target: Target, measure: Measure, games: int) -> Try:
    result = target.measure(measure(settings, games))
    if abs(result.mean - target.value) > result.high - result.low:
        return Try(settings, games, result)
    return Try(settings, games * CLOSER_LOOK, target.measure(measure(settings, games * CLOSER_LOOK)))


def _between(variables: Sequence[Variable], target: Target, tries: Sequence[Try]) -> Settings | None:
    """Half way between the nearest two tries that fell on either side of the target."""

    def place(each: Try) -> list[float]:
        return [each.settings[variable.key] / (variable.high - variable.low) for variable in variables]

    pairs = [(a, b) for a, b in product(tries, tries) if a.result.mean < target.value < b.result.mean]
    if not pairs:
        return None
    under, over = min(pairs, key=lambda pair: dist(*map(place, pair)))
    return {
        variable.key: variable.nearest((under.settings[variable.key] + over.settings[variable.key]) / 2)
        for variable in variables
    }


def best(tries: Sequence[Try], target: Target) -> Try:
    return min(tries, key=lambda each: abs(each.result.mean - target.value))


def conclude(tries: Sequence[Try], target: Target, confirmed: Summary | None, seed: int) -> Tuning:
    chosen, shown = best(tries, target), target.shown
    result = chosen.result if confirmed is None else target.measure(confirmed)
    what = "a mean score of {}" if target.name == SCORE else "“{1}” in {0} of games"
    wanted, got = (what.format(shown(value), target.name) for value in (target.value, result.mean))
    gives = (
        f"{', '.join(as_sets(chosen.settings))}, which gives {got} ({shown(result.low)} to"
        f" {shown(result.high)})"
    )
    means = [each.result.mean for each in tries]
    straddled = min(means) <= target.value <= max(means)
    settled = confirmed is not None
    reached = settled and result.low <= target.value <= result.high
    if not settled:
        verdict = f"Not confirmed. The nearest so far is {gives}."
    elif reached:
        verdict = f"The target is met by {gives} on fresh seeds."
    elif straddled:
        verdict = (
            f"The range spans the target of {wanted}, but fresh seeds do not confirm a hit. The nearest is"
            f" {gives}. The setting's steps may be too coarse, or it may take more games."
        )
    else:
        verdict = (
            f"The target of {wanted} is out of reach of this range: every try gave between"
            f" {shown(min(means))} and {shown(max(means))}. The nearest is {gives} on fresh seeds."
        )
    out_of_reach = settled and not reached and not straddled
    return Tuning(chosen.settings, confirmed, target, reached, out_of_reach, verdict, list(tries), seed)
