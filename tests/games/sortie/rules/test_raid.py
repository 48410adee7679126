"""Setting up, declaring and scoring (S16, S17, S21, S22)."""

import msgspec
import pytest
from msgspec.structs import replace

from tests.games.sortie.airfield import (
    AIRSHIP,
    JET,
    PISTON,
    RED_DEPOT,
    RULES,
    SUPERSONIC,
    Table,
    plane,
    setup_of,
)
from wingroot.common.errors import BadInput, Illegal
from wingroot.engine.game import Prompt
from wingroot.engine.match import choose_setup
from wingroot.games.sortie.definition import DEFINITION
from wingroot.games.sortie.model import events as ev
from wingroot.games.sortie.model.actions import FlyOn, Land, Move, TakeOff, Wait
from wingroot.games.sortie.model.aircraft import shipped_kinds
from wingroot.games.sortie.model.setup import Setup, compose
from wingroot.games.sortie.model.state import Place
from wingroot.games.sortie.rules import flying
from wingroot.games.sortie.rules.card import GROUND, HIGH, LOW, NOE
from wingroot.games.sortie.rules.game import fields_apart
from wingroot.games.sortie.rules.scoring import points_of


def names(setup):
    return [[kind.name for kind in side.aircraft] for side in setup.sides]


def points(table):
    return points_of(RULES, table.state)


@pytest.mark.parametrize("count", [0, 5])
def test_s16_a_side_has_one_to_four_aircraft(count):
    assert len(Table.opening([PISTON] * 4).state.aircraft) == 5
    with pytest.raises(msgspec.ValidationError):
        msgspec.json.decode(msgspec.json.encode(setup_of([PISTON] * count, [PISTON])), type=Setup)


@pytest.mark.parametrize(
    ("blue", "apart"), [([JET], 480), ([JET, PISTON], 240), ([AIRSHIP], 150), ([SUPERSONIC], 726)]
)
def test_s16_the_fields_are_twice_the_slowest_raiders_move_apart_and_at_least_150(blue, apart):
    state = Table.opening(blue, [AIRSHIP]).state
    assert [depot.present for depot in state.depots] == [False, True]
    assert [depot.x for depot in state.depots] == [0, apart]
    assert [(place.x, place.y, place.level) for place in state.places] == [(0, 0, GROUND)] * len(blue) + [
        (apart, 0, GROUND)
    ]


def test_s16_the_table_has_no_edges():
    assert Table(plane(x=-90_000, heading=180)).straight_on(1).state.places[0].x == -90_040


@pytest.mark.parametrize(("loaded", "fuel"), [(None, [6, 14]), (5, [5, 5]), (12, [6, 12])])
def test_s16_fuel_is_the_full_endurance_unless_the_scenario_gives_less(loaded, fuel):
    state = Table.opening([replace(PISTON, range_miles=100)], [PISTON], loaded).state
    assert [each.fuel for each in state.aircraft] == fuel


def test_s16_the_me_163_cannot_raid():
    with pytest.raises(Illegal, match="Me 163") as refusal:
        Table.opening([shipped_kinds()["Me 163B"]])
    assert refusal.value.rule == "S16"


def test_s17_only_defenders_wait_which_uses_no_fuel_and_has_no_limit():
    table = Table.opening()
    assert table.refuses(Wait()) == "S17"
    table.do(TakeOff(90))
    for _ in range(5):
        table.do(Wait()).straight_on(0 if table.state.turn == 2 and not table.state.phase else 3)
    assert (table.state.turn, [each.fuel for each in table.state.aircraft]) == (6, [9, 14])


def test_s17_a_defender_is_never_slowed_by_a_ground_attack():
    table = Table.declaring(plane(SUPERSONIC, side=1), plane(x=-500))
    assert table.state.step == "move"
    assert flying.phase_move(RULES, table.state.aircraft[0]) == 200


def test_s17_aircraft_move_lowest_first_by_their_level_as_the_phase_begins():
    levels = [(0, HIGH), (0, LOW), (1, LOW), (1, NOE)]
    fleet = [plane(side=side, level=level, y=100 * at) for at, (side, level) in enumerate(levels)]
    table = Table(*fleet, phase=1).all_have_moved()
    assert table.state.queue == (3, 1, 2, 0)
    table.do(Move(0, 20, 1), Move(0, 20, 1), Move(0, 20, -1), Move(0, 40))
    assert [flew.aircraft for flew in table.told(ev.Flew)] == [3, 1, 2, 0]
    assert table.state.queue == (2, 3, 1, 0)


