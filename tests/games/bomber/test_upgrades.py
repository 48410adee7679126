"""A raid from the first release keeps its one target, and its rules."""

from tests.storage.test_released_saves import FILES, GAMES
from wingroot.engine.record import first_mismatch
from wingroot.service.record_file import open_record


def test_the_dice_of_every_released_raid_still_give_the_same_steps(tmp_path):
    raids = [
        name for key in GAMES if GAMES[key]["game"] == "bomber" for name in FILES if f"records/{key}" in name
    ]
    assert raids
    for name in raids:
        (file := tmp_path / "raid.json").write_bytes(FILES[name])
        match, record = open_record(file)
        assert [(each.hex, each.worth) for each in record.last.state.targets] == [((7, 22), 10)]
        assert match.rules.flak.dice == (8, 8, 4, 4, 2, 2)
        assert first_mismatch(match.game, record) is None
