"""A game's umpire as a definition of its own, so that it is saved, undone and watched like any game."""

from dataclasses import replace
from typing import Any

from wingroot.common.words import ORDINALS
from wingroot.engine.definition import AnyDefinition, Query
from wingroot.engine.umpire import (
    MISSION_OUTCOMES,
    MOST_TURNS,
    Entry,
    OverrideSpec,
    Setup,
    Terms,
    UmpireProcedures,
)
from wingroot.gamekit.umpire.game import Umpire
from wingroot.gamekit.umpire.model import Action, Books, Run, Said
from wingroot.gamekit.umpire.pilots import PILOTS
from wingroot.gamekit.umpire.presenter import PRESENTATION, odds

# The set-up that is filled in by hand.
OWN_TABLE = "umpire's own table"


def _outcomes(terms: Terms) -> tuple[str, ...]:
    if terms.mission is not None:
        return MISSION_OUTCOMES
    return (*ORDINALS[: len(terms.sides)], "draw") if terms.sides else ()


def umpire_definition(
    definition: AnyDefinition, umpire_procedures: UmpireProcedures[Any, Any], title: str
) -> AnyDefinition:
    scoring = umpire_procedures.scoring

    def scenarios(rules: Any) -> dict[str, str]:
        return {OWN_TABLE: "A real table", **(scoring.scenarios(rules) if scoring else {})}

    def setup(rules: Any, key: str, _: object) -> Setup:
        if scoring and key != OWN_TABLE:
            return scoring.setup(rules, key)
        types, name = umpire_procedures.types(rules), f"{title} umpire"
        usual = [Entry(each, types[each]) for each in umpire_procedures.usual or list(types)[:2]]
        if not scoring:
            return Setup(name, tuple(usual))
        entries = tuple(Entry(each.name, each.type, (at + 1) % 2) for at, each in enumerate(usual))
        return Setup(
            name, entries, Terms(("Blue", "Red")), "Your own game: list the models, each with a side."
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
        scenarios=scenarios,
        setup=setup,
        title=lambda chosen: chosen.name,
        sides=lambda chosen: ["Umpire"],
        outcomes=lambda chosen: _outcomes(chosen.terms),
        presentation=PRESENTATION,
        bots={},
        standing_orders={},
        pilots=PILOTS,
        queries={"odds": Query(Run, odds)},
        overrides={
            **dict.fromkeys(("agenda", "ending", "terms.sides", "terms.markings", "terms.objectives")),
            "terms.mission": None,
            "terms": OverrideSpec("the game") if scoring else None,
            "terms.turns": OverrideSpec(
                f"last {umpire_procedures.turn_name.lower()}", tuple(range(1, MOST_TURNS + 1))
            ),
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
