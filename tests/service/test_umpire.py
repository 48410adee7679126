"""Real dice, overrides, undo and records, at an umpire's table."""

import pytest

from tests.service.playing import imported, redo, undo
from wingroot.campaigns.registry import load_by_key
from wingroot.common.errors import BadInput
from wingroot.engine.dice import NeedRoll, RandomDice, TableDice
from wingroot.engine.match import Match, choose_setup
from wingroot.engine.record import first_mismatch, lines_of
from wingroot.engine.umpire import Entry
from wingroot.gamekit.umpire.model import EndGame, EndTurn, Join, Run
from wingroot.service.overrides import Override, fields_of
from wingroot.service.snapshot import snapshot
from wingroot.service.table import NotYours
from wingroot.settings.load import with_changes

SHOT = Run("front", (1, 0), {"inches": 2})


def sit(club, name, scenario=None):
    definition = load_by_key(name)
    rules = with_changes(definition)
    return club.start(Match(definition, rules, choose_setup(definition, rules, scenario), ("umpire",)))


def real(*faces):
    return TableDice(faces, RandomDice(1))


def act(table, action, *faces):
    table.act(table.head().revision, action, real(*faces))
    return table.head().step.state


def override(table, *path, **change):
    table.override(table.head().revision, Override(path, **change))
    return table.head().step.state


def log(table):
    return " ".join(
        line.text for step in table.store.steps(table.id) for line in lines_of(table.match.presenter, step)
    )


def test_nothing_is_saved_until_all_the_dice_are_in_and_the_apps_die_is_not_rolled_twice(club):
    table, dice = sit(club, "dogfight-umpire"), real(0)
    with pytest.raises(NeedRoll, match="gun 2"):
        table.act(table.head().revision, SHOT, dice)
    assert table.head().number == 0
    act(table, SHOT, *dice.settled, 3)
    assert [roll.faces for roll in table.head().step.rolls] == [dice.settled, (3,)]


def test_d6_an_aircraft_shot_down_still_fires_and_skill_counts_from_the_next_round(club):
    table = sit(club, "dogfight-umpire")
    act(table, Join(Entry("DVII", "dvii", side=1)))
    assert act(table, SHOT, 6, 5, 5).aircraft[1].kills == 0
    with pytest.raises(BadInput, match="cannot do that"):
        act(table, SHOT, 2, 2)
    act(table, Run("front", (0, 1), {"inches": 2}), 3, 3)
    triplane, camel, _ = act(table, EndTurn()).aircraft
    assert (triplane.fate, camel.kills, camel.structure) == ("crashed", 1, 12 - (3 + 3 - 2))
    with pytest.raises(BadInput, match="cannot do that"):
        act(table, Run("front", (0, 1), {"inches": 2}), 3, 3)


def test_the_umpire_ends_a_game_with_its_fire_settled_and_can_undo_and_redo_that(club):
    table = sit(club, "dogfight-umpire", "balloon")
    act(table, Run("front", (0, 3), {"inches": 1}), 4, 4)
    assert act(table, EndGame()).aircraft[3].fate == "crashed"
    debrief = snapshot(table).debrief
    assert (debrief.headline, [each.points for each in debrief.tallies]) == ("Victory: Germans", [0, 3])
    undo(table)
    assert snapshot(table).debrief is None
    redo(table)
    assert snapshot(table).debrief == debrief
    assert snapshot(club.table(imported(club, table.record()))).debrief == debrief


@pytest.mark.parametrize(
    ("action", "why"),
    [
        (Run("front", (3, 2), {"inches": 1}), "Friends are not targets"),
        (Run("front", (0, 1), {"inches": 1}), "not on the table"),
        (Run("front", (0, 2), {"inches": 1, "head_on": True}), "not open"),
        (Run("tailed", (0,)), "cannot do that"),
        (Run("stall", (2,)), "cannot do that"),
        (Join(Entry("Pup", "pup", side=2)), "a side that this game does not have"),
        (Join(Entry("Pup", "pup", details={"skill": 6})), "Skill must be a whole number from 0 to 5"),
        (Join(Entry("RE8", "re8", details={"carries": "bombs"})), "needs a ground target"),
    ],
)
def test_what_a_scenario_forbids_is_refused(club, action, why):
    with pytest.raises(BadInput, match=why):
        act(sit(club, "dogfight-umpire", "balloon"), action)


