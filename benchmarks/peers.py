"""Random play beside Catanatron and OpenSpiel, in decisions a second. Needs the extra `peers`.

Each of our games is played by `wingroot simulate GAME --bots random --games 5000` in a fresh process, so
filling its caches is paid for. Starting Python and loading the game are left out, as they are for the peers,
and a second figure puts them in. Catanatron plays before and after every run, so that a change in the
machine's pace weighs on both alike. Time is CPU time on one core, and each figure is the median of the
rounds.

Everybody plays whole games, set-up included. A decision is one choice by a player, forced or not. The peers
get every advantage that their interfaces offer: they stay warm, Catanatron is excused its check that an
action is legal, which ours always make, and OpenSpiel's dice are drawn by the cheapest means.

Name games as arguments to measure only those.
"""

import json
import resource
import subprocess
import sys
import time
from collections.abc import Callable
from random import Random
from statistics import fmean, median
from typing import NamedTuple

import catanatron
import pyspiel
from catanatron.game import TURNS_LIMIT

from benchmarks.harness import WINGROOT, Report, use_one_core

GAMES = 5000
ROUNDS = 3
PEER_SECONDS = 1.5
TIMES_CATANATRON = {"dogfight": 4, "patrol": 1, "trench": 1, "bomber": 1, "sortie": 1}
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


def rate_of(player: Player) -> float:
    """Decisions a second."""
    began, games, decisions = time.process_time(), 0, 0
    while (spent := time.process_time() - began) < PEER_SECONDS:
        games += 1
        decisions += player(games)
    return decisions / spent


class Rates(NamedTuple):
    """Decisions a second."""

    playing: float
    with_start_up: float
    catanatron: float


def cpu_seconds_of_children() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def simulate(game: str, seed: int) -> tuple[float, float]:
    """Decisions a second while playing, and over the whole process."""
    options = ["--bots", "random", "--games", str(GAMES), "--seed", str(seed), "--json"]
    began, cpu_before = time.perf_counter(), cpu_seconds_of_children()
    printed = subprocess.run([*WINGROOT, "simulate", game, *options], capture_output=True, check=True).stdout
    elapsed, cpu = time.perf_counter() - began, cpu_seconds_of_children() - cpu_before
    summary = json.loads(printed)
    # The command times its play by the wall clock, so the play gets that share of the CPU time.
    return summary["decisions"] / (cpu * summary["seconds"] / elapsed), summary["decisions"] / cpu


def race(games: list[str]) -> dict[str, list[Rates]]:
    rounds: dict[str, list[Rates]] = {game: [] for game in games}
    after = rate_of(catan)
    for seed in range(1, ROUNDS + 1):
        for game in games:
            before, ours, after = after, simulate(game, seed), rate_of(catan)
            rounds[game].append(Rates(*ours, fmean((before, after))))
    return rounds


def main() -> None:
    use_one_core()
    report, rounds = Report(), race(sys.argv[1:] or list(TIMES_CATANATRON))
    peer = median(each.catanatron for rates in rounds.values() for each in rates)
    report.figure("Catanatron: decisions in random play", peer, "a sec")
    for game, rates in rounds.items():
        playing = median(each.playing for each in rates)
        times = median(each.playing / each.catanatron for each in rates)
        whole = median(each.with_start_up / each.catanatron for each in rates)
        report.figure(f"{game}: decisions in random play", playing, "a sec")
        report.figure(f"{game} against Catanatron", times, "times", least=TIMES_CATANATRON[game])
        report.figure("  with our start-up counted, and not Catanatron's", whole, "times")
        if game == "dogfight":
            spiel = rate_of(backgammon())
            report.figure("OpenSpiel's backgammon: decisions in random play", spiel, "a sec")
            report.figure("dogfight against OpenSpiel's backgammon", playing / spiel, "times", least=1)
    report.finish()


if __name__ == "__main__":
    main()
