"""The club's own types and scenarios: saving them, sharing them, and what they must leave alone."""

import time
from contextlib import ExitStack, closing

import pytest
from msgspec.json import decode, encode

from tests.service.test_endpoints import call
from tests.web.serving import PATIENCE
from wingroot.campaigns.registry import load_game
from wingroot.common.errors import BadInput
from wingroot.engine.dice import RandomDice
from wingroot.engine.match import choose_setup
from wingroot.games import GAMES
from wingroot.lab.run.sliced import SlicedRun
from wingroot.service.context import Context
from wingroot.service.table import Club
from wingroot.service.use_cases import lab, saves, workshop
from wingroot.settings.load import load_rules, with_changes
from wingroot.storage.database import Database
from wingroot.storage.games import GameStore

DOGFIGHT = load_game("dogfight")
BRISTOL = {
    "name": "Bristol Fighter",
    "structure": 14,
    "move": 6,
    "to_45": 1,
    "to_90": 3,
    "to_180": "n/a",
    "front": 1,
    "rear": 1,
}
SIDES = [
    {"name": "British", "pilots": [{"aircraft": "bristol_fighter", "place": [30, 9, 0]}]},
    {"name": "Germans", "posts": [{"kind": "balloon", "place": [34, 12], "structure": 9, "worth": 3}]},
]
HUNT = {"name": "Sausage hunt", "sides": SIDES, "rounds": 3, "targets": [[5, 5], [6, 9, 2]]}
OLD_FILE = """game = "dogfight"
[scenarios.{key}]
name = "{name}"
sides = [
    {{ name = "A", pilots = [{{ aircraft = "pup" }}] }},
    {{ name = "B", pilots = [{{ aircraft = "dr1" }}] }},
]
"""


@pytest.fixture
def new_club(tmp_path):
    with ExitStack() as stack:

        def new_club(name):
            database = stack.enter_context(closing(Database(tmp_path / name)))
            context = Context(Club(GameStore(database), lambda: RandomDice(1)))
            stack.callback(context.fairness_run.stop)
            return context

        yield new_club


@pytest.fixture
def club(new_club):
    """With a Bristol Fighter, whose id is 1, and its scenario, whose id is 2."""
    context = new_club("ours")
    save_type(context, BRISTOL)
    save(context, HUNT)
    return context


def save_type(context, entry, number=0):
    return call(context, "save_type", {"entry": entry}, game="dogfight", number=str(number))


def save(context, setup, number=0, game="dogfight", **more):
    return call(context, "save_scenario", {"game": game, "setup": setup, **more}, number=str(number))


def designs(context):
    return {each["name"]: each for each in call(context, "get_workshop", game="dogfight")["designs"]}


def refusal(function, *arguments, **more):
    with pytest.raises(BadInput) as refused:
        function(*arguments, **more)
    return refused.value


@pytest.mark.parametrize("game", GAMES)
def test_any_set_up_reaches_an_empty_club_and_the_commands(game, new_club, tmp_path):
    ours, theirs, definition = new_club("ours"), new_club("theirs"), load_game(game)
    setup = call(ours, "get_setup_options", game=game)["setups"][-1] | {"name": "Our «own»"}
    file = workshop.download_design(ours, game, save(ours, setup, game=game)["id"])
    assert saves.import_save(theirs, file.data, file.name).scenario == "our_own"
    (path := tmp_path / file.name).write_bytes(file.data)
    for rules in (theirs.rules(definition), load_rules(definition, str(path))):
        assert decode(encode(choose_setup(definition, rules, "our_own"))) == setup
    game_id = call(theirs, "start_game", {"game": game, "scenario": "our_own"})["id"]
    assert not call(theirs, "get_game_info", game_id=game_id)["altered"]
    assert call(theirs, "get_hint", game_id=game_id)
    assert call(theirs, "get_lab_form", game=game)["scenarios"][-1]["key"] == "our_own"
    assert b"our_own" in lab.download_rules_in_force(theirs, game).data


def test_a_saved_type_is_house_and_reaches_the_umpire(club):
    clauses = call(club, "get_setup_options", game="dogfight")["clauses"]
    assert [each["label"] for each in clauses if "Bristol" in each["text"]] == ["house"]
    sheet = call(club, "get_setup_options", game="dogfight-umpire")
    assert "sausage_hunt" in sheet["scenario_keys"]
    assert "Bristol Fighter" in str(sheet["setups"][-1])


@pytest.mark.parametrize(
    ("key", "value"),
    [("move", 0), ("front", 5), ("to_90", "far"), ("structure", None), ("name", "camel"), ("name", "?!")],
)
def test_an_impossible_figure_is_refused_at_its_field(club, key, value):
    entry = {
        key: value for key, value in (BRISTOL | {"name": "Other", key: value}).items() if value is not None
    }
    assert refusal(save_type, club, entry).field == ("entry", key)
    assert len(designs(club)) == 2


@pytest.mark.parametrize("name", ["Duel", "balloon", "BALLOON  busting", "sausage-hunt"])
def test_a_name_that_is_taken_alters_nothing(club, name):
    before = club.rules(DOGFIGHT)
    assert refusal(save, club, HUNT | {"name": name}).field == ("setup", "name")
    assert club.rules(DOGFIGHT) == before


