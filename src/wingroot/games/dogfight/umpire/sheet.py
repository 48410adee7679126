"""The dogfight at a real table: the buttons of its sheet."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from wingroot.common.errors import Illegal
from wingroot.engine.definition import NoOptions
from wingroot.engine.presenter import Line
from wingroot.engine.umpire import Button, UmpireProcedures
from wingroot.games.dogfight.model import events as ev
from wingroot.games.dogfight.model.settings import Rules
from wingroot.games.dogfight.model.state import Fate, Load
from wingroot.games.dogfight.rules.arrivals import arrive
from wingroot.games.dogfight.rules.initiative import order_of_movement
from wingroot.games.dogfight.ui import log
from wingroot.games.dogfight.umpire import entries
from wingroot.games.dogfight.umpire.card import card
from wingroot.games.dogfight.umpire.mission import MISSIONS, roll_button
from wingroot.games.dogfight.umpire.model import Round, Sheet, tell
from wingroot.games.dogfight.umpire.overrides import OVERRIDES, after_override
from wingroot.games.dogfight.umpire.score import SCORING, bombed_targets
from wingroot.games.dogfight.umpire.shots import end_round, guns_button


class Over(Struct, frozen=True, forbid_unknown_fields=True):
    target: Annotated[int, Meta(ge=1, le=6, description="Ground target")] = 1


def open_round(ruling: Round) -> None:
    events: list[ev.Event] = []
    ruling.sheets[:] = arrive(ruling.sheets, ruling.turn, events)
    tell(ruling, *events)


def roll_order(ruling: Round, _: NoOptions) -> None:
    sheets = ruling.sheets
    order = order_of_movement(ruling.rules, sheets, ruling.dice, by_name=True)
    if not order:
        raise Illegal("D4", "Nobody is left in the air")
    for place, each in enumerate(order, 1):
        sheets[each.aircraft] = replace(sheets[each.aircraft], place=place)
    names = ", then ".join(sheets[each.aircraft].name for each in order)
    ruling.lines.append(Line(f"Move {names} (D4).", dice=log.order_dice(order, sheets)))


def _tailing(label: str, tailed: bool) -> Button[Rules, Sheet, NoOptions]:
    def mark(ruling: Round, _: NoOptions) -> None:
        (at,) = ruling.picked
        sheet = ruling.sheets[at] = replace(ruling.sheets[at], tailed=tailed)
        ruling.lines.append(Line(f"{sheet.name} is {'' if tailed else 'not '}tailed this round (A3)."))

    def able(rules: Rules, sheet: Sheet) -> bool:
        return rules.tailchase.tailing and sheet.can_move and sheet.tailed != tailed

    return Button(label, ("Aircraft",), NoOptions, mark, able)


def _task(label: str, carried: Load, done: Load) -> Button[Rules, Sheet, Over]:
    bombs = carried == "bombs"

    def do(ruling: Round, over: Over) -> None:
        (at,), target = ruling.picked, over.target - 1
        worth = ruling.terms.objectives[target]
        ruling.sheets[at] = replace(
            ruling.sheets[at], load=done, task_worth=worth, target=target, bombing=bombs
        )
        tell(ruling, ev.Bombed(at, target) if bombs else ev.Photographed(at, target))

    def able(rules: Rules, sheet: Sheet) -> bool:
        return sheet.can_move and sheet.load == carried and not (bombs and sheet.fired)

    def targets(ruling: Round) -> dict[str, list[int]]:
        gone = bombed_targets(ruling) if bombs else ()
        return {"target": [at + 1 for at in range(len(ruling.terms.objectives)) if at not in gone]}

    return Button(label, ("Aircraft",), Over, do, able, narrowed=targets)


def _leaves(label: str, fate: Fate, over_lines: bool = False) -> Button[Rules, Sheet, NoOptions]:
    def leave(ruling: Round, _: NoOptions) -> None:
        (at,) = ruling.picked
        sheet = ruling.sheets[at] = replace(ruling.sheets[at], fate=fate)
        if fate == "home":
            tell(ruling, ev.WentHome(at, sheet.load == "photograph"))
        else:
            tell(ruling, ev.Stalled(at) if fate == "stalled" else ev.Withdrew(at))

    def able(rules: Rules, sheet: Sheet) -> bool:
        """One that has bombed is home over any edge. A photograph depends on the edge (D21, D22)."""
        withdraws = sheet.load != "bombed" and over_lines == bool(sheet.lines)
        allowed = {"home": sheet.load in ("photograph", "bombed"), "withdrawn": withdraws}
        return sheet.can_move and allowed.get(fate, True)

    return Button(label, ("Aircraft",), NoOptions, leave, able)


UMPIRE_PROCEDURES = UmpireProcedures(
    sheet_type=Sheet,
    types=entries.types,
    enlist=entries.enlist,
    card=card,
    buttons={
        "order": Button("Roll the order", (), NoOptions, roll_order),
        "front": guns_button("front"),
        "rear": guns_button("rear"),
        "tailed": _tailing("Is tailed", True),
        "untailed": _tailing("Is not tailed", False),
        "photograph": _task("Takes a photograph", "camera", "photograph"),
        "bomb": _task("Drops its bombs", "bombs", "bombed"),
        "break_off": roll_button("Breaks off", wrong_edge=False),
        "own_edge": _leaves("Leaves by his own edge", "withdrawn", over_lines=True),
        "wrong_edge": roll_button("Leaves by another edge", wrong_edge=True),
        "home": _leaves("Goes home", "home"),
        "stall": _leaves("Stalls", "stalled"),
        "withdraw": _leaves("Withdraws", "withdrawn"),
    },
    chores={},
    for_players=("front", "rear"),
    needs_no_player=lambda sheet: sheet.fate not in ("flying", "waiting"),
    turn_name="Round",
    open_turn=open_round,
    close_phase=end_round,
    scoring=SCORING,
    missions=MISSIONS,
    overrides=OVERRIDES,
    after_override=after_override,
)
