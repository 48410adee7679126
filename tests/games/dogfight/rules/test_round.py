"""The order of a round, and what is hidden during it (D4 to D6)."""

import pytest

from tests.games.common import match_of, played
from tests.games.dogfight.sky import GAME, Sky, plane
from wingroot.engine.dice import GivenDice
from wingroot.engine.game import Prompt
from wingroot.engine.record import without_secrets
from wingroot.games.dogfight.model import events as ev
from wingroot.games.dogfight.model.actions import Fire, Hold


def next_round(dice, skills=(0, 0, 0, 0)):
    """Four aircraft, with nothing in their arcs, finish a round. Sides alternate."""
    planes = [plane("camel", at % 2, 5, 3 + 5 * at, kills=skill) for at, skill in enumerate(skills)]
    sky = Sky(*planes).straight_on(dice)
    assert len(sky.rolls) == len(dice)
    return sky


def head_on(**condition):
    return Sky.after_moving(plane("camel", 0, 15, 12, **condition), plane("dr1", 1, 18, 12, 180, **condition))


def test_d4_the_lowest_roll_moves_first_whatever_the_side():
    sky = next_round([5, 1, 6, 2])
    assert sky.state.order == (1, 3, 0, 2)
    sides = []
    for _ in range(4):
        sides.append(GAME.prompt(sky.state).side)
        sky.do("5")
    assert sides == [1, 1, 0, 0]


def test_d4_skill_is_added_to_the_roll():
    assert next_round([1, 2, 3, 5], skills=(3, 0, 0, 0)).state.order == (1, 2, 0, 3)


def test_d5_tied_aircraft_roll_again_among_themselves_and_the_higher_moves_later():
    assert next_round([3, 3, 2, 4, 6, 1]).state.order == (2, 1, 0, 3)


def test_d5_the_second_roll_is_a_plain_die_without_skill():
    assert next_round([1, 4, 5, 6, 2, 3], skills=(3, 0, 0, 0)).state.order == (0, 1, 2, 3)


def test_d5_it_is_repeated_by_those_still_tied():
    assert next_round([3, 3, 3, 6, 5, 5, 2, 4, 4, 6, 1]).state.order == (2, 1, 0, 3)


def test_d6_nobody_fires_until_all_have_moved():
    sky = Sky(plane("camel", 0, 5, 12), plane("dr1", 1, 20, 12, 180)).do("5")
    assert sky.refuses(Fire(0)) == sky.refuses(Hold()) == "D6"
    assert GAME.prompt(sky.do("5").state) == Prompt(0, "fire")
    assert sky.refuses("5") == "D6"


def test_d6_targets_are_declared_before_any_die_is_rolled_or_event_made():
    state, events = GAME.apply(head_on().state, Fire(1), GivenDice([]))
    assert (events, GAME.prompt(state)) == ([], Prompt(1, "fire"))


def test_d6_others_cannot_tell_what_has_been_declared():
    fired, held = head_on().do(Fire(1)).state, head_on().do(Hold()).state
    assert GAME.view(fired, 1) == GAME.view(held, 1)
    assert GAME.view(fired, None) == GAME.view(held, None)
    assert GAME.view(fired, 0) != GAME.view(held, 0)


def test_d6_a_pending_declaration_is_in_no_download():
    steps = played(match_of("dogfight", "melee"), 1, "veteran")
    pending = [count for count, step in enumerate(steps, 1) if step.state.declared]
    assert pending
    for count in pending:
        last = without_secrets(GAME, steps[:count])[-1]
        assert (last.state.round, last.state.declared) == (steps[count - 1].state.round, ())


def test_d6_an_aircraft_shot_down_this_round_still_fires():
    sky = head_on(structure=3).do(Fire(1), Fire(0), dice=[3, 3, 3, 3])
    assert [(each.fate, each.kills) for each in sky.state.aircraft] == [("crashed", 1)] * 2


def test_d6_new_skill_counts_from_the_next_round():
    sky = Sky.after_moving(
        plane("re8", 0, 18, 12), plane("dr1", 1, 21, 12, 90, structure=1), plane("dr1", 1, 15, 12, 90)
    )
    sky.do(Fire(1), Fire(2), dice=[4, 5, 2, 2, 1, 2])
    assert [(shot.burst.skill, shot.burst.damage) for shot in sky.seen(ev.Shot)] == [(0, 1), (0, 2)]
    assert [(each.aircraft, each.skill) for each in sky.seen(ev.NewRound)[0].order] == [(2, 0), (0, 1)]


@pytest.mark.parametrize("bot", [None, "veteran"])
def test_an_aircraft_out_of_the_game_never_acts_or_is_shot_at_in_a_later_round(bot):
    match = match_of("dogfight", "melee", aircraft=["re8+camel+pup", "dr1+dvii+taube"])
    outlived = 0
    for seed in range(8):
        gone = set()
        for event in (event for step in played(match, seed, bot) for event in step.events):
            if isinstance(event, ev.NewRound):
                assert {each.aircraft for each in event.order} == set(range(6)) - gone
                outlived += len(gone)
            elif isinstance(event, ev.Flew | ev.Shot):
                assert not gone & {event.aircraft, getattr(event, "target", None)}
            elif isinstance(event, ev.Crashed | ev.Stalled | ev.Withdrew | ev.WentHome):
                gone.add(event.aircraft)
    assert outlived
