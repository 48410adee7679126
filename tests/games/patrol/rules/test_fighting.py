"""Bombing, damage, the Bight and the Rumpler."""

import pytest
from msgspec.structs import replace

from tests.games.patrol.aloft import (
    BIGHT,
    END,
    HOME,
    QUIET,
    USUAL,
    aloft,
    crew,
    dice,
    draw,
    fare,
    game,
    healths,
    hits,
    in_play,
    order,
    refused,
    turn,
)
from wingroot.engine.dice import GivenDice
from wingroot.games.patrol.model import actions as do
from wingroot.games.patrol.model.state import Card


def lined_up(target, **changes):
    return aloft(Card(target, spot=2, aim=2), **{"held": dice(shoot=4, aim=2)} | changes)


def hit(*faces, **changes):
    """One hit from the Rumpler, placed by these faces."""
    state, _ = USUAL.apply(aloft(Card(22), **changes), END, GivenDice([4, 6, 1, *faces, *QUIET]))
    return state


def test_p13_spotting_comes_before_aiming_and_aiming_before_bombing():
    state = order(aloft(Card(14), held=dice(spot=3, aim=2, shoot=1)), do.Spot(14, 2), 4, 5)
    assert refused(state, do.Aim(14, 1)) == "P13"
    state = order(order(state, do.Spot(14, 1), 6), do.Aim(14, 1), 5)
    assert refused(state, do.Bomb(14, 1)) == "P13"
    state = order(order(state, do.Aim(14, 1), 6), do.Bomb(14, 1), 6)
    assert (state.sunk, state.held, state.sticks) == ((14,), dice(), 3)


@pytest.mark.parametrize(
    ("faces", "before", "result", "stays"),
    [
        ((2, 4), (), "miss", True),
        ((5,), (), "damaged", True),
        ((5, 5), (), "sunk", False),
        ((5,), (14,), "sunk", False),
        ((1, 6), (), "sunk", False),
        ((1, 5), (), "damaged", False),
        ((1,), (), "miss", False),
    ],
)
def test_p13_a_run_damages_sinks_or_loses_the_target(faces, before, result, stays):
    state = order(lined_up(14, damaged=before), do.Bomb(14, len(faces)), *faces)
    assert ("sunk" if state.sunk else "damaged" if state.damaged else "miss") == result
    assert [(card.spot, card.aim) for card in state.cards] == [(2, 0)] * stays
    assert state.sticks == 4 - len(faces)


def test_p13_a_turn_may_hold_several_runs_while_the_sticks_last():
    state = order(order(lined_up(14), do.Bomb(14, 3), 2, 2, 2), do.Aim(14, 2), 5, 5)
    assert refused(replace(state, held=dice(shoot=2)), do.Bomb(14, 2)) == "P1"
    assert order(state, do.Bomb(14, 1), 6).sunk == (14,)


def test_p13_p17_racks_shot_away_stop_the_run_and_all_bombing():
    state = order(lined_up(6, hits=hits(racks=2)), do.Bomb(6, 1), 5, 4, 1, 1)
    assert (state.sticks, state.held) == (4, dice(shoot=4, aim=2))
    assert refused(lined_up(6, hits=hits(racks=3)), do.Bomb(6, 1)) == "P17"


@pytest.mark.parametrize(
    ("target", "feet", "archie"),
    [(6, 5000, 2), (6, 3000, 4), (15, 5000, 2), (15, 3000, 4), (14, 5000, 0), (14, 3000, 0)],
)
def test_c6_c14_c15_low_down_a_target_needs_less_and_its_archie_is_worse(target, feet, archie):
    assert in_play(draw(aloft(), target)) == [target]
    need, run = 2 if feet > 4000 else 1, do.Bomb(target, 1)

    def with_successes(spot, aim):
        return aloft(Card(target, spot=spot, aim=aim), feet=feet, held=dice(shoot=1))

    assert (
        refused(with_successes(need - 1, need), run) == refused(with_successes(need, need - 1), run) == "P13"
    )
    assert order(with_successes(need, need), run, *[4] * archie, 6).sunk == (target,)


PLAN = [
    "racks",
    "port_wing*",
    "hatch+",
    "undercarriage",
    "starboard_wing*",
    "nose+",
    "tail*",
    "starboard_engine",
    "port_engine",
    "waist+",
    "seat*+",
]


