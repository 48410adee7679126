"""What a raid scores (B27, X9)."""

from wingroot.engine.game import Outcome
from wingroot.gamekit.hexes.wording import late_cut
from wingroot.games.bomber.model.settings import Rules
from wingroot.games.bomber.model.state import State

OUTCOMES = ("success", "returned", "lost")
HOME = ("home", "astray")
"""The endings that save the aircraft."""


def score_items(rules: Rules, state: State) -> list[tuple[str, int]]:
    points, items = rules.score, []
    if state.bombs == "hit" and state.ending == "astray":
        items.append(
            (f"Target hit, {late_cut(rules.hexes)} for being late", rules.hexes.late_points(points.target))
        )
    elif state.bombs == "hit":
        items.append(("Target hit", points.target))
    if state.ending and state.ending not in HOME:
        items.append(("Aircraft lost", points.aircraft))
    for name, fate in zip(state.crew, state.fates, strict=False):
        if fate == "dead":
            items.append((f"{name} killed", points.dead))
        elif fate == "prisoner":
            items.append((f"{name} captured", points.prisoner))
    return items


def outcome(rules: Rules, state: State) -> Outcome:
    """Of a raid that has ended."""
    succeeded = state.ending == "home" and state.bombs == "hit"
    name = "success" if succeeded else "returned" if state.ending in HOME else "lost"
    return Outcome(name, sum(points for _, points in score_items(rules, state)))
