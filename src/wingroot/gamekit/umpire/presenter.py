"""The umpire's sheet in words, and its buttons as the page lays them out."""

from collections.abc import Sequence
from typing import Any, get_args, get_type_hints

import msgspec
from msgspec import Struct, inspect

from wingroot.common.errors import BadInput
from wingroot.engine.dice import GivenDice
from wingroot.engine.presenter import Chance, Choice, Debrief, Line, Presentation, Question
from wingroot.engine.umpire import Button, Card
from wingroot.gamekit.umpire.game import AnyBooks, Umpire
from wingroot.gamekit.umpire.model import Action, Run, Said


class Setting(Struct, frozen=True):
    name: str
    label: str
    values: Sequence[Any]
    usual: Any
    """None if the umpire must be asked."""


class Offer(Struct, frozen=True):
    procedure: str
    label: str
    roles: tuple[str, ...]
    settings: list[Setting]
    aircraft: list[int]
    """Those that can do it."""


class Panel(Struct, frozen=True):
    cards: list[Card]
    buttons: list[Offer]
    chore: Offer | None
    end: str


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
    return game.clock(view)


def captions(game: Umpire, view: AnyBooks) -> Panel:
    procedures, rules = game.procedures, game.rules

    def offer(key: str, button: Button[Any, Any, Any], among: Sequence[int]) -> Offer:
        able = [at for at in among if button.offered(rules, view.aircraft[at])]
        return Offer(key, button.label, button.roles, _settings(button.params), able)

    everyone = range(len(view.aircraft))
    chore = next((offer(key, procedures.chores[key], [at]) for key, at in view.agenda), None)
    end = "Next phase" if view.phase < procedures.phases else f"End {procedures.turn_name.lower()}"
    cards = [procedures.card(rules, sheet) for sheet in view.aircraft]
    return Panel(
        cards,
        [offer(key, button, everyone) for key, button in procedures.buttons.items()],
        chore,
        end,
    )


def situation(game: Umpire, view: AnyBooks) -> Sequence[str]:
    return [f"{card.name}: {', '.join([*card.facts, *card.alarms])}" for card in captions(game, view).cards]


def ask(game: Umpire, view: AnyBooks) -> Question:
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
    raise BadInput("An umpire's sheet has no ending of its own.")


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