@pytest.mark.parametrize(("total", "marked"), list(enumerate(PLAN, 2)))
def test_p15_2d6_places_a_hit_and_the_third_on_a_vital_area_brings_it_down(total, marked):
    area, faces = marked.strip("*+"), [total // 2, total - total // 2] + [5] * ("+" in marked)
    state = hit(*faces, hits=hits(**{area: 1}))
    assert (state.hits, state.outcome) == (hits(**{area: 2}), None)
    assert state.man("rear").health == ("wounded" if "+" in marked else "fit")
    assert bool(hit(*faces, hits=state.hits).outcome) == ("*" in marked)


@pytest.mark.parametrize(
    ("face", "post"), list(enumerate(["pilot", "navigator", "nose", "hatch", "rear"], 1))
)
@pytest.mark.parametrize(("was", "now"), [("fit", "wounded"), ("wounded", "dead"), ("dead", "dead")])
def test_p15_p16_even_a_destroyed_area_hits_a_man_and_a_6_is_rolled_again(face, post, was, now):
    state = hit(3, 4, 6, face, hits=hits(nose=3), crew=crew(**{post: was}))
    assert (state.crew, state.hits) == (crew(**{post: now}), hits(nose=3))


def test_p17_one_engine_cannot_climb_and_it_and_a_dead_navigator_each_add_a_toll():
    state = aloft(hits=hits(port_engine=3), held=dice(pilot=1))
    assert refused(state, do.Climb()) == "P17"
    assert [fare(state), fare(replace(state, crew=crew(navigator="dead")))] == [4, 5]


@pytest.mark.parametrize(
    ("approach", "gun", "area"), [(6, "nose", "nose"), (3, "hatch", "hatch"), (4, "rear", "waist")]
)
def test_p17_a_gun_is_out_with_its_mount_or_its_gunner(approach, gun, area):
    state = aloft(Card(22), held=dice(shoot=1))
    assert order(state, END, approach).phase == "defence"
    for out in (replace(state, hits=hits(**{area: 3})), replace(state, crew=crew(**{gun: "dead"}))):
        assert turn(out, approach, *[1] * (1 if approach == 4 else 2)).phase == "orders"


def test_p17_p18_losing_both_engines_is_a_ditching_but_a_wing_or_both_pilots_is_a_fall():
    assert healths(hit(4, 5, 2, 3, 4, 5, 6, hits=hits(port_engine=3, starboard_engine=2))).count("dead") == 1
    assert healths(hit(1, 2, 2, 3, 4, 5, 6, hits=hits(port_wing=2), track=HOME)).count("dead") == 3
    state = hit(3, 4, 1, 4, 5, 6, crew=crew(pilot="wounded", navigator="dead"))
    assert healths(state) == ["dead"] * 3 + ["fit"] * 2


@pytest.mark.parametrize(
    ("zone", "drowned", "rest"),
    [
        ("Home waters", 1, "fit"),
        ("Flamborough Head", 1, "fit"),
        ("Dogger Bank", 2, "fit"),
        ("German Bight", 2, "captured"),
    ],
)
def test_p18_rescue_depends_on_where_it_goes_in(zone, drowned, rest):
    assert healths(order(aloft(fuel=1, track=(zone,)), END, 1, 2, 3, 4, 5)) == ["dead"] * drowned + [rest] * (
        5 - drowned
    )


@pytest.mark.parametrize(("face", "guns"), list(enumerate([0, 1, 1, 2, 3, 4], 1)))
def test_p19_archie_meets_an_aircraft_entering_the_bight_and_one_success_scouts_it(face, guns):
    state = aloft(mission=6, track=("Oyster Ground",), held=dice(wild=6))
    state = turn(state, face, *[4] * guns, action=do.Cross(*BIGHT))
    assert not order(state, do.Spot(0, 1), 4).scouted
    state = order(state, do.Spot(0, 1), 5)
    assert order(replace(state, track=HOME), do.Land(), 3, 3).outcome.name == "completed"


@pytest.mark.parametrize(
    ("faces", "before", "best"),
    [
        ((1, 2, 3), "miss", "miss"),
        ((4,), "miss", "light"),
        ((5, 4), "light", "heavy"),
        ((6,), "heavy", "destroyed"),
        ((4,), "heavy", "heavy"),
    ],
)
def test_p19_the_best_stick_counts_and_crosswinds_do_not_matter(faces, before, best):
    state = aloft(
        Card(20), track=BIGHT, shipping=Card(0, spot=1, aim=1), held=dice(shoot=3), bight_result=before
    )
    state = order(state, do.Bomb(0, len(faces)), 2, 4, *faces)
    assert (state.bight_result, state.shipping.aim) == (best, 0)


@pytest.mark.parametrize("card", [12, 18])
def test_p19_of_the_cards_only_cloud_affects_the_shipping(card):
    state = draw(aloft(Card(3, "low ceiling"), track=BIGHT, shipping=Card(0), held=dice(spot=2)), card)
    assert refused(state, do.Spot(0, 1)) == "C3"


@pytest.mark.parametrize(
    ("approach", "guns", "men"),
    [
        (6, 2, "nose navigator pilot"),
        (5, 2, "nose navigator pilot"),
        (4, 1, "rear hatch pilot"),
        (3, 2, "hatch rear navigator"),
        (2, 1, "rear hatch pilot"),
        (1, 2, "hatch rear navigator"),
    ],
)
@pytest.mark.parametrize("fallen", range(3))
def test_p20_c22_a_5_hits_the_nearest_living_man(approach, guns, men, fallen):
    dead = dict.fromkeys(men.split()[:fallen], "dead")
    state = turn(draw(aloft(crew=crew(**dead)), 22), approach, 5, *[4] * (guns - 1))
    assert state.crew == crew(**dead, **{men.split()[fallen]: "wounded"})


def test_p20_a_6_is_d6_hits_or_one_when_switched():
    assert turn(aloft(Card(22)), 4, 6, 2, 1, 1, 4, 4).hits == hits(racks=1, tail=1)
    assert turn(aloft(Card(22)), 4, 6, 4, 4, by=game("rumpler_single_hit=true")).hits == hits(tail=1)


def test_p21_two_hits_in_all_shoot_it_down_before_it_fires():
    state = order(order(aloft(Card(22), held=dice(shoot=3)), END, 4), do.Lewis(2), 5, 4)
    state = turn(order(turn(state, 1, action=do.Brace()), END, 6), 6, action=do.Lewis(1))
    assert (state.cards, state.sunk) == ((), (22,))


def test_p21_a_critical_miss_jams_that_gun_for_the_next_attack_only():
    state = order(order(aloft(Card(22), held=dice(shoot=3)), END, 4), do.Lewis(1), 1)
    state = turn(state, 1, action=do.Brace())
    assert order(state, END, 6).phase == "defence"
    assert order(turn(state, 4, 1), END, 4).phase == "defence"


def test_p21_it_breaks_off_after_three_attacks():
    state = turn(turn(draw(aloft(), 22), 4, 1), 4, 1)
    assert (in_play(state), in_play(turn(state, 4, 1))) == ([22], [])
