"""Turning the lab's options into matches."""

import sys
from collections.abc import Sequence

from wingroot.cli.list_options import ListFile
from wingroot.cli.options import arrange, box_and_types, read_roster
from wingroot.common import names
from wingroot.common.errors import BadInput
from wingroot.common.names import split
from wingroot.common.words import quoted
from wingroot.engine.aircraft_source import Cards
from wingroot.engine.match import Match, choose_seats, choose_setup
from wingroot.lab.analysis.variables import amended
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
        self.roster = read_roster(game, rules_file, roster)
        self.definition, self.rules, self.more = box_and_types(game, rules_file, sets, self.roster)
        self.scenario, self.bots = scenario, bots
        self.definition = with_own_bots(self.definition, split(bots))

    def match(self, aircraft: str | None, changes: Sequence[str] = ()) -> Match:
        rules = amended(self.definition, self.rules, changes) if changes else self.rules
        return arrange(self.definition, rules, self.more, self.scenario, aircraft, self.bots, humans=False)

    def duel(self, first: str, second: str) -> Match:
        setup = choose_setup(self.definition, self.rules, self.scenario, [first, second], self.more)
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
        if definition.cards is not None:
            known = {kind.name: kind.name for kind in (*definition.cards.shipped(), *self.more)}
            usual = [] if aircraft else self._airworthy(definition.cards)
        else:
            known = {key: kind.name for key, kind in self.rules.aircraft.items()}
            usual = list(dict(self.roster) or known)
        keys = [names.match(name, known, "aircraft") for name in split(aircraft)] or usual
        chosen = {key: known[key] for key in keys}
        if not 2 <= len(chosen) <= MOST_TYPES:
            raise BadInput(
                f"A matrix takes 2 to {MOST_TYPES} different types, not {len(chosen)}."
                " Name them with --aircraft A,B,C."
            )
        return chosen

    def _airworthy(self, cards: Cards) -> list[str]:
        fit = []
        for kind in self.more or cards.shipped():
            if why := cards.card(self.rules, kind).cannot_fly:
                print(f"Left out {quoted(kind.name)}: {why}", file=sys.stderr)
            else:
                fit.append(kind.name)
        return fit
