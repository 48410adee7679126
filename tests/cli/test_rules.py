"""`rules` and `check`."""

import pytest

from tests.cli.running import answer, output, refusal

LABELS = {
    "printed": [1, 4, 5, 6, 7, 10, 11, 12, 13, 14, 15, 17, 18, 19, 20],
    "reading": [5, 6, 8, 9, 10, 11, 12, 15, 16, 18, 20],
    "house": [2, 3, 10, 11, 18, *range(21, 37)],
}


@pytest.fixture
def file(tmp_path):
    def write(text):
        path = tmp_path / "club rules.toml"
        path.write_text(text, encoding="utf-8")
        return path

    return write


def test_rules_has_an_entry_for_each_labelled_part():
    entries = answer("rules dogfight")
    assert all(entry["text"] and "{" not in entry["text"] for entry in entries)
    parts = {(entry["id"], entry["label"]) for entry in entries if entry["id"] != "Aircraft"}
    assert parts == {(f"D{number}", label) for label, numbers in LABELS.items() for number in numbers}


def test_rules_in_words_show_the_labels():
    assert "D13  [Printed]" in output("rules dogfight")


def test_the_file_to_edit_is_sound_and_changes_nothing(file):
    assert answer("check", file(output("rules dogfight --toml"))) == {"game": "dogfight", "changes": {}}


def test_check_lists_what_a_file_changes(file):
    path = file('game = "dogfight"\nrounds = 30\n[aircraft.pup]\nstructure = 14')
    assert answer("check", path)["changes"] == {"aircraft.pup.structure": 14}
    assert "aircraft.pup.structure = 14" in output("check", path)


def test_check_lists_a_setting_that_is_emptied(file):
    path = file('game = "dogfight"\nscenarios.duel.line = ""')
    assert answer("check", path)["changes"] == {"scenarios.duel.line": ""}


def test_set_is_applied_after_the_file(file):
    path = file('game = "dogfight"\naircraft.camel.move = 6')
    assert answer("move dogfight 6 --aircraft camel --rules", path)["verdict"] == "legal"
    assert (
        answer("move dogfight 6 --aircraft camel --set aircraft.camel.move=7 --rules", path)["verdict"]
        == "stall"
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('game = "dogfight"\nronds = 3', "Did you mean rounds"),
        ('game = "dogfight"\nrounds = "many"', "rounds cannot be 'many'"),
        ('game = "dogfight"\nrounds = = 3', "line 2"),
        ("rounds = 3", "does not name its game"),
        ('game = "dogfight"\ntable.inset = 19', "scenario melee cannot be played"),
        (
            'game = "dogfight"\nscenarios.duel.sides = [{name = "A", pilots = [{aircraft = "camle"}]},'
            ' {name = "B", pilots = [{aircraft = "dr1"}]}]',
            "Did you mean camel",
        ),
    ],
)
def test_check_names_the_file_and_the_cause(file, text, cause):
    sentence = refusal("check", file(text))
    assert cause in sentence
    assert "club rules.toml" in sentence


def test_a_mistyped_game_gets_the_nearest_name(file):
    assert "Did you mean dogfight" in refusal("check", file('game = "dogfihgt"'))


def test_a_missing_file_or_a_folder_is_refused(tmp_path):
    assert "Cannot read" in refusal("check", tmp_path / "none.toml")
    assert "Cannot read" in refusal("rules dogfight --rules", tmp_path)


def test_json_and_toml_together_are_refused():
    assert "not both" in refusal("rules dogfight --json --toml")
