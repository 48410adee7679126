"""Whether a set-up is fair, in a sentence with its intervals."""

from collections.abc import Sequence

from wingroot.common.words import ORDINALS, counted, listed, percent
from wingroot.lab.analysis.summary import Summary, share

# Of the games that either of two sides wins, the most that one may take in a fair set-up.
MOST_FAIR = 0.6


def fairness(summary: Summary, sides: Sequence[str], bot: str) -> str:
    """A game for one side cannot be unfair, so the sentence says how it tends to end."""
    games = counted(summary.games, "game")
    if len(sides) == 1:
        endings = sorted(summary.outcomes, key=lambda name: -summary.outcomes[name].count)
        told = [f"“{name}” {_figure(summary, name)}" for name in endings]
        return f"In {games} by the {bot} bot, the ending was {listed(told)}."
    outcomes = dict(zip(ORDINALS, sides, strict=False))
    told = [f"{side} won {_figure(summary, name)}" for name, side in outcomes.items()]
    wins = sorted((summary.outcomes[name].count, side) for name, side in outcomes.items())
    if drawn := summary.games - sum(count for count, _ in wins):
        told.append(f"{percent(drawn / summary.games)} were drawn")
    verdict, advice = _verdict(wins)
    return f"{verdict}: in {games} between {bot} bots, {listed(told)}.{advice}"


def _figure(summary: Summary, outcome: str) -> str:
    each = summary.outcomes[outcome]
    return f"{percent(each.count / summary.games)} ({each.low:.0%} to {each.high:.0%})"


def _verdict(wins: Sequence[tuple[int, str]]) -> tuple[str, str]:
    """From the sides that won most and least: the verdict, and any advice that follows the figures."""
    (fewest, weakest), (most, leader) = wins[0], wins[-1]
    if not most:
        return "Nobody wins it", ""
    lead = share(most, most + fewest)
    if lead.low > MOST_FAIR:
        return f"No, it favours {leader}", f" To even it, strengthen {weakest} and ask again."
    if lead.high <= MOST_FAIR:
        return "Yes, it is fair", ""
    return (f"It leans to {leader}" if lead.low > 0.5 else "No side is clearly ahead"), ""
