"""Careers. Each change names the entries and the plan that the player was looking at."""

from typing import Any

from msgspec import Raw, Struct

from wingroot.campaigns.registry import load_game
from wingroot.common import names
from wingroot.engine.career import Standing
from wingroot.service.careers import career_of
from wingroot.service.context import Context
from wingroot.service.decoding import read
from wingroot.service.game_info import GameInfo, game_info
from wingroot.service.messages import Identified, raw_default
from wingroot.settings.load import as_settings, presets, with_changes


class NewCareer(Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    preset: str | None = None


class PlanChange(Struct, frozen=True, forbid_unknown_fields=True):
    played: int
    plan: Raw = raw_default(b"{}")
    seen: Raw = raw_default(b"null")


class CareerView(Struct, frozen=True, kw_only=True):
    id: str
    game: str
    standing: Standing
    games: list[str]
    """The id of each game, in order."""
    open_game: str | None
    played: int
    plan: Any
    logbook: Any
    info: GameInfo


def start_career(context: Context, body: NewCareer) -> Identified:
    definition = load_game(body.game)
    known = presets(definition)
    changes = known[names.match(body.preset, list(known), "preset")].changes if body.preset else {}
    rules = with_changes(definition, as_settings(context.rules(definition)), changes)
    return Identified(context.careers.begin(definition, rules))


def get_career(context: Context, career_id: str) -> CareerView:
    book = context.careers.book(career_id)
    return CareerView(
        id=book.id,
        game=book.definition.name,
        standing=book.standing,
        games=book.games,
        open_game=book.open_game,
        played=len(book.entries),
        plan=book.plan,
        logbook=book.logbook,
        info=game_info(book.definition, book.rules),
    )


def save_plan(context: Context, career_id: str, body: PlanChange) -> CareerView:
    context.careers.replan(career_id, body.played, *_plans(context, career_id, body))
    return get_career(context, career_id)


def start_next_game(context: Context, career_id: str, body: PlanChange) -> Identified:
    return Identified(context.careers.play_next(career_id, body.played, *_plans(context, career_id, body)))


def _plans(context: Context, career_id: str, change: PlanChange) -> tuple[Any, Any]:
    """The new plan, and the one that the player saw."""
    plan_type = career_of(context.careers.book(career_id).definition).plan_type
    return read(change.plan, plan_type, "plan"), read(change.seen, plan_type | None, "seen")
