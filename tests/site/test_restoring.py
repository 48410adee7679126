from contextlib import closing

from tests.site.test_entry import call, start
from wingroot.site.entry import Service
from wingroot.site.restoring import restore_or_refuse
from wingroot.storage.database import FILE, Database


def test_a_refusal_has_the_name_that_the_player_knows(tmp_path):
    (upload := tmp_path / "upload").write_text("Dear diary")
    refusal = restore_or_refuse(str(tmp_path / "club"), str(upload), "diary.txt")
    assert refusal.startswith("diary.txt is not a Wingroot backup")
    assert not (tmp_path / "club").exists()


def test_a_desktops_own_file_is_restored_as_one_that_needs_no_log(tmp_path):
    with closing(Database(tmp_path / "desktop")):
        own = tmp_path / "desktop" / FILE
    assert own.read_bytes()[18:20] == b"\2\2"
    assert restore_or_refuse(str(tmp_path / "club"), str(own), FILE) == ""
    assert (tmp_path / "club" / FILE).read_bytes()[18:20] == b"\1\1"


def test_a_seat_that_a_friend_had_by_link_can_be_played_after_a_restore(tmp_path):
    with closing(Service(tmp_path / "desktop")) as desktop:
        game_id = start(desktop, seats=["friend", "friend"])
        (backup := tmp_path / "backup").write_bytes(desktop.call("download_backup", {}).body)
    assert restore_or_refuse(str(tmp_path / "club"), str(backup), "backup") == ""
    with closing(Service(tmp_path / "club")) as site:
        assert call(site, "get_snapshot", game_id=game_id)["question"] is None
        for side in (0, 1):
            call(site, "change_seat", {"side": side, "player": "human"}, game_id=game_id)
        assert call(site, "get_snapshot", game_id=game_id)["question"]
