"""What a set-up with `lessons` teaches its first side, a line at a time, in the first three rounds."""

from wingroot.common.words import counted
from wingroot.games.dogfight.model.state import State
from wingroot.games.dogfight.rules.game import Dogfight


def is_pupil(view: State, index: int) -> bool:
    """The lessons are in shooting, so they are for an aircraft with front guns and no other task."""
    aircraft = view.aircraft[index]
    fighter = aircraft.front_bursts > 0 and not aircraft.post and not aircraft.has_task
    return view.table.lessons and aircraft.side == 0 and fighter and bool(view.enemies_of(index))


def moving_lesson(game: Dogfight, view: State, quarry: str) -> str:
    lessons = {
        1: f"Lesson 1, moving: spend all {game.handling(view, view.mover).move}″, and turns cost inches "
        f"(D10). Follow {quarry}: fly the suggested move, or choose your own.",
        2: f"Lesson 2, arcs: your guns bear {game.rules.guns.front_arc}° either side of the nose (D11). "
        f"End with {quarry} inside that wedge, as the suggested move aims to.",
        3: "Lesson 3, firing: each inch of range takes 1 off the damage (D16). "
        f"Get close behind {quarry}: the suggested move aims to.",
    }
    return lessons.get(view.round, f"Keep after {quarry}: fly the suggested move, or find a better one.")


def firing_lesson(view: State) -> str:
    bursts = counted(view.aircraft[view.aiming[0].aircraft].front_bursts, "burst")
    lessons = {
        1: "You have a shot. Each gun rolls a die: take off the range, and add your skill (D16). Fire!",
        2: "He is in your arc. Damage crosses off his structure, and at none he falls (D17). Fire!",
        3: f"A 6 rolls again and adds (D14). You have {bursts} left for the game (D13). Fire!",
    }
    return lessons.get(view.round, "")
