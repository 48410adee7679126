"""The turn and the raid."""

import pytest
from msgspec.structs import replace

from tests.games.bomber.aboard import (
    AHEAD,
    CLEAR,
    FACTORY,
    FAINT,
    FIT,
    GAME,
    MISS,
    OUT,
    RULES,
    SOUND,
    act,
    both,
    flying,
    port,
    refused,
    told,
    with_dice,
)
from wingroot.engine.game import Outcome
from wingroot.gamekit.hexes.flight import Move, Position
from wingroot.gamekit.hexes.grid import Hex, Map, distance
from wingroot.games.bomber.model import actions as do
from wingroot.games.bomber.model.condition import Condition, Wing
from wingroot.games.bomber.model.events import Defended, Flak, Hit, Persisted
from wingroot.games.bomber.model.setup import SCENARIOS
from wingroot.games.bomber.model.state import Target
from wingroot.games.bomber.rules import crew, mission
from wingroot.games.bomber.rules.damage import hits

FRONT, REAR = 1, 4
# The least that a fighter can score: two hits, which do nothing.
GRAZE = (1, 1, *(1, *MISS) * 2)
UNMANNED = do.ManGuns(())
YARD = Target("rail yard", Hex(7, 17), 8)
EMPTY = Condition(laden=False)


def of(kind, events):
    return [each for each in events if isinstance(each, kind)]


def test_b19_what_persists_is_rolled_in_order_and_then_come_flak_bombs_and_fighter():
    wing = Wing(engine_fire=True, extinguishers=1, oil=3, tank_fire=True, wing_fires=1)
    state = flying(
        Condition(wings=(wing, Wing()), fire="new", extinguishers=1, oxygen=2), row=20, flak=[(7, 23)]
    )
    state, events = told(state, AHEAD, 1, 1, *MISS, *MISS, 2, 1, 1, 1, 1, 1, 1)
    order = ["cabin fire", "engine fire", "oil leak", "wing fire", "tank fire", "oxygen"]
    assert [each.what for each in of(Persisted, events)] == order
    assert isinstance(events[-1], Flak)
    assert [type(each).__name__ for each in told(state, do.Drop(), 6, CLEAR)[1]] == ["Bombed", "Sighted"]


def test_b19_the_bombs_are_jettisoned_once_and_before_the_move():
    light = act(flying(), do.Jettison())
    assert (light.condition, light.moves) == (EMPTY, 0)
    assert refused(light, do.Jettison()) == "B19"
    over_the_target = act(flying(row=20), AHEAD)
    assert refused(over_the_target, do.Jettison()) == refused(over_the_target, do.BaleOut()) == "B19"


def test_b19_a_bomber_that_leaves_the_map_meets_no_fighter():
    assert act(flying(row=29), AHEAD, 6).outcome == Outcome("returned", -2)


def briefed(first=1, cloud=1):
    faces = (1, 2, 6, 6, 4, 1, first, 1, 4, 1, 1, 1, 1, 6, 6, 6, 6, 3, 4, 1, 2, cloud)
    return with_dice(lambda dice: GAME.start(SCENARIOS["raid"], dice), faces)[0]


def test_b20_dice_give_the_three_targets_their_columns_and_worths():
    state = briefed()
    assert mission.area(RULES) == Map(13, 30)
    assert (state.position, state.condition) == (Position(Hex(7, 1), 0, 5), SOUND)
    assert state.targets == (
        Target("rail yard", Hex(4, 12), 8),
        Target("dock", Hex(9, 17), 14),
        Target("factory", Hex(7, 22), 11),
    )


def test_b20_dice_place_the_six_batteries_and_the_cloud():
    assert briefed().batteries == ((4, 13), (9, 18), (7, 21), (2, 10), (12, 20), (7, 11))
    beside = {briefed(first=face).batteries[0] for face in range(1, 7)}
    assert [distance(each, Hex(4, 12)) for each in beside] == [1] * 6
    assert [briefed(cloud=face).cloud for face in (1, 2, 3)] == [(1, 2), (3, 4), (5, 6)]


@pytest.mark.parametrize(("level", "dice"), [(1, 8), (2, 8), (3, 6), (4, 6), (5, 3), (6, 3)])
def test_b21_a_battery_fires_once_with_more_dice_lower_down(level, dice):
    assert len(of(Flak, told(flying(level=level, flak=[(7, 3)]), AHEAD, *[4] * dice)[1])) == 1


