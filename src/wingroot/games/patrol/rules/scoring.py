"""A flight's outcomes and its score (P22, P23)."""

from collections.abc import Iterator

from wingroot.games.patrol.model import deck
from wingroot.games.patrol.model.missions import MISSIONS, Mission
from wingroot.games.patrol.model.settings import Rules
from wingroot.games.patrol.model.state import State

OUTCOMES = ("completed", "aborted", "lost", "scrubbed")


def score_factor(rules: Rules, mission: Mission, target: int) -> int:
    return rules.points.quarry_factor if mission.prized and target == mission.quarry else 1


def score(rules: Rules, state: State, outcome: str | None) -> int:
    """Without an outcome, it is the score so far."""
    return sum(points for _, points in score_items(rules, state, outcome))


def score_items(rules: Rules, state: State, outcome: str | None) -> Iterator[tuple[str, int]]:
    points, mission = rules.points, MISSIONS[state.mission]
    if outcome == "completed":
        yield "Mission completed", points.scouted if mission.quarry is None else points.completed
    for target in deck.TARGETS:
        times = score_factor(rules, mission, target)
        if target in state.sunk:
            yield f"{deck.NAMES[target]} sunk", points.sunk * times
        elif target in state.damaged:
            yield f"{deck.NAMES[target]} damaged", points.damaged * times
    if state.bight_result != "miss":
        harm = " destroyed" if state.bight_result == "destroyed" else f": {state.bight_result} damage"
        yield f"Shipping in the Bight{harm}", getattr(points, state.bight_result)
    if deck.RUMPLER in state.sunk:
        yield "Rumpler shot down", points.rumpler
    if state.landed and state.living:
        yield from ((f"{deck.NAMES[card]} reported", points.report) for card in state.reports)
    if outcome == "lost":
        yield f"{state.serial} lost", points.aircraft
    yield from (
        (f"{man.name} {man.health}", points.man) for man in state.crew if man.health in ("dead", "captured")
    )
