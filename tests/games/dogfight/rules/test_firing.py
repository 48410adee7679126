"""Bursts, damage and kills (D12 to D18)."""

import pytest

from tests.games.dogfight.sky import GAME, RULES, Sky, plane
from wingroot.engine.dice import RandomDice
from wingroot.games.dogfight.model.actions import Fire, Hold
from wingroot.games.dogfight.model.events import BecameAce, Shot
from wingroot.games.dogfight.rules.skill import skill_of


def chase(kind="camel", inches=3, structure=50, kills=0, **switches):
    target = plane("spad", 1, 10 + inches, 12, structure=structure)
    return Sky.after_moving(plane(kind, 0, 10, 12, kills=kills), target, **switches)


def damage(dice, **position):
    """Of a burst that uses just these dice."""
    sky = chase(**position).do(Fire(1), dice=dice)
    assert [face for gun in sky.seen(Shot)[0].burst.guns for face in gun.faces] == dice
    return 50 - sky[1].structure


def between_two(**condition):
    """An RE8 with one enemy 3" ahead and another 3" behind, neither of whom bears."""
    enemies = [plane("dr1", 1, x, 12, 90, structure=4) for x in (21, 15)]
    return Sky.after_moving(plane("re8", 0, 18, 12, **condition), *enemies)


def crossfire(dice, structure):
    """Two single guns fire at one target from 2"."""
    pups = plane("pup", 0, 16, 12), plane("pup", 0, 20, 12, 180)
    sky = Sky.after_moving(*pups, plane("dr1", 1, 18, 12, 90, structure=structure))
    return sky.do(Fire(2), Fire(2), dice=dice)


def test_d12_firing_is_optional_and_holding_spends_nothing():
    sky = chase().do(Hold())
    assert (sky[0].front_bursts, sky[1].structure, sky.state.round) == (10, 50, 2)


def test_d12_linked_guns_fire_together_at_one_target():
    sky = Sky.after_moving(plane("camel", 0, 10, 12), plane("dr1", 1, 12, 12), plane("dr1", 1, 13, 12))
    assert set(GAME.options(sky.state)) == {Hold(), Fire(1), Fire(2)}
    sky.do(Fire(2), dice=[4, 3])
    assert (sky[1].structure, sky[2].structure, sky.state.round) == (9, 5, 2)


def test_d12_the_rear_gunner_may_take_another_target():
    sky = between_two().do(Fire(1), Fire(2), dice=[4, 5])
    assert (sky[1].structure, sky[2].structure) == (3, 2)


def test_d13_each_gun_fires_ten_times():
    state, _ = GAME.start(RULES.scenarios["recon"], RandomDice(1))
    assert [(each.front_bursts, each.rear_bursts) for each in state.aircraft[:2]] == [(10, 10), (10, 0)]
    sky = Sky(plane("camel", 0, 10, 12), plane("camel", 1, 13, 12))
    for _ in range(24):
        sky.do("1 R180", "1 R180")
        if sky.state.aiming:
            sky.do(Fire(1) if sky.targets_of(0) else Hold(), dice=[1, 1])
    assert (len(sky.seen(Shot)), sky[0].front_bursts) == (10, 0)


def test_d13_front_and_rear_guns_have_their_own_bursts():
    sky = between_two(front_bursts=0)
    assert (sky.targets_of(0), sky.targets_of(0, "rear")) == ((), (2,))
    sky = between_two().do(Hold(), Fire(2), dice=[2])
    assert (sky[0].front_bursts, sky[0].rear_bursts) == (10, 9)


def test_d14_a_die_is_rolled_for_each_gun():
    assert damage([5], kind="pup") == 2
    assert damage([5, 4]) == 6


def test_d14_a_six_is_rolled_again_and_added_as_often_as_it_comes():
    assert damage([6, 3, 2]) == 8
    assert damage([6, 6, 6, 6, 2, 6, 5]) == 34


def test_d15_a_one_jams_that_gun_alone_and_it_adds_nothing():
    assert damage([1, 5]) == damage([5, 1]) == 2


