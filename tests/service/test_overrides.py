"""The rules take their course after an override, and none breaks a game."""

from contextlib import suppress
from random import Random

import pytest

from tests.service.test_umpire import act, log, override, sit
from wingroot.campaigns.registry import load_by_key
from wingroot.common.errors import BadInput
from wingroot.engine.dice import RandomDice, TableDice
from wingroot.engine.match import Match, choose_setup
from wingroot.engine.record import check_fit, first_mismatch, first_step, next_step
from wingroot.gamekit.umpire.model import EndTurn, Entry, Join, Run
from wingroot.games.patrol.model.actions import TakeOff
from wingroot.games.patrol.model.state import AREAS
from wingroot.service.overrides import Override, fields_of, overridden
from wingroot.service.table import Club
from wingroot.settings.load import with_changes

SHEETS = [f"{game}-umpire" for game in ("dogfight", "sortie", "trench", "bomber")]
RAIDS = ["patrol", "trench", "bomber"]
NUMBERS = (-1, 0, 1, 2, 3, 5, 7, 12, 20, 100, 999, None)
BOMBER = ("aircraft", 0, "condition")


@pytest.fixture
def club(store):
    """A raid's briefing rolls until its dice differ, so these cannot be steady."""
    dice = RandomDice(1)
    return Club(store, lambda: dice)


@pytest.mark.parametrize(("part", "hits"), [(("waist",), 5), (("tail",), 3), (("wings", 1, "root"), 3)])
def test_full_boxes_break_a_bomber_up_on_a_sheet_and_in_a_raid(club, part, hits):
    sheet = sit(club, "bomber-umpire")
    assert override(sheet, *BOMBER, *part, value=hits).aircraft[0].condition.destroyed
    assert "(B26)" in log(sheet).partition("The umpire sets")[2]
    assert not override(sheet, *BOMBER, *part, value=hits - 1).aircraft[0].condition.destroyed

    raid = sit(club, "bomber")
    assert override(raid, "condition", *part, value=hits).ending == "destroyed"
    assert raid.head().step.outcome.name == "lost"
    assert first_mismatch(raid.match.game, raid.record()) is None


def test_cut_cables_take_the_rudder_and_elevators_and_a_fire_takes_cotton(club):
    table = sit(club, "bomber-umpire")
    condition = override(table, *BOMBER, "cables", value=3).aircraft[0].condition
    assert (condition.rudder, [wing.elevator_out for wing in condition.wings]) == (2, [True, True])
    override(table, *BOMBER, "wings", 0, "tank_fire", value=True)
    assert "Put cotton on" in log(table)


def test_a_chore_that_an_override_has_settled_is_no_longer_asked_for(club):
    table = sit(club, "bomber-umpire")
    override(table, *BOMBER, "fire", value="new")
    assert act(table, EndTurn()).agenda[0] == ("cabin-fire", 0)
    assert override(table, *BOMBER, "fire", value="none").agenda[0] == ("fuel", 0)


def test_damage_by_hand_shoots_a_strafer_down(club):
    raid = sit(club, "trench")
    assert override(raid, "aircraft", 0, "condition", "damage", 0, value=99).aircraft[0].status == "shot down"
    assert raid.head().step.outcome.name == "lost"
    sheet = sit(club, "trench-umpire")
    override(sheet, "aircraft", 0, "damage", "wings", value=99)
    assert log(sheet).endswith("(T11).")


def test_a_strafer_cannot_be_given_more_bombs_than_odds_can_be_worked_out_for(club):
    with pytest.raises(BadInput, match="from 0 to"):
        override(sit(club, "trench"), "aircraft", 0, "condition", "bombs", value=100)


@pytest.mark.parametrize(("path", "value"), [(("hits", AREAS.index("tail")), 20), (("fuel",), 0)])
def test_a_patrol_that_cannot_fly_goes_in(club, path, value):
    table = sit(club, "patrol")
    with pytest.raises(BadInput, match="before take-off"):
        override(table, *path, value=value)
    table.act(table.head().revision, TakeOff(), TableDice((6, 6), RandomDice(1), rest=True))
    assert override(table, *path, value=value).outcome.name == "lost"


def test_aircraft_that_join_are_told_apart_from_those_of_their_type(club):
    table = sit(club, "dogfight-umpire")
    for _ in range(3):
        books = act(table, Join(Entry("Camel", "camel")))
    assert [each.name for each in books.aircraft] == ["DR1", "Camel", "Camel #2", "Camel #3", "Camel #4"]


@pytest.mark.parametrize("name", RAIDS)
def test_the_games_own_bookkeeping_is_not_offered(club, name):
    table = sit(club, name)
    keys = {key for field in fields_of(table.match, table.head().step.state) for key in field.path}
    assert not keys & {"phase", "leg", "up", "crossed", "outcome", "ending", "map", "run"}


def some_override(match, state, chance):
    field = chance.choice(fields_of(match, state))
    if field.removable:
        return Override(field.path, remove=True)
    words = isinstance(field.value, str)
    return Override(field.path, chance.choice(field.values or (("drop", "") if words else NUMBERS)))


def some_action(match, state, chance):
    options = match.game.options(state)
    if match.definition.mode == "play":
        # Random orders soon end a raid, and would leave little of it to test.
        return match.decide("veteran", state, 0, chance) if chance.random() < 0.9 else chance.choice(options)
    panel = match.presenter.captions(state)
    offer = panel.chore or chance.choice([*panel.buttons, None])
    if offer is None or not offer.aircraft:
        return options[0]
    picked = (chance.choice(offer.aircraft), chance.randrange(len(panel.cards)))[: len(offer.roles)]
    return Run(offer.procedure, picked, {each.name: chance.choice(each.values) for each in offer.settings})


def meddle(name, seed, steps=30):
    """Plays with an override before each step, and returns how many were accepted."""
    definition, chance, dice = load_by_key(name), Random(seed), RandomDice(seed)
    rules = with_changes(definition)
    setup = choose_setup(definition, rules, chance.choice(list(definition.scenarios(rules))))
    match = Match(definition, rules, setup, ("umpire",))
    story, accepted = [first_step(match.game, match.setup, dice)], 0
    while len(story) < steps and not story[-1].outcome:
        with suppress(BadInput):
            story.append(
                overridden(match, story[-1].state, some_override(match, story[-1].state, chance), dice)
            )
            accepted += 1
        if story[-1].outcome:
            break
        action = some_action(match, story[-1].state, chance)
        # On a sheet, a button may be tried on the wrong aircraft. A game's own options must all work.
        with suppress(*[BadInput] * isinstance(action, Run)):
            story.append(next_step(match.game, story[-1].state, action, dice))
            check_fit(match.game, match.presenter, story[-1])
    if story[-1].outcome:
        match.presenter.debrief(story[-1].state, [event for step in story for event in step.events])
    return accepted


@pytest.mark.parametrize("name", SHEETS + RAIDS)
def test_no_offered_override_breaks_a_game_or_leaves_it_stuck(name):
    assert sum(meddle(name, seed) for seed in range(6)) > 10
