"""`wingroot roll`, `odds` and `move`: one ruling, with no game in progress."""

import re
from typing import TYPE_CHECKING, Annotated, Any, get_args

from typer import Argument, Context, Exit, Option

from wingroot.cli.list_options import reads_a_list
from wingroot.cli.options import (
    Game,
    Json,
    Roster,
    RulesFile,
    Seed,
    Sets,
    game_and_roster,
    game_and_rules,
    say,
    show,
)
from wingroot.common.errors import BadInput
from wingroot.common.names import split

if TYPE_CHECKING:
    from wingroot.engine.definition import AnyDefinition, Procedure

# A procedure's options are its own, so these commands read them, and their help, for themselves.
OWN_OPTIONS = {"allow_extra_args": True, "ignore_unknown_options": True, "help_option_names": []}

MaybeGame = Annotated[str | None, Argument(metavar="GAME", show_default=False)]
Name = Annotated[str | None, Argument(metavar="PROCEDURE", show_default=False)]
Help = Annotated[bool, Option("--help", "-h", help="Show this, with each procedure's own options.")]


def roll(
    context: Context,
    game: MaybeGame = None,
    name: Name = None,
    dice: Annotated[
        str | None,
        Option(metavar="6,3,2", help="The faces that you rolled, in order. Without them, it rolls."),
    ] = None,
    seed: Seed = None,
    as_json: Json = False,
    rules_file: RulesFile = None,
    sets: Sets = None,
    wants_help: Help = False,
) -> None:
    """Resolve one procedure, such as a shot."""
    from wingroot.common.words import counted
    from wingroot.engine.dice import GivenDice, NeedRoll, RandomDice

    rules, procedure, params = _chosen(context, game, name, rules_file, sets, wants_help)
    given = None if dice is None else GivenDice(_faces(dice))
    try:
        answer = procedure.roll(rules, params, given or RandomDice(seed))
    except NeedRoll as need:
        raise BadInput(f"Too few dice: it needs {need}.") from None
    if given and given.left:
        raise BadInput(f"Too many dice: {counted(given.left, 'is', 'are')} left over.")
    show(as_json, answer.data, answer.lines)


def odds(
    context: Context,
    game: MaybeGame = None,
    name: Name = None,
    as_json: Json = False,
    rules_file: RulesFile = None,
    sets: Sets = None,
    wants_help: Help = False,
) -> None:
    """Give the exact odds of one procedure."""
    rules, procedure, params = _chosen(context, game, name, rules_file, sets, wants_help)
    answer = procedure.odds(rules, params)
    show(as_json, answer.data, answer.lines)


@reads_a_list
def move(
    game: Game,
    path: Annotated[list[str], Argument(metavar="MOVE", help='Inches straight and turns: "1 L45 1 R90".')],
    aircraft: Annotated[str, Option(metavar="NAME", help="The type that flies it.", show_default=False)],
    tailed: Annotated[bool, Option("--tailed", help="It has an enemy on its tail (A3).")] = False,
    critical: Annotated[
        list[str] | None,
        Option(
            metavar="HIT", help="A critical hit that it has: engine, controls or pilot (A4). May be repeated."
        ),
    ] = None,
    roster: Roster = None,
    as_json: Json = False,
    rules_file: RulesFile = None,
    sets: Sets = None,
) -> None:
    """Judge a move, and say where it ends."""
    definition, rules, _ = game_and_roster(game, rules_file, sets, roster)
    if definition.judge_move is None:
        raise BadInput(f"The {definition.name} game has no written moves to judge.")
    hits = [hit for typed in critical or () for hit in split(typed)]
    answer = definition.judge_move(rules, aircraft, " ".join(path), tailed, hits)
    show(as_json, answer.data, answer.lines)


def _faces(typed: str) -> list[int]:
    words = re.findall(r"[^\s,;]+", typed)
    for word in words:
        if not re.fullmatch(r"[0-9]{1,3}", word):
            raise BadInput(f"--dice wants faces such as 6,3,2, and {word[:20]!r} is not one.")
    return [int(word) for word in words]


def _chosen(
    context: Context,
    game: str | None,
    name: str | None,
    file: str | None,
    sets: list[str] | None,
    helping: bool,
) -> tuple[Any, "Procedure[Any, Any]", Any]:
    from wingroot.campaigns.registry import load_game
    from wingroot.common import names
    from wingroot.games import all_games

    if helping:
        say(
            [
                context.get_help(),
                *(_help(definition) for definition in ([load_game(game)] if game else all_games())),
            ]
        )
        raise Exit
    if game is None:
        raise BadInput(
            f"Name a game and a procedure, as in: wingroot {context.info_name} dogfight shot --range 3"
        )
    definition, rules = game_and_rules(game, file, sets)
    if name is None or name.startswith("-"):
        raise BadInput(f"Name a procedure before its options.\n{_help(definition)}")
    procedure = definition.procedures[names.match(name, list(definition.procedures), "procedure")]
    return rules, procedure, _params(procedure, context.args)


def _params(procedure: "Procedure[Any, Any]", words: list[str]) -> Any:
    import msgspec

    from wingroot.common import names
    from wingroot.settings.merge import in_words

    fields = {
        f"--{field.name.replace('_', '-')}": field for field in msgspec.structs.fields(procedure.params)
    }
    words = [part for word in words for part in (word.split("=", 1) if word.startswith("--") else [word])]
    flags = {option for option, field in fields.items() if get_args(field.type)[:1] == (bool,)}
    # A flag that is given no value means yes.
    words = [
        part
        for word, following in zip(words, [*words[1:], "--"], strict=False)
        for part in ((word, "true") if word in flags and following.startswith("--") else (word,))
    ]
    values = {}
    for at in range(0, len(words), 2):
        option = words[at]
        if option not in fields:
            raise BadInput(f"There is no option {option!r} here. {names.suggestion(option, list(fields))}")
        if at + 1 == len(words):
            raise BadInput(f"{option} needs a value.")
        try:
            values[fields[option].name] = msgspec.convert(words[at + 1], fields[option].type, strict=False)
        except msgspec.ValidationError as error:
            raise BadInput(f"{option} cannot be {words[at + 1]!r}: {in_words(error)}.") from None
    for option, field in fields.items():
        if field.required and field.name not in values:
            raise BadInput(f"{option} is needed. {_description(field.type)}")
    return procedure.params(**values)


def _description(kind: Any) -> str:
    return str(get_args(kind)[1].description)


def _help(definition: "AnyDefinition") -> str:
    from msgspec.structs import fields

    lines = []
    for name, procedure in definition.procedures.items():
        lines.append(f"\n{definition.name} {name}: {procedure.summary}")
        for field in fields(procedure.params):
            usual = (
                " [required]" if field.required else f" [default: {field.default}]" if field.default else ""
            )
            lines.append(f"  --{field.name.replace('_', '-'):<12}{_description(field.type)}{usual}")
    return "\n".join(lines)
