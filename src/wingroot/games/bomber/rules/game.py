"""The raid as a `Game`: each order, judged and carried out."""

from collections.abc import Sequence

from msgspec.structs import replace

from wingroot.common.errors import Illegal
from wingroot.engine.dice import Dice
from wingroot.engine.draft import Cut, Draft
from wingroot.engine.game import Outcome, Prompt
from wingroot.gamekit.hexes.flight import Move, Position
from wingroot.games.bomber.model import actions as do
from wingroot.games.bomber.model.events import Event, Held, Jettisoned
from wingroot.games.bomber.model.settings import Rules
from wingroot.games.bomber.model.setup import Setup
from wingroot.games.bomber.model.state import State, Target
from wingroot.games.bomber.rules import crew, mission, rolls, turns
from wingroot.games.bomber.rules.damage.parts import undamaged
from wingroot.games.bomber.rules.ending import RaidDraft, finish
from wingroot.games.bomber.rules.menu import orders

PHASE_OF = {do.FightFire: "fire", do.ManGuns: "guns", do.Corkscrew: "guns", do.Drop: "drop", do.Hold: "drop"}
DUE = {
    "move": "It is time to move",
    "fire": "First say who fights the fire",
    "drop": "First drop the bombs, or hold them",
    "guns": "First answer the fighter",
    "over": "The raid is over",
}
PROMPTS = {phase: Prompt(0, phase) for phase in DUE}


class Bomber:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def start(self, setup: Setup, dice: Dice) -> tuple[State, list[Event]]:
        rules, briefed = self.rules, rolls.briefing(self.rules, dice)
        state = State(
            setup.crew,
            Position(mission.area(rules).entry, 0, rules.raid.level),
            mission.richest(briefed.targets).hex,
            briefed.batteries,
            briefed.cloud,
            undamaged(rules),
            targets=briefed.targets,
        )
        return state, [briefed]

    def prompt(self, state: State) -> Prompt | Outcome:
        return state.outcome or PROMPTS[state.phase]

    def options(self, state: State) -> Sequence[do.Action]:
        rules, condition = self.rules, state.condition
        if state.phase == "fire":
            return crew.fire_parties(rules, condition)
        if state.phase == "drop":
            return [do.Drop(), *(do.Drop(each.hex) for each in overflown(state)[1:]), do.Hold()]
        if state.fighter:
            evade = [do.Corkscrew()] if mission.can_corkscrew(rules, state) else []
            return [*crew.gun_crews(rules, condition, state.fighting, state.fighter), *evade]
        if state.outcome:
            return []
        return orders(rules, condition, state.position, mission.fuel(rules, state))

    def apply(self, state: State, action: do.Action, dice: Dice) -> tuple[State, list[Event]]:
        if refused := refusal(self.rules, state, action):
            raise refused
        draft: RaidDraft = Draft(self.rules, state, dice)
        try:  # noqa: SIM105 (`suppress` is slow for something done at every decision)
            _carry_out(draft, action)
        except Cut:
            pass
        return draft.state, draft.events

    def view(self, state: State, side: int | None) -> State:
        return state


def overflown(state: State) -> list[Target]:
    """The targets that the bombing run has entered, richest first (B25)."""
    return mission.targets_in(state, state.leg.entered if state.leg else ())


def target_of(state: State, order: do.Drop) -> Target | None:
    return next((each for each in overflown(state) if order.target in (None, each.hex)), None)


def refusal(rules: Rules, state: State, action: do.Action) -> Illegal | None:
    """Why an order cannot be given now, if it cannot. A move's own steps are judged as it is flown."""
    if state.phase != PHASE_OF.get(type(action), "move"):
        return Illegal("B19", DUE[state.phase])
    if isinstance(action, Move):
        if why := mission.grounded(rules, state):
            return Illegal("B26", f"{why}: bale out or crash-land")
        if not (crew.fit(rules, state.condition) or action.all_ahead):
            return Illegal("B24", "With nobody at the controls she flies straight")
        return None
    match action:
        case do.CrashLand() if not mission.grounded(rules, state):
            return Illegal("B26", "She can still fly")
        case do.BaleOut() | do.Jettison() if not crew.fit(rules, state.condition):
            return Illegal("B3", "Nobody is fit to do it")
        case do.BaleOut() if not mission.can_jump(rules, state):
            return Illegal("B26", f"It is too low to jump below level {rules.escape.lowest_jump}")
        case do.Jettison() if not state.condition.laden:
            return Illegal("B19", "The bombs have gone already")
        case do.FightFire() if not _can_fight(rules, state, action):
            return Illegal(
                "B6", "The fire must be fought, by fit men who are not flying, with an extinguisher each"
            )
        case do.ManGuns() if not _can_man(rules, state, action):
            return Illegal("B22", "Each free man takes a working gun that bears, one man to a gun")
        case do.Corkscrew() if why := mission.why_no_corkscrew(
            rules, state.condition, mission.fuel(rules, state)
        ):
            return Illegal("B22", why)
        case do.Drop() if not target_of(state, action):
            return Illegal("B25", "The run did not enter a target there")
    return None


def _can_fight(rules: Rules, state: State, order: do.FightFire) -> bool:
    return do.FightFire(tuple(sorted(order.men))) in crew.fire_parties(rules, state.condition)


def _can_man(rules: Rules, state: State, order: do.ManGuns) -> bool:
    crews = crew.gun_crews(rules, state.condition, state.fighting, state.fighter) if state.fighter else []
    return do.ManGuns(tuple(sorted(order.gunners))) in crews


def _carry_out(draft: RaidDraft, action: do.Action) -> None:
    match action:
        case Move():
            turns.move(draft, action)
        case do.FightFire():
            turns.persist(draft, action.men)
        case do.ManGuns():
            assert draft.state.fighter, "the guns are manned only against a fighter"
            turns.hold_steady(draft, draft.state.fighter, action)
        case do.Corkscrew():
            assert draft.state.fighter, "she corkscrews only against a fighter"
            turns.corkscrew(draft, draft.state.fighter)
        case do.Drop():
            target = target_of(draft.state, action)
            assert target, "the order has been judged"
            turns.drop(draft, target)
        case do.Hold():
            draft.tell(Held(chosen=True))
            turns.fly_on(draft)
        case do.Jettison():
            draft.set(bombs="jettisoned", condition=replace(draft.state.condition, laden=False))
            draft.tell(Jettisoned())
        case do.BaleOut():
            finish(draft, "baled out")
        case do.CrashLand():
            finish(draft, "crash-landed")
