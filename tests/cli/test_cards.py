"""`card` and `--roster`."""

import json

import pytest
from typer.main import get_command

from tests.aircraft.workbooks import workbook
from tests.cli.running import answer, refusal, run
from wingroot.cli.list_options import OPTIONS, flag
from wingroot.cli.main import app

LIST = "Model;Engine type;Top speed (mph);Range (miles)\nSpitfire;piston;300;500\nBrick;jet;0;500\n"
ROSTER = [
    ["Type", "Structure", "Movement", ">45°", "45°-90°", "90°-180°", "180°+", "Guns"],
    ["Bristol Fighter", 14, '6"', '-1"', -3, "n/a", "n/a", "1 Front/1 Rear"],
    ["Sopwith Pup", 15, '5"', '-1"', '-3"', '-4"', '-5"', "2 Front"],
    ["Gotha", 20, '4"', '-2"', "n/a", "n/a", "n/a", "1 Front/1 Ventral"],
]


@pytest.fixture
def planes(tmp_path):
    (path := tmp_path / "planes.csv").write_text(LIST, encoding="utf-8")
    return path


@pytest.fixture(params=["csv", "xlsx"])
def roster(request, tmp_path):
    text = "\n".join(",".join(map(str, row)) for row in ROSTER)
    (path := tmp_path / f"roster.{request.param}").write_bytes(
        text.encode() if request.param == "csv" else workbook(ROSTER)
    )
    return path


def recorded(command, roster):
    ran = run(
        f"simulate {command} --games 1 --bots random --seed 1 --roster",
        roster,
        "--record",
        roster.parent / "out",
    )
    assert ran.code == 0, ran.err
    return json.loads((roster.parent / "out" / "1.json").read_bytes()), ran.err


def test_a_card_comes_from_typed_figures_under_the_rules_in_force():
    card = answer("card --mph 200 --range 500 --class piston --name Mine --set card.longest_runway=20")
    assert list(card.values())[:7] == ["Mine", 103, 34, 103, 34, 20, 10]
    assert "--range and --class" in refusal("card --mph 200")


def test_the_games_own_marks_are_options(planes):
    typed = "card --mph 700 --range 500 --class jet"
    assert [answer(command)["vstol"] for command in (f"{typed} --vstol", typed)] == [True, False]
    assert "--vstol" in run("card --help").out
    assert "not both" in refusal("card --vstol", planes)


def test_a_list_gives_its_good_rows_and_reports_the_rest(planes):
    ran = run("card --json", planes)
    assert (ran.code, ran.err) == (0, f"{planes}, line 3: Brick: The speed cannot be zero.\n")
    assert json.loads(ran.out) == [
        {
            "name": "Spitfire",
            "per_turn": 153,
            "per_phase": 51,
            "attack_per_turn": 153,
            "attack_per_phase": 51,
            "runway": 51,
            "endurance": 10,
            "class": "piston",
        }
    ]


def test_a_list_with_no_usable_row_or_no_unit_is_bad_input(planes):
    planes.write_text(LIST.replace("300", "?"), encoding="utf-8")
    assert "no aircraft" in refusal("card", planes)
    planes.write_text(LIST.replace(" (mph)", ""), encoding="utf-8")
    assert "--speed-unit mph, knots or kmh" in refusal("card", planes)


@pytest.mark.parametrize("game", ["dogfight --aircraft bristol,pup", "trench --aircraft bristol"])
def test_a_record_carries_the_roster(game, roster):
    record, err = recorded(f"{game} --set aircraft.bristol.structure=16", roster)
    types = record["rules"]["aircraft"]
    assert list(types["bristolfighter"].values()) == ["Bristol Fighter", "", 16, 6, 1, 3, "n/a", "n/a", 1, 1]
    assert list(types["pup"].values()) == ["Sopwith Pup", "Pup", 15, 5, 1, 3, 4, 5, 2, 0]
    assert "line 4: Gotha: The guns" in err
    assert answer("replay", roster.parent / "out" / "1.json")["matches"]


def test_a_move_is_judged_for_a_rosters_type(roster):
    assert answer("move dogfight '5 L45' --aircraft bristol --roster", roster)["spent"] == 6


def test_a_sortie_flies_a_lists_type(planes):
    record, _ = recorded("sortie --aircraft spit,bf109", planes)
    assert record["setup"]["sides"][0]["aircraft"][0]["max_mph"] == 300


def test_a_game_with_no_choice_of_types_takes_no_roster(planes):
    assert "no --roster" in refusal("simulate patrol --roster", planes)


def test_the_terminal_shows_what_was_understood(planes):
    told, _, _, _, row = run("card", planes).out.splitlines()
    assert "class from 'Engine type'; speed from 'Top speed (mph)', in mph" in told
    assert row.split()[:4] == ["Spitfire", "piston", "300", "500"]


def test_a_typed_cards_json_has_its_class():
    assert answer("card --mph 500 --range 500 --class turbofan")["class"] == "jet"


def test_a_list_takes_a_class_and_an_encoding_for_cards_and_as_a_roster(planes):
    planes.write_text("Name,Speed (mph),Range (miles)\nMystère,690,570\n", encoding="cp1252")
    assert "cp1252: Mystère" in refusal("card", planes)
    assert "--class airship" in refusal("simulate sortie --encoding cp1252 --roster", planes)
    (card,) = answer("card --encoding cp1252 --class jet", planes)
    assert (card["name"], card["class"]) == ("Mystère", "jet")
    record, err = recorded("sortie --aircraft myst,bf109 --encoding cp1252 --class jet", planes)
    assert record["setup"]["sides"][0]["aircraft"][0]["class"] == "jet"
    assert "Classes: 1 jet." in err


def test_a_dogfight_roster_may_have_an_encoding_and_a_second_table_in_another_order(planes):
    rows = [*ROSTER[:2], [], ROSTER[0][::-1], ["1 Front", "N/A", "N/A", -3, -2, "4[1]", 9, "Bréguet"]]
    planes.write_text("\n".join(",".join(map(str, row)) for row in rows), encoding="cp1252")
    record, err = recorded("dogfight --aircraft bréguet,bristol --encoding cp1252", planes)
    assert list(record["rules"]["aircraft"]["bréguet"].values())[2:] == [9, 4, 2, 3, "n/a", "n/a", 1, 0]
    assert "Bréguet: structure 9, move 4″" in err


def test_a_lists_option_is_refused_where_it_can_do_nothing(roster):
    assert "--roster FILE" in refusal("simulate sortie --class jet")
    assert "no classes" in refusal("simulate dogfight --class jet --roster", roster)


def test_every_command_with_a_roster_takes_the_lists_options():
    flags = {
        name: {each for option in command.params for each in option.opts}
        for name, command in get_command(app).commands.items()
    }
    having = [name for name in flags if flags[name] >= set(map(flag, OPTIONS))]
    assert having == [name for name in flags if "--roster" in flags[name] or name == "card"]


@pytest.mark.parametrize("cost", ["-2", "–2″", "(2)", "2-", "-2.00E+00", "２"])
def test_a_turns_cost_reads_the_same_however_it_is_shown(planes, cost):
    planes.write_text(f"{','.join(ROSTER[0])}\nKite,9,6,{cost},3,N/A,N/A,1", encoding="utf-8")
    assert answer("move dogfight '3 L45' --aircraft kite --roster", planes)["spent"] == 5
