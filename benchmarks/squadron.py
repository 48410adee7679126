"""Whether the squadron's tour plays well, whether its decisions matter, and how quickly bots fly it."""

import argparse
import json
import subprocess
import time
from collections.abc import Sequence
from math import sqrt
from statistics import mean, stdev

from benchmarks.games import match_of
from benchmarks.harness import WINGROOT, Report, margin_of
from benchmarks.squadron_plans import PLANS
from benchmarks.squadron_tours import Run, rules_of, tours
from wingroot.campaigns.squadron.model.settings import Rules
from wingroot.campaigns.squadron.model.setup import BRITISH, SIDES
from wingroot.campaigns.squadron.model.state import State
from wingroot.campaigns.squadron.rules.scoring import winner
from wingroot.engine.game import Prompt
from wingroot.lab.run.playing import chances

SENSIBLE = "sensible"
HALFWAY, MANY_KILLS = 6, 15


def won(front: int, side: int) -> float:
    return 0.5 if winner(front) is None else float(winner(front) == side)


def share(
    report: Report, what: str, values: Sequence[float], least: float | None, most: float | None = None
) -> None:
    spread = 196 * stdev(values) / sqrt(len(values))
    report.figure(f"{what} (± {spread:.1f})", 100 * mean(values), "%", least, most)


def both_sensible(report: Report, rules: Rules, ends: Sequence[State]) -> None:
    sorties = [[sortie for entry in end.diary for sortie in entry.sorties] for end in ends]
    ace = rules.skill.ace_kills
    share(report, "British wins", [won(end.front, BRITISH) for end in ends], 40, 60)
    report.figure("pilots lost by a squadron", mean(len(end.lost) / len(SIDES) for end in ends), "", 1.5, 3.5)
    new_aces = [
        any(each.before.side == side and each.before.kills < ace <= each.after.kills for each in tour)
        for tour in sorties
        for side in SIDES
    ]
    share(report, "a squadron makes a new ace", new_aces, 35, 70)
    famous = [any(each.after.kills >= MANY_KILLS for each in tour) for tour in sorties]
    share(report, f"any pilot reaches {MANY_KILLS} kills", famous, None, 3)
    led = [(end.front, winner(end.diary[HALFWAY - 1].front)) for end in ends]
    upsets = [1 - won(front, leader) for front, leader in led if leader is not None]
    share(report, f"the leader after mission {HALFWAY} loses", upsets, 22, 40)
    entries = [entry for end in ends for entry in end.diary]
    for key, mission in rules.missions.items():
        chosen = [entry.chosen == key for entry in entries if key in entry.offers]
        share(report, f"{mission.name}: chosen when offered", chosen, 10, 90)
        done = [entry.report.done for entry in entries if entry.chosen == key]
        share(report, f"{mission.name}: task done", done if len(done) > 1 else [0, 0], 30, 75)
    routs = [abs(end.front) >= rules.grades.breakthrough for end in ends]
    share(report, "tours that end in a Breakthrough", routs, None)


def simulate(run: Run, bots: str, count: int) -> tuple[dict[str, int], float]:
    """The real command's count of each outcome, and its seconds with start-up."""
    options = f"simulate squadron --bots {bots} --games {count} --seed {run.seed} --jobs {run.jobs} --json"
    sets = [word for each in run.sets for word in ("--set", each)]
    began = time.perf_counter()
    answer = subprocess.run([*WINGROOT, *options.split(), *sets], capture_output=True, check=True).stdout
    outcomes = json.loads(answer)["outcomes"]
    return {name: each["count"] for name, each in outcomes.items()}, time.perf_counter() - began


def left_to_bots(report: Report, run: Run, bot: str, count: int) -> None:
    match = match_of("squadron", bot, sets=run.sets)
    took = []
    # The first tour loads the bots' compiled code, and is not timed.
    for number in range(count + 1):
        dice, chance = chances(run.seed, number)
        state, _ = match.game.start(match.setup, dice)
        while isinstance(prompt := match.game.prompt(state), Prompt):
            began = time.process_time()
            state, _ = match.game.apply(state, match.decide(bot, state, prompt.side, chance), dice)
            if number and prompt.kind == "settle":
                took.append(1000 * (time.process_time() - began))
    report.figure(f"a mission left to {bot}: mean", mean(took), "ms")
    report.figure(f"a mission left to {bot}: slowest of {len(took)}", max(took), "ms", most=1000)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tours", type=int, default=1000, help="for each contest")
    parser.add_argument("--contests", nargs="*", choices=[SENSIBLE, *PLANS], default=[SENSIBLE, *PLANS])
    parser.add_argument("--random", type=int, default=10_000, help="random tours")
    parser.add_argument("--timed", type=int, default=1000, help="tours by veteran, against the clock")
    parser.add_argument("--seed", type=int, default=2, help="the numbers were tuned on 1")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE")
    asked = parser.parse_args()
    report, run = Report(), Run(asked.seed, asked.jobs, tuple(asked.set))
    for rival in asked.contests:
        ends = tours(run, rival, asked.tours)
        if rival == SENSIBLE:
            both_sensible(report, rules_of(run.sets), ends)
        else:
            wins = [won(end.front, number % 2) for number, end in enumerate(ends)]
            share(report, f"sensible beats: {rival}", wins, PLANS[rival].least)
            leads = [end.front * (-1) ** number for number, end in enumerate(ends)]
            report.figure(f"  by points (± {margin_of(leads):.1f})", mean(leads))
    if asked.timed:
        for bot in ("veteran", "ace"):
            left_to_bots(report, run, bot, 10)
        _, seconds = simulate(run, "veteran", asked.timed)
        report.figure(f"{asked.timed:,} tours by veteran", seconds, "s", most=120 * asked.timed / 1000)
    if asked.random:
        outcomes, _ = simulate(run, "random", asked.random)
        report.figure("random tours that end without an error", sum(outcomes.values()), least=asked.random)
    report.finish()


if __name__ == "__main__":
    main()
