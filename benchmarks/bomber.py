"""The bomber's bots on the same seeds, and whether the raid plays well for the best."""

import time
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from operator import itemgetter
from random import Random
from statistics import mean
from typing import NamedTuple

from benchmarks.games import SEED, match_of
from benchmarks.harness import Report, margin_of, use_one_core
from benchmarks.red_button import red_button
from wingroot.engine.game import Bot, menu_for
from wingroot.engine.match import Match
from wingroot.gamekit.hexes.flight import Flew
from wingroot.games.bomber.bots.ace import Ace
from wingroot.games.bomber.model.actions import Action
from wingroot.games.bomber.model.condition import SECTIONS
from wingroot.games.bomber.model.events import Bombed, Flak, Hit, Persisted, Sighted
from wingroot.games.bomber.model.state import State, Target
from wingroot.games.bomber.rules import mission
from wingroot.games.bomber.rules.damage import hits
from wingroot.games.bomber.rules.game import Bomber
from wingroot.games.bomber.rules.scoring import OUTCOMES
from wingroot.games.bomber.ui import commands
from wingroot.lab.run.playing import chances

RAIDS = 2000
RANDOM_RAIDS = 100_000
# B6, B14 and B16 are reached by way of other results.
FIRES = {"cabin fire": "B6", "engine fire": "B14", "tank fire": "B16"}


class Raid(NamedTuple):
    outcome: str
    score: int
    bombed_from: int
    """The level, or 0."""
    results: frozenset[str]
    seconds: float
    target: str
    """The one that the bombs were dropped on, if any."""
    fighters: int
    corkscrews: int
    salvoes: int


class FixedPlan(Ace):
    """The ace, with its choice of target or its answer to fighters made for it."""

    def __init__(
        self,
        game: Bomber,
        pick: Callable[[Sequence[Target]], Target] | None = None,
        evade: bool | None = None,
    ) -> None:
        super().__init__(game)
        self.pick, self.evade = pick, evade

    def targets(self, state: State) -> Sequence[Target]:
        return [self.pick(state.targets)] if self.pick else state.targets

    def corkscrews(self, state: State, guns: int) -> bool:
        return super().corkscrews(state, guns) if self.evade is None else self.evade


class RedButton:
    """Takes whatever the table suggests."""

    def __init__(self, match: Match) -> None:
        self.match = match

    def widened(self, view: State) -> Sequence[Action]:
        return [red_button(self.match, view)]

    def choose(self, view: State, options: Sequence[Action], chance: Random) -> int:
        return 0


def fixed_plans(game: Bomber) -> Iterator[tuple[str, FixedPlan, float]]:
    """Each with the least that it should cost."""
    yield "the richest target, holding steady", FixedPlan(game, mission.richest, evade=False), 1
    yield "always hold steady", FixedPlan(game, evade=False), 0.5
    yield "always corkscrew", FixedPlan(game, evade=True), 0.5
    for at, site in enumerate(game.rules.targets.values()):
        yield f"always the {site.name}", FixedPlan(game, itemgetter(at)), 0


def raids(match: Match, count: int, bot: Bot | None = None, seed: int = SEED) -> Iterator[Raid]:
    """The lab's own raids, by seed."""
    game, pilot = Bomber(match.rules), bot or match.bot(match.players[0])
    menu = menu_for(game, pilot)
    for number in range(1, count + 1):
        began, level, bombed_from, results = time.process_time(), 0, 0, set()
        target, fighters, salvoes = "", 0, 0
        dice, chance = chances(seed, number)
        state, _ = game.start(match.setup, dice)
        while not state.outcome:
            options = menu(state)
            state, events = game.apply(state, options[pilot.choose(state, options, chance)], dice)
            for event in events:
                if isinstance(event, Hit | Persisted):
                    results |= {event.rule, *(FIRES.get(link.came, "B1") for link in event.chain)}
                elif isinstance(event, Flew):
                    level = event.end.level
                elif isinstance(event, Bombed):
                    bombed_from, target = level, event.target
                elif isinstance(event, Flak):
                    salvoes += 1
                elif isinstance(event, Sighted):
                    fighters += bool(event.approach)
        seconds = time.process_time() - began
        yield Raid(
            state.outcome.name,
            state.outcome.score,
            bombed_from,
            frozenset(results - {"B1"}),
            seconds,
            target,
            fighters,
            state.corkscrews,
            salvoes,
        )


