"""A refused set-up names its field as data, and says what to give in a player's words."""

import re
from copy import deepcopy
from functools import reduce
from operator import getitem

import pytest

from tests.web.client import answer
from wingroot.campaigns.registry import load_by_key
from wingroot.engine.match import Match
from wingroot.settings.load import with_changes

JARGON = re.compile(r"[`\[$|_]|\b(int|str|null|float|array)\b|\w\.\w")


def refused(api, game, field, value):
    setup = deepcopy(answer(api.get(f"/api/boxes/{game}"))["setups"][0])
    reduce(getitem, field[:-1], setup)[field[-1]] = value
    response = api.post("/api/games", json={"game": game, "setup": setup})
    assert response.status_code == 400
    return response.json()


@pytest.mark.parametrize(
    ("game", "field", "value", "advice"),
    [
        ("sortie", ["sides", 0, "fuel"], 2.5, "a whole number from 2 to 30"),
        ("sortie", ["sides", 1, "name"], " ", "left blank"),
        ("dogfight", ["sides", 1, "name"], "", "left blank"),
        ("dogfight", ["depth"], "", "a number from 12 to 120"),
        ("dogfight", ["inset"], 100, "past the middle"),
        ("dogfight", ["targets"], [[1, 1]] * 7, "up to 6"),
        ("dogfight", ["sides", 1, "pilots", 0, "along"], 119, "is off it"),
        ("dogfight", ["sides", 1, "pilots", 0, "carries"], "camera", "needs a ground target"),
        ("dogfight", ["sides", 1, "pilots", 0, "aircraft"], "kite", "no aircraft"),
        ("bomber", ["crew", 2], " CARVER ", "used twice"),
        ("bomber", ["crew", 0], "x" * 41, "1 to 40 characters"),
        ("patrol", ["serial"], "\N{ZERO WIDTH SPACE}", "left blank"),
        ("sortie-umpire", ["aircraft", 1, "name"], "P-51D", "used twice"),
    ],
)
def test_a_set_up(api, game, field, value, advice):
    body = refused(api, game, field, value)
    assert body["field"] == ["setup", *field]
    assert advice in body["advice"]
    assert not JARGON.search(body["advice"] + " " + body["error"])


@pytest.mark.parametrize(
    ("game", "rules", "field"),
    [
        ("trench", {"arms": {"bombers": ["kite"]}}, ["arms", "bombers"]),
        ("trench", {"front": {"column_dice": 3}}, ["front", "columns"]),
        ("bomber", {"aircraft": {"slowest": 8}}, ["aircraft", "slowest"]),
        ("patrol", {"bight": {"archie": [0, 0, 99, 0, 0, 0]}}, ["bight", "archie", 2]),
        ("dogfight", {"table": {"target_radius": 0}}, ["table", "target_radius"]),
    ],
)
def test_a_change_in_the_lab(api, game, rules, field):
    body = api.post(f"/api/labs/{game}/check", json={"rules": rules}).json()
    assert body["field"] == ["rules", *field]
    assert not JARGON.search(body["advice"])


def test_a_saved_game_opens_whatever_its_names(api, server):
    definition = load_by_key("bomber")
    setup = definition.setup_type("The raid", crew=(" ", "Dunn", "Dunn"))
    table = server.context.club.start(Match(definition, with_changes(definition), setup, ("human",)))
    assert answer(api.get(f"/api/games/{table.id}"))["setup"]["crew"] == [" ", "Dunn", "Dunn"]


def test_a_game_hands_over_the_house_rules_and_preset_that_it_was_begun_with(api):
    rules = {"aircraft": {"gallons": 300}}
    saved = answer(api.post("/api/labs/patrol/house-rules", json={"name": "Tanks", "rules": rules}))
    preset = answer(api.get("/api/boxes/patrol"))["presets"]["forgiving"]["changes"]
    chosen = answer(api.new_game("patrol", rules=rules | preset | {"sweep": False}).get("/setup"))
    assert (chosen["house_rules"], chosen["preset"]) == (saved["id"], "forgiving")
    assert chosen["flipped"] == {"sweep": False}
