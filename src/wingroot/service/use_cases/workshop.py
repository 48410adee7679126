"""The workshop: the club's own types and scenarios, and whether a set-up is fair."""

import secrets
from typing import Any

from msgspec import Struct

from wingroot.campaigns.registry import load_game, playable
from wingroot.common.errors import BadInput
from wingroot.common.fields import within
from wingroot.engine.match import Match
from wingroot.lab.analysis.fairness import fairness
from wingroot.lab.run.batches import Plan
from wingroot.lab.run.jobs import Job
from wingroot.lab.run.runs import RunState
from wingroot.service.context import Context
from wingroot.service.messages import Done, Download, Identified
from wingroot.service.use_cases.new_games import NewGame, match_for
from wingroot.service.workshop import Design
from wingroot.settings.entries import entries, entry_type
from wingroot.settings.form import EntryForm, entry_form
from wingroot.settings.load import as_settings, changes_as_toml

# The same question always gets the same answer.
FAIRNESS_SEED = 1


class WorkshopView(Struct, frozen=True, kw_only=True):
    title: str
    designs: list[Design]
    type_form: EntryForm | None
    """None if the game's rules have no types of aircraft."""
    types: dict[str, Any]
    """All that can be copied."""
    cards: bool


class TypeToSave(Struct, frozen=True, forbid_unknown_fields=True):
    entry: dict[str, Any]


class Fairness(Struct, frozen=True):
    state: RunState
    games: int
    played: int = 0
    sentence: str = ""
    error: str = ""


def get_workshop(context: Context, game: str) -> WorkshopView:
    definition = load_game(game)
    stock = context.workshop(definition).stock()
    return WorkshopView(
        title=playable()[definition.name].title,
        designs=list(stock.designs),
        type_form=entry_form(definition, "aircraft") if entry_type(definition, "aircraft") else None,
        types=entries(definition, stock.rules, "aircraft"),
        cards=definition.cards is not None,
    )


def save_type(context: Context, game: str, body: TypeToSave, number: int = 0) -> Design:
    definition = load_game(game)
    if not entry_type(definition, "aircraft"):
        raise BadInput(f"The rules of the {definition.name} game have no types of aircraft.")
    # A figure that is left out is refused as a blank one is, beside its field.
    blanks = {each.key: "" for each in entry_form(definition, "aircraft").fields if each.default is None}
    with within("entry"):
        return context.workshop(definition).save("aircraft", blanks | body.entry, number)


def save_scenario(context: Context, body: NewGame, number: int = 0) -> Design:
    match = _played(context, body)
    with within("setup"):
        return context.workshop(match.definition).save_scenario(as_settings(match.setup), match.rules, number)


def download_design(context: Context, game: str, number: int) -> Download:
    definition = load_game(game)
    workshop = context.workshop(definition)
    design = workshop.find(number)
    text = changes_as_toml(definition, workshop.as_changes(design))
    return Download(f"{definition.name}-{design.key}.toml", text.encode(), "text/plain")


def delete_design(context: Context, game: str, number: int) -> Done:
    context.workshop(load_game(game)).delete(number)
    return Done()


def ask_fairness(context: Context, body: NewGame) -> Identified:
    """It takes the place of any earlier question, so that only one run ever plays for an answer."""
    asked = _played(context, body)
    definition, sides = asked.definition, asked.definition.sides(asked.setup)
    match = Match(definition, asked.rules, asked.setup, (definition.best_bot,) * len(sides))
    about = {"id": secrets.token_hex(8), "sides": sides, "bot": definition.best_bot}
    job = Job(Plan.of(match), None, context.fairness_run.kind.sizes.fairness, FAIRNESS_SEED)
    return Identified(context.fairness_run.replace(job, about).about["id"])


def get_fairness(context: Context, question: str) -> Fairness:
    run = context.fairness_run.run
    if not run or run.about["id"] != question:
        return Fairness("stopped", context.fairness_run.kind.sizes.fairness)
    run.advance()
    # The state is read first, so that "done" never goes with an earlier summary.
    state, summary = run.state, run.summary
    if not summary:
        return Fairness(state, run.job.games, error=run.error)
    sentence = fairness(summary, run.about["sides"], run.about["bot"])
    return Fairness(state, run.job.games, summary.games, sentence, run.error)


def stop_fairness(context: Context, question: str) -> Done:
    run = context.fairness_run.run
    if run and run.about["id"] == question:
        run.stop()
    return Done()


def _played(context: Context, new: NewGame) -> Match:
    match = match_for(context, new)
    if match.definition.mode != "play":
        raise BadInput("The workshop takes a game's set-up, and not an umpire's sheet.")
    return match
