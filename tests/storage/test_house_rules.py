"""Named sets of house rules."""

from contextlib import closing

import pytest

from wingroot.common.errors import BadInput
from wingroot.storage.database import Database
from wingroot.storage.house_rules import HouseRules

MORE_FUEL, LESS_FUEL = {"mission": {"fuel": 30}}, {"mission": {"fuel": 10}}


@pytest.fixture
def sets(store):
    return HouseRules(store.database, "trench")


def test_house_rules_outlast_the_program_and_belong_to_one_game(tmp_path):
    with closing(Database(tmp_path)) as database:
        saved = HouseRules(database, "trench").save("  Long   legs ", MORE_FUEL)
    with closing(Database(tmp_path)) as database:
        assert HouseRules(database, "trench").all() == [saved]
        assert HouseRules(database, "bomber").all() == []
    assert (saved.name, saved.changes) == ("Long legs", MORE_FUEL)


def test_a_name_is_never_overwritten_however_it_is_typed(sets):
    saved = sets.save("Fuel", MORE_FUEL)
    with pytest.raises(BadInput, match="already house rules called 'FUEL'"):
        sets.save("FUEL ", LESS_FUEL)
    assert sets.all() == [saved]


def test_deleting_frees_the_name_but_not_the_id(sets):
    old = sets.save("Fuel", MORE_FUEL)
    sets.delete(old.id)
    new = sets.save("Fuel", LESS_FUEL)
    with pytest.raises(BadInput, match="may have been deleted"):
        sets.delete(old.id)
    assert sets.all() == [new]


@pytest.mark.parametrize(
    ("name", "changes"), [(" ", MORE_FUEL), ("x" * 41, MORE_FUEL), ("a\0", MORE_FUEL), ("Fuel", {})]
)
def test_house_rules_need_a_name_and_a_change(sets, name, changes):
    with pytest.raises(BadInput):
        sets.save(name, changes)
    assert sets.all() == []
