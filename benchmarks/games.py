"""Seeded games between bots, for the benchmarks that look inside them."""

from collections.abc import Iterator, Sequence

from wingroot.campaigns.registry import load_game
from wingroot.engine.match import Match, choose_seats, choose_setup
from wingroot.engine.record import AnyStep
from wingroot.lab.run.playing import play_recorded
from wingroot.settings.load import load_rules

SEED = 1


def match_of(
    game: str,
    bots: str,
    scenario: str | None = None,
    aircraft: Sequence[str] = (),
    rules: str | None = None,
    sets: Sequence[str] = (),
) -> Match:
    definition = load_game(game)
    in_force = load_rules(definition, rules, sets)
    setup = choose_setup(definition, in_force, scenario, aircraft)
    match = Match(definition, in_force, setup, choose_seats(definition, setup, bots.split(","), humans=False))
    match.warm_up(*match.players)
    return match


def games_of(match: Match, count: int) -> Iterator[list[AnyStep]]:
    return (play_recorded(match, SEED, number) for number in range(1, count + 1))


def share_won(outcomes: Sequence[str], side: str = "first") -> float:
    """In per cent, with a draw as half."""
    return 100 * (outcomes.count(side) + outcomes.count("draw") / 2) / len(outcomes)
