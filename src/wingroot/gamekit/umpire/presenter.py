"""The umpire's sheet in words, and its buttons as the page lays them out."""

from collections.abc import Sequence
from typing import Any, get_args, get_type_hints

import msgspec
from msgspec import Struct, inspect
from msgspec.structs import replace

from wingroot.common.errors import BadInput, Illegal
from wingroot.common.words import ORDINALS
from wingroot.engine.dice import GivenDice
from wingroot.engine.game import Outcome
from wingroot.engine.presenter import (
    Chance,
    Choice,
    Debrief,
    Line,
    Presentation,
    Question,
    Tally,
    TaskCaption,
)
from wingroot.engine.umpire import CALLED, Button, Card, Detail
from wingroot.gamekit.umpire.game import AnyBooks, Umpire
from wingroot.gamekit.umpire.model import Action, Run, Said


class Setting(Struct, frozen=True):
    name: str
    label: str
    values: Sequence[Any]
    usual: Any
    """None if the umpire must be asked."""
    moot: tuple[int, ...] = ()
    """It is not asked if one of these aircraft is picked."""


class Offer(Struct, frozen=True):
    procedure: str
    label: str
    roles: tuple[str, ...]
    settings: list[Setting]
    aircraft: list[int]
    """Those that can do it."""
    barred: list[list[int]]
    """For each of those, the aircraft that it cannot be done to."""
    for_players: bool


class Score(Struct, frozen=True):
    """For a sheet with sides. The set-up form takes its fields from here too."""

    tallies: Sequence[Tally]
    sides: list[int]
    """Each card's."""
    turn_name: str
    objective: str
    details: Sequence[Detail]


class Panel(Struct, frozen=True):
    cards: list[Card]
    buttons: list[Offer]
    chore: Offer | None
    end: str
    score: Score | None
    task: TaskCaption | None
    """In a mission it takes the place of the points."""
    layout: Sequence[str]
    must_answer: bool
    """Whether the chore is a question that cannot be passed over."""


def _settings(params: Any) -> list[Setting]:
    described = inspect.type_info(params)
    assert isinstance(described, inspect.StructType)
    settings = []
    for field in described.fields:
        assert isinstance(field.type, inspect.Metadata)
        kind, label = field.type.type, (field.type.extra_json_schema or {})["description"]
        values: Sequence[Any] = (False, True)
        if isinstance(kind, inspect.LiteralType):
            values = _as_written(params, field.name)
        elif isinstance(kind, inspect.IntType):
            values = list(range(kind.ge or 0, (kind.le or 0) + 1))
        settings.append(
            Setting(field.name, label, values, None if field.default is msgspec.NODEFAULT else field.default)
        )
    return settings


def _as_written(params: Any, name: str) -> Sequence[Any]:
    """msgspec sorts a Literal's values, but the order that they were written in is the one to show."""
    hint = get_type_hints(params)[name]
    return get_args(hint)


def tell(game: Umpire, event: Said, state: AnyBooks) -> Sequence[Line]:
    return [event.line]


def standing(game: Umpire, view: AnyBooks) -> str:
    scoring = game.scoring(view)
    clock = game.clock(view) + (f" of {scoring.limit(game.rules, view.terms)}" if scoring else "")
    if task := game.task(view):
        # The task stands above the cards, and a phone's bar has no room for it beside the umpire's buttons.
        return task.verdict if view.ending and not game.question(view) else clock
    score = ", ".join(f"{tally.name} {tally.points}" for tally in game.tallies(view))
    return f"{clock} · {score}" if scoring else clock


def _offer(
    game: Umpire, view: AnyBooks, key: str, button: Button[Any, Any, Any], among: Sequence[int]
) -> Offer:
    everyone = range(len(view.aircraft))
    narrowed = button.narrowed(game.ruling(view))
    able = [at for at in among if all(narrowed.values()) and button.offered(game.rules, view.aircraft[at])]
    settings = []
    for setting in _settings(button.params):
        values = narrowed.get(setting.name)
        if values is None:
            settings.append(setting)
        elif len(values) > 1:
            moot = (at for at in everyone if len(button.narrowed(game.ruling(view, (at,)))[setting.name]) < 2)
            settings.append(replace(setting, values=values, usual=values[0], moot=tuple(moot)))
    others = everyone if len(button.roles) > 1 else ()
    barred = [[on for on in others if _is_barred(game, view, button, (at, on))] for at in able]
    return Offer(key, button.label, button.roles, settings, able, barred, key in game.procedures.for_players)


