"""A checksum of each bot's game of each scenario. Run as a program, it prints them as JSON."""

import json
from hashlib import sha256

from msgspec.json import encode

from tests.games.common import SCENARIOS, match_of
from wingroot.campaigns.registry import load_game
from wingroot.lab.run.playing import play_recorded


def fingerprints():
    return {
        f"{game} {scenario} {bot}": sha256(
            encode(play_recorded(match_of(game, scenario, bot), 7, 1))
        ).hexdigest()
        for game, scenario in SCENARIOS
        for bot in load_game(game).bots
    }


if __name__ == "__main__":
    print(json.dumps(fingerprints()))