def test_d15_a_jam_spends_the_burst_and_lasts_one_round():
    sky = Sky.after_moving(plane("camel", 0, 10, 12), plane("dr1", 1, 13, 12)).do(Fire(1), dice=[1, 1])
    assert (sky[0].front_bursts, sky[1].structure) == (9, 9)
    assert sky.straight_on().do(Fire(1), dice=[4, 4])[1].structure == 4


def test_d15_only_a_guns_first_die_jams():
    assert damage([6, 1, 4]) == 8


def test_d15_with_jam_on_reroll_a_later_one_voids_the_guns_total():
    assert damage([6, 1, 4], jam_on_reroll=True) == damage([6, 6, 1, 4], jam_on_reroll=True) == 1
    assert damage([1, 6, 2], jam_on_reroll=True) == 5


def test_d16_range_and_skill_count_once():
    assert damage([5, 4], inches=4, kills=2) == 7


def test_d16_damage_is_never_negative():
    assert damage([2, 2], inches=9) == 0


@pytest.mark.parametrize("per_gun", [False, True])
def test_d16_skill_does_nothing_if_every_gun_jammed(per_gun):
    assert damage([1, 1], inches=1, kills=4, modifiers_per_gun=per_gun) == 0


@pytest.mark.parametrize(
    ("dice", "inches", "kills", "done"),
    [([5, 4], 3, 1, 5), ([5, 2], 4, 0, 1), ([1, 2], 1, 3, 4), ([6, 1, 2], 3, 0, 4)],
)
def test_d16_with_modifiers_per_gun_each_gun_is_floored_at_0(dice, inches, kills, done):
    assert damage(dice, inches=inches, kills=kills, modifiers_per_gun=True) == done


def test_d16_both_switches_work_together():
    assert damage([6, 1, 5], kills=1, modifiers_per_gun=True, jam_on_reroll=True) == 3


@pytest.mark.parametrize(
    ("structure", "left", "fate"), [(7, 1, "flying"), (6, 0, "crashed"), (5, 0, "crashed")]
)
def test_d17_damage_comes_off_structure_and_at_0_the_aircraft_crashes(structure, left, fate):
    target = chase(structure=structure).do(Fire(1), dice=[5, 4])[1]
    assert (target.structure, target.fate) == (left, fate)


def test_d17_damage_from_several_firers_adds_up():
    assert crossfire([4, 5], structure=9)[2].structure == 4


def test_d18_pilots_start_at_skill_0_and_gain_1_for_each_kill():
    assert {
        skill_of(RULES, each) for each in GAME.start(RULES.scenarios["melee"], RandomDice(1))[0].aircraft
    } == {0}
    assert skill_of(RULES, chase(structure=1).do(Fire(1), dice=[5, 4])[0]) == 1


@pytest.mark.parametrize(("kills", "aces"), [(3, []), (4, [BecameAce(0)]), (5, [])])
def test_d18_the_fifth_kill_makes_an_ace(kills, aces):
    assert chase(structure=1, kills=kills).do(Fire(1), dice=[5, 4]).seen(BecameAce) == aces


def test_d18_a_rear_gun_uses_the_pilots_skill_and_its_kills_are_his():
    sky = between_two(kills=4).do(Fire(1), Fire(2), dice=[3, 3])
    assert (sky[2].fate, sky[0].kills, sky.seen(BecameAce)) == ("crashed", 6, [BecameAce(0)])


@pytest.mark.parametrize(("dice", "kills"), [([5, 4], [1, 0]), ([4, 5], [0, 1])])
def test_d18_of_several_firers_the_kill_goes_to_the_most_damage(dice, kills):
    sky = crossfire(dice, structure=1)
    assert [sky[0].kills, sky[1].kills] == kills


@pytest.mark.parametrize(("initiative", "killer"), [([1, 2, 3], 1), ([2, 1, 3], 0)])
def test_d18_then_to_the_one_who_moved_later(initiative, killer):
    pups = plane("pup", 0, 6, 12), plane("pup", 0, 30, 12, 180)
    sky = Sky(*pups, plane("dr1", 1, 18, 2, 90, structure=4)).straight_on(initiative)
    assert sky.straight_on().do(Fire(2), Fire(2), dice=[4, 4])[2].downed_by == killer