def test_renaming_and_deleting(club):
    game_id = call(club, "start_game", {"game": "dogfight", "scenario": "sausage_hunt"})["id"]
    save(club, HUNT | {"name": "Drachen"}, 2)
    save_type(club, BRISTOL | {"name": "Brisfit"}, 1)
    assert club.rules(DOGFIGHT).scenarios["drachen"].sides[0].pilots[0].aircraft == "brisfit"
    assert "Drachen" in str(refusal(workshop.delete_design, club, "dogfight", 1))
    for number in (2, 1):
        workshop.delete_design(club, "dogfight", number)
    assert club.rules(DOGFIGHT) == with_changes(DOGFIGHT)
    assert "no longer" in str(refusal(save_type, club, BRISTOL, 1))
    again = call(club, "get_played_setup", game_id=game_id)
    assert call(club, "start_game", {"game": "dogfight", "setup": again["setup"], "rules": again["changes"]})


def test_playing_again_ignores_what_the_workshop_has_gained(club):
    game_id = call(club, "start_game", {"game": "dogfight", "scenario": "sausage_hunt"})["id"]
    save_type(club, BRISTOL | {"name": "DH4"})
    assert call(club, "get_played_setup", game_id=game_id)["house_rules"] == 0


def test_an_import_replaces_nothing_and_is_kept_once(club, new_club):
    theirs, file = new_club("theirs"), workshop.download_design(club, "dogfight", 2)
    save_type(theirs, BRISTOL | {"move": 7})
    for _ in range(2):
        saves.import_save(theirs, file.data, file.name)
    assert list(designs(theirs)) == ["Bristol Fighter", "Bristol Fighter (2)", "Sausage hunt"]
    rules = theirs.rules(DOGFIGHT)
    assert rules.aircraft[rules.scenarios["sausage_hunt"].sides[0].pilots[0].aircraft].move == 6


def test_a_scenario_brings_its_type_from_house_rules(new_club):
    context = new_club("ours")
    save(context, HUNT, rules={"aircraft": {"bristol_fighter": BRISTOL}})
    assert list(designs(context)) == ["Bristol Fighter", "Sausage hunt"]


def test_a_damaged_design_spoils_nothing_else(club):
    save(club, HUNT | {"name": "Pups", "sides": [{"name": "A", "pilots": [{"aircraft": "pup"}]}, SIDES[1]]})
    with club.club.store.database.writing() as sql:
        sql.execute("UPDATE designs SET entry = x'ff7b' WHERE id = 1")
    assert [bool(each["trouble"]) for each in designs(club).values()] == [True, True, False]
    assert list(call(club, "get_setup_options", game="dogfight")["saved"]) == ["pups"]
    workshop.delete_design(club, "dogfight", 1)
    save_type(club, BRISTOL)
    assert not any(each["trouble"] for each in designs(club).values())


def test_a_scenario_that_the_rules_no_longer_fit_is_left_out(club):
    narrow = Context(club.club, {"dogfight": with_changes(DOGFIGHT, {"table": {"width": 30}})})
    assert designs(narrow)["Sausage hunt"]["trouble"]
    assert "sausage_hunt" not in narrow.rules(DOGFIGHT).scenarios


@pytest.mark.parametrize("name", ["Mine", "First flight"])
@pytest.mark.parametrize("key", ["first_flight", "balloon", "the_rescue"])
def test_an_old_files_whole_scenario_takes_nothing_from_a_shipped_one(key, name, new_club, tmp_path):
    (path := tmp_path / "old.toml").write_text(OLD_FILE.format(key=key, name=name))
    context = new_club("ours")
    imported = saves.import_save(context, path.read_bytes(), "old.toml")
    rules = context.rules(DOGFIGHT, int(imported.id or 0))
    (again := tmp_path / "again.toml").write_bytes(lab._rules_file(DOGFIGHT, rules, "").data)
    for setup in (
        load_rules(DOGFIGHT, str(path)).scenarios[key],
        rules.scenarios[imported.scenario or key],
        load_rules(DOGFIGHT, str(again)).scenarios[imported.scenario or key],
    ):
        assert setup.sides[0].name == "A"
        assert (setup.rounds, setup.width, setup.targets, setup.line) == (None, None, (), "")


def test_part_of_a_scenario_still_merges_and_so_does_one_of_the_first_release(tmp_path):
    (path := tmp_path / "old.toml").write_text(OLD_FILE.format(key="recon", name="Mine"))
    scenarios = load_rules(DOGFIGHT, str(path), ["scenarios.balloon.rounds=9"]).scenarios
    assert scenarios["recon"].targets
    assert (scenarios["balloon"].rounds, scenarios["balloon"].width) == (9, 36)


def test_the_lab_opens_a_rules_file(club, new_club):
    theirs, data = new_club("theirs"), workshop.download_design(club, "dogfight", 2).data
    opened = lab.open_rules_file(theirs, "dogfight", b"rounds = 9\n" + data)
    assert (opened.rules, opened.scenario) == ({"rounds": 9}, "sausage_hunt")
    assert "not for trench" in str(refusal(lab.open_rules_file, theirs, "trench", data))


def test_a_later_question_takes_the_place_of_an_earlier(club, monkeypatch):
    monkeypatch.setattr(SlicedRun, "sizes", SlicedRun.sizes._replace(fairness=20))
    unarmed = {"aircraft": {"bristol_fighter": {"front": 0, "rear": 0}}}
    first, second = (
        call(club, "ask_fairness", {"game": "dogfight", "setup": HUNT, "rules": rules})["id"]
        for rules in ({}, unarmed)
    )
    assert call(club, "get_fairness", question=first)["state"] == "stopped"
    call(club, "stop_fairness", question=first)
    end = time.monotonic() + 4 * PATIENCE
    while (answer := call(club, "get_fairness", question=second))[
        "state"
    ] == "running" and time.monotonic() < end:
        time.sleep(0.05)
    assert answer["sentence"].startswith(
        "No, it favours Germans: in 20 games between ace bots, British won 0% (0% to 16%)"
    )
