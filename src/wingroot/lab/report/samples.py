"""Sample games from a run, played again from its seed: each as a log, and as a record to download."""

from collections.abc import Iterator, Sequence

import msgspec

from wingroot.common.words import listed
from wingroot.engine.match import Match
from wingroot.engine.presenter import Line
from wingroot.engine.record import AnyStep, debrief_of, lines_of
from wingroot.lab.analysis.summary import Summary
from wingroot.lab.report.markup import Html, data_address, tag
from wingroot.lab.run.playing import play, play_recorded

# A once-in-a-million ending is not worth playing the whole run again.
MOST_SEARCHED = 2000
BUTTONS = {"back": "Back", "next": "Next step", "end": "To the end"}


def samples(match: Match, summary: Summary, prefix: str = "") -> Iterator[Html]:
    """The run's first game of each outcome that it had."""
    wanted = [name for name, share in summary.outcomes.items() if share.count]
    yield from first_of_each(match, summary.seed, summary.games, wanted, prefix)


def first_of_each(match: Match, seed: int, games: int, wanted: Sequence[str], prefix: str) -> Iterator[Html]:
    found: dict[str, int] = {}
    searched = min(games, MOST_SEARCHED)
    for number in range(1, searched + 1):
        found.setdefault(play(match, seed, number)[0].name, number)
        if found.keys() >= set(wanted):
            break
    yield from (sample(match, seed, found[name], prefix) for name in wanted if name in found)
    if missing := [f"“{name}”" for name in wanted if name not in found]:
        yield tag("p", f"None of the first {searched:,} games ended {listed(missing, 'or')}.", class_="note")


def sample(match: Match, seed: int, number: int, prefix: str) -> Html:
    steps = play_recorded(match, seed, number)
    outcome = steps[-1].outcome
    assert outcome is not None
    debrief = debrief_of(match.presenter, steps)
    record = tag(
        "a",
        "Download the record",
        href=data_address("application/json", msgspec.json.encode(match.record(steps))),
        download="-".join(filter(None, (match.definition.name, prefix, str(seed), f"{number}.json"))),
    )
    buttons = (tag("button", label, value=value) for value, label in BUTTONS.items())
    ending = tag("li", tag("p", debrief.headline, class_="heading"), tag("p", debrief.reason))
    return tag(
        "details",
        tag("summary", f"Game {number} ({outcome.name}, score {outcome.score}): {debrief.headline}"),
        tag("nav", *buttons, tag("output", class_="note"), record),
        tag("ol", *_log(match, steps), ending, tabindex="0"),
    )


def _log(match: Match, steps: Sequence[AnyStep]) -> Iterator[Html]:
    for step in steps:
        if lines := list(lines_of(match.presenter, step)):
            yield tag("li", *map(_line, lines))


def _line(line: Line) -> Html:
    dice = (
        tag("kbd", " ".join(map(str, throw.faces)), title=throw.label) for throw in line.dice if throw.faces
    )
    return tag("p", line.text, *dice, class_=line.tone)
