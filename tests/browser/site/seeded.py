"""A seeded game between bots. The desktop's Python and the browser's both run this file."""

from msgspec.json import encode

from wingroot.campaigns.registry import load_by_key
from wingroot.engine.match import Match, choose_seats, choose_setup
from wingroot.lab.run.playing import play_recorded
from wingroot.settings.load import with_changes


def seeded_game(game, scenario, bot, seed):
    """Each step's action, rolls and outcome, as JSON."""
    definition = load_by_key(game)
    rules = with_changes(definition)
    setup = choose_setup(definition, rules, scenario)
    match = Match(definition, rules, setup, choose_seats(definition, setup, [bot], humans=False))
    steps = play_recorded(match, seed, 0)
    return encode([(step.action, step.rolls, step.outcome) for step in steps]).decode()
