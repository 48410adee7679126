"""`replay`, on whole records and on spoilt ones."""

import json
from copy import deepcopy

import pytest

from tests.cli.running import answer, output, refusal, run


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("records")
    summary = answer("simulate dogfight --games 1 --seed 1 --record", folder)
    return (folder / "1.json").read_text(encoding="utf-8"), summary


@pytest.fixture
def record(recorded):
    return json.loads(recorded[0])


@pytest.fixture
def file(tmp_path):
    def write(content):
        path = tmp_path / "game.json"
        path.write_text(content if isinstance(content, str) else json.dumps(content), encoding="utf-8")
        return path

    return write


def test_replay_gives_the_facts_of_the_game_that_was_played(recorded, record, file):
    summary, facts = recorded[1], answer("replay", file(record))
    assert (facts["game"], facts["steps"], facts["matches"]) == ("dogfight", summary["decisions"], True)
    assert summary["outcomes"][facts["outcome"]]["count"] == 1
    assert "== Round 1 ==" in output("replay", file(record))


def test_an_unfinished_game_has_no_outcome(record, file):
    del record["steps"][2:]
    facts = answer("replay", file(record))
    assert (facts["steps"], facts["outcome"], facts["matches"]) == (2, None, True)


def test_a_byte_order_mark_is_ignored(recorded, file):
    assert answer("replay", file("\ufeff" + recorded[0]))["matches"]


def test_a_mismatch_still_exits_0_and_tells_what_was_stored(record, file):
    story, facts = output("replay", file(record)), answer("replay", file(record))
    record["rules"]["aircraft"]["camel"]["move"] = 6
    assert answer("replay", file(record)) == facts | {"matches": False}
    assert output("replay", file(record)).startswith(story)


def test_a_rules_key_that_a_record_lacks_is_never_filled_in(record, file):
    del record["rules"]["jam_on_reroll"], record["rules"]["guns"]["bursts"], record["rules"]["points"]
    assert "needs `bursts`" in refusal("replay", file(record))


def test_a_record_carries_its_own_rules(tmp_path):
    output("simulate dogfight --games 1 --bots random --set aircraft.camel.move=6 --record", tmp_path)
    assert answer("replay", tmp_path / "1.json")["matches"]


@pytest.mark.parametrize("share", [0.001, 0.3, 0.5, 0.9999])
def test_a_cut_off_record_is_called_so(recorded, file, share):
    text = recorded[0]
    assert "game.json is cut off" in refusal("replay --json", file(text[: int(len(text) * share)]))


@pytest.mark.parametrize("number", ["-", "13.", "1e", "1e-"])
def test_a_record_cut_off_inside_a_number_is_called_so(recorded, file, number):
    text = recorded[0].partition('"x":')[0] + f'"x":{number}'
    assert "game.json is cut off" in refusal("replay --json", file(text))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 99}, "later Wingroot"),
        ({"game": "chess"}, "no game 'chess'"),
        ({"steps": "none"}, "steps"),
        ({"rules": {"rounds": 0}}, "at least 1 at `rounds`"),
    ],
)
def test_a_spoilt_record_is_refused_with_its_cause(record, file, change, cause):
    assert cause in refusal("replay", file(record | change))


@pytest.mark.parametrize(
    ("text", "cause"), [("", "empty"), ("[]", "not a whole"), ("game = 1", "not a Wingroot record")]
)
def test_a_file_that_is_no_record_is_refused(file, text, cause):
    assert cause in refusal("replay", file(text))


def test_an_event_about_an_aircraft_that_is_not_there_is_refused_and_logged(record, file, caplog):
    record["steps"][0]["events"][0]["aircraft"] = 9
    assert "step 1 does not fit" in refusal("replay", file(record))
    assert "IndexError" in caplog.text
    assert "(tell" in caplog.text


@pytest.mark.parametrize(
    "change",
    [
        {"places": []},
        {"order": [0, 7]},
        {"moved": -1},
        {"aiming": [{"aircraft": 0, "facing": "rear", "targets": [5]}]},
    ],
)
@pytest.mark.parametrize("step", [0, -1])
def test_a_damaged_state_never_passes_as_matching(record, file, step, change):
    spoilt = deepcopy(record)
    spoilt["steps"][step]["state"] |= change
    ran = run("replay --json", file(spoilt))
    assert "damaged" in ran.err if ran.code else not json.loads(ran.out)["matches"]
