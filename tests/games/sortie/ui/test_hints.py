"""A hint's reason is the one that the ace has for its move."""

from msgspec.structs import replace

from tests.games.sortie.airfield import RED_DEPOT, Table, plane
from wingroot.games.sortie.model.actions import Move
from wingroot.games.sortie.rules.card import EXTREME, NOE
from wingroot.games.sortie.ui.hints import advise


def hint(move, *planes, enemies_have_moved=False):
    table = Table(*planes)
    return advise(table.game, replace(table.state, queue=(0,)) if enemies_have_moved else table.state, move)


def raider(short_of_depot, **more):
    return plane(x=RED_DEPOT - short_of_depot, fuel=30, **more)


def test_circling_the_depot_is_not_called_going_home():
    assert hint(Move(0, 40), raider(-10)).endswith("that makes room to come round at the depot.")


def test_a_move_that_sets_up_a_pass_says_how_good_it_will_be():
    assert "lines up a shot of 60% at the depot for the next phase" in hint(
        Move(0, 40), raider(95, level=NOE)
    )


def test_a_raider_that_is_too_high_is_told_to_dive():
    assert hint(Move(0, 40), raider(200, level=EXTREME)).endswith("but it must dive to Low to attack.")
    assert hint(Move(0, 40), raider(200)).endswith("with fuel in hand to get home.")


def test_a_dodge_is_called_one_whether_or_not_the_enemy_has_moved():
    for gap, moved in ((60, True), (110, False)):
        enemy = plane(side=1, x=RED_DEPOT - 400 + gap, heading=180)
        dodge = hint(Move(90, 40), raider(400), enemy, enemies_have_moved=moved)
        assert "gives the enemy less of a shot than flying straight on" in dodge


def test_a_raider_that_is_fighting_is_not_said_to_be_making_for_the_depot():
    words = hint(Move(0, 40), raider(400), plane(side=1, x=RED_DEPOT - 280))
    assert "closes on Piston" in words


def test_a_better_shot_on_the_map_is_owned_up_to():
    assert hint(Move(0, 20), raider(50, level=NOE)).endswith(
        "at 40%. If you prefer, the map marks a shot of 60% at NOE."
    )
    assert hint(Move(0, 40), raider(50, level=NOE)).endswith("in its sights, at 60%.")
