"""A pilot as the mess shows him."""

from wingroot.campaigns.squadron.model.settings import Rules
from wingroot.campaigns.squadron.model.state import Absence, Pilot
from wingroot.campaigns.squadron.rules import pilots
from wingroot.campaigns.squadron.ui.mess_types import Award, Condition, MedalKind, PilotCard
from wingroot.campaigns.squadron.ui.words import aircraft_of
from wingroot.common.words import counted

MEDALS: tuple[tuple[MedalKind, ...], ...] = (("military-cross", "dso"), ("iron-cross", "pour-le-merite"))
ABSENCES: dict[Absence, tuple[Condition, str]] = {
    "repairs": ("repairs", "Under repair"),
    "wounded": ("wounded", "Wounded"),
    "shaken": ("shaken", "Shaken"),
    "walks back": ("walking", "Walking back"),
    "new": ("new", "On his way"),
}


def card_of(rules: Rules, pilot: Pilot, mission: int, rival: bool = False) -> PilotCard:
    """As he stands on the morning of a mission."""
    condition, status = _condition(rules, pilot, mission)
    return PilotCard(
        id=pilot.id,
        side=pilot.side,
        line=pilot.line,
        name=pilot.name,
        rank=pilots.rank(rules, pilot),
        aircraft=aircraft_of(rules, pilot),
        aircraft_key=pilot.aircraft,
        kills=pilot.kills,
        grade=pilots.experience(rules, pilot),
        record=record_of(pilot),
        skill=pilots.skill(rules, pilot, mission),
        skill_why=_skill_why(rules, pilot, mission),
        fit=not pilot.fate and pilots.is_fit(pilot, mission),
        condition=condition,
        status=status,
        medals=tuple(map(Award, MEDALS[pilot.side], pilots.medals(rules, pilot))),
        rival=rival,
    )


def record_of(pilot: Pilot) -> str:
    return f"{counted(pilot.kills, 'kill')}, {counted(len(pilot.flown), 'mission')}"


def _condition(rules: Rules, pilot: Pilot, mission: int) -> tuple[Condition, str]:
    last = rules.tour.missions
    if pilot.fate:
        fate: Condition = "killed" if pilot.fate == "killed" else "captured"
        return fate, f"{fate.capitalize()} in mission {pilot.flown[-1]}"
    if pilot.absence and not pilots.is_fit(pilot, mission):
        condition, words = ABSENCES[pilot.absence]
        if mission > last:
            return condition, words
        back = f"fit for mission {pilot.fit_from}" if pilot.fit_from <= last else "out for the tour"
        return condition, f"{words}: {back}"
    if mission > last:
        return "fit", "Stood down"
    if pilots.is_tired(rules, pilot, mission):
        fresh = pilots.rested_from(rules, pilot)
        return "tired", f"Tired: fresh for mission {fresh}" if fresh <= last else "Tired to the end"
    return "fit", "Fresh"


def _skill_why(rules: Rules, pilot: Pilot, mission: int) -> str:
    rested = pilots.skill(rules, pilot, pilots.rested_from(rules, pilot))
    lacks = rested - pilots.skill(rules, pilot, mission)
    return f"{pilots.experience(rules, pilot).capitalize()} {rested}{f', tired −{lacks}' if lacks else ''}"
