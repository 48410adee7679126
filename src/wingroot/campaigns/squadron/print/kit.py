"""What the tour's printed kit shows."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from wingroot.campaigns.squadron.model.settings import Mission, Rules
from wingroot.campaigns.squadron.model.setup import SIDE_NAMES, SIDES, Setup
from wingroot.campaigns.squadron.rules import roster, scoring
from wingroot.campaigns.squadron.ui.cards import card_of
from wingroot.campaigns.squadron.ui.mess_types import PilotCard
from wingroot.campaigns.squadron.ui.offers import orders, places_of
from wingroot.engine.definition import Kit


class Contents(Struct, frozen=True):
    rules: Rules
    squadrons: list[tuple[str, list[PilotCard]]]
    missions: list[tuple[str, ...]]
    """Rows of the mission table."""
    times: list[int]
    """What each mission's scores are multiplied by."""
    grades: tuple[tuple[str, str], ...]
    report_rows: int


def _row(rules: Rules, key: str, mission: Mission) -> tuple[str, ...]:
    rolls = [
        f"{die} {', '.join(str(face) for face, each in enumerate(table, 1) if each == key)}"
        for die, table in (("Patrol", rules.offers.patrols), ("Job", rules.offers.jobs))
        if key in table
    ]
    return (
        "; ".join(rolls),
        mission.name,
        places_of(mission),
        f"Row {rules.trenches.own_rows + 1}" if mission.raid else f"{mission.lines:g}″",
        ", ".join(f"{inches:g}″" for inches in mission.target),
        orders(rules, mission, attacking=True),
        f"{mission.worth}; defender {mission.defender_worth}" if mission.raid else str(mission.worth),
    )


def contents(rules: Rules, own: Sequence[object]) -> Contents:
    cards = [card_of(rules, pilot, 1) for pilot in roster.first_roster(rules, Setup())]
    offered = {key: rules.missions[key] for key in (*rules.offers.patrols, *rules.offers.jobs)}
    return Contents(
        rules=rules,
        squadrons=[(SIDE_NAMES[side], [card for card in cards if card.side == side]) for side in SIDES],
        missions=[_row(rules, key, mission) for key, mission in offered.items()],
        times=[scoring.times(rules, number + 1) for number in range(rules.tour.missions)],
        grades=scoring.GRADES,
        report_rows=max(each.attackers + each.defenders for each in offered.values()),
    )


KIT = Kit(Path(__file__).with_name("kit.typ"), contents)
