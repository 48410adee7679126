"""The airfield raid as a `Game`."""

from collections.abc import Sequence

from msgspec.structs import replace

from wingroot.common.errors import Illegal
from wingroot.common.words import numbered
from wingroot.engine.dice import Dice
from wingroot.engine.game import Outcome, Prompt
from wingroot.games.sortie.model.actions import Action, Fire, Hold, Move
from wingroot.games.sortie.model.events import Event
from wingroot.games.sortie.model.settings import Rules
from wingroot.games.sortie.model.setup import Setup
from wingroot.games.sortie.model.state import DEFENDERS, RAIDERS, Aircraft, Depot, Place, State
from wingroot.games.sortie.rules import flying, guns, menu, orders, turns
from wingroot.games.sortie.rules.card import GROUND, card_of, fuel_loaded

NOT_NOW = {
    "declare": "It is time to declare what each aircraft does this turn",
    "move": "It is time to move",
    "fire": "Everybody has moved, and it is time to choose targets",
}


def fields_apart(rules: Rules, setup: Setup) -> int:
    """Inches between their centres (S16)."""
    slowest = min(card_of(rules.card, kind).attack_per_turn for kind in setup.sides[RAIDERS].aircraft)
    return max(rules.raid.least_apart, setup.apart or rules.raid.turns_apart * slowest)


class Sortie:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def start(self, setup: Setup, dice: Dice) -> tuple[State, list[Event]]:
        raid = turns.Raid(self.rules, self._deployed(setup), dice)
        turns.begin_turn(raid)
        return raid.state, raid.events

    def _deployed(self, setup: Setup) -> State:
        """Every aircraft fuelled and waiting at the centre of its own field (S16)."""
        rules = self.rules.raid
        entries = [
            (side, kind, card_of(self.rules.card, kind))
            for side in (0, 1)
            for kind in setup.sides[side].aircraft
        ]
        fleet = []
        for name, (side, kind, card) in zip(
            numbered([kind.name for _, kind, _ in entries]), entries, strict=True
        ):
            if card.endurance < rules.least_endurance:
                why = (
                    f"The {kind.name} has {card.endurance} turns of endurance, and a raid needs"
                    f" {rules.least_endurance}"
                )
                raise Illegal("S16", why)
            fuel = fuel_loaded(self.rules, kind, setup.sides[side].fuel)
            fleet.append(Aircraft(name, kind, side, fuel, fuel, attack=False))
        apart = fields_apart(self.rules, setup)
        depots = tuple(
            Depot(side.name, apart * number, present=number == DEFENDERS)
            for number, side in enumerate(setup.sides)
        )
        return State(
            depots,
            tuple(fleet),
            tuple(Place(depots[each.side].x, 0, 180 * each.side, GROUND) for each in fleet),
        )

    def prompt(self, state: State) -> Prompt | Outcome:
        return state.outcome or Prompt(state.aircraft[state.actor].side, state.step)

    def options(self, state: State) -> Sequence[Action]:
        if state.outcome:
            return ()
        if state.step == "move":
            return menu.moves(self.rules, state)
        if state.step == "fire":
            return [*map(Fire, guns.targets(self.rules, state, state.actor)), Hold()]
        return orders.open_to(self.rules, state, state.actor)

    def refusal(self, state: State, action: Action) -> Illegal | None:
        if state.outcome:
            return Illegal("S21", "The game is over")
        index, rules = state.actor, self.rules
        if state.step != (
            "move" if isinstance(action, Move) else "fire" if isinstance(action, Fire | Hold) else "declare"
        ):
            return Illegal("S17", NOT_NOW[state.step])
        if isinstance(action, Move):
            return flying.refusal(
                flying.limits(rules, state.aircraft[index], state.phase), state.places[index], action
            )
        if isinstance(action, Fire):
            bears = action.target in guns.targets(rules, state, index)
            return None if bears else guns.no_shot(rules, state, index, action.target)
        return None if isinstance(action, Hold) else orders.refusal(rules, state, index, action)

    def apply(self, state: State, action: Action, dice: Dice) -> tuple[State, list[Event]]:
        if refused := self.refusal(state, action):
            raise refused
        raid = turns.Raid(self.rules, state, dice)
        if isinstance(action, Move):
            turns.move(raid, action)
        else:
            turns.declare(raid, action)
        turns.run_on(raid)
        return raid.state, raid.events

    def view(self, state: State, side: int | None) -> State:
        if not state.declared:
            return state
        return replace(
            state,
            declared=tuple(each for each in state.declared if state.aircraft[each.aircraft].side == side),
        )
