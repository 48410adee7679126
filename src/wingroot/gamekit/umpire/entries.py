"""From the models that an umpire lists to their sheets."""

from typing import Any

import msgspec

from wingroot.common.errors import BadInput
from wingroot.common.fields import within
from wingroot.common.words import listed, numbered, quoted
from wingroot.engine.umpire import Detail, Entry, Setup, Terms, UmpireProcedures
from wingroot.settings.merge import in_words


def sheets_of(procedures: UmpireProcedures[Any, Any], rules: Any, setup: Setup) -> tuple[Any, ...]:
    sides = setup.terms.sides
    if sides and not procedures.scoring:
        raise BadInput("This game's sheet keeps no score, so it has no sides.").at("terms")
    if len(sides) == 1:
        raise BadInput("A score needs at least two sides.").at("terms", "sides", 0)
    sheets = []
    for at, name in enumerate(numbered([entry.name for entry in setup.aircraft])):
        with within("aircraft", at):
            sheets.append(enlist(procedures, rules, setup.terms, setup.aircraft[at], name))
    for number, side in enumerate(sides):
        if all(entry.side != number for entry in setup.aircraft):
            raise BadInput(f"Nothing is on the side called {side}.").at("terms", "sides", number)
    return tuple(sheets)


def enlist(procedures: UmpireProcedures[Any, Any], rules: Any, terms: Terms, entry: Entry, name: str) -> Any:
    try:
        sheet = procedures.enlist(rules, entry.type, name)
    except msgspec.ValidationError as error:
        raise BadInput(f"{name}: {in_words(error)}.").at("type") from None
    if entry.side >= max(1, len(terms.sides)):
        raise BadInput(f"{name} is on a side that this game does not have.").at("side")
    scoring = procedures.scoring
    known = {each.name: each for each in scoring.details(rules)} if scoring else {}
    for key, value in entry.details.items():
        if key not in known:
            raise BadInput(f"{name} can have no {quoted(key)}.")
        with within("details", key):
            _check(known[key], value)
    if scoring:
        sheet = scoring.assign(rules, sheet, entry, terms)
    if terms.mission is None:
        return sheet
    if not procedures.missions:
        raise BadInput("This game's sheet has no missions.")
    try:
        return procedures.missions.brief(rules, sheet, terms.mission)
    except msgspec.ValidationError as error:
        raise BadInput(f"The mission: {in_words(error)}.") from None


def _check(detail: Detail, value: Any) -> None:
    if detail.choices:
        if value not in detail.choices:
            raise BadInput(f"{detail.label} must be {listed(detail.choices, 'or')}.")
    elif type(value) is not int or not detail.least <= value <= detail.most:
        raise BadInput(f"{detail.label} must be a whole number from {detail.least} to {detail.most}.")
