"""`wingroot serve`."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from wingroot.cli.data_folder import on_stop_signals, open_store
from wingroot.cli.options import Data, RulesFile, Sets
from wingroot.common.errors import BadInput

if TYPE_CHECKING:
    from wingroot.web.context import AppContext

USUAL_PORT = 1917


def serve(
    host: Annotated[
        str | None, Option(metavar="H", help="The address to listen on. Only loopback, unless it is shared.")
    ] = None,
    port: Annotated[int, Option(metavar="N", min=0, max=65535, help="0 takes any free port.")] = USUAL_PORT,
    no_browser: Annotated[bool, Option("--no-browser", help="Do not open a browser.")] = False,
    share: Annotated[bool, Option("--share", help="Open it to the local network, for play by link.")] = False,
    public_url: Annotated[
        str | None, Option(metavar="URL", help="The address of a reverse proxy in front of it.")
    ] = None,
    rules_file: RulesFile = None,
    sets: Sets = None,
    data: Data = None,
) -> None:
    """Open the table in your browser."""
    from wingroot.service.table import Club
    from wingroot.web.context import AppContext

    changed_rules = _changed_rules(rules_file, sets or [])
    with suppress(KeyboardInterrupt), open_store(data) as store:
        _serve(AppContext(Club(store), changed_rules), host, port, no_browser, share, public_url)


def _serve(
    context: "AppContext", host: str | None, port: int, no_browser: bool, share: bool, public_url: str | None
) -> None:
    import webbrowser
    from dataclasses import replace
    from threading import Thread

    from wingroot.web.auth import Auth, public_origin
    from wingroot.web.server import Server, address_of, listen

    shared, proxy = share or public_url is not None, "" if public_url is None else public_origin(public_url)
    listener = listen(("0.0.0.0" if share else "127.0.0.1") if host is None else host, port, shared)
    address = local = address_of(listener)
    if shared:
        # Cookies ignore ports, so two tables on one machine need two names.
        auth = Auth(context.links.host(), proxy or local.rstrip("/"), f"wingroot-{listener.getsockname()[1]}")
        context, address = replace(context, auth=auth), f"{auth.origin}/?host={auth.secret}"
    print(f"Wingroot is at {address}", flush=True)
    if shared:
        print(
            "Whoever has that address is the host. Give friends links from a table's Share button instead.",
            file=sys.stderr,
        )
    if proxy:
        print(f"Point the proxy at {local}", file=sys.stderr)
    if share:
        import segno

        segno.make_qr(address).terminal(sys.stderr, compact=True)
    if port not in (0, listener.getsockname()[1]):
        print(f"Port {port} was busy, so it took another.", file=sys.stderr)
    print("Every move is saved as it is made. Press Ctrl-C to stop.", file=sys.stderr)
    if not no_browser:
        Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    server = Server(context)
    with on_stop_signals(server.stop_process):
        server.run([listener])


def _changed_rules(rules_file: str | None, sets: list[str]) -> dict[str, Any]:
    """A file is for the game that it names. A preset or `--set` is for every game that has it."""
    from wingroot.campaigns.registry import all_playable, load_game
    from wingroot.settings.load import load_rules, read_rules_file

    if rules_file is None and not sets:
        return {}
    if rules_file is not None and (Path(rules_file).exists() or Path(rules_file).suffix):
        definition = load_game(read_rules_file(Path(rules_file))[0])
        return {definition.name: load_rules(definition, rules_file, sets)}
    changed, refusals = {}, []
    for definition in all_playable():
        try:
            changed[definition.name] = load_rules(definition, rules_file, sets)
        except BadInput as error:
            refusals.append(f"For {definition.name}: {error}")
    if not changed:
        raise BadInput("\n".join(refusals))
    return changed