def test_b21_each_battery_fires_at_a_move_that_enters_a_hex_within_two():
    events = told(flying(row=3, flak=[(7, 8), (7, 9), (7, 1), (9, 4)]), AHEAD, *[1] * 6)[1]
    assert [each.battery for each in of(Flak, events)] == [(7, 8), (9, 4)]


def test_b21_each_five_or_six_does_d3_hits_from_below():
    events = told(flying(flak=[(7, 3)]), AHEAD, 5, 6, 4, 1, 2, 2, *MISS, 3, *MISS, 4, *MISS)[1]
    assert [each.section for each in of(Hit, events)] == ["bay", "waist", "tail"]


def test_x8_flak_fires_at_the_level_that_the_move_changes_to():
    assert len(of(Flak, told(flying(flak=[(7, 1)]), Move("AAAA", -1), *[1] * 6)[1])[0].faces) == 6


def test_x8_damage_changes_handling_from_the_next_move():
    after = act(flying(port(oil=1), facing=1), Move("AAAAAA"))
    assert after.position.hex == (13, 4)
    assert refused(after, Move("AAAAA")) == "X2"


def test_x9_flak_on_the_way_out_is_resolved_first():
    state = flying(row=29, flak=[(7, 28)])
    assert act(state, AHEAD, 5, 1, 1, 1, 2, 1, 2, 6).outcome == Outcome("lost", -12)


def test_b22_fighters_come_only_after_a_move_that_ends_in_row_seven_or_beyond():
    assert act(flying(row=3), AHEAD).phase == act(flying(row=9, facing=3), AHEAD).phase == "move"
    assert act(flying(row=4), AHEAD, CLEAR).phase == "move"


@pytest.mark.parametrize(("level", "least"), [(5, 2), (2, 2), (3, 4), (4, 4)])
def test_b22_a_fighter_attacks_on_two_or_more_or_four_in_cloud(level, least):
    state = flying(row=9, level=level)
    assert act(state, AHEAD, least - 1).phase == "move"
    assert act(state, AHEAD, least, FRONT).fighter == "front"


@pytest.mark.parametrize("face", range(1, 7))
def test_b22_only_guns_that_bear_are_manned_one_man_to_a_gun(face):
    approach, guns = [
        ("front", ["nose"]),
        ("port", ["rear"]),
        ("starboard", ["rear"]),
        ("rear", ["rear", "ventral"]),
        ("rear", ["rear", "ventral"]),
        ("below", ["ventral"]),
    ][face - 1]
    state = act(flying(row=9), AHEAD, 6, face)
    assert state.fighter == approach
    *manned, evade = GAME.options(state)
    assert manned
    assert evade == do.Corkscrew()
    for option in manned:
        assert sorted(gun for _, gun in option.gunners) == guns
        assert len({man for man, _ in option.gunners} & {1, 2}) == len(guns)
    assert refused(state, do.ManGuns(((0, guns[0]),))) == "B22"


def test_b22_a_four_or_more_drives_it_off_and_otherwise_it_does_2d6_hits():
    state, crews = act(flying(row=9), AHEAD, 6, REAR), do.ManGuns(((1, "rear"), (2, "ventral")))
    assert not of(Hit, told(state, crews, 1, 4)[1])
    assert [each.section for each in of(Hit, told(state, crews, 3, 3, 1, 2, *(2, *MISS) * 3)[1])] == [
        "tail"
    ] * 3


@pytest.mark.parametrize("condition", [Condition(guns_out=("nose",)), Condition(crew=(FIT, OUT, FAINT))])
def test_b22_a_dead_gun_or_an_unfit_man_cannot_fire(condition):
    state = act(flying(condition, row=9), AHEAD, 6, FRONT)
    assert GAME.options(state) == [UNMANNED, do.Corkscrew()]
    assert not of(Defended, told(state, UNMANNED, *GRAZE)[1])


def test_b22_a_corkscrew_costs_a_move_of_fuel_and_one_hit_and_she_stays_where_she_is():
    state = act(flying(row=9), AHEAD, 6, REAR)
    after, events = told(state, do.Corkscrew(), 1, *MISS)
    assert [type(each).__name__ for each in events] == ["Corkscrewed", "Hit"]
    assert (after.position, after.moves, after.phase) == (state.position, 1, "move")
    assert (mission.fuel(RULES, state), mission.fuel(RULES, after)) == (12, 11)


def test_b22_a_corkscrew_is_no_dive_for_a_tank_fire():
    state = act(flying(row=9), AHEAD, 6, REAR)
    assert act(state, do.Corkscrew(), 5, 4, 6, 5, 6).condition.destroyed == "tank"


