"""What the player is told of the bombs, the flak, the hits and the way home."""

from random import Random

import pytest
from msgspec.structs import replace

from tests.games import common
from tests.games.bomber.aboard import AHEAD, CLEAR, GAME, RULES, SOUND, Condition, act, flying
from wingroot.engine.definition import NoOptions
from wingroot.engine.dice import GivenDice
from wingroot.games.bomber.model import actions as do
from wingroot.games.bomber.model.condition import SECTIONS
from wingroot.games.bomber.rules.damage import hits
from wingroot.games.bomber.ui.hit_words import HARMLESS
from wingroot.games.bomber.ui.move_preview import reach

MATCH = common.match_of("bomber", "raid", "veteran")
EMPTY = Condition(laden=False)


def prompt(state):
    return MATCH.presenter.ask(state).text


@pytest.mark.parametrize(("face", "news"), [(6, "The factory is hit."), (1, "The bombs missed the factory.")])
@pytest.mark.parametrize("sky", [(CLEAR,), (6, 1)])
def test_the_next_prompt_opens_with_what_the_bombs_did(face, news, sky):
    assert prompt(act(act(flying(row=19), AHEAD), do.Drop(), face, *sky)).startswith(news)


def test_a_later_pass_over_the_target_is_not_told_as_a_bombing():
    assert prompt(act(flying(EMPTY, row=25, facing=3, bombs="hit"), AHEAD, 6, 1)).startswith("A fighter")


def test_a_way_home_that_leads_north_says_why():
    sound = flying(EMPTY, row=12, bombs="hit")
    cornered = replace(sound, position=replace(sound.position, run=0))
    assert "leads north, for room to turn: she must fly 3 hexes between turns" in prompt(cornered)
    assert "north" not in prompt(flying(EMPTY, row=12, facing=3, bombs="hit"))


def test_a_wide_turn_is_put_down_to_the_damage():
    state = flying(EMPTY.with_wing(0, flap=2), row=12, bombs="hit")
    state = replace(state, position=replace(state.position, run=0))
    assert "with port flap out (B12), she must fly 5 hexes" in prompt(state)


@pytest.mark.parametrize(("level", "mean"), [(5, "4.0"), (3, "8.0"), (1, "10.7")])
def test_b21_a_move_through_flak_shows_the_hits_to_expect(level, mean):
    plans = reach(GAME, flying(row=9, level=level, flak=[(6, 10), (8, 10)]), NoOptions())
    marks = next(each for each in plans if each.action == AHEAD).marks
    assert any(f"2 batteries; expect {mean} hits" in each.text for each in marks)


def test_a_hit_is_called_harmless_only_if_it_changes_nothing():
    random, before, seen = Random(1), SOUND, set()
    for _ in range(5000):
        dice = GivenDice([random.randint(1, 6) for _ in range(20)])
        struck = hits.by_section(RULES, before, random.choice(SECTIONS), random.randrange(2), 0, dice)
        after, hit = replace(struck.condition, fresh=()), struck.hit
        harmless = all(link.came in HARMLESS for link in hit.chain)
        # The log tells some hits on a part that was out already as harm, so they count as harm.
        assert harmless == (after == before) or (not harmless and before != SOUND), hit
        seen.add(harmless)
        before = SOUND if after.destroyed or random.random() < 0.05 else after
    assert seen == {True, False}
