"""The raid as a `Game`: each order, judged and carried out."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from wingroot.common.errors import Illegal
from wingroot.engine.dice import Dice
from wingroot.engine.draft import Cut
from wingroot.engine.game import Outcome, Prompt
from wingroot.gamekit.hexes.flight import Move, Position
from wingroot.gamekit.hexes.grid import Hex
from wingroot.gamekit.hexes.menu import with_move
from wingroot.games.bomber.model import actions as do
from wingroot.games.bomber.model.condition import Condition
from wingroot.games.bomber.model.events import Event, Held, Jettisoned
from wingroot.games.bomber.model.settings import Rules
from wingroot.games.bomber.model.setup import Setup
from wingroot.games.bomber.model.state import State
from wingroot.games.bomber.rules import mission, rolls, turns
from wingroot.games.bomber.rules.ending import Flight, finish
from wingroot.games.bomber.rules.handling import handling
from wingroot.games.bomber.rules.menu import moves

PHASE_OF = {do.FightFire: "fire", do.ManGuns: "guns", do.Drop: "drop", do.Hold: "drop"}
DUE = {
    "move": "It is time to move",
    "fire": "First say who fights the fire",
    "drop": "First drop the bombs, or hold them",
    "guns": "First man the guns",
    "over": "The raid is over",
}


class Bomber:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def start(self, setup: Setup, dice: Dice) -> tuple[State, list[Event]]:
        rules, entry = self.rules, mission.area(self.rules).entry
        target = Hex(entry.column, rules.raid.target_row)
        told = rolls.briefing(rules, target, dice)
        sound = Condition(extinguishers=rules.aircraft.extinguishers)
        return State(
            setup.crew, Position(entry, 0, rules.raid.level), target, told.batteries, told.cloud, sound
        ), [told]

    def prompt(self, state: State) -> Prompt | Outcome:
        return state.outcome or Prompt(0, state.phase)

    def options(self, state: State) -> Sequence[do.Action]:
        if state.phase == "fire":
            return mission.fire_parties(state)
        if state.phase == "drop":
            return [do.Drop(), do.Hold()]
        if state.fighter:
            return mission.gun_crews(state, state.fighter)
        if state.outcome:
            return []
        jump = [do.BaleOut()] * mission.can_jump(state)
        if mission.grounded(self.rules, state):
            return [*jump, do.CrashLand()]
        lighten = [do.Jettison()] * (state.condition.laden and bool(state.condition.fit))
        sample = moves(handling(self.rules, state.condition), state.position)
        return [*with_move(sample, mission.homeward_move(self.rules, state)), *lighten, *jump]

    def apply(self, state: State, action: do.Action, dice: Dice) -> tuple[State, list[Event]]:
        if refused := refusal(self.rules, state, action):
            raise refused
        flight = Flight(self.rules, state, dice)
        with suppress(Cut):
            _carry_out(flight, action)
        return flight.state, flight.events

    def view(self, state: State, side: int | None) -> State:
        return state


def refusal(rules: Rules, state: State, action: do.Action) -> Illegal | None:
    """A move's own steps are judged as it is flown."""
    if state.phase != PHASE_OF.get(type(action), "move"):
        return Illegal("B19", DUE[state.phase])
    match action:
        case Move() if why := mission.grounded(rules, state):
            return Illegal("B26", f"{why}: bale out or crash-land")
        case Move() if state.condition.flying is None and not action.all_ahead:
            return Illegal("B24", "With nobody at the controls she flies straight")
        case do.CrashLand() if not mission.grounded(rules, state):
            return Illegal("B26", "She can still fly")
        case do.BaleOut() | do.Jettison() if not state.condition.fit:
            return Illegal("B3", "Nobody is fit to do it")
        case do.BaleOut() if not mission.can_jump(state):
            return Illegal("B26", f"It is too low to jump below level {mission.LOWEST_JUMP}")
        case do.Jettison() if not state.condition.laden:
            return Illegal("B19", "The bombs have gone already")
        case do.FightFire() if do.FightFire(tuple(sorted(action.men))) not in mission.fire_parties(state):
            return Illegal(
                "B6", "The fire must be fought, by fit men who are not flying, with an extinguisher each"
            )
        case do.ManGuns() if state.fighter and do.ManGuns(
            tuple(sorted(action.gunners))
        ) not in mission.gun_crews(state, state.fighter):
            return Illegal("B22", "Each free man takes a working gun that bears, one man to a gun")
    return None


def _carry_out(flight: Flight, action: do.Action) -> None:
    match action:
        case Move():
            turns.move(flight, action)
        case do.FightFire():
            turns.persist(flight, action.men)
        case do.ManGuns():
            assert flight.state.fighter, "the guns are manned only against a fighter"
            turns.defend(flight, flight.state.fighter, action)
        case do.Drop():
            turns.drop(flight)
        case do.Hold():
            flight.tell(Held(chosen=True))
            turns.fly_on(flight)
        case do.Jettison():
            flight.set(bombs="jettisoned", condition=replace(flight.state.condition, laden=False))
            flight.tell(Jettisoned())
        case do.BaleOut():
            finish(flight, "baled out")
        case do.CrashLand():
            finish(flight, "crash-landed")
