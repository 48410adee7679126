"""A player of the sortie who presses nothing but the red button."""

from wingroot.games.sortie.bots import autopilot
from wingroot.games.sortie.model.actions import Action
from wingroot.games.sortie.model.state import State
from wingroot.games.sortie.rules.game import Sortie
from wingroot.games.sortie.ui import prompts


class RedButton:
    """For one game. As on the page, an aircraft that has been sent home keeps that order."""

    def __init__(self, game: Sortie) -> None:
        self.game = game
        self.homing: set[int] = set()

    def press(self, view: State) -> Action:
        if view.step == "move" and view.actor not in self.homing:
            task, move = autopilot.usual_move(self.game, view)
            if task == "home":
                self.homing.add(view.actor)
            return move
        if view.step != "fire" and view.actor in self.homing:
            action = autopilot.follow(self.game, view, autopilot.StandingOrder(new=True)).action
        else:
            action = next(each.action for each in prompts.ask(self.game, view).choices if not each.why_not)
        assert action is not None
        return action
