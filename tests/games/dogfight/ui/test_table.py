"""The table, and setting up on it (D1 to D3)."""

import pytest
from msgspec import convert

from tests.games.dogfight.sky import GAME, RULES, Sky, plane
from wingroot.common.errors import BadInput
from wingroot.engine.dice import GivenDice, RandomDice
from wingroot.games.dogfight.definition import DEFINITION
from wingroot.games.dogfight.model.actions import Fly
from wingroot.games.dogfight.model.setup import Setup
from wingroot.games.dogfight.model.state import Place


def start(*sides, dice=None, **rest):
    """A side is a list of pilots, or that with its edge."""
    pairs = [side if isinstance(side, tuple) else (side, None) for side in sides]
    named = [
        {"name": f"Side {at}", "pilots": pilots, "edge": edge} for at, (pilots, edge) in enumerate(pairs)
    ]
    return GAME.start(convert({"name": "Trial", "sides": named, **rest}, Setup), dice or RandomDice(1))[0]


def camel(**rest):
    return [{"aircraft": "camel", **rest}]


def test_d1_there_is_no_altitude():
    assert Place.__struct_fields__ == ("x", "y", "heading")
    with pytest.raises(BadInput, match="Cannot read"):
        Sky(plane("camel", 0, 5, 5), plane("dr1", 1, 30, 20)).do("4 U1")


def test_d2_the_table_is_36_by_24_unless_the_scenario_sets_another():
    usual, other = start(camel(), camel()).table, start(camel(), camel(), width=48, depth=30).table
    assert (usual.width, usual.depth, other.width, other.depth) == (36, 24, 48, 30)


def test_d2_nothing_collides():
    sky = Sky(plane("camel", 0, 10, 10), plane("dr1", 1, 20, 10, 180)).straight_on()
    assert [place.x for place in sky.state.places] == pytest.approx([15, 15])
    assert [(each.fate, each.structure) for each in sky.state.aircraft] == [("flying", 12), ("flying", 9)]


@pytest.mark.parametrize("place", [(31.01, 9, 0), (4.99, 9, 180), (9, 19.01, 90), (9, 4.99, 270)])
def test_d2_ending_a_move_off_the_table_is_a_withdrawal_and_nobodys_kill(place):
    sky = Sky(plane("camel", 0, *place), plane("dr1", 1, 18, 12)).do("5")
    assert (sky[0].fate, sky[0].downed_by, sky[1].kills) == ("withdrawn", None, 0)


@pytest.mark.parametrize("place", [(31, 9, 0), (5, 9, 180), (9, 19, 90), (9, 5, 270), (9, 0, 180)])
def test_d2_the_very_edge_is_on_the_table(place):
    assert Sky(plane("camel", 0, *place), plane("dr1", 1, 18, 12)).do("5")[0].fate == "flying"


def test_d2_a_move_may_leave_the_table_if_it_ends_on_it():
    sky = Sky(plane("se5a", 0, 35.5, 9), plane("dr1", 1, 18, 12)).do("1 R180 2")
    assert sky[0].fate == "flying"


@pytest.mark.parametrize(("scenario", "inset"), [("duel", 12), ("melee", 8), ("recon", 8), ("bombing", 8)])
def test_d3_sides_face_each_other_from_the_short_edges(scenario, inset):
    state, _ = GAME.start(RULES.scenarios[scenario], RandomDice(1))
    lines = {(each.side, at.x, at.heading) for each, at in zip(state.aircraft, state.places, strict=True)}
    assert lines == {(0, inset, 0), (1, 36 - inset, 180)}


def test_d3_the_short_edges_of_a_deep_table_are_north_and_south():
    state = start(camel(along=5), camel(along=9), width=24, depth=36)
    assert state.places == (Place(5, 8, 90), Place(9, 28, 270))


@pytest.mark.parametrize(
    ("edges", "taken"),
    [
        (("east", None), ("east", "west")),
        (("north", None), ("north", "south")),
        ((None, "west"), ("east", "west")),
    ],
)
def test_d3_a_side_with_no_edge_of_its_own_faces_the_one_that_chose(edges, taken):
    assert start(*[(camel(), edge) for edge in edges]).table.edges == taken


def test_d3_the_player_may_choose_the_place_along_the_line():
    state = start(camel(along=0), camel(along=17.5), dice=GivenDice([1, 2]))
    assert state.places == (Place(8, 0, 0), Place(28, 17.5, 180))


def test_d3_otherwise_dice_choose_it():
    places = {
        start(camel(), camel(along=1), dice=GivenDice([face, 1, 2])).places[0].y for face in range(1, 7)
    }
    assert len(places) == 6
    assert all(0 < place < 24 for place in places)


def test_d3_with_three_sides_no_dice_are_rolled_for_places():
    state = start(camel(along=4), camel(along=5), camel(along=6), dice=GivenDice([1, 2, 3]))
    assert state.places == (Place(8, 4, 0), Place(28, 5, 180), Place(6, 8, 90))


@pytest.mark.parametrize(
    ("sides", "rest", "cause"),
    [
        ((camel(along=25), camel()), {}, "25″ along"),
        ((camel(), camel()), {"inset": 19}, "past the middle"),
        ((camel(), camel()), {"targets": [[37, 5]]}, "off the"),
        ((camel(carries="bombs"), camel()), {}, "needs a ground target"),
        ((camel() * 13, camel() * 12), {}, "at most 24"),
        ((camel(aircraft="camle"), camel()), {}, "Did you mean camel"),
    ],
)
def test_a_set_up_that_cannot_be_played_is_refused_with_its_cause(sides, rest, cause):
    with pytest.raises(BadInput, match=cause):
        start(*sides, **rest)


@pytest.mark.parametrize(
    ("scenario", "types", "load", "targets"),
    [
        ("duel", ["camel", "dr1"], "nothing", []),
        ("melee", ["camel", "camel", "dr1", "dvii"], "nothing", []),
        ("recon", ["re8", "camel", "dr1", "albatross"], "camera", [(18, 5)]),
        ("bombing", ["re8", "camel", "dr1", "dvii"], "bombs", [(24, 12)]),
    ],
)
def test_the_scenarios_field_what_the_rules_say(scenario, types, load, targets):
    state, _ = GAME.start(RULES.scenarios[scenario], RandomDice(1))
    assert [each.type for each in state.aircraft] == types
    assert [each.load for each in state.aircraft] == [load] + ["nothing"] * (len(types) - 1)
    assert [(each.x, each.y) for each in state.targets] == targets
    assert GAME.options(state)[0] == Fly(str(RULES.aircraft[types[state.mover]].move))


@pytest.mark.parametrize(
    ("typed", "flights"),
    [
        (["pup", "spad"], [["pup", "pup"], ["spad", "spad"]]),
        (["pup", "se5a", "taube", "spad"], [["pup", "se5a"], ["taube", "spad"]]),
        (["re8+se5a", "dr1+dr1+dvii"], [["re8", "se5a"], ["dr1", "dr1", "dvii"]]),
    ],
)
def test_other_aircraft_take_over_a_scenario_and_its_camera(typed, flights):
    setup = DEFINITION.setup(RULES, "recon", typed)
    assert [[pilot.aircraft for pilot in side.pilots] for side in setup.sides] == flights
    assert setup.sides[0].pilots[0].carries == "camera"
