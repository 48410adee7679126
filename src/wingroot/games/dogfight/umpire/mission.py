"""A sheet that is played for a task, over the lines (D32 to D36). Its terms hold the game's own set-up."""

from typing import Any

from msgspec import convert
from msgspec.structs import replace

from wingroot.common.errors import BadInput
from wingroot.engine.presenter import Chance, Line, TaskCaption
from wingroot.engine.umpire import Button, Missions
from wingroot.gamekit.ww1.lines import Attempt
from wingroot.gamekit.ww1.lines_wording import Whereabouts, chances, where
from wingroot.games.dogfight.model.events import Event
from wingroot.games.dogfight.model.settings import Rules
from wingroot.games.dogfight.model.setup import Setup
from wingroot.games.dogfight.rules import breaking_off
from wingroot.games.dogfight.ui.mission import DOWN, fate_of, task_caption
from wingroot.games.dogfight.umpire.model import Round, Sheet, tell


def _brief(rules: Rules, sheet: Sheet, mission: Any) -> Sheet:
    setup = convert(mission, Setup)
    if not setup.task or setup.task.side >= len(setup.sides):
        raise BadInput("A mission needs a task for one of its sides.")
    return replace(sheet, lines=setup.lines if breaking_off.is_scout(sheet) else None)


def _task(ruling: Round) -> TaskCaption:
    setup = convert(ruling.terms.mission, Setup)
    assert setup.task is not None
    return task_caption(setup.task, [side.name for side in setup.sides], ruling.sheets)


def _layout(ruling: Round) -> list[str]:
    setup, table = convert(ruling.terms.mission, Setup), ruling.rules.table
    inset = table.inset if setup.inset is None else setup.inset
    notes = [
        f"The table is {setup.width or table.width:g}″ west to east, by {setup.depth or table.depth:g}″."
    ]
    notes += [
        f"{side.name}: {inset:g}″ in from the {side.edge} edge (D3)." for side in setup.sides if side.edge
    ]
    if setup.lines:
        notes.append(f"The lines run north to south, {setup.lines.at:g}″ from the west edge (D32).")
    spots = [("target", each.x, each.y) for each in setup.targets]
    spots += [(post.kind, *post.place) for side in setup.sides for post in side.posts]
    return notes + [
        f"The {what} is {x:g}″ from the west edge and {y:g}″ from the north." for what, x, y in spots
    ]


def roll_button(label: str, wrong_edge: bool) -> Button[Rules, Sheet, Whereabouts]:
    def roll(ruling: Round, place: Whereabouts) -> None:
        (at,) = ruling.picked
        sheet = replace(ruling.sheets[at], own_side=place.own_side, side_known=True)
        assert sheet.lines is not None
        events: list[Event] = []
        attempt = Attempt(place.own_side, wrong_edge)
        sheet = breaking_off.roll(sheet.lines, attempt, sheet, at, ruling.dice, events)
        ruling.sheets[at] = replace(sheet, breaking_off=sheet.fate == "flying")
        tell(ruling, *events)

    def odds(ruling: Round, place: Whereabouts) -> tuple[Chance, ...]:
        lines = ruling.sheets[ruling.picked[0]].lines
        assert lines is not None
        return chances(lines, Attempt(place.own_side, wrong_edge))

    def able(rules: Rules, sheet: Sheet) -> bool:
        return sheet.can_move and sheet.lines is not None and not (sheet.breaking_off or sheet.fired)

    return Button(label, ("Aircraft",), Whereabouts, roll, able, odds)


def _came_down(ruling: Round, place: Whereabouts) -> None:
    (at,) = ruling.picked
    sheet = ruling.sheets[at] = replace(ruling.sheets[at], own_side=place.own_side, side_known=True)
    ruling.lines.append(Line(f"{sheet.name} is down {where(sheet.own_side)} (D32).", sheet.side))


def _is_unplaced(rules: Rules, sheet: Sheet) -> bool:
    return sheet.lines is not None and sheet.fate in DOWN and not sheet.side_known


MISSIONS = Missions[Rules, Sheet](
    brief=_brief,
    task=_task,
    layout=_layout,
    fates=lambda ruling: [fate_of(sheet, sheet.lines is not None) for sheet in ruling.sheets],
    questions={
        "down": Button("Where did he come down?", ("Aircraft",), Whereabouts, _came_down, _is_unplaced)
    },
)
