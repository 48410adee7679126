"""Kills a real server in mid-play, again and again, and checks that it kept all that it had acknowledged."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass, field
from http.client import HTTPException
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from threading import Event
from typing import Any

from benchmarks.harness import PATIENCE, Client, Report, new_game, next_request, server
from wingroot.games import GAMES
from wingroot.storage.database import Database

KILLS = 200
LONGEST_PLAY = 0.25
MOST_REQUESTS = 500


@dataclass
class Player:
    """Plays one game after another, and remembers what the server has said of each."""

    name: str
    chance: Random
    stories: dict[str, list[Any]] = field(default_factory=dict)
    unchecked: set[str] = field(default_factory=set)
    game: Any = None
    acknowledged: int = 0
    lost: int = 0

    def play(self, address: str, playing: Event) -> None:
        client = Client(address)
        with closing(client.connection), suppress(ConnectionError, HTTPException):
            self.game = self.game and client.call(f"games/{self.game['id']}")
            for _ in range(MOST_REQUESTS):
                if self.game is None or self.game["outcome"]:
                    self.game = new_game(client, self.name, "random")
                else:
                    self.game = client.call(*next_request(client, self.game, self.chance))
                    self.acknowledged += 1
                    playing.set()
                story = self.stories.setdefault(self.game["id"], [])
                story[self.game["first"] :] = self.game["moments"]
                self.unchecked.add(self.game["id"])

    def check(self, client: Client) -> None:
        for game_id in self.unchecked:
            story, game = self.stories[game_id], client.call(f"games/{game_id}")
            self.lost += sum(game["moments"][at : at + 1] != [moment] for at, moment in enumerate(story))
            self.stories[game_id] = game["moments"]
        self.unchecked = set()


@dataclass(frozen=True)
class Toll:
    acknowledged: int
    lost: int
    games: int
    opened: int
    sound: bool


def kill_repeatedly(folder: Path, kills: int, seed: int = 1917) -> Toll:
    chance = Random(seed)
    players = [Player(name, Random(f"{seed} {name}")) for name in GAMES]
    for _ in range(kills):
        with ThreadPoolExecutor(len(players)) as pool, server(folder) as (address, _process):
            client, playing = Client(address), Event()
            for player in players:
                player.unchecked |= {player.game["id"]} if player.game else set()
                player.check(client)
            plays = [pool.submit(player.play, address, playing) for player in players]
            playing.wait(PATIENCE)
            time.sleep(chance.uniform(0, LONGEST_PLAY))
        client.connection.close()
        for play in plays:
            play.result()
    with closing(Database(folder)) as database, database.reading() as sql:
        sound = sql.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        saved = [game_id for (game_id,) in sql.execute("SELECT id FROM games")]
    with server(folder) as (address, _process), closing((client := Client(address)).connection):
        for player in players:
            player.unchecked = set(player.stories)
            player.check(client)
        opened = sum(bool(client.call(f"games/{game_id}")["moments"]) for game_id in saved)
    acknowledged, lost = sum(each.acknowledged for each in players), sum(each.lost for each in players)
    return Toll(acknowledged, lost, len(saved), opened, sound)


def main() -> None:
    report = Report()
    with TemporaryDirectory() as folder:
        toll = kill_repeatedly(Path(folder), KILLS)
    report.figure(f"Actions acknowledged between {KILLS} kills", toll.acknowledged, least=KILLS)
    report.figure("Acknowledged steps lost or changed", toll.lost, most=0)
    report.figure(f"Games that open, of {toll.games}", toll.opened, least=toll.games)
    report.figure("SQLite finds the file sound", toll.sound, least=1)
    report.finish()


if __name__ == "__main__":
    main()