def test_s4_the_users_own_aircraft_is_warned_and_then_crashes_when_dry(club):
    table = sit(club, "sortie-umpire")
    act(table, Join(Entry("Żubr", {"name": "Żubr", "class": "piston", "max_mph": 200, "range_miles": 50})))
    act(table, Run("take off", (3,)))
    for _ in range(5):
        books = act(table, EndTurn())
    assert "Last turn of fuel" in table.match.presenter.captions(books).cards[3].alarms[0]
    assert act(table, EndTurn()).aircraft[3].plane.status == "crashed"


def test_an_override_and_an_undo_both_show_in_the_log(club):
    table = sit(club, "dogfight-umpire")
    before = override(table, "aircraft", 0, "structure", value=4)
    act(table, SHOT, 3, 3)
    undo(table)
    assert table.head().step.state == before
    assert log(table).endswith(
        "sets DR1: structure from 9 to 4. 1 later step taken back. Any dice are rolled afresh."
    )


@pytest.mark.parametrize(
    ("name", "path", "value", "why"),
    [
        ("dogfight-umpire", ("aircraft", 0, "structure"), -1, "whole number from 0 to"),
        ("dogfight-umpire", ("aircraft", 0, "front_bursts"), 99_999, "from 0 to 100"),
        ("dogfight-umpire", ("aircraft", 0, "kills"), None, "whole number"),
        ("dogfight-umpire", ("aircraft", 0, "fate"), "sulking", "cannot be that"),
        ("dogfight-umpire", ("aircraft", 0, "name"), " ", "blank"),
        ("dogfight-umpire", ("aircraft", 7, "kills"), 1, "no such value"),
        ("sortie-umpire", ("phase",), 4, "1, 2 or 3"),
        ("sortie-umpire", ("aircraft", 0, "plane", "fuel"), "lots", "whole number"),
        ("patrol", ("feet",), 1234, "height in feet must be"),
        ("patrol", ("held", 0), -2, "Dice in hand: pilot must be"),
        ("patrol", ("track", 0), "Atlantis", "must be"),
    ],
)
def test_an_absurd_override_gets_a_sentence_and_changes_nothing(club, name, path, value, why):
    table = sit(club, name)
    before = table.head()
    with pytest.raises(BadInput, match=why):
        override(table, *path, value=value)
    assert table.head() == before


@pytest.mark.parametrize("name", ["dogfight-umpire", "sortie-umpire", "patrol"])
def test_every_value_offered_can_be_set_to_what_it_already_is(club, name):
    table = sit(club, name)
    table.act(table.head().revision, table.match.game.options(table.head().step.state)[0])
    state = table.head().step.state
    for field in fields_of(table.match, state):
        assert field.removable or override(table, *field.path, value=field.value) == state


def test_a_card_is_taken_out_of_the_patrols_deck_by_name(club):
    table = sit(club, "patrol")
    assert len(override(table, "deck", 3, remove=True).deck) == 21
    assert log(table).endswith("The umpire removes Rain from the deck.")


def test_the_opening_takes_real_dice_until_the_first_decision_and_replays(club):
    table = sit(club, "patrol")
    table.roll_opening(table.head().revision, real(5, 2, 3, 4))
    assert (table.head().step.state.mission, first_mismatch(table.match.game, table.record())) == (2, None)
    override(table, "fuel", value=150)
    with pytest.raises(BadInput, match="under way"):
        table.roll_opening(table.head().revision, real(5, 2, 3, 4))


def test_a_follower_can_neither_override_nor_roll(club):
    follower = club.table(sit(club, "patrol").id, link=-1)
    with pytest.raises(NotYours):
        override(follower, "fuel", value=1)
    with pytest.raises(NotYours):
        follower.roll_opening(follower.head().revision, real(5, 2, 3, 4))


@pytest.mark.parametrize(
    ("name", "action", "faces"),
    [("dogfight-umpire", SHOT, (6, 2, 4)), ("sortie-umpire", Run("first"), (2, 5))],
)
def test_an_umpires_record_exports_imports_and_replays(club, name, action, faces):
    table = sit(club, name)
    act(table, action, *faces)
    override(table, "turn", value=4)
    end = act(table, EndTurn())
    copy = club.table(imported(club, table.record()))
    assert (copy.head().step.state, log(copy)) == (end, log(table))
    assert first_mismatch(copy.match.game, copy.record()) is None
