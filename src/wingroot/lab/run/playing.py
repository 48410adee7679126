"""One game between bots. Game i's dice depend on the run's seed and i alone."""

from collections.abc import Iterator
from random import Random

from wingroot.engine.dice import Dice, RandomDice
from wingroot.engine.game import Outcome, Prompt, menu_for
from wingroot.engine.match import Match
from wingroot.engine.record import AnyStep, first_step, next_step


def chances(seed: int, number: int) -> tuple[Dice, Random]:
    """The game's dice, and the bots' own."""
    return RandomDice(f"dice {seed} {number}"), Random(f"bots {seed} {number}")


def prompts(match: Match, seed: int, number: int) -> Iterator[Prompt | Outcome]:
    """Plays as it is read: each prompt before it is answered, and last the outcome."""
    dice, chance = chances(seed, number)
    game, bots = match.game, [match.bot(seat) for seat in match.players]
    menus = [menu_for(game, bot) for bot in bots]
    state, _ = game.start(match.setup, dice)
    while isinstance(prompt := game.prompt(state), Prompt):
        yield prompt
        view = game.view(state, prompt.side)
        options = menus[prompt.side](view)
        state, _ = game.apply(state, options[bots[prompt.side].choose(view, options, chance)], dice)
    yield prompt


def play(match: Match, seed: int, number: int) -> tuple[Outcome, int]:
    """How it ended, and after how many decisions."""
    *answered, outcome = prompts(match, seed, number)
    assert isinstance(outcome, Outcome)
    return outcome, len(answered)


def play_recorded(match: Match, seed: int, number: int) -> list[AnyStep]:
    """The same game as `play`, with every step kept."""
    dice, chance = chances(seed, number)
    steps = [first_step(match.game, match.setup, dice)]
    while isinstance(prompt := match.game.prompt(state := steps[-1].state), Prompt):
        action = match.decide(match.players[prompt.side], state, prompt.side, chance)
        steps.append(next_step(match.game, state, action, dice))
    return steps
