"""Posts, late aircraft, the tail chase and the lessons, as a player is told of them."""

from fractions import Fraction
from random import Random

import pytest
from msgspec.structs import replace

from tests.games.dogfight.sky import GAME, RULES, Sky, plane
from wingroot.engine.definition import NoOptions
from wingroot.engine.dice import RandomDice
from wingroot.games.dogfight.bots import BOTS
from wingroot.games.dogfight.model.actions import Fire, Fly
from wingroot.games.dogfight.model.setup import Post
from wingroot.games.dogfight.model.state import Place, Tail
from wingroot.games.dogfight.rules.deployment import fresh_post
from wingroot.games.dogfight.ui import board, hints, prompts
from wingroot.games.dogfight.ui.move_preview import Pointed, Written, find_path, preview, reach

CHASE = {"no_about_turns": True, "head_on": True, "tailing": True, "critical_hits": True}
SCENARIOS = ["first_flight", "balloon", "patrols", "rescue", "fifth_kill", "bounce"]


def chase(*planes, tailed=()):
    sky = Sky(*planes, tailchase=CHASE)
    sky.state = replace(sky.state, tailed=tuple(Tail(*each) for each in tailed))
    return sky


def over_archie(*planes):
    """One gun of skill 1 stands at (19, 12), on side 1."""
    sky = Sky(
        *planes,
        (fresh_post(RULES, Post("archie", (19, 12), 6, guns=1, skill=1, worth=1), 1), Place(19, 12, 0)),
    )
    sky.state = replace(sky.state, order=tuple(range(len(planes))))
    return sky


def foreseen(sky, path):
    return preview(sky.game, sky.state, Written(path))


def asked(sky):
    return prompts.ask(sky.game, sky.state)


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_every_position_has_its_words_and_a_legal_first_choice(scenario):
    game = chase(plane("camel", 0, 5, 5)).game
    dice, chance = RandomDice(1), Random(1)
    state, _ = game.start(RULES.scenarios[scenario], dice)
    while not state.outcome and state.round < 6:
        action = prompts.ask(game, state).choices[0].action
        assert len(board.captions(game, state).pilots) == len(state.aircraft)
        assert board.situation(game, state)
        assert hints.advise(game, state, chance.choice(game.options(state)))
        state, _ = game.apply(state, action, dice)


def test_with_no_enemy_on_the_table_a_move_can_still_be_planned():
    sky = Sky(plane("camel", 0, 10, 12), plane("dr1", 1, 30, 12, fate="waiting", arrives=3), in_round=2)
    assert find_path(GAME, sky.state, Pointed(15, 12)).path == "5"
    assert "DR1 will arrive next round" in asked(sky).text
    assert "due in round 3 at 30.0, 12.0" in board.situation(GAME, sky.state)[2]
    assert "no enemy" in hints.advise(GAME, sky.state, Fly("5"))


def test_a_preview_shows_the_fire_of_a_post_behind_it_too():
    [threat] = foreseen(over_archie(plane("camel", 0, 18, 12)), "5").threats
    assert (threat.inches, threat.odds[0].exact, threat.pending) == (4, "1/2", False)


def test_a_post_with_one_target_fires_unasked_and_with_two_asks():
    lone = asked(over_archie(plane("camel", 0, 18, 12)).do("5"))
    assert (lone.routine, lone.choices[0].action) == (True, Fire(0))
    assert not asked(over_archie(plane("camel", 0, 18, 12), plane("camel", 0, 18, 13)).do("5", "5")).routine


def test_a_tailed_aircraft_is_told_and_offered_only_what_is_legal():
    sky = chase(plane("camel", 0, 15, 12), plane("dr1", 1, 10, 12), tailed=[(0, 1)])
    assert "Tailed by DR1: one turn only, of up to 45° (A3)." in asked(sky).text
    assert board.captions(sky.game, sky.state).pilots[0].turns == "one turn: 45° 1″"
    keys = {
        path: [(key.degrees, key.legal) for key in foreseen(sky, path).turn_keys] for path in ("5", "1 L15 1")
    }
    assert keys == {"5": [(15, True), (45, True)], "1 L15 1": [(15, False), (45, False)]}
    assert min(ahead for outline in reach(sky.game, sky.state, NoOptions()) for ahead, _ in outline) > 3


