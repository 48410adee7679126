"""A game's print-and-play kit."""

from typing import Any

from msgspec import Struct

from wingroot.campaigns.registry import load_game
from wingroot.engine.definition import AnyDefinition
from wingroot.engine.game import Settings
from wingroot.print.kit import MOST_OWN, Paper, kit
from wingroot.service.context import Context
from wingroot.service.messages import Download
from wingroot.settings.load import as_settings, with_changes


class KitRequest(Struct, frozen=True, forbid_unknown_fields=True):
    paper: Paper = "a4"
    rules: Settings = {}
    """Changes to the rules in force."""


def aircraft_to_print(context: Context, definition: AnyDefinition) -> list[Any]:
    """One more than a kit holds, so that too many are refused and none is left out unsaid."""
    return list(context.aircraft(definition).find("", 0, MOST_OWN + 1).values())


def download_kit(context: Context, game: str, body: KitRequest) -> Download:
    definition = load_game(game)
    rules = with_changes(definition, as_settings(context.rules(definition)), body.rules)
    own = aircraft_to_print(context, definition) if definition.cards else []
    pdf = kit(definition, rules, body.paper, own)
    return Download(f"wingroot-{definition.name}-{body.paper}.pdf", pdf, "application/pdf")
