"""Random play beside Catanatron and OpenSpiel, in decisions a second. Needs the extra `peers`.

Everybody plays whole seeded games, set-up included, in this one process on one core. Time is CPU time, taken
in short rounds by turns, so that other work on the machine weighs on all alike. A decision is one choice by
a player, forced or not. The peers get every advantage that their interfaces offer: Catanatron is excused its
check that an action is legal, which ours always make, and OpenSpiel's dice are drawn by the cheapest means.
"""

import time
from collections.abc import Callable
from random import Random

import catanatron
import pyspiel
from catanatron.game import TURNS_LIMIT

from benchmarks.games import SEED, match_of
from benchmarks.harness import Report, use_one_core
from wingroot.lab.run.playing import play

ROUNDS = 20
ROUND_SECONDS = 0.25
OTHER_GAMES = ("patrol", "trench", "bomber", "sortie")
CHANCE, OVER = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)

Player = Callable[[int], int]
"""Plays the game of this number, and counts its decisions."""


def catan(number: int) -> int:
    game = catanatron.Game([catanatron.RandomPlayer(colour) for colour in catanatron.Color], seed=number)
    state, decisions = game.state, 0
    while game.winning_color() is None and state.num_turns < TURNS_LIMIT:
        game.execute(state.current_player().decide(game, state.playable_actions), validate_action=False)
        decisions += 1
    return decisions


def backgammon() -> Player:
    game = pyspiel.load_game("backgammon")
    # Rolls are equally likely and numbered from 0, so it need not be asked to list them each time.
    openings, rolls = len(game.new_initial_state().chance_outcomes()), 36

    def one(number: int) -> int:
        state, decisions, chance = game.new_initial_state(), 0, Random(number).random
        while (player := state.current_player()) != OVER:
            if player == CHANCE:
                state.apply_action(int(chance() * (rolls if decisions else openings)))
            else:
                actions = state.legal_actions()
                state.apply_action(actions[int(chance() * len(actions))])
                decisions += 1
        return decisions

    return one


def ours(game: str) -> Player:
    match = match_of(game, "random")
    return lambda number: play(match, SEED, number)[1]


class Runner:
    def __init__(self, player: Player) -> None:
        self.player = player
        self.games = self.decisions = 0
        self.seconds = 0.0

    def run(self) -> None:
        began = time.process_time()
        while (spent := time.process_time() - began) < ROUND_SECONDS:
            self.games += 1
            self.decisions += self.player(self.games)
        self.seconds += spent


def race(players: dict[str, Player]) -> dict[str, float]:
    """Decisions a second. No round is left out, so filling the caches is paid for."""
    runners = {name: Runner(player) for name, player in players.items()}
    for _ in range(ROUNDS):
        for runner in runners.values():
            runner.run()
    return {name: runner.decisions / runner.seconds for name, runner in runners.items()}


def main() -> None:
    use_one_core()
    report = Report()
    peers: dict[str, Player] = {"Catanatron": catan, "OpenSpiel's backgammon": backgammon()}
    rates = race(peers | {game: ours(game) for game in ("dogfight", *OTHER_GAMES)})
    for name, rate in rates.items():
        report.figure(f"{name}: decisions in random play", rate, "a sec")
    for peer, least in zip(peers, (4, 1), strict=True):
        report.figure(f"dogfight against {peer}", rates["dogfight"] / rates[peer], "times", least=least)
    for game in OTHER_GAMES:
        report.figure(f"{game} against Catanatron", rates[game] / rates["Catanatron"], "times", least=1 / 3)
    report.finish()


if __name__ == "__main__":
    main()
