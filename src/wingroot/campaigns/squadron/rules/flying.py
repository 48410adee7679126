"""A mission left to bots: its games are played out at once, and only their report is kept."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from wingroot.campaigns.squadron.model.reports import Report
from wingroot.campaigns.squadron.model.settings import Rules
from wingroot.campaigns.squadron.model.state import State
from wingroot.campaigns.squadron.rules.missions import MissionGame, games_of
from wingroot.campaigns.squadron.rules.reports import report_of
from wingroot.engine.dice import Dice, RandomDice
from wingroot.engine.game import AnyGame, Bot, BotMaker, Prompt
from wingroot.games.dogfight.definition import DEFINITION as DOGFIGHT
from wingroot.games.trench.definition import DEFINITION as TRENCH

# Who flies a squadron's aircraft: a bot for each game, by the game's name.
Flier = Mapping[str, BotMaker]

FLIERS: dict[str, Flier] = {
    name: {each.name: each.bots[name] for each in (DOGFIGHT, TRENCH)} for name in DOGFIGHT.bots
}
# These stand for all of a mission's dice, which keeps a tour's record short and still repeatable.
SEED_DICE = 12


class Flights:
    """Plays missions by one set of rules. It keeps their games and bots, which are slow to make."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._games: dict[str, AnyGame] = {}
        self._bots: dict[tuple[str, BotMaker], Bot] = {}

    def fly(self, state: State, fliers: Sequence[Flier], dice: Dice) -> Report:
        """`fliers` is by side."""
        seed = "".join(map(str, dice.roll("the bots' flight", SEED_DICE)))
        own_dice, chance = RandomDice(f"dice {seed}"), Random(f"bots {seed}")
        ends = [self._played(each, fliers, own_dice, chance) for each in games_of(self.rules, state)]
        return report_of(self.rules, state, ends, "bots")

    def _played(self, mission: MissionGame, fliers: Sequence[Flier], dice: Dice, chance: Random) -> Any:
        name = mission.definition.name
        if name not in self._games:
            self._games[name] = mission.definition.game(mission.rules)
        game, bots = self._games[name], [self._bot(name, fliers[side][name]) for side in mission.sides]
        state, _ = game.start(mission.setup, dice)
        while isinstance(prompt := game.prompt(state), Prompt):
            view = game.view(state, prompt.side)
            options = game.options(view)
            state, _ = game.apply(state, options[bots[prompt.side].choose(view, options, chance)], dice)
        return state

    def _bot(self, game: str, maker: BotMaker) -> Bot:
        if (game, maker) not in self._bots:
            self._bots[game, maker] = maker(self._games[game])
        return self._bots[game, maker]
