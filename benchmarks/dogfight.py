"""The dogfight's bots against each other, and whether the game plays well between the best."""

from collections.abc import Sequence
from statistics import mean
from typing import Any

from benchmarks.games import games_of, match_of, share_won
from benchmarks.harness import Report

GAMES = 1000


def endings(bots: str, scenario: str = "duel", aircraft: Sequence[str] = ()) -> list[Any]:
    return [steps[-1].state for steps in games_of(match_of("dogfight", bots, scenario, aircraft), GAMES)]


def main() -> None:
    report = Report()
    for bots, least in (("veteran,random", 95), ("ace,veteran", 65)):
        shares = {
            key: share_won([end.outcome.name for end in endings(bots, aircraft=(key, key))])
            for key in match_of("dogfight", bots).rules.aircraft
        }
        for key, share in shares.items():
            report.figure(f"{bots.replace(',', ' against ')}, both in the {key}", share, "%", least=least)
    for scenario in ("duel", "melee", "recon", "bombing"):
        ends = endings("ace", scenario)
        duel, task = scenario == "duel", scenario in ("recon", "bombing")
        for side in ("first", "second"):
            wins = 100 * mean(end.outcome.name == side for end in ends)
            report.figure(f"{scenario}, aces: the {side} side wins", wins, "%", least=30 if task else None)
        if duel:
            report.figure("duel, aces: rounds", mean(end.round for end in ends), least=3, most=12)
            timed_out = 100 * mean(end.ending == "round limit" for end in ends)
            report.figure("duel, aces: reach the round limit", timed_out, "%", most=5)
        lost = sum(each.fate in ("stalled", "withdrawn") for end in ends for each in end.aircraft)
        report.figure(f"{scenario}, aces: aircraft stalled or withdrawn", lost, most=0)
    report.finish()


if __name__ == "__main__":
    main()
