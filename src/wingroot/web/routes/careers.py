"""Routes for careers. Each change names the entries and the plan that the player was looking at."""

from typing import Any

from litestar import get, post
from litestar.di import NamedDependency
from litestar.params import FromPath, RawBody
from msgspec import Raw, Struct

from wingroot.common import names
from wingroot.games import load_game
from wingroot.service.careers import career_of
from wingroot.settings.load import as_settings, presets, with_changes
from wingroot.web.context import AppContext
from wingroot.web.decoding import read
from wingroot.web.routes.new_games import box_contents

CAREER = "/api/careers/{career_id:str}"


class NewCareer(Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    preset: str | None = None


class Planned(Struct, frozen=True, forbid_unknown_fields=True):
    played: int
    plan: Raw = Raw(b"{}")
    seen: Raw = Raw(b"null")


def _planned(context: AppContext, career_id: str, body: bytes) -> tuple[int, Any, Any]:
    planned: Planned = read(body, Planned)
    plan_type = career_of(context.careers.book(career_id).definition).plan_type
    return planned.played, read(planned.plan, plan_type, "plan"), read(planned.seen, plan_type | None, "seen")


def _page(context: AppContext, career_id: str) -> dict[str, Any]:
    book = context.careers.book(career_id)
    return {
        "id": book.id,
        "game": book.definition.name,
        "standing": book.standing,
        "games": book.games,
        "open_game": book.open_game,
        "played": len(book.entries),
        "plan": book.plan,
        "logbook": book.logbook,
        "box": box_contents(book.definition, book.rules),
    }


@post("/api/careers", sync_to_thread=True)
def new_career(context: NamedDependency[AppContext], body: RawBody) -> dict[str, str]:
    new: NewCareer = read(body, NewCareer)
    definition = load_game(new.game)
    known = presets(definition)
    changes = known[names.match(new.preset, list(known), "preset")].changes if new.preset else {}
    return {
        "id": context.careers.begin(
            definition, with_changes(definition, as_settings(context.rules(definition)), changes)
        )
    }


@get(CAREER, sync_to_thread=True)
def look(context: NamedDependency[AppContext], career_id: FromPath[str]) -> dict[str, Any]:
    return _page(context, career_id)


@post(f"{CAREER}/plan", sync_to_thread=True, status_code=200)
def replan(context: NamedDependency[AppContext], career_id: FromPath[str], body: RawBody) -> dict[str, Any]:
    context.careers.replan(career_id, *_planned(context, career_id, body))
    return _page(context, career_id)


@post(f"{CAREER}/next", sync_to_thread=True, status_code=200)
def play_next(
    context: NamedDependency[AppContext], career_id: FromPath[str], body: RawBody
) -> dict[str, str]:
    return {"id": context.careers.play_next(career_id, *_planned(context, career_id, body))}


ROUTES = (new_career, look, replan, play_next)
