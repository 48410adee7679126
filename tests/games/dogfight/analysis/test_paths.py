"""The path finder, which turns a pointed-at place into a move."""

from math import hypot
from random import Random

import pytest

from tests.games.dogfight.sky import GAME, ODD_AIRCRAFT, RULES, Sky, plane
from wingroot.engine.presenter import Presenter
from wingroot.games.dogfight.analysis.paths import nearest_path, reach
from wingroot.games.dogfight.definition import DEFINITION
from wingroot.games.dogfight.rules.handling import handling_of
from wingroot.games.dogfight.rules.movement import judge
from wingroot.games.dogfight.ui.move_preview import INSIST, Pointed, Written, find_path, preview
from wingroot.settings.load import with_changes

ODD_RULES = with_changes(DEFINITION, {"aircraft": ODD_AIRCRAFT})
KINDS = {key: handling_of(ODD_RULES, key) for key in ODD_RULES.aircraft}


def any_legal_move(kind, chance):
    """Made without the path finder's own sample of moves."""
    while True:
        turns = [chance.uniform(1, chance.choice((45, 90, 180))) for _ in range(chance.choice((1, 1, 2, 3)))]
        words = [f"{chance.choice('LR')}{turn:.1f}" for turn in turns]
        least = judge(kind, " ".join(f"1 {word}" for word in words))
        if least.verdict != "illegal":
            spare = kind.move - least.spent
            cuts = [0, *sorted(round(chance.uniform(0, spare), 2) for _ in turns), spare]
            extra = [cuts[at + 1] - cuts[at] for at in range(len(turns) + 1)]
            legs = [f"{1 + more:.2f} {word}" for more, word in zip(extra, words, strict=False)]
            return " ".join([*legs, f"{extra[-1]:.2f}"])


@pytest.mark.parametrize("key", KINDS)
def test_wherever_the_player_points_the_move_is_legal(key):
    kind, chance = KINDS[key], Random(key)
    for spread in (1, 5, 50):
        for weight in (0, INSIST):
            wish = chance.uniform(-spread, spread), chance.uniform(-spread, spread), chance.uniform(-720, 720)
            assert judge(kind, nearest_path(kind, *wish, weight)).verdict == "legal"


@pytest.mark.parametrize("key", RULES.aircraft)
def test_it_gets_close_to_any_reachable_end(key):
    chance = Random(key)
    for _ in range(25):
        view = Sky(plane(key, 0, 18, 12, chance.uniform(0, 360)), plane("dr1", 1, 3, 3)).state
        wanted = preview(GAME, view, Written(any_legal_move(KINDS[key], chance)))
        found = find_path(GAME, view, Pointed(wanted.end.x, wanted.end.y, wanted.end.heading))
        assert (wanted.verdict, found.verdict) == ("legal", "legal")
        assert hypot(found.end.x - wanted.end.x, found.end.y - wanted.end.y) < 0.25, wanted.path
        assert abs((found.end.heading - wanted.end.heading + 180) % 360 - 180) < 3, wanted.path


@pytest.mark.parametrize("key", ["dr1", "re8", "se5a"])
def test_the_outline_of_reach_can_be_reached(key):
    kind = KINDS[key]
    points = [point for outline in reach(kind) for point in outline]
    assert (kind.move, 0) in points
    for ahead, right in points[::7]:
        move = judge(kind, nearest_path(kind, ahead, right, 0, 0))
        assert hypot(move.ahead - ahead, move.right - right) < 0.15


def test_a_preview_shows_the_end_and_the_odds_that_flying_it_gives():
    sky = Sky(plane("dr1", 1, 10, 13), plane("camel", 0, 10, 10)).do("5")
    seen = preview(GAME, sky.state, Written("4 R45"))
    sky.do("4 R45")
    offered = next(
        each for each in Presenter(DEFINITION.presentation, GAME).ask(sky.state).choices if each.odds
    )
    assert (seen.end, seen.shots[0].odds) == (sky.state.places[1], offered.odds)
