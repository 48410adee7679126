"""A game's umpire as a definition of its own, so that it is saved, undone and watched like any game."""

from dataclasses import replace
from typing import Any

from wingroot.engine.definition import AnyDefinition, Query
from wingroot.engine.umpire import OverrideSpec, UmpireProcedures
from wingroot.gamekit.umpire.game import Umpire
from wingroot.gamekit.umpire.model import Action, Books, Entry, Run, Said, Setup
from wingroot.gamekit.umpire.presenter import PRESENTATION, odds


def umpire_definition(
    definition: AnyDefinition, umpire_procedures: UmpireProcedures[Any, Any], title: str
) -> AnyDefinition:
    def setup(rules: Any, *_: object) -> Setup:
        types = umpire_procedures.types(rules)
        return Setup(
            f"{title} umpire",
            tuple(Entry(name, types[name]) for name in umpire_procedures.usual or list(types)[:2]),
        )

    books: Any = Books
    return replace(
        definition,
        mode="umpire",
        setup_type=Setup,
        state_type=books[umpire_procedures.sheet_type],
        action_type=Action,
        event_type=Said,
        game=lambda rules: Umpire(umpire_procedures, rules),
        scenarios=lambda rules: {"table": "A real table"},
        setup=setup,
        title=lambda chosen: chosen.name,
        sides=lambda chosen: ["Umpire"],
        outcomes=lambda chosen: (),
        presentation=PRESENTATION,
        bots={},
        queries={"odds": Query(Run, odds)},
        overrides={
            "agenda": None,
            "turn": OverrideSpec(umpire_procedures.turn_name.lower(), range(1, 10_000)),
            "phase": OverrideSpec("phase", tuple(range(1, umpire_procedures.phases + 1)))
            if umpire_procedures.phases > 1
            else None,
            **umpire_procedures.overrides,
        },
        after_override=Umpire.after_override,
        aircraft=None,
        upgrades=tuple(replace(each, record=each.umpire_record) for each in definition.upgrades),
    )
