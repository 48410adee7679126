"""A run as one HTML file that loads nothing: the finding, plots, changed rules, sample games and command."""

import shlex
from collections.abc import Sequence
from pathlib import Path

import htpy as h

from wingroot.common.files import write_file
from wingroot.engine.match import Match
from wingroot.lab.analysis.compare import Comparison
from wingroot.lab.analysis.matrix import Matrix
from wingroot.lab.analysis.summary import Summary
from wingroot.lab.analysis.tune import Tuning
from wingroot.lab.report.findings import of_comparison, of_summary
from wingroot.lab.report.markup import note, page, section, table
from wingroot.lab.report.searches import of_matrix, of_tuning
from wingroot.settings.load import as_settings, as_value, differences, with_changes

Result = Summary | Comparison | Matrix | Tuning


def write_report(
    path: Path, command: Sequence[str], result: Result, matches: Sequence[Match], seed: int
) -> None:
    """`command` is the arguments that repeat the run. `matches` are the base, then any changed or tuned."""
    base = matches[0]
    match result:
        case Summary():
            found = of_summary(result, base)
        case Comparison():
            found = of_comparison(result, base, matches[-1])
        case Matrix():
            found = of_matrix(result, base)
        case Tuning():
            found = of_tuning(result, matches[-1])
    stopped = "Stopped early: these results are partial. " if result.partial else ""
    bots = " against ".join(base.players)
    header = h.header[
        h.p(class_="kicker")[f"Wingroot balance lab · {base.definition.sheet or 'House rules'}"],
        h.h1[found.title],
        note(f"{found.played}, played by {bots}. Seed {seed}. Ranges are 95% intervals."),
    ]
    words = command if list(command[:1]) == ["wingroot"] else ["wingroot", *command]
    how = "Step through a game here, or download its record for “wingroot replay” or to import at the table."
    text = page(
        f"{found.title} · Wingroot balance lab",
        header,
        h.p(class_="finding")[stopped, found.words],
        section("The rules", *_rules(matches)),
        *found.sections,
        section("Sample games", note(how), *found.samples) if found.samples else None,
        section("To repeat this run", h.pre[[h.span[f"{shlex.quote(word)} "] for word in words]]),
    )
    # A file's name in the command may hold bytes that are not text.
    write_file(path, text.encode(errors="replace"))


def _rules(matches: Sequence[Match]) -> list[h.Element]:
    base, last = matches[0], matches[-1]
    told = []
    if len(matches) > 1:
        told += _changes(base.rules, last.rules, "Before", "After") or [h.p["No setting was changed."]]
    if house := _changes(with_changes(base.definition), base.rules, "Standard", "In this run"):
        return [*told, h.p["The run began from rules that differ from the standard ones:"], *house]
    return [*told, h.p["All else is standard." if told else "The standard rules, unchanged."]]


def _changes(old: object, new: object, *headings: str) -> list[h.Element]:
    rows = [
        (key, "none" if was is None else as_value(was), as_value(now))
        for key, was, now in differences(as_settings(old), as_settings(new))
    ]
    return [table(("Setting", *headings), rows)] if rows else []
