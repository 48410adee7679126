"""A game's umpire as a definition of its own, so that it is saved, undone and watched like any game."""

from dataclasses import replace
from typing import Any

from wingroot.common.words import ORDINALS
from wingroot.engine.definition import AnyDefinition, Query
from wingroot.engine.umpire import MOST_TURNS, Entry, OverrideSpec, Setup, Terms, UmpireProcedures
from wingroot.gamekit.umpire.game import Umpire
from wingroot.gamekit.umpire.model import Action, Books, Run, Said
from wingroot.gamekit.umpire.presenter import PRESENTATION, odds

OWN_TABLE = "table"


def umpire_definition(
    definition: AnyDefinition, umpire_procedures: UmpireProcedures[Any, Any], title: str
) -> AnyDefinition:
    scoring = umpire_procedures.scoring

    def setups(rules: Any) -> dict[str, Setup]:
        """A table to fill by hand comes first, and then the game's own scenarios."""
        types, name = umpire_procedures.types(rules), f"{title} umpire"
        usual = [Entry(each, types[each]) for each in umpire_procedures.usual or list(types)[:2]]
        if not scoring:
            return {OWN_TABLE: Setup(name, tuple(usual))}
        entries = tuple(Entry(each.name, each.type, at % 2) for at, each in enumerate(usual))
        line = "Your own game: list the models, and give each a side."
        return {OWN_TABLE: Setup(name, entries, Terms(("Red", "Blue")), line)} | {
            f"{key} scenario" if key == OWN_TABLE else key: setup
            for key, setup in scoring.scenarios(rules).items()
        }

    books: Any = Books
    return replace(
        definition,
        mode="umpire",
        setup_type=Setup,
        state_type=books[umpire_procedures.sheet_type],
        action_type=Action,
        event_type=Said,
        game=lambda rules: Umpire(umpire_procedures, rules),
        scenarios=lambda rules: {key: each.name for key, each in setups(rules).items()},
        setup=lambda rules, key, _: setups(rules)[key],
        title=lambda chosen: chosen.name,
        sides=lambda chosen: ["Umpire"],
        outcomes=lambda chosen: (*ORDINALS[: len(chosen.terms.sides)], "draw") if chosen.terms.sides else (),
        presentation=PRESENTATION,
        bots={},
        queries={"odds": Query(Run, odds)},
        overrides={
            **dict.fromkeys(("agenda", "ending", "terms.sides", "terms.objectives")),
            "terms": OverrideSpec("the game") if scoring else None,
            "terms.turns": OverrideSpec(f"last {umpire_procedures.turn_name.lower()}", tuple(range(1, MOST_TURNS + 1))),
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
