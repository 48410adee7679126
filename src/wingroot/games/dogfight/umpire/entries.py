"""Putting aircraft and posts on the sheet, one by one or from a scenario."""

from contextlib import suppress
from typing import Any, get_args

from msgspec import Struct, convert, json
from msgspec.structs import astuple, replace

from wingroot.common.errors import BadInput
from wingroot.engine.umpire import MOST_TURNS, Detail, Entry, Setup, Terms
from wingroot.gamekit.ww1.types import MOST_GUNS, MOST_STRUCTURE
from wingroot.games.dogfight.model import setup as game
from wingroot.games.dogfight.model.settings import Rules
from wingroot.games.dogfight.model.setup import Post, PostKind
from wingroot.games.dogfight.model.state import Aircraft
from wingroot.games.dogfight.rules.deployment import fleet_of, fresh, fresh_post
from wingroot.games.dogfight.umpire.model import Sheet

# A post is like those of the balloon scenario, unless its entry says otherwise.
USUAL_POSTS = {
    "balloon": Post("balloon", (0, 0), structure=16, worth=3),
    "archie": Post("archie", (0, 0), structure=6, guns=1, skill=1),
}
POST_DETAILS = ("structure", "guns", "skill", "worth", "last_round")


class PostEntry(Struct, frozen=True, forbid_unknown_fields=True):
    post: PostKind


def types(rules: Rules) -> dict[str, Any]:
    found: dict[str, Any] = {kind.called: key for key, kind in rules.aircraft.items()}
    for kind in get_args(PostKind):
        name = kind.capitalize()
        found[f"{name} (post)" if name in found else name] = {"post": kind}
    return found


def details(rules: Rules) -> list[Detail]:
    every = types(rules)
    aircraft = tuple(name for name, kind in every.items() if isinstance(kind, str))
    posts = tuple(name for name in every if name not in aircraft)
    return [
        Detail("structure", "Structure", posts, 1, MOST_STRUCTURE),
        Detail("guns", "Guns", posts, 0, MOST_GUNS),
        Detail("last_round", "Hauled down after round", posts, 1, MOST_TURNS),
        Detail("skill", "Skill", (*aircraft, *posts), 0, 5),
        Detail("worth", "Worth", (*aircraft, *posts), 0, 100),
        Detail("arrives", "Arrives in round", aircraft, 1, MOST_TURNS),
        Detail("carries", "Carries", aircraft, choices=("nothing", "camera", "bombs")),
    ]


def enlist(rules: Rules, kind: Any, name: str) -> Sheet:
    chosen = convert(kind, str | PostEntry)
    if isinstance(chosen, PostEntry):
        return Sheet(*astuple(fresh_post(rules, replace(USUAL_POSTS[chosen.post], name=name), 0)))
    return Sheet(*astuple(fresh(rules, rules.type_key(chosen), name)))


def assign(rules: Rules, sheet: Sheet, entry: Entry, terms: Terms) -> Sheet:
    given = entry.details
    if sheet.post:
        figures = {key: given[key] for key in POST_DETAILS if key in given}
        post = replace(USUAL_POSTS[sheet.post.kind], name=sheet.name, **figures)
        return Sheet(*astuple(fresh_post(rules, post, entry.side)))
    load, arrives = given.get("carries", "nothing"), given.get("arrives", 1)
    if load != "nothing" and not terms.objectives:
        raise BadInput("A camera or a load of bombs needs a ground target: add one.").at("details", "carries")
    return replace(
        sheet,
        side=entry.side,
        starting_skill=given.get("skill"),
        worth=given.get("worth"),
        load=load,
        arrives=arrives,
        fate="waiting" if arrives > 1 else "flying",
    )


def scenarios(rules: Rules) -> dict[str, str]:
    """One that the game itself would refuse is left out, so that the others can still be chosen."""
    titles = {}
    for key, scenario in rules.scenarios.items():
        with suppress(BadInput):
            fleet_of(rules, scenario)
            titles[key] = scenario.name
    return titles


def sheet_setup(rules: Rules, scenario: game.Setup) -> Setup:
    sides = tuple(side.name for side in scenario.sides)
    markings = tuple(side.marking for side in scenario.sides)
    mission = json.decode(json.encode(scenario)) if scenario.task else None
    terms = Terms(sides, scenario.rounds, tuple(each.worth for each in scenario.targets), markings, mission)
    return Setup(scenario.name, tuple(map(_entry, fleet_of(rules, scenario))), terms, scenario.line)


def _entry(aircraft: Aircraft) -> Entry:
    post = aircraft.post
    given = {
        "structure": post.structure if post else None,
        "guns": post.guns if post else None,
        "last_round": post.last_round if post else None,
        "skill": aircraft.starting_skill,
        "worth": aircraft.worth,
        "arrives": aircraft.arrives if aircraft.arrives > 1 else None,
        "carries": aircraft.load if aircraft.has_task else None,
    }
    said = {key: value for key, value in given.items() if value is not None}
    return Entry(aircraft.name, {"post": post.kind} if post else aircraft.type, aircraft.side, said)
