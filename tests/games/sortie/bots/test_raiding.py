"""The ace as a raider: its passes at the depot, and when it leaves the fight for them."""

from random import Random

import pytest
from msgspec.structs import replace

from benchmarks.sortie_plans import FightFirst
from tests.games.sortie.airfield import JET, KINDS, PISTON, RED_DEPOT, RULES, Loaded, Table, named, plane
from wingroot.gamekit.geometry import nose
from wingroot.games.sortie.bots.ace import Ace
from wingroot.games.sortie.bots.shots import depot_chance, gunnery
from wingroot.games.sortie.model.actions import Fire, Move
from wingroot.games.sortie.model.events import Shot
from wingroot.games.sortie.rules import guns, to_hit
from wingroot.games.sortie.rules.card import EXTREME, LOW, NOE
from wingroot.games.sortie.ui.hints import advise


def choice(game, state):
    options = game.options(state)
    return options[Ace(game).choose(state, options, Random(1))]


def test_the_compiled_chance_at_the_depot_is_the_rules():
    chance, seen = Random(1), set()
    for _ in range(2000):
        x, y, heading = RED_DEPOT - chance.uniform(0, 45), chance.uniform(-10, 10), chance.uniform(-45, 45)
        level = chance.randint(1, 3)
        state = Table(plane(x=x, y=y, heading=heading, level=level)).state
        needed = to_hit.total(to_hit.terms(RULES, state, 0, None)) if guns.targets(RULES, state, 0) else 0
        found = depot_chance((x, y, *nose(heading), level), 36, gunnery(RULES)._replace(depot_x=RED_DEPOT))
        assert 100 * found == pytest.approx(needed)
        seen.add(needed)
    assert seen == {0, 20, 40, 60}


@pytest.mark.parametrize("kind", KINDS[2:], ids=named)
def test_an_unopposed_raider_comes_round_for_one_good_pass_after_another(kind):
    table = Table(plane(kind, x=RED_DEPOT + 20, fuel=100))
    game, state, shots = table.game, table.state, []
    while state.turn < 12:
        state, events = game.apply(state, choice(game, state), Loaded())
        shots += [each.needed for each in events if isinstance(each, Shot)]
    assert len(shots) >= 3
    assert set(shots) == {60}


def at_a_long_shot(fuel, *others, **switches):
    table = Table(plane(JET, x=RED_DEPOT - 115, fuel=fuel), *others, **switches)
    state = replace(table.state, queue=(0,))
    return table.game, table.game.apply(state, Move(0, 80), Loaded())[0]


def test_a_poor_shot_is_held_while_there_is_time_for_a_better():
    game, state = at_a_long_shot(fuel=20)
    assert (
        advise(game, state, choice(game, state))
        == "Hold fire: a shot of 20% at the depot draws as much flak as any other."
    )


def test_a_poor_shot_is_taken_when_time_is_short_or_there_is_no_flak():
    assert choice(*at_a_long_shot(fuel=6, depot_hits=2)) == Fire(None)
    assert choice(*at_a_long_shot(fuel=20, guns=replace(RULES.guns, flak=0))) == Fire(None)


def outlasting(defender):
    """Five turns to spare, in a raider that set out with far more fuel than the defender."""
    raider, place = plane(PISTON, x=RED_DEPOT - 80, level=EXTREME, fuel=14)
    return Table((replace(raider, loaded=30), place), defender).state


def test_a_raider_leaves_the_fight_when_the_way_is_open_and_not_before():
    game = Table().game
    close = outlasting(plane(side=1, x=RED_DEPOT - 100, level=EXTREME, fuel=4))
    far_off = outlasting(plane(side=1, x=RED_DEPOT - 300, level=EXTREME, fuel=4))
    assert [Ace(game).task(each) for each in (close, far_off)] == ["fight", "strike"]
    assert FightFirst(game).task(far_off) == "fight"


def test_one_raider_escorts_the_other_if_they_cannot_outlast_the_defenders():
    raiders = [plane(x=RED_DEPOT - 200, y=y, level=level) for y, level in ((0, NOE), (20, LOW))]
    table = Table(*raiders, plane(side=1, x=RED_DEPOT - 40))
    tasks = [Ace(table.game).task(replace(table.state, queue=(at,))) for at in (0, 1)]
    assert tasks == ["strike", "fight"]
