"""An aircraft's or a post's sheet, as it is shown."""

from wingroot.common.words import counted
from wingroot.engine.umpire import Card, Track
from wingroot.gamekit.ww1.lines_wording import where
from wingroot.games.dogfight.model.settings import Rules
from wingroot.games.dogfight.model.state import Facing
from wingroot.games.dogfight.rules.firing import Firing
from wingroot.games.dogfight.rules.handling import Handling, handling_of
from wingroot.games.dogfight.rules.skill import is_ace, skill_of
from wingroot.games.dogfight.ui.mission import DOWN
from wingroot.games.dogfight.umpire.model import Sheet

FACINGS: tuple[Facing, ...] = ("front", "rear")
LOADS = {
    "camera": "Carries a camera (D19).",
    "photograph": "Has its photograph. Leaving over an enemy's edge is a withdrawal, and loses it (D21).",
    "bombs": "Carries bombs (D20).",
    "bombed": "Has bombed its target.",
}
CRITICALS = {"engine": "Engine hit", "controls": "Controls hit", "pilot": "Pilot wounded"}


def card(rules: Rules, sheet: Sheet) -> Card:
    flying = sheet.fate == "flying"
    facts, alarms = [], [f"{CRITICALS[each]} (A4)." for each in sheet.criticals]
    if sheet.post:
        figures = [f"A post: skill {skill_of(rules, sheet)}" if sheet.post.guns else "A post"]
    else:
        handling = handling_of(rules, sheet.type, sheet.criticals, sheet.tailed)
        figures = [f"Move {handling.move}″", *_pilot(rules, sheet)]
        facts = [_turns(handling)] if flying else []
    if sheet.post and sheet.post.last_round:
        figures.append(f"hauled down after round {sheet.post.last_round}")
    elif sheet.worth is not None:
        figures.append(f"worth {sheet.worth}")
    figures += [f"{'guns' if sheet.post else facing} fired" for facing in sheet.fired]
    if sheet.load in LOADS and sheet.fate in ("flying", "waiting"):
        facts.append(LOADS[sheet.load])
    if sheet.tailed:
        alarms.append("Tailed this round (A3).")
    if sheet.bombing:
        alarms.append("Its guns are silent this round (D20).")
    if sheet.breaking_off:
        alarms.append("Failed to break off, so cannot fire this round (D33).")
    if sheet.side_known and sheet.fate in DOWN:
        facts.append(f"Down {where(sheet.own_side)}.")
    if flying and not sheet.structure:
        alarms.append("Goes down as the round ends, but still gets its shot (D6).")
    return Card(
        name=sheet.name,
        facts=(" · ".join(figures), *facts),
        tracks=_tracks(rules, sheet),
        alarms=tuple(alarms),
        stamp="" if flying else _stamp(sheet),
    )


def _tracks(rules: Rules, sheet: Sheet) -> tuple[Track, ...]:
    whole = (sheet.post or rules.aircraft[sheet.type]).structure
    tracks = [Track("Structure", sheet.structure, max(whole, sheet.structure))]
    for facing in FACINGS:
        if guns := Firing(rules).gun_count(sheet, facing):
            label, left = "Guns" if sheet.post else facing.capitalize(), sheet.bursts(facing)
            tracks.append(Track(f"{label} ×{guns}", left, max(rules.guns.bursts, left), round=True))
    return tuple(tracks)


def _pilot(rules: Rules, sheet: Sheet) -> list[str]:
    figures = [counted(sheet.kills, "kill")]
    if (skill := skill_of(rules, sheet)) != sheet.kills:
        figures.append(f"skill {skill}")
    if is_ace(rules, sheet):
        figures.append("an ace")
    if sheet.place and sheet.fate == "flying":
        figures.append(f"number {sheet.place} to move")
    return figures


def _turns(handling: Handling) -> str:
    costs = ", ".join(f"to {band.up_to}° for {band.cost}″" for band in handling.bands)
    if not costs:
        return "Cannot turn."
    if handling.tailed_turn:
        return f"One turn only: {costs} (A3)."
    if handling.most_turning:
        return f"Turns {costs}; {handling.most_turning}° in all (A1)."
    return f"Turns {costs}."


def _stamp(sheet: Sheet) -> str:
    if sheet.fate == "waiting":
        return f"Due in round {sheet.arrives}"
    return "Destroyed" if sheet.post and sheet.fate == "crashed" else sheet.fate.capitalize()
