"""How fast the lab playtests the dogfight, and how that grows with more games and more cores.

One core's figures are by CPU time. Those for two jobs are whole commands by the clock, start-up included, so
they need a quiet machine with two cores.
"""

import os
import subprocess
import time
from typing import NamedTuple

from benchmarks.games import SEED, match_of
from benchmarks.harness import WINGROOT, Report, use_one_core
from wingroot.engine.match import Match
from wingroot.lab.run.playing import play

DUELS = 300
FEW, MANY = 15_000, 150_000


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


def cost(command: str, games: int, jobs: int) -> Cost:
    """Start-up included. The memory is the peak of its largest process."""
    options = ("--games", str(games), "--jobs", str(jobs), "--seed", str(SEED))
    began = time.perf_counter()
    with subprocess.Popen([*WINGROOT, command, "dogfight", *options], stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise RuntimeError(f"wingroot {command} failed")
    return Cost(time.perf_counter() - began, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def games_a_second(match: Match, games: int = DUELS) -> float:
    began = time.process_time()
    for number in range(1, games + 1):
        play(match, SEED, number)
    return games / (time.process_time() - began)


def whole_commands(report: Report) -> None:
    cost("simulate", 1, jobs=1)  # compiles the search, if this is its first run
    start, few, many = (cost("simulate", games, jobs=1) for games in (1, FEW, MANY))
    report.figure("simulate: starting up", start.seconds, "s")
    for games, each in ((FEW, few), (MANY, many)):
        report.figure(f"simulate: {games:,} games, one job", each.seconds, "s")
        report.figure(f"simulate: {games:,} games, peak memory", each.megabytes, "MB")
    longer = (many.cpu_seconds - start.cpu_seconds) / (few.cpu_seconds - start.cpu_seconds)
    report.figure("ten times the games: CPU time, less starting up", longer, "times", least=8, most=12)
    report.figure("ten times the games: peak memory", many.megabytes / few.megabytes, "times", most=1.05)
    gain = many.seconds / cost("simulate", MANY, jobs=2).seconds
    report.figure(f"simulate: {MANY:,} games, two jobs against one", gain, "times", least=1.7)
    report.figure("matrix: 1,000 games a pair, two jobs", cost("matrix", 1000, jobs=2).seconds, "s", most=30)


def one_core(report: Report) -> None:
    use_one_core()
    veterans, aces = match_of("dogfight", "veteran"), match_of("dogfight", "ace")
    report.figure("duel, veterans: games on one core", games_a_second(veterans, 10 * DUELS), "a sec")
    report.figure("duel, aces: games on one core", games_a_second(aces), "a sec", least=150)
    for key in aces.rules.aircraft:
        rate = games_a_second(match_of("dogfight", "ace", aircraft=(key, key)))
        report.figure(f"duel, aces, both in the {key}: games on one core", rate, "a sec", least=75)


def main() -> None:
    report = Report()
    whole_commands(report)  # first, since a child inherits this process's cores and its peak memory
    one_core(report)
    report.finish()


if __name__ == "__main__":
    main()
