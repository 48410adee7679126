"""What the player is asked, and what a typed answer means."""

from wingroot.common import names
from wingroot.common.words import counted, listed
from wingroot.engine.presenter import Choice, Question
from wingroot.games.dogfight.analysis.sights import sight
from wingroot.games.dogfight.model.actions import Action, Fire, Fly, Hold
from wingroot.games.dogfight.model.state import State
from wingroot.games.dogfight.rules.firing import distance
from wingroot.games.dogfight.rules.game import Dogfight
from wingroot.games.dogfight.rules.movement import NOTATION
from wingroot.games.dogfight.ui.move_preview import (
    FORLORN,
    MOST_SIGHTS,
    safest_path,
)

# A chance to hit below which holding fire is offered first.
LONG_SHOT = 0.1
ERRANDS = {
    "camera": "Cross the target with a wholly straight move to photograph it (D19).",
    "photograph": "Take the photograph home over any edge but the enemy's (D21).",
    "bombs": "Fly over the target to bomb it (D20).",
    "bombed": "Its job is done: it may fight on, or leave by any edge (D22).",
}


def ask(game: Dogfight, view: State) -> Question:
    return _ask_fire(game, view) if view.aiming else _ask_move(game, view)


def _ask_move(game: Dogfight, view: State) -> Question:
    aircraft = view.aircraft[view.mover]
    speed = game.rules.aircraft[aircraft.type].move
    waiting = [
        view.aircraft[at].name for at in view.order[view.moved :] if view.aircraft[at].side != aircraft.side
    ]
    if view.errand_of(aircraft) != "nothing":
        advice = ERRANDS[aircraft.load]
    elif aircraft.load == "bombs":
        advice = (
            "No target is left for its bombs (D20): fight on, since leaving the table is withdrawing (D2)."
        )
    elif view.round == 1:
        advice = f"{_objective(view)} It must spend all {speed}″, and turning costs inches (D10)."
    elif not (aircraft.front_bursts or aircraft.rear_bursts):
        advice = "Its ammunition is gone (D13): keep out of the enemy's sights."
    elif waiting:
        who = listed(waiting) if len(waiting) < 3 else counted(len(waiting), "enemy", "enemies")
        advice = f"{who} will move after you, so allow for an answer (D4)."
    else:
        advice = "The enemy has moved: end close, with your nose on him and his off you (D11)."
    typed = f'{NOTATION} Add "bomb" to bomb, or "stall" to confirm a short move.'
    choices = [Choice("Straight on", Fly(str(speed)))]
    if (safest := safest_path(game, view)) != str(speed):
        choices.insert(0, Choice("Turn from the edge", Fly(safest)))
    return Question(f"Move {aircraft.name}. {advice}", tuple(choices), typed)


def _objective(view: State) -> str:
    carrier = next((each for each in view.aircraft if view.has_work(each)), None)
    if carrier is None:
        return "Close with the enemy and shoot him down."
    if carrier.side == view.aircraft[view.mover].side:
        return f"Cover {carrier.name} on its way to the target."
    return f"Stop {carrier.name} before it does its work at the target."


def _ask_fire(game: Dogfight, view: State) -> Question:
    guns = view.aiming[0]
    aircraft = view.aircraft[guns.aircraft]
    here = view.places[guns.aircraft]
    enemies = sorted(view.enemies_of(guns.aircraft), key=lambda enemy: distance(here, view.places[enemy]))
    out_of_arc = [enemy for enemy in enemies if enemy not in guns.targets][:MOST_SIGHTS]
    choices, refusals = [], []
    for enemy in enemies:
        label = f"Fire at {view.aircraft[enemy].name}"
        if enemy in guns.targets:
            shot = sight(game, view, guns.aircraft, guns.facing, enemy)
            left = view.aircraft[enemy].structure
            detail = f"Range {shot.inches}″. Average damage {shot.mean:.1f} of the {left} left."
            choices.append(Choice(label, Fire(enemy), detail, shot.odds))
        elif enemy in out_of_arc:
            refusals.append(
                Choice(label, why_not=sight(game, view, guns.aircraft, guns.facing, enemy).why_not)
            )
    bursts = aircraft.bursts(guns.facing)
    hold = Choice("Hold fire", Hold(), f"Keep {counted(bursts, 'burst')} for later (D13).")
    who = aircraft.name if guns.facing == "front" else f"{aircraft.name}'s rear gunner"
    dice = counted(game.firing.gun_count(aircraft, guns.facing), "die", "dice")
    best = max(choice.odds[0].share for choice in choices)
    if best < LONG_SHOT:
        return Question(
            f"{who} has only a long shot: damage is {dice} less the range (D16).",
            (hold, *choices, *refusals),
            routine=best < FORLORN,
        )
    return Question(
        f"{who} has a shot: damage is {dice} less the range (D16). Fire?", (*choices, hold, *refusals)
    )


def read(game: Dogfight, view: State, typed: str) -> Action:
    words = typed.lower().split()
    if view.aiming:
        if words[:1] == ["hold"]:
            return Hold()
        if words and words[0][0].isdigit():
            return Fly(typed)  # refused by the rules, which say why
        if words == ["fire"] and len(view.aiming[0].targets) == 1:
            return Fire(view.aiming[0].targets[0])
        flying = {each.name: at for at, each in enumerate(view.aircraft) if each.fate == "flying"}
        name = " ".join(word for word in words if word not in ("fire", "at"))
        return Fire(flying[names.match(name, list(flying), "aircraft")])
    path = " ".join(word for word in words if word not in ("bomb", "stall"))
    return Fly(path.upper(), bomb="bomb" in words, stall="stall" in words)
