"""The list of commands, and how a refusal ends one."""

import io
import sys

import typer

from wingroot.cli import cards, play, rules, rulings, saves, serve, site
from wingroot.cli.lab import commands
from wingroot.cli.options import Data
from wingroot.cli.print import print_kit
from wingroot.common.errors import BadInput

app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    serve.serve,
    play.play,
    play.replay,
    saves.games,
    saves.export,
    saves.backup,
    saves.restore,
    rules.rules,
    rules.check,
    rulings.move,
    commands.simulate,
    commands.compare,
    commands.matrix,
    commands.tune,
    site.site,
):
    app.command()(command)
app.command(cls=cards.CardCommand)(cards.card)
app.command("import")(saves.import_)
app.command("print")(print_kit)
for procedure in (rulings.roll, rulings.odds):
    app.command(context_settings=rulings.OWN_OPTIONS)(procedure)


@app.callback(invoke_without_command=True)
def wingroot(context: typer.Context, data: Data = None) -> None:
    """Air wargames to play and playtest. With no command, opens the table in your browser."""
    if context.invoked_subcommand is None:
        serve.serve(data=data)
    elif data is not None:
        context.default_map = {context.invoked_subcommand: {"data": data}}


def main() -> None:
    # Rules files and records are UTF-8, also when Windows redirects them to a file.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        app(prog_name="wingroot")
    except BadInput as error:
        print(error, file=sys.stderr)
        sys.exit(2)
