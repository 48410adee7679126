"""The use cases, called by name with no web server."""

from contextlib import closing
from dataclasses import dataclass, field

import pytest
from msgspec.json import decode, encode

from wingroot.common.errors import BadInput
from wingroot.engine.dice import RandomDice
from wingroot.service.context import Context, Site
from wingroot.service.endpoints import ENDPOINTS
from wingroot.service.refusals import status_of
from wingroot.service.table import Club
from wingroot.storage.database import Database
from wingroot.storage.games import GameStore

BY_NAME = {each.name: each for each in ENDPOINTS}


@dataclass(frozen=True)
class Listening(Context):
    notified: list = field(default_factory=list)

    def notify(self, game_id):
        self.notified.append(game_id)


@pytest.fixture
def context(tmp_path):
    with closing(Database(tmp_path)) as database:
        yield Listening(Club(GameStore(database), lambda: RandomDice(1)))


def call(context, endpoint, body=None, **params):
    return decode(encode(BY_NAME[endpoint].call(context, Site("", False), params, encode(body))))


def test_no_two_endpoints_share_a_name():
    assert len(BY_NAME) == len(ENDPOINTS)


def test_a_move_is_saved_and_announced_once(context):
    game_id = call(context, "start_game", {"game": "dogfight", "seats": ["human", "human"]})["id"]
    context.notified.clear()
    before = call(context, "get_snapshot", game_id=game_id)
    move = {"revision": before["revision"], "action": before["question"]["choices"][0]["action"]}
    after = call(context, "act", move, game_id=game_id)
    assert len(after["moments"]) == 1
    assert call(context, "get_snapshot", game_id=game_id, since=str(before["revision"])) == after
    with pytest.raises(BadInput) as again:
        call(context, "act", move, game_id=game_id)
    assert status_of(again.value) == 409
    assert context.notified == [game_id]
