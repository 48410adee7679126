"""What a raid scores (B27, B28)."""

from wingroot.engine.game import Outcome
from wingroot.gamekit.hexes.wording import late_cut
from wingroot.games.bomber.model.settings import Rules
from wingroot.games.bomber.model.state import State
from wingroot.games.bomber.rules import mission

OUTCOMES = ("success", "returned", "lost")
HOME = ("home", "astray")
"""The endings that save the aircraft."""


def score_items(rules: Rules, state: State) -> list[tuple[str, int]]:
    points, items = rules.score, []
    if state.bombs == "hit":
        target = mission.aimed_at(state)
        label, worth = f"{target.name[0].upper()}{target.name[1:]} hit", target.worth
        if state.ending == "astray":
            label, worth = f"{label}, {late_cut(rules.hexes)} for being late", rules.hexes.late_points(worth)
        items.append((label, worth))
    if state.ending == "astray" and points.late:
        items.append(("Late home", points.late))
    if state.ending and state.ending not in HOME:
        items.append(("Aircraft lost", points.aircraft))
    for post, fate in enumerate(state.fates):
        if fate == "dead":
            items.append((f"{state.crew[post]} killed", points.dead))
        elif fate == "prisoner":
            items.append((f"{state.crew[post]} captured", points.prisoner))
    return items


def outcome(rules: Rules, state: State) -> Outcome:
    """Of a raid that has ended."""
    succeeded = state.ending == "home" and state.bombs == "hit"
    name = "success" if succeeded else "returned" if state.ending in HOME else "lost"
    return Outcome(name, sum([points for _, points in score_items(rules, state)]))
