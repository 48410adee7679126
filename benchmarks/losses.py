"""What kills bombers and Handley Pages: the games of `simulate --seed 1`, counted by their last events."""

from collections import Counter
from collections.abc import Callable, Sequence

from benchmarks.games import games_of, match_of
from wingroot.engine.game import Tagged
from wingroot.games.bomber.model.events import Corkscrewed, Ended, Flak, Persisted, Raked
from wingroot.games.patrol.model.events import UsedRunway, WentIn
from wingroot.lab.analysis.summary import share

GAMES = 5000
BOT = "veteran"
Events = Sequence[Tagged]


def bomber_end(events: Events) -> str:
    ended = next(event for event in events if isinstance(event, Ended))
    return f"destroyed: {ended.wreck}" if ended.wreck else ended.ending


def bomber_blow(events: Events) -> str:
    if not bomber_end(events).startswith("destroyed"):
        return "given up or forced down"
    blows: dict[type, str] = {Flak: "flak", Raked: "a fighter", Corkscrewed: "a fighter", Persisted: "a fire"}
    return next(blows[type(event)] for event in reversed(events) if type(event) in blows)


def patrol_end(events: Events) -> str:
    last = next(event for event in reversed(events) if isinstance(event, WentIn | UsedRunway))
    if isinstance(last, WentIn):
        return last.cause
    return "wrecked on landing" if last.landing else "wrecked on take-off"


def count(game: str, *causes: Callable[[Events], str]) -> None:
    lost = [
        [event for step in steps for event in step.events]
        for steps in games_of(match_of(game, BOT), GAMES)
        if (outcome := steps[-1].outcome) and outcome.name == "lost"
    ]
    for cause in causes:
        print(f"{game}, {BOT}: {len(lost)} lost in {GAMES}. Shares of those, with 95% intervals:")
        for name, times in Counter(map(cause, lost)).most_common():
            bounds = share(times, len(lost))
            print(f"  {name:<28}{times / len(lost):6.1%} ({bounds.low:.1%} to {bounds.high:.1%})")


if __name__ == "__main__":
    count("bomber", bomber_end, bomber_blow)
    count("patrol", patrol_end)
