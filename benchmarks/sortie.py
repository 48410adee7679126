"""Whether the raid plays well: between aces, against the red button and fixed plans, and from a flight card.

Name parts on the command line to run only those: aces, button, plans, speed, cards.
"""

import sys
import time
from collections.abc import Callable, Sequence
from random import Random
from statistics import mean, stdev
from typing import NamedTuple

from msgspec.structs import replace

from benchmarks.games import SEED, share_won
from benchmarks.harness import Report, margin_of
from benchmarks.red_button_sortie import RedButton
from benchmarks.sortie_plans import PLANS
from wingroot.games.sortie.analysis.fair_fight import fair_fight
from wingroot.games.sortie.bots.ace import Ace
from wingroot.games.sortie.bots.veteran import Veteran
from wingroot.games.sortie.definition import DEFINITION
from wingroot.games.sortie.model.actions import Action
from wingroot.games.sortie.model.aircraft import Kind, shipped_kinds
from wingroot.games.sortie.model.events import Flew, RanDry, Shot
from wingroot.games.sortie.model.setup import Setup, Side, compose
from wingroot.games.sortie.model.state import State
from wingroot.games.sortie.rules.game import Sortie
from wingroot.lab.run.playing import chances
from wingroot.settings.load import with_changes

RULES = with_changes(DEFINITION)
GAME = Sortie(RULES)
SCENARIOS = {key: compose(RULES, key, ()) for key in RULES.scenarios}
GAMES, MANY = 200, 1000

Pilot = type[Veteran] | type[RedButton]


class Raid(NamedTuple):
    outcome: str
    lead: float
    """The raiders', in points."""
    dry: float
    """The share of its aircraft that ran out of fuel."""
    fought: bool
    moves: int
    changes: int
    """Moves that changed level."""
    slowest: float


def _decide(pilot: Veteran | RedButton, view: State, chance: Random) -> Action:
    if isinstance(pilot, RedButton):
        return pilot.press(view)
    options = GAME.options(view)
    return options[pilot.choose(view, options, chance)]


def _raid(setup: Setup, sides: Sequence[Pilot], number: int) -> Raid:
    pilots, (dice, chance) = [make(GAME) for make in sides], chances(SEED, number)
    (state, story), slowest = GAME.start(setup, dice), 0.0
    while not state.outcome:
        side, began = state.aircraft[state.actor].side, time.process_time()
        action = _decide(pilots[side], GAME.view(state, side), chance)
        slowest = max(slowest, time.process_time() - began)
        state, events = GAME.apply(state, action, dice)
        story += events
    dry = sum(isinstance(each, RanDry) for each in story) / len(state.aircraft)
    fought = any(isinstance(each, Shot) and each.target is not None for each in story)
    moves = [each for each in story if isinstance(each, Flew) and each.rule == "S10"]
    changes = sum(each.start.level != each.end.level for each in moves)
    return Raid(state.outcome.name, state.outcome.score, dry, fought, len(moves), changes, slowest)


def raids(setup: Setup, count: int, raiders: Pilot = Ace, defenders: Pilot = Ace) -> list[Raid]:
    return [_raid(setup, (raiders, defenders), number) for number in range(1, count + 1)]


def share(flown: Sequence[Raid], outcome: str) -> float:
    return 100 * mean(each.outcome == outcome for each in flown)


def lead(flown: Sequence[Raid]) -> float:
    return mean(each.lead for each in flown)


def _error(*runs: Sequence[Raid]) -> str:
    """Of a difference between the runs' leads, at 95%."""
    return f"±{1.96 * sum(stdev(each.lead for each in run) ** 2 / len(run) for run in runs) ** 0.5:.1f}"


