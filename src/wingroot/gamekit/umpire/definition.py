"""A game's umpire as a box of its own, so that it is saved, undone and watched like any game."""

from dataclasses import replace
from typing import Any

from wingroot.engine.definition import Box, Query
from wingroot.engine.umpire import Desk, Dial
from wingroot.gamekit.umpire.game import Umpire
from wingroot.gamekit.umpire.model import Action, Books, Entry, Run, Said, Setup
from wingroot.gamekit.umpire.presenter import UmpireVoice, odds

SUFFIX = "-umpire"


def umpire_box(box: Box[Any], desk: Desk[Any, Any], title: str) -> Box[Any]:
    def setup(rules: Any, *_: object) -> Setup:
        types = desk.types(rules)
        return Setup(
            f"{title} umpire", tuple(Entry(name, types[name]) for name in desk.usual or list(types)[:2])
        )

    books: Any = Books
    return replace(
        box,
        name=box.name + SUFFIX,
        board="umpire",
        setup_type=Setup,
        state_type=books[desk.sheet_type],
        action_type=Action,
        event_type=Said,
        game=lambda rules: Umpire(desk, rules),
        scenarios=lambda rules: {"table": "A real table"},
        setup=setup,
        title=lambda chosen: chosen.name,
        sides=lambda chosen: ["Umpire"],
        outcomes=lambda chosen: (),
        voice=UmpireVoice,
        bots={},
        queries={"odds": Query(Run, odds)},
        dials={
            "agenda": None,
            "turn": Dial(desk.turn_name.lower(), range(1, 10_000)),
            "phase": Dial("phase", tuple(range(1, desk.phases + 1))) if desk.phases > 1 else None,
            **desk.dials,
        },
        after_override=Umpire.after_override,
        career=None,
        cards=None,
        upgrades=tuple(replace(each, record=each.umpire_record) for each in box.upgrades),
    )
