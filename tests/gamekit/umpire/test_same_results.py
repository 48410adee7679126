"""Bots play whole games, and an umpire is given the same dice."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from wingroot.engine.dice import GivenDice, RandomDice
from wingroot.engine.match import Match, choose_setup
from wingroot.engine.record import first_step, next_step
from wingroot.gamekit.umpire.model import EndTurn, Entry, Run, Setup
from wingroot.games import load_by_key
from wingroot.games.dogfight.model import events as dogfight
from wingroot.games.dogfight.model.actions import Fire, Hold
from wingroot.games.dogfight.rules.firing import distance
from wingroot.games.sortie.model import events as sortie
from wingroot.games.sortie.model.actions import FlyOn, Land, TakeOff
from wingroot.settings.load import with_changes


class Follower:
    def __init__(self, match, entries):
        self.game = load_by_key(f"{match.definition.name}-umpire").game(match.rules)
        self.books, _ = self.game.start(Setup("Club night", tuple(entries)), GivenDice(()))

    def do(self, action, faces=()):
        dice = GivenDice(faces)
        self.books, said = self.game.apply(self.books, action, dice)
        assert not dice.left
        return " ".join(each.line.text for each in said)

    def reach(self, turn, phase=1):
        while (self.books.turn, self.books.phase) < (turn, phase):
            self.do(EndTurn())


def played(name, scenario, seed, amend=lambda state, action: action):
    definition = load_by_key(name)
    rules = with_changes(definition)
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


def condition(aircraft):
    fate = "withdrawn" if aircraft.fate == "home" else aircraft.fate
    return (
        aircraft.structure,
        aircraft.front_bursts,
        aircraft.rear_bursts,
        aircraft.kills,
        aircraft.downed_by,
        fate,
    )


def test_a_dogfights_umpire_reaches_the_games_order_damage_and_kills():
    definition, seen = load_by_key("dogfight"), Counter()
    for seed, scenario in enumerate(list(definition.scenarios(with_changes(definition))) * 12):
        match, steps = played("dogfight", scenario, seed, within_the_sheets_ranges)
        umpire = Follower(match, [Entry(each.name, each.type) for each in steps[0].state.aircraft])
        for step in steps:
            for event in step.events:
                seen[type(event)] += 1
                if isinstance(event, dogfight.NewRound):
                    umpire.reach(event.round)
                    assert list(map(condition, umpire.books.aircraft)) == list(
                        map(condition, step.state.aircraft)
                    )
                    umpire.do(Run("order"), [roll.faces[0] for roll in step.rolls if "order" in roll.why])
                    places = [umpire.books.aircraft[at].place for at in step.state.order]
                    assert places == list(range(1, len(places) + 1))
                elif isinstance(event, dogfight.Shot):
                    shot = Run(event.facing, (event.aircraft, event.target), {"inches": event.burst.inches})
                    umpire.do(shot, [face for gun in event.burst.guns for face in gun.faces])
                    seen[event.facing] += 1
                elif isinstance(event, dogfight.Stalled):
                    umpire.do(Run("stall", (event.aircraft,)))
                elif isinstance(event, dogfight.Withdrew | dogfight.WentHome):
                    umpire.do(Run("withdraw", (event.aircraft,)))
        umpire.do(EndTurn())
        assert list(map(condition, umpire.books.aircraft)) == list(map(condition, steps[-1].state.aircraft))
    assert min(seen[each] for each in (dogfight.NewRound, dogfight.Crashed, "front", "rear")) >= 10, seen


@pytest.mark.parametrize("scenario", ["pistons", "jets", "mixed"])
def test_a_sorties_umpire_reaches_the_games_hits_fuel_and_fates(scenario):
    shots = 0
    for seed in range(3):
        match, steps = played("sortie", scenario, seed)
        fleet, end = steps[0].state.aircraft, steps[-1].state
        types = match.definition.umpire_procedures.types(match.rules)
        names = [*(each.kind.name for each in fleet), "Blue depot", "Red depot"]
        umpire = Follower(match, [Entry(name, types[name]) for name in names])
        sheets = [
            replace(sheet, plane=replace(sheet.plane, fuel=each.fuel))
            for sheet, each in zip(umpire.books.aircraft, fleet, strict=False)
        ]
        umpire.books = replace(umpire.books, aircraft=(*sheets, *umpire.books.aircraft[-2:]))
        for event in (event for step in steps for event in step.events):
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
                depot = len(fleet) + 1 - fleet[event.aircraft].side
                shot = Run("fire", (event.aircraft, depot if event.target is None else event.target))
                assert f"needing {event.needed} or less" in umpire.do(shot, [event.roll])
                shots += 1
        umpire.reach(end.turn + 1)
        *planes, blue, red = umpire.books.aircraft
        assert [(each.plane.status, each.plane.fuel, each.plane.hits) for each in planes] == [
            (each.status, each.fuel, each.hits) for each in end.aircraft
        ]
        assert [(each.depot.hits, each.depot.destroyed) for each in (blue, red)] == [
            (each.hits, each.fell is not None) for each in end.depots
        ]
    assert shots