def _is_barred(game: Umpire, view: AnyBooks, button: Button[Any, Any, Any], picked: tuple[int, int]) -> bool:
    try:
        button.against(game.ruling(view, picked))
    except Illegal:
        return True
    return False


def _score(game: Umpire, view: AnyBooks) -> Score | None:
    scoring = game.scoring(view)
    if not scoring:
        return None
    sides = [scoring.side_of(sheet) for sheet in view.aircraft]
    details = scoring.details(game.rules)
    return Score(game.tallies(view), sides, game.procedures.turn_name, scoring.objective, details)


def captions(game: Umpire, view: AnyBooks) -> Panel:
    procedures, rules = game.procedures, game.rules
    everyone = range(len(view.aircraft))
    chore = next((_offer(game, view, key, procedures.chores[key], [at]) for key, at in view.agenda), None)
    if question := game.question(view):
        chore = _offer(game, view, question[0], question[2], [question[1]])
    end = "Next phase" if view.phase < procedures.phases else f"End {procedures.turn_name.lower()}"
    missions = game.missions(view)
    cards = [procedures.card(rules, sheet) for sheet in view.aircraft]
    return Panel(
        cards,
        [_offer(game, view, key, button, everyone) for key, button in procedures.buttons.items()],
        chore,
        end,
        _score(game, view),
        game.task(view),
        missions.layout(game.ruling(view)) if missions else (),
        bool(question),
    )


def situation(game: Umpire, view: AnyBooks) -> Sequence[str]:
    return [f"{card.name}: {', '.join([*card.facts, *card.alarms])}" for card in captions(game, view).cards]


def ask(game: Umpire, view: AnyBooks) -> Question:
    if question := game.question(view):
        return Question(f"{game.name(view, question[1])}: {question[2].label}", ())
    (action,) = game.options(view)
    if not view.agenda:
        return Question(
            "Play on the real table. When something happens, pick the aircraft here, or a button below them.",
            (Choice(captions(game, view).end, action),),
        )
    chore, index = view.agenda[0]
    text = (
        f"Before the {game.procedures.turn_name.lower()} ends: {game.name(view, index)},"
        f" {game.procedures.chores[chore].label.lower()}."
    )
    return Question(text, (Choice("Pass over it", action),))


def read(game: Umpire, view: AnyBooks, typed: str) -> Any:
    raise BadInput("An umpire's sheet is kept in the browser.")


def advise(game: Umpire, view: AnyBooks, action: Any) -> str:
    raise BadInput("The umpire is right, and gets no hints.")


def debrief(game: Umpire, state: AnyBooks, events: Sequence[Said]) -> Debrief:
    if missions := game.missions(state):
        task, fates = missions.task(game.ruling(state)), missions.fates(game.ruling(state))
        return Debrief(task.verdict, task.words, (), (), tuple(fates))
    scoring, outcome = game.scoring(state), game.prompt(state)
    assert scoring is not None
    assert state.ending is not None
    assert isinstance(outcome, Outcome)
    winners = dict(zip(ORDINALS, state.terms.sides, strict=False))
    headline = f"Victory: {winners[outcome.name]}" if outcome.name in winners else "Honours even"
    why = "The umpire ended the game." if state.ending == CALLED else scoring.reasons[state.ending]
    reason = f"{why} It ended in {game.procedures.turn_name.lower()} {state.turn}."
    return Debrief(headline, reason, tuple(game.tallies(state)), ())


def odds(game: Umpire, view: AnyBooks, run: Run) -> Sequence[Chance]:
    button, ruling, params = game.prepare(view, run, GivenDice(()))
    return button.odds(ruling, params) if button.odds else ()


PRESENTATION = Presentation[Umpire, AnyBooks, Action, Said](
    tell=tell,
    standing=standing,
    captions=captions,
    situation=situation,
    ask=ask,
    read=read,
    advise=advise,
    debrief=debrief,
)
