"""A sheet that is played for a task, over the lines (T18, T19). Its terms hold the game's own set-up."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, convert
from msgspec.structs import replace

from wingroot.common.errors import BadInput, Illegal
from wingroot.common.words import counted
from wingroot.engine.definition import NoOptions
from wingroot.engine.presenter import Chance, Line, TaskCaption
from wingroot.engine.umpire import Button, Missions
from wingroot.gamekit.ww1.lines import Attempt, roll_to_break_off
from wingroot.gamekit.ww1.lines_wording import Whereabouts, chances, roll_line, where
from wingroot.games.trench.model.settings import Rules
from wingroot.games.trench.model.setup import Setup
from wingroot.games.trench.model.state import TARGET_NAMES, Status
from wingroot.games.trench.ui import log
from wingroot.games.trench.ui.mission import fate_of, task_caption
from wingroot.games.trench.umpire.model import Call, Sheet

ONE_AIRCRAFT = ("Aircraft",)


class Destroyed(Struct, frozen=True, forbid_unknown_fields=True):
    target: Annotated[Literal["trench bay", "machine-gun post", "battery"], Meta(description="The target")]


def _brief(rules: Rules, sheet: Sheet, mission: Any) -> Sheet:
    setup = convert(mission, Setup)
    if setup.task is None:
        raise BadInput("A mission needs a task.")
    return replace(sheet, on_mission=True, lines=setup.lines)


def _task(call: Call) -> TaskCaption:
    task = convert(call.terms.mission, Setup).task
    assert task is not None
    return task_caption(task, sum(sheet.destroyed for sheet in call.sheets))


def _layout(call: Call) -> list[str]:
    notes = [f"Site the targets by dice (T12). There is fuel for {call.rules.mission.fuel} moves (T13)."]
    if lines := call.sheets[0].lines:
        notes.append(f"Row {lines.at:g} and beyond are the enemy's side of the lines (T18).")
    return notes


def _change(call: Call, **fields: Any) -> Sheet:
    (at,) = call.picked
    call.sheets[at] = replace(call.sheets[at], **fields)
    return call.sheets[at]


def _is_out_flying(rules: Rules, sheet: Sheet) -> bool:
    return sheet.on_mission and sheet.status == "flying"


def _finishes(label: str, status: Status, rule: str) -> Button[Rules, Sheet, NoOptions]:
    def finish(call: Call, _: NoOptions) -> None:
        call.lines.append(
            Line(f"{_change(call, status=status).name} {log.ending(call.rules, status)} ({rule}).")
        )

    return Button(label, ONE_AIRCRAFT, NoOptions, finish, _is_out_flying)


def _stray(call: Call, place: Whereabouts) -> None:
    sheet = _change(call, own_side=place.own_side)
    assert sheet.lines is not None
    roll = roll_to_break_off(sheet.lines, Attempt(place.own_side, True), call.dice, call.picked[0], "T18")
    _change(call, status="astray" if roll.made else "down")
    call.lines.append(roll_line(sheet.name, 0, roll))


def _straying_odds(call: Call, place: Whereabouts) -> tuple[Chance, ...]:
    lines = call.sheets[call.picked[0]].lines
    assert lines is not None
    return chances(lines, Attempt(place.own_side, wrong_edge=True))


def _name_target(call: Call, named: Destroyed) -> None:
    kind = next(key for key, name in TARGET_NAMES.items() if name == named.target)
    row, sheet = call.rules.front.targets()[kind], call.sheets[call.picked[0]]
    if sum(each.targets.count(kind) for each in call.sheets) >= row.count:
        raise Illegal("T12", f"No {named.target} was left standing")
    _change(
        call, targets=(*sheet.targets, kind), destroyed=sheet.destroyed + row.points, unnamed_target=False
    )
    call.lines.append(
        Line(f"{sheet.name} has destroyed a {named.target}: {counted(row.points, 'point')} (T12).")
    )


def _came_down(call: Call, place: Whereabouts) -> None:
    sheet = _change(call, own_side=place.own_side)
    call.lines.append(Line(f"{sheet.name} is down {where(place.own_side)} (T18)."))


def _is_unplaced(rules: Rules, sheet: Sheet) -> bool:
    return sheet.lines is not None and sheet.status in ("shot down", "out of fuel") and sheet.own_side is None


BUTTONS: dict[str, Button[Rules, Sheet, Any]] = {
    "home": _finishes("Leaves by the home edge", "home", "X9"),
    "astray": Button(
        "Leaves by another edge",
        ONE_AIRCRAFT,
        Whereabouts,
        _stray,
        lambda rules, sheet: _is_out_flying(rules, sheet) and sheet.lines is not None,
        _straying_odds,
    ),
    "dry": _finishes("Runs out of fuel", "out of fuel", "T13"),
}
MISSIONS = Missions[Rules, Sheet](
    brief=_brief,
    task=_task,
    layout=_layout,
    ending=lambda call: None if any(sheet.status == "flying" for sheet in call.sheets) else "raid over",
    fates=lambda call: [fate_of(sheet.name, sheet.status, sheet.own_side) for sheet in call.sheets],
    questions={
        "target": Button(
            "What did he destroy?",
            ONE_AIRCRAFT,
            Destroyed,
            _name_target,
            lambda rules, sheet: sheet.unnamed_target,
        ),
        "down": Button("Where did he come down?", ONE_AIRCRAFT, Whereabouts, _came_down, _is_unplaced),
    },
)
