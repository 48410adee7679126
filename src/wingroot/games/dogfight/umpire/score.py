"""The sheet's score and ending, which are the game's own (D22, D27, D28)."""

from typing import get_args

from wingroot.engine.presenter import Tally
from wingroot.engine.umpire import Scoring, Terms
from wingroot.games.dogfight.model.state import Ending, State, Table, Target
from wingroot.games.dogfight.rules.scoring import (
    awards,
    ending_of_round,
    outcome_of,
    round_limit,
    sky_is_clear,
)
from wingroot.games.dogfight.umpire import entries
from wingroot.games.dogfight.umpire.model import Round


def bombed_targets(ruling: Round) -> set[int | None]:
    return {sheet.target for sheet in ruling.sheets if sheet.load == "bombed"}


def _table(terms: Terms) -> Table:
    return Table(0, 0, terms.sides, (), terms.turns)


def ending(ruling: Round, round_over: bool) -> Ending | None:
    if not round_over:
        # Hits that have yet to take effect may still change the score.
        settled = not any(sheet.hit_by for sheet in ruling.sheets)
        return "sky clear" if settled and sky_is_clear(ruling.sheets) else None
    bombed = bombed_targets(ruling)
    targets = tuple(Target(0, 0, at in bombed) for at in range(len(ruling.terms.objectives)))
    placeless = State(_table(ruling.terms), targets, tuple(ruling.sheets), (), ruling.turn)
    return ending_of_round(ruling.rules, placeless)


def tallies(ruling: Round, ended: str | None) -> list[Tally]:
    """A game that the umpire stops is scored as if its time had run out."""
    how: Ending | None = next((each for each in get_args(Ending) if each == ended), "round limit")
    sides = ruling.terms.sides
    scored = list(awards(ruling.rules, ruling.sheets, len(sides), how if ended else None))
    items = [
        tuple((f"{each.aircraft.name} {each.what}", each.points) for each in scored if each.side == side)
        for side in range(len(sides))
    ]
    return [
        Tally(name, sum(points for _, points in own), own) for name, own in zip(sides, items, strict=True)
    ]


SCORING = Scoring(
    scenarios=entries.scenarios,
    setup=lambda rules, key: entries.sheet_setup(rules, rules.scenarios[key]),
    details=entries.details,
    objective="ground target",
    assign=entries.assign,
    side_of=lambda sheet: sheet.side,
    limit=lambda rules, terms: round_limit(rules, _table(terms)),
    ending=ending,
    reasons={
        "sky clear": "At most one side was left (D22).",
        "nothing left to do": "No ammunition or task remained (D22).",
        "round limit": "Time ran out (D22).",
    },
    tallies=tallies,
    outcome=outcome_of,
)
