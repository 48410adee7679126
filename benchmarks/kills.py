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

from benchmarks.harness import PATIENCE, Client, Report, Stale, new_game, next_request, server
from benchmarks.phones import PHONES, decision, gather, join
from wingroot.games import GAMES
from wingroot.storage.database import Database

KILLS = 200
LONGEST_PLAY = 0.25
MOST_REQUESTS = 500
# Since a revision that is yet to come, a snapshot holds only the latest step.
LATEST = 10**6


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

    def play(self, address: str) -> None:
        client = Client(address)
        with closing(client.connection), suppress(ConnectionError, HTTPException):
            self.game = self.game and client.call(f"games/{self.game['id']}")
            for _ in range(MOST_REQUESTS):
                if self.game is None or self.game["outcome"]:
                    self.game = new_game(client, self.name, "random")
                else:
                    self.game = client.call(*next_request(client, self.game, self.chance))
                    self.acknowledged += 1
                story = self.stories.setdefault(self.game["id"], [])
                story[self.game["first"] :] = self.game["moments"]
                self.unchecked.add(self.game["id"])

    def check(self, client: Client) -> None:
        for game_id in self.unchecked:
            story, game = self.stories[game_id], client.call(f"games/{game_id}")
            self.lost += sum(game["moments"][at : at + 1] != [moment] for at, moment in enumerate(story))
            self.stories[game_id] = game["moments"]
        self.unchecked = set()


@dataclass
class Party:
    """Six phones that join one 3 v 3 after another and play it, and what each has been told."""

    chance: Random
    game_id: str = ""
    code: str = ""
    links: list[str] = field(default_factory=list)
    names: dict[str, str] = field(default_factory=dict)
    """By link, who joined."""
    steps: list[tuple[str, int, Any]] = field(default_factory=list)
    """A link, and the number and the gist of a step that it made."""
    checked: int = 0
    lost: int = 0

    @property
    def acknowledged(self) -> int:
        return len(self.names) + len(self.steps)

    def play(self, address: str, playing: Event) -> None:
        client = Client(address)
        with closing(client.connection), suppress(ConnectionError, HTTPException):
            for _ in range(MOST_REQUESTS):
                # The server may get in first with a routine answer.
                with suppress(Stale):
                    self._go_on(client, playing)

    def _go_on(self, client: Client, playing: Event) -> None:
        if not self.game_id:
            (self.game_id, self.code), self.links = gather(client), []
        elif (pilot := len(self.links)) < PHONES:
            self.links.append(join(client, self.code, pilot))
            self.names[self.links[-1]] = f"Player {pilot}"
        elif (game := client.call(f"games/{self.game_id}?since={LATEST}"))["gathering"]:
            client.call(f"games/{self.game_id}/start", {})
        elif game["outcome"]:
            self.game_id = ""
        elif game["deciding"]:
            link = self.links[pilot := self.chance.choice(game["deciding"])]
            if (game := client.call(f"games/{link}?since={LATEST}"))["question"]:
                game = client.call(f"games/{link}/act", decision(game, self.chance))
                made = enumerate(game["moments"], game["first"])
                self.steps += [(link, at, _gist(each)) for at, each in made if each["pilot"] == pilot]
                playing.set()

    def check(self, client: Client, everything: bool = False) -> None:
        steps = self.steps if everything else self.steps[self.checked :]
        links = self.names if everything else {*self.links, *(link for link, _, _ in steps)}
        games = {link: client.call(f"games/{link}") for link in links}
        for link, game in games.items():
            self.lost += [game["seats"][seat]["name"] for seat in game["mine"]] != [self.names[link]]
        for link, at, gist in steps:
            self.lost += [_gist(each) for each in games[link]["moments"][at : at + 1]] != [gist]
        self.checked = len(self.steps)


def _gist(moment: Any) -> Any:
    """A step's view and its lines can change later, when declarations are shown or a note is added."""
    return moment["pilot"], moment["events"], moment["faces"]


@dataclass(frozen=True)
class Toll:
    acknowledged: int
    by_phones: int
    lost: int
    games: int
    opened: int
    sound: bool


def kill_repeatedly(folder: Path, kills: int, seed: int = 1917) -> Toll:
    chance = Random(seed)
    players = [Player(name, Random(f"{seed} {name}")) for name in GAMES]
    party = Party(Random(seed))
    everybody: list[Player | Party] = [*players, party]
    for _ in range(kills):
        with ThreadPoolExecutor(len(everybody)) as pool, server(folder) as (address, _process):
            client, playing = Client(address), Event()
            for player in players:
                player.unchecked |= {player.game["id"]} if player.game else set()
                player.check(client)
            party.check(client)
            plays = [pool.submit(player.play, address) for player in players]
            plays.append(pool.submit(party.play, address, playing))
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
        party.check(client, everything=True)
        opened = sum(bool(client.call(f"games/{game_id}")["moments"]) for game_id in saved)
    acknowledged, lost = sum(each.acknowledged for each in everybody), sum(each.lost for each in everybody)
    return Toll(acknowledged, party.acknowledged, lost, len(saved), opened, sound)


def main() -> None:
    report = Report()
    with TemporaryDirectory() as folder:
        toll = kill_repeatedly(Path(folder), KILLS)
    report.figure(f"Actions acknowledged between {KILLS} kills", toll.acknowledged, least=KILLS)
    report.figure("Of them, joins and moves by the phones of a 3 v 3", toll.by_phones, least=KILLS)
    report.figure("Acknowledged steps or seats lost or changed", toll.lost, most=0)
    report.figure(f"Games that open, of {toll.games}", toll.opened, least=toll.games)
    report.figure("SQLite finds the file sound", toll.sound, least=1)
    report.finish()


if __name__ == "__main__":
    main()