def test_b22_a_corkscrew_needs_a_fighter_a_man_flying_and_a_move_of_fuel():
    assert refused(flying(row=9), do.Corkscrew()) == "B19"
    last, dry = (act(flying(row=9, moves=moves), AHEAD, 6, FRONT) for moves in (11, 12))
    assert do.Corkscrew() in GAME.options(last)
    for state in (dry, replace(last, condition=Condition((OUT,) * 3))):
        assert refused(state, do.Corkscrew()) == "B22"
        assert do.Corkscrew() not in GAME.options(state)


def test_b6_a_man_who_fights_the_fire_neither_shoots_nor_bombs():
    state = act(flying(Condition(fire="new"), row=20), AHEAD)
    after, events = told(act(state, do.FightFire((1, 2)), 1, 1, 6, FRONT), UNMANNED, *GRAZE)
    assert (after.bombs, after.phase, of(Defended, events)) == ("aboard", "move", [])
    assert act(after, AHEAD, 6, FRONT).phase == "guns"


def test_b6_a_fire_is_not_fought_in_the_turn_that_it_starts():
    after = act(flying(flak=[(7, 3)]), AHEAD, 5, 1, 1, 1, 1, 2, 2, 1, 5)
    assert (after.phase, after.condition.fire, after.condition.extinguishers) == ("move", "new", 3)


@pytest.mark.parametrize(
    ("approach", "places"),
    [
        ("front", "nose nose nose bay wing0 wing1"),
        ("port", "nose bay waist tail wing0 wing0"),
        ("starboard", "nose bay waist tail wing1 wing1"),
        ("rear", "tail tail waist bay wing0 wing1"),
        ("below", "nose bay waist tail wing0 wing1"),
    ],
)
def test_b23_a_die_places_each_hit_by_where_it_came_from(approach, places):
    faces = [each for face in range(1, 7) for each in (face, *MISS)]
    struck = with_dice(lambda dice: hits.volley(RULES, SOUND, approach, 6, 0, dice), faces).events
    assert [f"{each.section}{each.side}".removesuffix("None") for each in struck] == places.split()


def test_b24_the_pilot_flies_then_the_co_pilot_then_the_observer():
    crews = [(FIT, FIT, FIT), (OUT, FIT, FIT), (FAINT, OUT, FIT), (OUT, FAINT, OUT)]
    assert [crew.at_controls(RULES, Condition(men)) for men in crews] == [0, 1, 2, None]


@pytest.mark.parametrize(("wing", "hexes"), [(Wing(), 4), (Wing(flap=2), 7)])
def test_b24_with_nobody_to_fly_it_dives_straight_at_its_lowest_legal_speed(wing, hexes):
    state = flying(Condition((OUT,) * 3, (wing, wing)))
    assert list(GAME.options(state)) == [Move("A" * hexes, -1)]
    assert refused(state, Move("A" * hexes + "R", -1)) == "B24"


@pytest.mark.parametrize(("level", "least"), [(1, 2), (2, 2), (3, 3), (4, 3), (5, 4), (6, 4)])
def test_b25_the_bombs_hit_more_easily_lower_down(level, least):
    state = act(flying(row=19, level=level), AHEAD)
    fell = [act(state, do.Drop(), face, CLEAR) for face in (least - 1, least)]
    assert [(each.bombs, each.condition) for each in fell] == [("missed", EMPTY), ("hit", EMPTY)]


@pytest.mark.parametrize(
    ("state", "move"),
    [
        *((flying(row=20), move) for move in (Move("AAAR"), Move("AA<"), Move("AA", 1), Move("AAAA", -1))),
        *((each, AHEAD) for each in (flying(row=22), flying(row=18), flying(column=8, row=20))),
        (flying(EMPTY, row=20), AHEAD),
        (flying(Condition((OUT, FIT, OUT)), row=20), AHEAD),
    ],
)
def test_b25_only_a_level_straight_move_into_the_target_with_bombs_and_a_free_man_is_a_run(state, move):
    assert refused(act(state, move, CLEAR), do.Drop()) == "B19"


def test_b25_flak_may_put_the_bomb_aimer_out_before_he_drops():
    state = flying(Condition((FIT, OUT, FIT)), row=20, flak=[(7, 23)])
    after = act(state, AHEAD, 5, 1, 1, 1, 1, 2, 3, 6, 6, 6, CLEAR)
    assert (after.phase, after.bombs) == ("move", "aboard")