def test_s17_take_off_is_from_the_depot_on_any_heading_and_may_overrun_the_field():
    rolling = Table.opening([JET]).do(TakeOff(197.5), Wait()).told(ev.Flew)
    assert rolling[0].start == Place(0, 0, 197.5, GROUND)
    assert rolling[1].end.level == GROUND
    assert rolling[1].end.x < -60


def test_s17_a_declaration_must_suit_where_the_aircraft_is():
    assert {Table.opening().refuses(order) for order in (FlyOn(), Land(), Move(0, 40))} == {"S17"}
    assert {Table.declaring(plane(x=-50)).refuses(order) for order in (Wait(), TakeOff(0))} == {"S17"}


def test_s17_only_an_aircraft_that_s2_would_slow_chooses_whether_to_attack():
    assert Table.declaring(plane(x=-50)).refuses(FlyOn(attack=False)) == "S17"
    table = Table.declaring(plane(SUPERSONIC))
    assert table.game.options(table.state) == [FlyOn(), FlyOn(attack=False)]


def test_s17_declarations_are_hidden_until_they_are_revealed_together():
    tables = [Table.opening().do(order) for order in (TakeOff(5), TakeOff(0), TakeOff(77))]
    for watcher in (1, None):
        assert len({table.game.view(table.state, watcher) for table in tables}) == 1
    assert len({table.game.view(table.state, 0) for table in tables}) == 3
    assert len({tuple(table.events) for table in tables}) == 1
    [revealed] = tables[2].do(Wait()).told(ev.Revealed)
    assert [each.action for each in revealed.orders] == [TakeOff(77), Wait()]


@pytest.mark.parametrize(("d6", "order"), [((2, 5), [0, 1, 2, 3]), ((3, 3, 6, 6, 5, 2), [2, 3, 0, 1])])
def test_s17_at_one_level_the_lower_roll_moves_first_and_ties_roll_again(d6, order):
    table = Table.opening([PISTON] * 2, [PISTON] * 2).do(*[TakeOff(90)] * 4, d6=d6)
    assert [flew.aircraft for flew in table.told(ev.Flew)] == order * 3


def test_s21_the_game_ends_after_a_turn_that_leaves_nobody_in_the_air():
    def prompt(other):
        table = Table(plane(fuel=1), plane(side=1, x=RED_DEPOT - 50, status=other), phase=3)
        return table.game.prompt(table.all_have_moved().state)

    assert prompt("flying") == Prompt(1, "declare")
    assert prompt("waiting").name == prompt("landed").name == "second"


@pytest.mark.parametrize(("hits", "score"), [(0, [0, 4]), (1, [2, 3]), (4, [8, 0])])
def test_s21_a_hit_on_the_depot_scores_2_and_one_not_made_1(hits, score):
    assert points(Table(plane(), depot_hits=hits)) == score


@pytest.mark.parametrize(
    ("status", "hits", "score"),
    [("shot down", 2, 3), ("crashed", 0, 3), ("crashed", 1, 3), ("landed", 1, 1), ("landed", 0, 0)],
)
def test_s21_an_enemy_lost_in_any_way_scores_3_and_one_down_damaged_1(status, hits, score):
    table = Table.declaring(plane(status="landed"), plane(side=1, status=status, hits=hits))
    assert points(table) == [score, 4]
    assert table.state.outcome.score == score - 4


def test_s21_equal_points_draw():
    table = Table(plane(status="landed"), plane(side=1, status="landed", hits=1), depot_hits=1, phase=3)
    assert table.all_have_moved().state.outcome.name == "draw"


def test_s22_there_are_six_scenarios_and_pistons_is_the_default():
    setups = {key: choose_setup(DEFINITION, RULES, key) for key in DEFINITION.scenarios(RULES)}
    assert {key: fields_apart(RULES, setup) for key, setup in setups.items()} == {
        "pistons": 374,
        "jets": 690,
        "great-war": 150,
        "mixed": 150,
        "komet": 748,
        "supersonic": 726,
    }
    assert names(choose_setup(DEFINITION, RULES)) == [["P-51D"] * 2, ["Bf 109 E-7"] * 3]
    assert [kind.klass for kind in setups["komet"].sides[1].aircraft] == ["rocket"] * 2


def test_s22_a_player_composes_a_raid_from_the_list_and_his_own_aircraft():
    setup = compose(RULES, "pistons", ["F-4E+Piston", "P-51D+P-51D+Piston"], {"Piston": PISTON})
    assert names(setup) == [["F-4E", "Piston"], ["P-51D", "P-51D", "Piston"]]
    with pytest.raises(BadInput, match="S16"):
        compose(RULES, "pistons", ["+".join(["F-4E"] * 5), "F-4E"])