def test_a_hit_engine_shortens_the_move_on_offer():
    sky = chase(plane("camel", 0, 10, 12, criticals=("engine",)), plane("dr1", 1, 30, 12))
    caption = board.captions(sky.game, sky.state).pilots[0]
    assert (caption.move, caption.hits, asked(sky).choices[0].action) == (4, ("Engine hit",), Fly("4"))
    assert foreseen(sky, "4").left == 0


@pytest.mark.parametrize(
    ("heading", "start", "critical"), [(0, 11, Fraction(1, 3)), (180, 21, Fraction(1, 9))]
)
def test_odds_say_head_on_and_the_chance_of_a_critical_hit(heading, start, critical):
    speed = RULES.aircraft["spad"].move
    sky = chase(plane("camel", 1, start, 12, heading), plane("spad", 0, 15 - speed, 12)).do("5")
    [shot] = foreseen(sky, str(speed)).shots
    _, kill, wound = shot.odds
    assert (shot.head_on, Fraction(kill.exact) + Fraction(wound.exact)) == (bool(heading), critical)
    sky.do(str(speed))
    assert ("Head-on" in asked(sky).choices[0].detail) == bool(heading)


def test_a_preview_foretells_the_next_rounds_tails():
    behind = chase(plane("dr1", 1, 14, 12), plane("camel", 0, 10, 12)).do("5")
    ahead = chase(plane("dr1", 1, 10, 12), plane("camel", 0, 14, 12)).do("5")
    unmoved = chase(plane("camel", 0, 10, 12), plane("dr1", 1, 18, 12))
    seen = [foreseen(sky, "5") for sky in (behind, ahead, unmoved)]
    assert [(each.on_tail_of, each.tailed_by) for each in seen] == [((0,), ()), ((), (0,)), ((), ())]
    assert "on DR1's tail" in hints.advise(behind.game, behind.state, Fly("5"))


@pytest.mark.parametrize("kind", ["camel", "dr1", "albatross", "spad", "se5a"])
def test_the_first_choice_keeps_an_aircraft_on_the_table_though_it_is_always_tailed(kind):
    for heading in (0, 50, 100, 215):
        sky = chase(plane(kind, 0, 18, 12, heading), plane("dr1", 1, 1, 1), tailed=[(0, 1)])
        for _ in range(12):
            seen = foreseen(sky, asked(sky).choices[0].action.path)
            assert (seen.verdict, seen.leaves) == ("legal", False)
            sky.state = replace(sky.state, places=(seen.end, sky.state.places[1]))


def test_lessons_go_with_the_field_and_not_with_the_name():
    def first_prompt(setup):
        state, _ = GAME.start(setup, RandomDice(1))
        return prompts.ask(GAME, replace(state, order=(0, 1))).text

    assert "Lesson 1" in first_prompt(replace(RULES.scenarios["duel"], lessons=True))
    assert "Lesson" not in first_prompt(replace(RULES.scenarios["first_flight"], lessons=False))


def follow_the_prompts(seed, veteran):
    dice, chance = RandomDice(seed), Random(seed)
    state, _ = GAME.start(RULES.scenarios["first_flight"], dice)
    while not state.outcome:
        if GAME.prompt(state).side:
            options = GAME.options(state)
            action = options[veteran.choose(GAME.view(state, 1), options, chance)]
        else:
            action = prompts.ask(GAME, state).choices[0].action
        state, _ = GAME.apply(state, action, dice)
    return state


def test_following_the_prompts_mostly_wins_the_first_flight():
    veteran = BOTS["veteran"](GAME)
    assert sum(follow_the_prompts(seed, veteran).outcome.name == "first" for seed in range(30)) >= 21
