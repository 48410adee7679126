"""Aircraft with round figures, and positions to try them in. No tuning of the house rules reaches these."""

import pytest
from msgspec.structs import replace

from wingroot.common.errors import Illegal
from wingroot.engine.dice import Dice
from wingroot.games.sortie.definition import DEFINITION
from wingroot.games.sortie.model.actions import Move
from wingroot.games.sortie.model.aircraft import Kind
from wingroot.games.sortie.model.setup import Setup, Side
from wingroot.games.sortie.model.state import UNDER_WAY, Aircraft, Depot, Place, State
from wingroot.games.sortie.rules import flying, turns
from wingroot.games.sortie.rules.card import LOW
from wingroot.games.sortie.rules.game import Sortie
from wingroot.settings.load import with_changes

HOUSE = {
    "flying": {"pivot": 90},
    "raid": {"field": 120, "least_apart": 150, "least_endurance": 6},
    "guns": {"arc": 30, "least_range": 36, "aircraft_hits": 2, "depot_hits": 4, "flak": 1}
    | {"to_hit": 20, "close": 20, "astern": 20, "above": 20, "noe": 20, "speed": 10},
    "points": {"depot_hit": 2, "depot_spared": 1, "lost": 3, "damaged": 1},
}
RULES = with_changes(DEFINITION, HOUSE)
RED_DEPOT = 1000

DRIFTER = Kind("Drifter", "airship", 1, 900)  # 1" a phase
AIRSHIP = Kind("Airship", "airship", 54, 900)  # 10"
ROTARY = Kind("Rotary", "rotary", 114, 900)  # 20"
PISTON = Kind("Piston", "piston", 234, 900)  # 40"
TILTWING = Kind("Tiltwing", "piston", 234, 900, vstol=True)
JET = Kind("Jet", "jet", 474, 900)  # 80"
JUMP_JET = Kind("Jump jet", "jet", 474, 900, vstol=True)
ROCKET = Kind("Rocket", "rocket", 594, 900)  # 100"
SUPERSONIC = Kind("Supersonic", "jet", 1194, 900)  # 200"
KINDS = (DRIFTER, AIRSHIP, ROTARY, PISTON, TILTWING, JET, JUMP_JET, ROCKET, SUPERSONIC)


def named(value):
    return getattr(value, "name", None)


def setup_of(blue, red, fuel=None):
    return Setup("Trial", (Side("Blue", tuple(blue), fuel), Side("Red", tuple(red), fuel)))


def plane(kind=PISTON, side=0, x=500, y=0, heading=0, level=LOW, fuel=8, **condition):
    aircraft = Aircraft(
        kind.name, kind, side, 8, fuel, **{"status": "flying", "attack": side == 0} | condition
    )
    return aircraft, Place(x, y, heading, level)


class Loaded(Dice):
    """Once the given faces are used, Blue moves first and every shot and all flak misses."""

    def __init__(self, d6=(), d100=()):
        self.faces = {6: list(d6), 100: list(d100)}

    def roll(self, why, count, sides=6):
        given = self.faces[sides]
        return tuple(given.pop(0) if given else 100 if sides == 100 else at + 1 for at in range(count))


class Table:
    def __init__(self, *planes, phase=2, depot_hits=0, **switches):
        """Everybody is about to move in `phase` of turn 2."""
        self.game, self.events = Sortie(replace(RULES, **switches)), []
        fleet = tuple(aircraft for aircraft, _ in planes)
        self.state = State(
            (Depot("Blue", 0, present=False), Depot("Red", RED_DEPOT, depot_hits)),
            fleet,
            tuple(place for _, place in planes),
            turn=2,
            phase=phase,
            step="move",
            queue=tuple(at for at, each in enumerate(fleet) if each.status in UNDER_WAY),
        )

    @classmethod
    def opening(cls, blue=(PISTON,), red=(PISTON,), fuel=None, **switches):
        table = cls(**switches)
        table.state, table.events = table.game.start(setup_of(blue, red, fuel), Loaded())
        return table

    @classmethod
    def declaring(cls, *planes):
        table = cls(*planes)
        raid = turns.Raid(RULES, table.state, Loaded())
        turns.begin_turn(raid)
        turns.run_on(raid)
        return table.keep(raid.state, raid.events)

    def keep(self, state, events):
        self.state, self.events = state, [*self.events, *events]
        return self

    def do(self, *actions, d6=(), d100=()):
        dice = Loaded(d6, d100)
        for action in actions:
            self.keep(*self.game.apply(self.state, action, dice))
        return self

    def all_have_moved(self, *d100):
        """The phase ends with everybody where they now are."""
        raid = turns.Raid(self.game.rules, replace(self.state, queue=()), Loaded(d100=d100))
        turns.run_on(raid)
        return self.keep(raid.state, raid.events)

    def straight_on(self, moves):
        for _ in range(moves):
            self.do(Move(0, flying.phase_move(RULES, self.state.aircraft[self.state.actor])))
        return self

    def allows(self, action):
        return self.game.refusal(self.state, action) is None

    def refuses(self, action):
        """The id of the rule that forbids it."""
        with pytest.raises(Illegal) as refusal:
            self.game.apply(self.state, action, Loaded())
        return refusal.value.rule

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def statuses(self):
        return [each.status for each in self.state.aircraft]
