"""What the bots that search make of positions laid out by hand."""

from random import Random

import pytest
from msgspec.structs import replace

from tests.games.dogfight.sky import RULES, Sky, plane
from wingroot.games.dogfight.bots import BOTS
from wingroot.games.dogfight.model.actions import Fire, Hold
from wingroot.games.dogfight.model.setup import Post
from wingroot.games.dogfight.model.state import Guns, Place, Tail
from wingroot.games.dogfight.rules.deployment import fresh_post
from wingroot.games.dogfight.rules.firing import distance

CHASE = dict.fromkeys(("no_about_turns", "head_on", "tailing", "critical_hits"), True)


@pytest.fixture(params=["veteran", "ace"])
def choice(request):
    def choose(sky, **changes):
        sky.state = replace(sky.state, **changes)
        options = sky.game.options(sky.state)
        return options[BOTS[request.param](sky.game).choose(sky.state, options, Random(0))]

    return choose


def post(kind, x, y, **figures):
    return fresh_post(RULES, Post(kind, (x, y), 10, **figures), 1), Place(x, y, 0)


def aiming(*targets):
    return {"aiming": (Guns(0, "front", targets),)}


def test_a_bot_takes_the_longer_shot_if_the_nearer_is_weakened_head_on(choice):
    planes = plane("camel", 0, 10, 12), plane("dvii", 1, 13, 12, 180), plane("dvii", 1, 14, 12)
    assert choice(Sky(*planes), **aiming(1, 2)) == Fire(1)
    assert choice(Sky(*planes, tailchase=CHASE), **aiming(1, 2)) == Fire(2)


def test_a_bot_takes_the_longer_shot_at_the_richer_target(choice):
    me, near = plane("camel", 0, 10, 12), plane("dvii", 1, 13, 12)
    assert choice(Sky(me, near, plane("dvii", 1, 14, 12, worth=6)), **aiming(1, 2)) == Fire(2)
    posts = post("archie", 12, 12, guns=1), post("balloon", 14, 12, worth=3)
    assert choice(Sky(me, *posts), **aiming(1, 2)) == Fire(2)


def test_a_last_burst_is_kept_from_a_long_shot_until_the_last_round(choice):
    planes = plane("camel", 0, 10, 12, front_bursts=1), plane("dvii", 1, 19, 12)
    assert choice(Sky(*planes), **aiming(1)) == Hold()
    assert choice(Sky(*planes, in_round=RULES.rounds), **aiming(1)) == Fire(1)


def test_a_bot_lines_up_on_a_balloon(choice):
    sky = Sky(plane("camel", 0, 10, 12), post("balloon", 14, 15, worth=3))
    assert sky.do(choice(sky, order=(0,))).targets_of(0) == (1,)


@pytest.mark.parametrize("y", [9, 15])
def test_an_unarmed_bot_turns_away_from_archie(choice, y):
    sky = Sky(plane("camel", 0, 10, 12, front_bursts=0), post("archie", 15, y, guns=2, worth=1))
    end = sky.game.judge(sky.game.handling(sky.state, 0), choice(sky, order=(0,)).path).end(
        sky.state.places[0]
    )
    assert distance(end, sky.state.places[1]) > 5


@pytest.mark.parametrize("kind", RULES.aircraft)
def test_a_bot_that_is_always_tailed_with_its_controls_hit_stays_on_the_table(choice, kind):
    me, lure = plane(kind, 0, 12, 12, criticals=("controls",)), post("balloon", 35, 1, worth=9)
    sky = Sky(me, lure, tailchase=CHASE)
    for _ in range(12):
        move = choice(sky, order=(0,), tailed=(Tail(0, 1),))
        sky.do(move)
        if sky.state.aiming:
            sky.do(Hold())
    assert sky[0].fate == "flying"


@pytest.mark.parametrize(
    ("kills", "condition", "fate"),
    [
        (3, {"structure": 3}, "withdrawn"),
        (3, {"front_bursts": 0}, "withdrawn"),
        (3, {}, "flying"),
        (2, {"structure": 3}, "flying"),
        (5, {"structure": 3}, "flying"),
    ],
)
def test_a_spent_pilot_goes_home_only_if_that_saves_a_win(choice, kills, condition, fate):
    downed = [plane("morane", 1, 9, 9, fate="crashed", downed_by=0)] * kills
    sky = Sky(plane("dvii", 0, 18, 4, 270, worth=9, **condition), plane("pup", 1, 30, 20), *downed)
    assert sky.do(choice(sky))[0].fate == fate


def test_a_bomber_passes_a_poor_target_for_a_rich_one(choice):
    planes = plane("re8", 0, 10, 12, load="bombs"), plane("dr1", 1, 35, 22)
    targets = [(13, 13, False, 1), (20, 6, False, 8)]
    assert not choice(Sky(*planes, targets=targets)).bomb
    assert choice(Sky(*planes, targets=targets, in_round=RULES.rounds)).bomb


def test_a_bot_with_the_sky_to_itself_waits_for_those_who_are_due(choice):
    sky = Sky(plane("camel", 0, 33, 12), plane("dr1", 1, 5, 5, fate="waiting", arrives=4))
    assert sky.do(choice(sky))[0].fate == "flying"