def describe(report: Report, who: str, flown: Sequence[Raid], targets: dict[str, tuple[int, int]]) -> None:
    report.figure(f"{who}: score", mean(each.score for each in flown))
    report.figure(f"{who}: salvoes of flak a raid", mean(each.salvoes for each in flown))
    for outcome in OUTCOMES:
        share = 100 * mean(each.outcome == outcome for each in flown)
        report.figure(f"{who}: {outcome}", share, "%", *targets.get(outcome, (None, None)))


def slowest_odds(match: Match) -> float:
    asked = [{"section": each} for each in SECTIONS] + [
        {"result": each} for each in hits.RULE_OF if each != "none"
    ]
    times = []
    for each in asked:
        for flight in commands.FLIGHTS:
            began = time.perf_counter()
            commands.hit_odds(match.rules, commands.Asked(**each, flight=flight))
            times.append(time.perf_counter() - began)
    return max(times)


def lead(report: Report, what: str, ace: Sequence[Raid], other: Sequence[Raid], least: float) -> None:
    leads = [one.score - two.score for one, two in zip(ace, other, strict=True)]
    margin = margin_of(leads)
    report.figure(f"the ace's lead over {what} (±{margin:.2f})", mean(leads), least=least)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--raids", type=int, default=RAIDS, help="for each bot and fixed plan")
    parser.add_argument("--random-raids", type=int, default=RANDOM_RAIDS)
    parser.add_argument("--seed", type=int, default=SEED)
    asked = parser.parse_args()
    use_one_core()
    report, match = Report(), match_of("bomber", "ace")
    ace = list(raids(match, asked.raids, seed=asked.seed))
    veteran = list(raids(match_of("bomber", "veteran"), asked.raids, seed=asked.seed))
    button = list(raids(match, asked.raids, RedButton(match), asked.seed))
    describe(report, "ace", ace, {"success": (35, 60), "lost": (15, 40)})
    describe(report, "veteran", veteran, {})
    describe(report, "red button", button, {})
    lead(report, "the veteran", ace, veteran, 0)
    lead(report, "the red button", ace, button, 0)
    for name, plan, least in fixed_plans(Bomber(match.rules)):
        lead(report, name, ace, list(raids(match, asked.raids, plan, asked.seed)), least)
    evaded = sum(each.corkscrews for each in ace) / sum(each.fighters for each in ace)
    report.figure("ace: fighters met with a corkscrew", 100 * evaded, "%", 35, 80)
    for site in match.rules.targets.values():
        share = 100 * mean(each.target == site.name for each in ace)
        report.figure(f"ace: raids that bomb the {site.name}", share, "%", least=10)
    report.figure("ace: a raid, mean", 1000 * mean(each.seconds for each in ace), "ms", most=200)
    report.figure("ace: a raid, slowest", 1000 * max(each.seconds for each in ace), "ms")
    bands = Counter((each.bombed_from + 1) // 2 for each in ace if each.bombed_from)
    for band in (1, 2, 3):
        share = 100 * bands[band] / bands.total()
        report.figure(f"ace: runs at levels {2 * band - 1}-{2 * band}", share, "%", most=90)
    met = frozenset().union(*(each.results for each in (*ace, *veteran)))
    report.figure("rules of B2 to B17 met in those raids", len(met), least=16)
    report.figure("odds of a hit, slowest", 1000 * slowest_odds(match), "ms", most=2000)
    ended = sum(1 for _ in raids(match_of("bomber", "random"), asked.random_raids))
    report.figure("random: raids that end without an error", ended, least=asked.random_raids)
    report.finish()


if __name__ == "__main__":
    main()