def ace_score(setup: Setup, count: int) -> float:
    """Against the veteran, in half of the games on each side."""
    return mean(
        share_won([each.outcome for each in raids(setup, count // 2, *sides)], side)
        for sides, side in (((Ace, Veteran), "first"), ((Veteran, Ace), "second"))
    )


_between_aces: dict[str, list[Raid]] = {}


def between_aces(name: str) -> list[Raid]:
    """The default scenario has more games, since the fixed plans are measured against it."""
    if name not in _between_aces:
        _between_aces[name] = raids(SCENARIOS[name], MANY if name == "pistons" else GAMES)
    return _between_aces[name]


def aces(report: Report) -> None:
    for name, setup in SCENARIOS.items():
        flown = between_aces(name)
        for outcome, words, most in (
            ("first", "raiders", 70),
            ("second", "defenders", 70),
            ("draw", "nobody", 25),
        ):
            report.figure(f"{name}: won by {words}", share(flown, outcome), "%", most=most)
        report.figure(f"{name}: lost to fuel", 100 * mean(each.dry for each in flown), "%", most=3)
        report.figure(f"{name}: shots at aircraft", 100 * mean(each.fought for each in flown), "%", 70)
        changing = 100 * sum(each.changes for each in flown) / sum(each.moves for each in flown)
        report.figure(f"{name}: moves that change level", changing, "%", 25 if name == "pistons" else None)
        report.figure(f"{name}: slowest move", 1000 * max(each.slowest for each in flown), "ms", most=300)
        report.figure(f"{name}: ace against veteran", ace_score(setup, GAMES // 5), "%", least=60)


def button(report: Report) -> None:
    for name, setup in SCENARIOS.items():
        raiding, defending = raids(setup, GAMES // 2, RedButton), raids(setup, GAMES // 2, Ace, RedButton)
        lost = share(raiding, "second"), share(defending, "first")
        report.figure(
            f"{name}: the red button loses ({lost[0]:.0f}% raiding, {lost[1]:.0f}% defending)",
            mean(lost),
            "%",
            80,
        )
        cost = lead(between_aces(name)) - lead(raiding)
        report.figure(
            f"{name}: raiding by standing orders costs", cost, _error(between_aces(name), raiding), 3
        )


def plans(report: Report) -> None:
    """Each plan meets the aces' own dice, so its cost is found game by game."""
    best = between_aces("pistons")
    for words, (plan, side, least) in PLANS.items():
        flown = raids(SCENARIOS["pistons"], len(best), *((Ace, plan) if side else (plan, Ace)))
        costs = [(a.lead - b.lead) * (-1 if side else 1) for a, b in zip(best, flown, strict=True)]
        error = margin_of(costs)
        report.figure(f"pistons: {words} costs", mean(costs), f"±{error:.1f}", least)


def _raids_at_many_distances(blue: Kind, red: Kind, usual: float) -> list[Raid]:
    """The phase in which the sides first meet can be worth more than speed, so no one distance will do."""
    sides = Side("Blue", (blue, blue)), Side("Red", (red, red))
    return [
        _raid(Setup("Speed", sides, apart=round(usual * (0.8 + 0.4 * number / MANY))), (Ace, Ace), number)
        for number in range(1, MANY + 1)
    ]


def speed(report: Report) -> None:
    """What a quarter more speed is worth to two aircraft that are otherwise the same as their enemies."""
    for slow in (Kind("Piston", "piston", 300, 600), Kind("Jet", "jet", 520, 600)):
        fast = replace(slow, max_mph=slow.max_mph * 1.25)
        raiding = _raids_at_many_distances(fast, slow, slow.max_mph)
        defending = _raids_at_many_distances(slow, fast, slow.max_mph)
        worth = lead(raiding) - lead(defending)
        report.figure(
            f"{slow.klass}: being the faster side, not the slower, is worth",
            worth,
            _error(raiding, defending),
            1,
        )


def cards(report: Report) -> None:
    for kind in shipped_kinds().values():
        if fight := fair_fight(RULES, kind):
            flown = raids(fight, GAMES // 2)
            words = f"{kind.name}, {' against '.join(str(len(side.aircraft)) for side in fight.sides)}"
            report.figure(
                f"{words}: raiders' score", share_won([each.outcome for each in flown]), "%", 30, 70
            )
            report.figure(f"{words}: lost to fuel", 100 * mean(each.dry for each in flown), "%", most=3)


PARTS: dict[str, Callable[[Report], None]] = {
    each.__name__: each for each in (aces, button, plans, speed, cards)
}


def main() -> None:
    report = Report()
    for name in sys.argv[1:] or PARTS:
        PARTS[name](report)
    report.finish()


if __name__ == "__main__":
    main()
