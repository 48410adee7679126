"""What the table says of a move is what comes of it."""

import pytest

from tests.games import common
from tests.games.dogfight.sky import GAME, Sky, plane
from wingroot.engine.dice import RandomDice
from wingroot.games.dogfight.model.actions import Fire, Fly
from wingroot.games.dogfight.ui import hints, prompts
from wingroot.games.dogfight.ui.debrief import debrief
from wingroot.games.dogfight.ui.move_preview import Written, preview


def foreseen(sky, path):
    return preview(GAME, sky.state, Written(path))


def test_a_bombing_move_shows_no_shot_and_keeping_the_bombs_does():
    sky = Sky(plane("dr1", 1, 12, 12), plane("camel", 0, 10, 12, load="bombs"), targets=[(13, 12)]).do("5")
    seen = foreseen(sky, "5")
    assert (seen.can_bomb, seen.shots) == (True, ())
    assert "silent" in seen.notes[0]
    assert [shot.target for shot in seen.unbombed.shots if shot.odds] == [0]


def test_off_the_table_with_the_bombs_kept_is_withdrawing_and_with_them_dropped_is_not():
    sky = Sky(plane("camel", 0, 33, 12, load="bombs"), plane("dr1", 1, 5, 5), targets=[(35, 12)])
    seen = foreseen(sky, "5")
    assert (seen.leaves, seen.unbombed.leaves) == (False, True)
    assert not any("withdraw" in note for note in seen.notes)


def test_no_odds_are_given_for_or_from_an_enemy_who_has_yet_to_move():
    seen = foreseen(Sky(plane("camel", 0, 10, 12), plane("dr1", 1, 18, 12, 180)), "5")
    assert [(each.pending, each.odds) for each in (*seen.shots, *seen.threats)] == [(True, ())] * 2


def test_odds_against_an_enemy_who_has_moved_are_those_of_the_shot():
    sky = Sky(plane("dr1", 1, 14, 12), plane("camel", 0, 10, 12)).do("5")
    [shot] = foreseen(sky, "5").shots
    assert shot.odds == prompts.ask(GAME, sky.do("5").state).choices[0].odds


def test_a_second_bomber_is_not_sent_to_a_target_that_is_gone():
    bombers = [plane("camel", 0, 10, y, load="bombs") for y in (12, 6)]
    sky = Sky(*bombers, plane("dr1", 1, 30, 20, 180), targets=[(13, 12)]).do(Fly("5", bomb=True))
    assert "No target is left" in prompts.ask(GAME, sky.state).text
    assert "target" not in hints.advise(GAME, sky.state, Fly("5"))
    assert "Stop" not in prompts.ask(GAME, sky.do("5").state).text


@pytest.mark.parametrize("scenario", ["duel", "melee", "recon", "bombing"])
def test_the_first_choice_never_withdraws(scenario):
    match, turned = common.match_of("dogfight", scenario), 0
    for seed in range(3):
        game, dice = match.game, RandomDice(seed)
        state, _ = game.start(match.setup, dice)
        while not state.outcome:
            first = prompts.ask(game, state).choices[0]
            turned += first.label == "Turn from the edge"
            state, _ = game.apply(state, first.action, dice)
        assert "withdrawn" not in [each.fate for each in state.aircraft]
    assert turned


def test_the_debrief_says_what_damage_it_leaves_out():
    sky = Sky.after_moving(plane("camel", 0, 10, 12), plane("dr1", 1, 12, 12, structure=2))
    sky.do(Fire(1), dice=(5, 5))
    assert "did 2 damage" in (luck := debrief(GAME, sky.state, sky.events).luck[0])
    assert "leaves out 6 more" in luck
