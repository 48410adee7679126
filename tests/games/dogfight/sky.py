"""Positions laid out by hand, and play from them with given dice. Heading 0 is east, and y runs south."""

from itertools import chain, cycle, islice
from math import cos, radians, sin

import pytest
from msgspec.structs import replace

from wingroot.common.errors import Illegal
from wingroot.engine.dice import GivenDice, Witnessed
from wingroot.engine.presenter import Presenter
from wingroot.games.dogfight.definition import DEFINITION
from wingroot.games.dogfight.model.actions import Fly
from wingroot.games.dogfight.model.state import Aircraft, Place, State, Table, Target
from wingroot.games.dogfight.rules.game import Dogfight
from wingroot.settings.load import with_changes

RULES = with_changes(DEFINITION)
GAME = Dogfight(RULES)

# A user's own aircraft, at the limits of what a rules file allows.
ODD_AIRCRAFT = {
    key: dict(
        zip(
            ("name", "structure", "move", "to_45", "to_90", "to_180", "over_180", "front", "rear"),
            row,
            strict=True,
        )
    )
    for key, row in {
        "dart": ("Dart", 1, 1, "n/a", "n/a", "n/a", "n/a", 0, 0),
        "top": ("Top", 100, 9, 0, 0, 1, 2, 4, 4),
        "crab": ("Crab", 5, 6, "n/a", 1, "n/a", "n/a", 0, 2),
        "comet": ("Comet", 30, 24, 5, 9, 20, "n/a", 3, 0),
    }.items()
}


def plane(kind, side, x, y, heading=0, **condition):
    row = RULES.aircraft[kind]
    sound = Aircraft(row.called, kind, side, row.structure, 10 * bool(row.front), 10 * bool(row.rear))
    return replace(sound, **condition), Place(x, y, heading)


def towards(x, y, bearing, inches):
    return x + inches * cos(radians(bearing)), y + inches * sin(radians(bearing))


class Sky:
    """A round about to begin, in which the aircraft move in the order given."""

    def __init__(self, *planes, targets=(), in_round=1, **changes):
        self.game = Dogfight(with_changes(DEFINITION, changes)) if changes else GAME
        aircraft, places = zip(*planes, strict=True)
        sides = 1 + max(each.side for each in aircraft)
        table = Table(36, 24, ("A", "B", "C", "D")[:sides], ("west", "east", "north", "south")[:sides])
        order = tuple(at for at, each in enumerate(aircraft) if each.fate == "flying")
        self.state = State(table, tuple(Target(*each) for each in targets), aircraft, places, in_round, order)
        self.events, self.rolls = [], []

    @classmethod
    def after_moving(cls, *planes, **rest):
        """Each aircraft has flown straight to the place given."""
        starts = [
            (each, Place(*towards(at.x, at.y, at.heading, -RULES.aircraft[each.type].move), at.heading))
            for each, at in planes
        ]
        return cls(*starts, **rest).straight_on()

    def do(self, *actions, dice=()):
        """After `dice`, the faces run 1 to 6 over and over, which settles the next round's order."""
        given = Witnessed(GivenDice(chain(dice, islice(cycle(range(1, 7)), 60))))
        for action in actions:
            self.state, events = self.game.apply(
                self.state, Fly(action) if isinstance(action, str) else action, given
            )
            self.events += events
            assert all(
                Presenter(DEFINITION.presentation, self.game).tell(event, self.state) for event in events
            )
        self.rolls += given.rolls
        return self

    def straight_on(self, dice=()):
        """Whoever has yet to move this round flies straight."""
        waiting = self.state.order[self.state.moved :]
        return self.do(*(str(RULES.aircraft[self[at].type].move) for at in waiting), dice=dice)

    def refuses(self, action):
        """The id of the rule that forbids an action."""
        with pytest.raises(Illegal) as refusal:
            self.do(action)
        return refusal.value.rule

    def __getitem__(self, index):
        return self.state.aircraft[index]

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def targets_of(self, index, facing="front"):
        aiming = {(guns.aircraft, guns.facing): guns.targets for guns in self.state.aiming}
        return aiming.get((index, facing), ())

    @property
    def result(self):
        return self.state.outcome and (self.state.outcome.name, self.state.outcome.score)

    @property
    def points(self):
        return [
            tally.points
            for tally in Presenter(DEFINITION.presentation, self.game)
            .debrief(self.state, self.events)
            .tallies
        ]
