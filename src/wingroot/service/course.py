"""Where a club's player stands in a game's course: what Play opens, and what follows a finished game."""

from typing import Any

from msgspec import Struct

from wingroot.common.words import ORDINALS
from wingroot.engine.definition import AnyDefinition
from wingroot.engine.game import Outcome
from wingroot.engine.match import Match, choose_setup
from wingroot.engine.seats import HUMAN
from wingroot.storage.game_list import GameList

FIRST_SIDE_WINS = ORDINALS[0]


class Sequel(Struct, frozen=True):
    """The scenario that a debrief leads on to."""

    scenario: str
    title: str
    seats: tuple[str, ...]
    """The same players, or none if it has another number of sides."""
    due: bool
    """False after a lesson that was not won, when trying again comes first."""


def opening(definition: AnyDefinition, rules: Any, games: GameList) -> str | None:
    """The scenario that Play opens, where that is not simply the default."""
    course, titles = definition.course, definition.scenarios(rules)
    if course is None:
        return None
    passed = any(
        seats[:1] == (HUMAN,) and definition.title(setup) == titles.get(course.lesson)
        for seats, setup in games.ended_in(definition, FIRST_SIDE_WINS)
    )
    key = course.afterwards if passed else course.lesson
    return key if key in titles else None


def sequel(match: Match, outcome: Outcome) -> Sequel | None:
    """A game's set-up does not keep its scenario's key, so the scenario is known by its title."""
    definition, course = match.definition, match.definition.course
    if course is None:
        return None
    titles = definition.scenarios(match.rules)
    played = next((key for key, title in titles.items() if title == definition.title(match.setup)), "")
    key = course.after(played)
    if key is None or key not in titles:
        return None
    sides = definition.sides(choose_setup(definition, match.rules, key))
    seats = match.players if len(sides) == len(match.players) == len(definition.sides(match.setup)) else ()
    return Sequel(key, titles[key], seats, due=played != course.lesson or outcome.name == FIRST_SIDE_WINS)
