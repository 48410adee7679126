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
    advice = f" To even it, strengthen {wins[0][1]} and ask again." if _is_unfair(wins) else ""
    return f"{_verdict(wins)}: in {games} between {bot} bots, {listed(told)}.{advice}"


def _is_unfair(wins: Sequence[tuple[int, str]]) -> bool:
    (fewest, _), (most, _) = wins[0], wins[-1]
    return most > 0 and share(most, most + fewest).low > MOST_FAIR


def _figure(summary: Summary, outcome: str) -> str:
    each = summary.outcomes[outcome]
    return f"{percent(each.count / summary.games)} ({each.low:.0%} to {each.high:.0%})"


def _verdict(wins: Sequence[tuple[int, str]]) -> str:
    """From the sides that won most and least."""
    (fewest, _), (most, leader) = wins[0], wins[-1]
    if not most:
        return "Nobody wins it"
    lead = share(most, most + fewest)
    if _is_unfair(wins):
        return f"No, it favours {leader}"
    if lead.high <= MOST_FAIR:
        return "Yes, it is fair"
    return f"It leans to {leader}" if lead.low > 0.5 else "No side is clearly ahead"
