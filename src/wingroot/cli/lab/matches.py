"""Turning the lab's options into matches."""

import sys
from collections.abc import Sequence

from wingroot.cli.list_options import ListFile
from wingroot.cli.options import arrange, game_and_roster
from wingroot.common import names
from wingroot.common.errors import BadInput
from wingroot.common.names import split
from wingroot.common.words import quoted
from wingroot.engine.aircraft_source import Choice
from wingroot.engine.match import Match, choose_seats, choose_setup
from wingroot.lab.analysis.variables import with_sets
from wingroot.lab.run.user_bots import with_own_bots

MOST_TYPES = 40


class MatchOptions:
    def __init__(
        self,
        game: str,
        rules_file: str | None,
        sets: list[str] | None,
        roster: ListFile | None,
        scenario: str | None,
        bots: str,
    ) -> None:
        self.definition, self.rules, self.added = game_and_roster(game, rules_file, sets, roster)
        self.scenario, self.bots = scenario, bots
        self.definition = with_own_bots(self.definition, split(bots))

    def match(self, aircraft: str | None, changes: Sequence[str] = ()) -> Match:
        rules = with_sets(self.definition, self.rules, changes) if changes else self.rules
        return arrange(self.definition, rules, self.scenario, aircraft, self.bots, humans=False)

    def duel(self, first: str, second: str) -> Match:
        setup = choose_setup(self.definition, self.rules, self.scenario, [first, second])
        return Match(
            self.definition, self.rules, setup, choose_seats(self.definition, setup, split(self.bots), False)
        )

    def types(self, aircraft: str | None) -> dict[str, str]:
        """The key and name of each type in a matrix: those named, or else the roster's, or else all."""
        definition = self.definition
        if len(definition.sides(choose_setup(definition, self.rules, self.scenario))) != 2:
            raise BadInput(
                f"A matrix sets one aircraft against another, and this {definition.name} game does not"
                " have two"
                " sides. Try simulate or compare."
            )
        if definition.aircraft is None:
            raise BadInput(
                f"A matrix sets one aircraft against another, and the {definition.name} game has none to"
                " choose. Try simulate or compare."
            )
        choices = list(definition.aircraft.choices(self.rules, self.added))
        known = {choice.key: choice.name for choice in choices}
        keys = [names.match(name, known, "aircraft") for name in split(aircraft)] or _types_that_can_fly(
            choices
        )
        chosen = {key: known[key] for key in keys}
        if not 2 <= len(chosen) <= MOST_TYPES:
            raise BadInput(
                f"A matrix takes 2 to {MOST_TYPES} different types, not {len(chosen)}."
                " Name them with --aircraft A,B,C."
            )
        return chosen


def _types_that_can_fly(choices: Sequence[Choice]) -> list[str]:
    """The keys of the user's own types, or else of all, without those that cannot be flown."""
    keys = []
    for choice in [each for each in choices if each.added] or choices:
        if choice.cannot_fly:
            print(f"Left out {quoted(choice.name)}: {choice.cannot_fly}", file=sys.stderr)
        else:
            keys.append(choice.key)
    return keys
