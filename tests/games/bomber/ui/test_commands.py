"""The hit table, rulings, odds and labels, as a user asks for them."""

import json

import pytest

from tests.cli.running import answer, output, refusal
from tests.games.bomber.aboard import RULES, SOUND
from wingroot.engine.dice import GivenDice
from wingroot.games.bomber.rules.damage import hits

SECTIONS = ("nose", "bay", "waist", "tail", "wing")
TABLE = {
    2: "controls wing-root structural structural wing-root",
    3: "controls bombs structural rudder fuel",
    4: "weapons bombs none elevator engine",
    5: "crew none structural rudder flaps",
    **dict.fromkeys((6, 7, 8), "none none none none none"),
    9: "crew none none elevator engine",
    10: "weapons wing-root structural structural fuel",
    11: "oxygen cables structural structural engine",
    12: "cables cables cables cables wing-root",
}
RESULTS = sorted({result for row in TABLE.values() for result in row.split()} - {"none"})


@pytest.fixture
def own_table(tmp_path):
    def write(rows):
        lines = [f"{row} = {json.dumps(results.split())}" for row, results in rows.items()]
        (tmp_path / "own.toml").write_text(
            "\n".join(['game = "bomber"', "[table]", *lines]), encoding="utf-8"
        )
        return tmp_path / "own.toml"

    return write


def row_labels(*options):
    rows = [each for each in answer("rules bomber", *options) if each["text"].startswith("Row ")]
    return {int(each["text"].split()[1].rstrip(":")): each["label"] for each in rows}


@pytest.mark.parametrize("total", TABLE)
def test_b1_two_dice_in_the_section_hit_give_the_result(total):
    faces = (total // 2, total - total // 2, 1, 1, 1)
    struck = [hits.by_section(RULES, SOUND, section, 0, 0, GivenDice(faces)).hit for section in SECTIONS]
    assert [each.result for each in struck] == TABLE[total].split()


def test_b1_the_rules_say_which_rows_are_the_authors():
    assert row_labels() == (
        dict.fromkeys((2, 3, 4, 5, 9, 10), "house")
        | dict.fromkeys((6, 7, 8), "reading")
        | dict.fromkeys((11, 12), "printed")
    )


def test_b1_a_users_table_replaces_ours_and_does_not_pass_as_the_authors(own_table):
    file = own_table(dict.fromkeys(TABLE, "none none bombs fuel none"))
    odds = [answer(f"odds bomber hit --section {each} --rules", file)["destroyed"] for each in SECTIONS]
    assert odds == ["0", "0", "1/3", "1/18", "0"]
    assert answer("roll bomber hit --section waist --dice 3,4,5 --rules", file)["destroyed"] is True
    assert set(row_labels("--rules", file).values()) == {"house"}


@pytest.mark.parametrize(
    ("row", "results"),
    [
        (9, "crew none none elevator propeller"),
        (4, "crew none none elevator"),
        (10, "crew none none none none none"),
        (13, "none none none none none"),
        (1, "none none none none none"),
    ],
)
@pytest.mark.parametrize("command", ["check", "odds bomber hit --section bay --rules"])
def test_b1_a_wrong_table_is_refused_with_the_row_at_fault(own_table, command, row, results):
    file = own_table(TABLE | {row: results})
    said = refusal(command, file).replace(str(file), "")
    assert f"table.{row}" in said or f'"{row}"' in said or f"'{row}'" in said


def test_the_rules_as_a_file_pass_their_own_check(tmp_path):
    (tmp_path / "all.toml").write_text(output("rules bomber --toml"), encoding="utf-8")
    assert answer("rules bomber --rules", tmp_path / "all.toml") == answer("rules bomber")


def test_the_labels_are_those_of_the_rules_page():
    clauses = answer("rules bomber")

    def labelled(label):
        return {int(each["id"][1:]) for each in clauses if each["label"] == label and each["id"][0] == "B"}

    assert labelled("printed") == set(range(1, 19))
    assert labelled("reading") == {1, 2, 3, 5, 6, 7, 10, 12, 13, 14, 15, 16, 18}
    assert labelled("house") >= {1, 5, 6, *range(19, 28)}
    assert {each["label"] for each in clauses if each["id"][0] == "X"} == {"house"}


@pytest.mark.parametrize(
    ("options", "chance"),
    [
        ("--result fuel", "1/18"),
        ("--result fuel --flight climb", "1/9"),
        ("--result fuel --flight dive", "0"),
        ("--result bombs", "1/3"),
        *((f"--result {result}", "0") for result in RESULTS if result not in ("fuel", "bombs")),
        ("--section bay", "5/108"),
        ("--section wing", "5/648"),
        ("--section wing --flight climb", "5/324"),
        *((f"--section {section}", "0") for section in ("nose", "waist", "tail")),
    ],
)
def test_the_check_values_and_their_like_come_out_exactly(options, chance):
    assert answer(f"odds bomber hit {options}") == {"destroyed": chance}


@pytest.mark.parametrize(
    ("options", "destroyed"),
    [
        ("--section bay --dice 1,2,5", True),
        ("--section bay --dice 1,2,4", False),
        ("--section wing --dice 4,6,5,6", True),
        ("--section wing --dice 5,6,6,3,4", False),
        ("--result fuel --dice 5,5 --flight climb", True),
        ("--result fuel --dice 5,6 --flight dive", False),
        ("--result weapons --dice 1,6,3", False),
    ],
)
def test_a_ruling_takes_the_dice_in_the_order_that_a_player_rolls_them(options, destroyed):
    assert answer(f"roll bomber hit {options}")["destroyed"] is destroyed


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--section bay --dice 1,2", "1 more die"),
        ("--section bay --dice 3,4,5", "too many"),
        ("--section keel", "keel"),
        ("--result feul", "fuel"),
        ("--result fuel --flight loop", "loop"),
        ("--section bay --result fuel", "either"),
        ("", "--section"),
    ],
)
def test_a_bad_ruling_is_refused_with_its_cause(options, cause):
    assert cause in refusal(f"roll bomber hit {options}").lower()