@pytest.mark.parametrize(("order", "target"), [(do.Drop(), FACTORY), (do.Drop(YARD.hex), YARD)])
def test_b20_a_run_that_enters_two_targets_may_bomb_either_for_its_worth(order, target):
    state = act(flying(row=16, targets=(YARD, FACTORY)), Move("AAAAAA"))
    assert order in GAME.options(state)
    after = act(act(state, order, 6, CLEAR), do.BaleOut(), 2, 2, 2)
    assert (after.target, after.outcome.score) == (target.hex, target.worth - 6 - 3)


def test_b25_the_bombs_go_only_on_a_target_that_the_run_entered():
    state = act(flying(row=16, targets=(YARD, FACTORY)), AHEAD)
    assert refused(state, do.Drop(FACTORY.hex)) == "B25"
    assert act(state, do.Drop(), 6, CLEAR).target == YARD.hex


def test_b25_the_bombs_may_be_held_for_another_run():
    assert act(act(flying(row=20), AHEAD), do.Hold(), CLEAR).condition.laden


@pytest.mark.parametrize(("row", "fate", "score"), [(6, "safe", -10), (7, "prisoner", -11)])
def test_b26_a_fit_man_who_bales_out_lives_on_two_or_more_and_the_others_die(row, fate, score):
    after = act(flying(Condition((FIT, FAINT, FIT)), row=row, level=2), do.BaleOut(), 2, 1)
    assert (after.fates, after.outcome) == ((fate, "dead", "dead"), Outcome("lost", score))


def test_b26_level_one_is_too_low_to_jump_and_a_flying_aircraft_cannot_crash_land():
    assert refused(flying(level=1), do.BaleOut()) == refused(flying(), do.CrashLand()) == "B26"


def test_b26_a_forced_dive_below_level_one_is_a_crash_landing_that_each_man_survives_on_three():
    state = flying(replace(both(engine=2), crew=(FIT, FIT, OUT)), row=9, level=2)
    assert refused(state, Move("AA", -2)) == "B26"
    assert act(state, do.CrashLand(), 2, 3, 3).fates == ("dead", "prisoner", "prisoner")


@pytest.mark.parametrize(("condition", "moves"), [(SOUND, 13), (port(leaks=1), 12), (both(leaks=2), 9)])
def test_b26_fuel_lasts_thirteen_moves_less_one_for_each_leak(condition, moves):
    assert act(flying(condition, facing=3, moves=moves - 1), AHEAD).outcome.name == "returned"
    assert set(GAME.options(act(flying(condition, moves=moves - 1), AHEAD))) == {do.BaleOut(), do.CrashLand()}


def test_b26_all_die_in_an_aircraft_that_is_destroyed():
    assert act(flying(port(tank_fire=True)), AHEAD, 6).fates == ("dead",) * 3


@pytest.mark.parametrize(
    ("bombs", "outcome"),
    [("hit", ("success", 10)), ("missed", ("returned", 0)), ("jettisoned", ("returned", 0))],
)
def test_b27_a_success_is_the_target_hit_and_the_aircraft_home(bombs, outcome):
    wounded = replace(EMPTY, crew=(FIT, OUT, FIT))
    assert act(flying(wounded, facing=3, bombs=bombs), AHEAD).outcome == Outcome(*outcome)


def test_b27_a_lost_aircraft_keeps_the_targets_points():
    after = act(flying(EMPTY, row=20, bombs="hit"), do.BaleOut(), 1, 2, 2)
    assert after.outcome == Outcome("lost", 10 - 6 - 2 - 1 - 1)


def test_b28_on_four_or_more_she_is_late_home_with_half_the_target_less_two():
    assert act(flying(EMPTY, row=29, bombs="hit"), AHEAD, 4).outcome == Outcome("returned", 5 - 2)


@pytest.mark.parametrize(("row", "fate"), [(3, "safe"), (12, "prisoner")])
def test_b28_on_three_or_less_she_crash_lands_and_her_row_decides_who_is_a_prisoner(row, fate):
    after = act(flying(column=13, row=row, facing=1), AHEAD, 3, 3, 3, 2)
    assert (after.ending, after.fates) == ("crash-landed", (fate, fate, "dead"))


@pytest.mark.parametrize(("row", "facing", "fate"), [(2, 3, "safe"), (29, 0, "prisoner")])
def test_b28_with_nobody_flying_she_crash_lands_by_any_edge(row, facing, fate):
    after = act(flying(Condition((OUT,) * 3), row=row, facing=facing), Move("AAAA", -1), 3, 3, 3)
    assert (after.ending, after.fates) == ("crash-landed", (fate,) * 3)
