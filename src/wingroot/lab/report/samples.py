"""Sample games from a run, played again from its seed: each as a log, and as a record to download."""

from collections.abc import Iterator, Sequence

import htpy as h
import msgspec

from wingroot.common.words import listed
from wingroot.engine.match import Match
from wingroot.engine.presenter import Line
from wingroot.engine.record import AnyStep, debrief_of, lines_of
from wingroot.lab.analysis.summary import Summary
from wingroot.lab.report.markup import data_address, note
from wingroot.lab.run.playing import play, play_recorded

# A once-in-a-million ending is not worth playing the whole run again.
MOST_SEARCHED = 2000
BUTTONS = {"back": "Back", "next": "Next step", "end": "To the end"}


def samples(match: Match, summary: Summary, prefix: str = "") -> Iterator[h.Element]:
    """The run's first game of each outcome that it had."""
    wanted = [name for name, share in summary.outcomes.items() if share.count]
    yield from first_of_each(match, summary.seed, summary.games, wanted, prefix)


def first_of_each(
    match: Match, seed: int, games: int, wanted: Sequence[str], prefix: str
) -> Iterator[h.Element]:
    found: dict[str, int] = {}
    searched = min(games, MOST_SEARCHED)
    for number in range(1, searched + 1):
        found.setdefault(play(match, seed, number)[0].name, number)
        if found.keys() >= set(wanted):
            break
    yield from (sample(match, seed, found[name], prefix) for name in wanted if name in found)
    if missing := [f"“{name}”" for name in wanted if name not in found]:
        yield note(f"None of the first {searched:,} games ended {listed(missing, 'or')}.")


def sample(match: Match, seed: int, number: int, prefix: str) -> h.Element:
    steps = play_recorded(match, seed, number)
    outcome = steps[-1].outcome
    assert outcome is not None
    debrief = debrief_of(match.presenter, steps)
    record = h.a(
        href=data_address("application/json", msgspec.json.encode(match.record(steps))),
        download="-".join(filter(None, (match.definition.name, prefix, str(seed), f"{number}.json"))),
    )["Download the record"]
    buttons = [h.button(value=value)[label] for value, label in BUTTONS.items()]
    ending = h.li[h.p(class_="heading")[debrief.headline], h.p[" ".join([debrief.reason, *debrief.report])]]
    return h.details[
        h.summary[f"Game {number} ({outcome.name}, score {outcome.score}): {debrief.headline}"],
        h.nav[buttons, h.output(class_="note"), record],
        h.ol(tabindex="0")[list(_log(match, steps)), ending],
    ]


def _log(match: Match, steps: Sequence[AnyStep]) -> Iterator[h.Element]:
    for step in steps:
        if lines := list(lines_of(match.presenter, step)):
            yield h.li[[_line(line) for line in lines]]


def _line(line: Line) -> h.Element:
    dice = [h.kbd(title=throw.label)[" ".join(map(str, throw.faces))] for throw in line.dice if throw.faces]
    return h.p(class_=line.tone)[line.text, dice, line.detail and h.small[" ", line.detail]]
