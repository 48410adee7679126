"""Players who have joined an umpire's table enter their own shots."""

import pytest

from tests.service.playing import imported, log_of, redo, undo
from tests.service.test_umpire import act, real, sit
from wingroot.common.errors import BadInput
from wingroot.engine.record import first_mismatch
from wingroot.engine.seats import Seat
from wingroot.engine.umpire import Entry
from wingroot.gamekit.umpire.model import EndGame, EndTurn, Join, Run, Skip
from wingroot.service.overrides import Override
from wingroot.service.reseating import reseat
from wingroot.service.snapshot import snapshot
from wingroot.service.table import NotYours
from wingroot.storage.games import Stale

ALGYS, BERTIES = (Run("front", picked, {"inches": 2}) for picked in ((0, 1), (1, 0)))


def join(umpire, pilot, name):
    umpire.set_seats([*umpire.seats, Seat(0, "friend", (pilot,), name)], f"{name} joins.")
    return umpire.club.table(umpire.id, len(umpire.seats) - 1)


@pytest.fixture
def tables(club):
    umpire = sit(club, "dogfight-umpire")
    return umpire, join(umpire, 0, "Algy"), join(umpire, 1, "Bertie")


def test_shots_begun_together_are_both_saved_and_signed_and_a_double_tap_acts_once(club):
    umpire = sit(club, "trench-umpire")
    algy, bertie = join(umpire, 0, "Algy"), join(umpire, 1, "Bertie")
    seen = umpire.head().revision
    offer = next(each for each in snapshot(algy).moments[-1].captions.buttons if each.procedure == "strafe")
    params = {each.name: each.values[0] for each in offer.settings if each.usual is None}
    for at, player in enumerate((algy, bertie)):
        player.act(seen, Run("strafe", (at,), params))
    for at, player in enumerate((algy, bertie)):
        with pytest.raises(Stale):
            player.act(seen, Run("strafe", (at,), params))
    assert [line for line in log_of(umpire) if "Entered" in line] == [
        "Entered by Algy.",
        "Entered by Bertie.",
    ]


def test_real_dice_outlast_what_the_umpire_and_other_players_enter(tables):
    umpire, algy, bertie = tables
    seen = umpire.head().revision
    bertie.act(seen, BERTIES, real(4, 4))
    umpire.act(seen, Run("order"), real(1, 2))
    undo(umpire)
    algy.act(seen, ALGYS, real(3, 5))
    assert [roll.faces for roll in umpire.head().step.rolls] == [(3,), (5,)]
    again = umpire.club.table(imported(umpire.club, umpire.record()))
    assert "Entered by Algy." in log_of(again)
    assert first_mismatch(umpire.match.game, umpire.record()) is None


def test_a_shot_is_not_carried_into_another_round(tables):
    umpire, algy, _ = tables
    seen = umpire.head().revision
    act(umpire, EndTurn())
    with pytest.raises(Stale):
        algy.act(seen, ALGYS, real(3, 5))
    seen = umpire.head().revision
    undo(umpire)
    with pytest.raises(Stale):
        algy.act(seen, ALGYS, real(3, 5))


@pytest.mark.parametrize(
    "action",
    [
        BERTIES,
        Run("front"),
        Run("order"),
        Run("withdraw", (0,)),
        EndTurn(),
        EndGame(),
        Skip(),
        Join(Entry("X", "camel")),
    ],
)
def test_a_player_can_enter_nothing_else(tables, action):
    umpire, algy, _ = tables
    before = umpire.head()
    with pytest.raises(NotYours):
        algy.act(before.revision, action)
    assert umpire.head() == before


def test_only_the_umpire_overrides_undoes_and_redoes(tables):
    umpire, algy, _ = tables
    before = umpire.head().step.state
    after = act(algy, ALGYS, 3, 5)
    with pytest.raises(NotYours):
        algy.override(algy.head().revision, Override(("turn",), value=3))
    with pytest.raises(BadInput, match="taken back"):
        undo(algy)
    undo(umpire)
    assert umpire.head().step.state == before != after
    with pytest.raises(BadInput, match="nothing to redo"):
        redo(algy)
    redo(umpire)
    assert umpire.head().step.state == after


def test_the_umpire_neither_undoes_nor_settles_a_shot_unseen(tables):
    umpire, algy, bertie = tables
    act(algy, ALGYS, 3, 5)
    seen = umpire.head().revision
    act(bertie, BERTIES, 4, 4)
    with pytest.raises(Stale):
        undo(umpire, seen)
    with pytest.raises(Stale):
        umpire.act(seen, EndTurn())


def test_an_aircraft_that_is_added_can_have_a_player(tables):
    umpire, *_ = tables
    act(umpire, Join(Entry("Ginger", "camel", 0, {"arrives": 2})))
    seen = snapshot(join(umpire, 2, "Ginger"))
    assert (seen.my_pilots, seen.pilots[2].aircraft, seen.pilots[2].out) == ([2], "Blue", False)


def test_adding_an_aircraft_is_not_undone_while_a_player_has_it(tables):
    umpire, *_ = tables
    act(umpire, Join(Entry("Ginger", "camel", 0)))
    cy = join(umpire, 2, "Cy")
    before = umpire.head()
    with pytest.raises(BadInput, match="take Ginger away from Cy"):
        undo(umpire)
    assert umpire.head() == before

    reseat(umpire, 0, [2], "umpire")
    undo(umpire)
    act(umpire, Join(Entry("Smyth", "camel", 0)))
    assert (snapshot(cy).my_pilots, snapshot(umpire).my_pilots) == ([], [2])
