"""Bots play whole games, and an umpire is given the same dice."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import astuple, fields

from wingroot.campaigns.registry import load_by_key
from wingroot.engine.dice import GivenDice, RandomDice
from wingroot.engine.match import Match, choose_setup
from wingroot.engine.record import first_step, next_step
from wingroot.engine.umpire import Entry, Setup
from wingroot.gamekit.umpire.model import EndTurn, Run
from wingroot.games.dogfight.model import events as dogfight
from wingroot.games.dogfight.model.actions import Fire, Hold
from wingroot.games.dogfight.model.state import Aircraft
from wingroot.games.dogfight.rules.firing import distance
from wingroot.games.dogfight.rules.scoring import points_of
from wingroot.games.sortie.model import events as sortie
from wingroot.games.sortie.model.actions import FlyOn, Land, TakeOff
from wingroot.games.sortie.umpire.sheet import Placing
from wingroot.settings.load import presets, with_changes


class Follower:
    def __init__(self, match, setup):
        self.game = load_by_key(f"{match.definition.name}-umpire").game(match.rules)
        self.books, _ = self.game.start(setup, GivenDice(()))

    def do(self, action, faces=()):
        dice = GivenDice(faces)
        self.books, said = self.game.apply(self.books, action, dice)
        assert not dice.left
        return " ".join(each.line.text for each in said)

    def reach(self, turn, phase=1):
        while (self.books.turn, self.books.phase) < (turn, phase):
            self.do(EndTurn())


def played(name, scenario, seed, amend=lambda state, action: action, changes=None):
    definition = load_by_key(name)
    rules = with_changes(definition, changes or {})
    match = Match(definition, rules, choose_setup(definition, rules, scenario), ())
    dice, chance = RandomDice(seed), Random(seed)
    steps = [first_step(match.game, match.setup, dice)]
    while not steps[-1].outcome:
        state = steps[-1].state
        action = match.decide("veteran", state, match.game.prompt(state).side, chance)
        steps.append(next_step(match.game, state, amend(state, action), dice))
    return match, steps


def within_the_sheets_ranges(state, action):
    if not isinstance(action, Fire):
        return action
    inches = distance(state.places[state.aiming[0].aircraft], state.places[action.target])
    return action if inches <= 24 else Hold()


def condition(sheet):
    return Aircraft(*astuple(sheet)[: len(fields(Aircraft))])


LEAVING = {dogfight.Stalled: "stall", dogfight.Withdrew: "withdraw", dogfight.WentHome: "home"}
TASKS = {dogfight.Bombed: "bomb", dogfight.Photographed: "photograph"}


def follow_dogfight(steps, umpire, seen):
    criticals = []

    def end_round():
        umpire.do(EndTurn(), [each.face for each in sorted(criticals, key=lambda each: each.aircraft)])
        criticals.clear()

    for step in steps:
        for event in step.events:
            seen[type(event)] += 1
            if isinstance(event, dogfight.NewRound):
                if event.round > 1:
                    end_round()
                if event.order:
                    assert tuple(map(condition, umpire.books.aircraft)) == step.state.aircraft
                    umpire.do(Run("order"), [roll.faces[0] for roll in step.rolls if "order" in roll.why])
                    places = [umpire.books.aircraft[at].place for at in step.state.order]
                    assert places == list(range(1, len(places) + 1))
            elif isinstance(event, dogfight.Shot):
                params = {"inches": event.burst.inches, "head_on": event.burst.before_head_on is not None}
                shot = Run(event.facing, (event.aircraft, event.target), params)
                umpire.do(shot, [face for gun in event.burst.guns for face in gun.faces])
                seen.update([event.facing, *["head-on"] * params["head_on"]])
            elif isinstance(event, dogfight.CriticalHit):
                criticals.append(event)
            elif isinstance(event, dogfight.Tailed):
                umpire.do(Run("tailed", (event.aircraft,)))
            elif type(event) in TASKS:
                umpire.do(Run(TASKS[type(event)], (event.aircraft,), {"target": event.target + 1}))
            elif type(event) in LEAVING:
                umpire.do(Run(LEAVING[type(event)], (event.aircraft,)))
    if not umpire.books.ending:
        end_round()


@pytest.mark.parametrize("preset", ["", "tailchase"])
def test_a_dogfights_umpire_reaches_the_games_sheets_score_and_ending(preset):
    definition, sheet, seen = load_by_key("dogfight"), load_by_key("dogfight-umpire"), Counter()
    changes = presets(definition)[preset].changes if preset else {}
    for seed, scenario in enumerate(list(definition.scenarios(with_changes(definition))) * 6):
        match, steps = played("dogfight", scenario, seed, within_the_sheets_ranges, changes)
        umpire, end = Follower(match, choose_setup(sheet, match.rules, scenario)), steps[-1].state
        follow_dogfight(steps, umpire, seen)
        books = umpire.books
        assert tuple(map(condition, books.aircraft)) == end.aircraft
        assert (books.turn, books.ending, umpire.game.prompt(books)) == (end.round, end.ending, end.outcome)
        assert [each.points for each in umpire.game.tallies(books)] == points_of(match.rules, end)
    usual = (dogfight.Crashed, dogfight.Arrived, dogfight.WentHome, *TASKS, "front", "rear")
    chase = (dogfight.CriticalHit, dogfight.Tailed, "head-on") if preset else ()
    assert all(seen[each] for each in (*usual, *chase)), seen


def test_a_sheet_with_no_sides_lets_anybody_fire_and_never_ends():
    definition = load_by_key("dogfight")
    match = Match(definition, with_changes(definition), None, ())
    umpire = Follower(match, Setup("Club night", (Entry("Ash", "camel"), Entry("Beech", "dr1"))))
    umpire.do(Run("front", (0, 1), {"inches": 1}), [5, 5])
    umpire.reach(match.rules.rounds + 2)
    assert [each.fate for each in umpire.books.aircraft] == ["flying", "crashed"]
    assert umpire.books.ending is None


def test_a_card_shows_only_the_turns_that_are_left():
    definition = load_by_key("dogfight-umpire")
    rules = with_changes(definition, presets(definition)["tailchase"].changes)
    match = Match(load_by_key("dogfight"), rules, None, ())
    umpire = Follower(match, choose_setup(definition, rules, "duel"))

    def turns():
        return [umpire.game.procedures.card(rules, each).facts[1] for each in umpire.books.aircraft]

    free = turns()
    assert all(each.endswith("120° in all (A1).") and "180" not in each for each in free)
    for at in (0, 1):
        umpire.do(Run("tailed", (at,)))
    assert [("to 45°" in each, "to 90°" in each) for each in turns()] == [(True, False), (True, True)]
    umpire.do(EndTurn())
    assert turns() == free


@pytest.mark.parametrize("scenario", ["pistons", "supersonic", "mixed"])
def test_a_sorties_umpire_reaches_the_games_hits_fuel_and_fates(scenario):
    shots = 0
    for seed in range(3):
        match, steps = played("sortie", scenario, seed)
        fleet, end = steps[0].state.aircraft, steps[-1].state
        types = match.definition.umpire_procedures.types(match.rules)
        names = [*(each.kind.name for each in fleet), "Red depot"]
        umpire = Follower(match, Setup("Club night", tuple(Entry(name, types[name]) for name in names)))
        story = [event for step in steps for event in step.events]
        for at, event in enumerate(story):
            if isinstance(event, sortie.NewTurn):
                umpire.reach(event.turn)
            elif isinstance(event, sortie.Revealed):
                for each in event.orders:
                    words = {Land(): "land", FlyOn(attack=False): "full speed"}.get(each.action)
                    if words or isinstance(each.action, TakeOff):
                        umpire.do(Run(words or "take off", (each.aircraft,)))
                said = umpire.do(
                    Run("first"), [face for pair in zip(*event.rolls, strict=True) for face in pair]
                )
                assert said.startswith(("Blue", "Red")[event.first])
            elif isinstance(event, sortie.Flew):
                umpire.reach(umpire.books.turn, event.phase)
            elif isinstance(event, sortie.Shot):
                seen = {term.reason: True for term in event.terms if term.reason in Placing.__struct_fields__}
                shot = Run(
                    "fire", (event.aircraft, len(fleet) if event.target is None else event.target), seen
                )
                flak = [story[at + 1].roll] if event.target is None else []
                assert f" {event.needed} or less" in umpire.do(shot, [event.roll, *flak])
                shots += 1
        umpire.reach(end.turn + 1)
        *planes, red = umpire.books.aircraft
        assert [(each.plane.status, each.plane.fuel, each.plane.hits) for each in planes] == [
            (each.status, each.fuel, each.hits) for each in end.aircraft
        ]
        assert (red.depot.hits, red.depot.destroyed) == (end.depots[1].hits, not end.depots[1].stands)
    assert shots
