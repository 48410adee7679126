"""What the player is asked, and what a hint says."""

from msgspec.structs import replace

from wingroot.common import names
from wingroot.common.words import counted, listed
from wingroot.engine.presenter import Choice, Question
from wingroot.gamekit.geometry import off_the_nose
from wingroot.games.dogfight.analysis.odds import Sight, sight
from wingroot.games.dogfight.model.actions import Action, Fire, Fly, Hold
from wingroot.games.dogfight.model.state import State
from wingroot.games.dogfight.rules.firing import distance
from wingroot.games.dogfight.rules.game import Dogfight
from wingroot.games.dogfight.rules.geometry import range_of
from wingroot.games.dogfight.rules.movement import NOTATION
from wingroot.games.dogfight.ui.move_preview import (
    FORLORN,
    MOST_SIGHTS,
    Preview,
    Written,
    preview,
    safest_path,
)

LONG_SHOT = 0.1
FAR_OFF = 16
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
        advice = f"{_aim_of(view)} It must spend all {speed}″, and turning costs inches (D10)."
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


def _aim_of(view: State) -> str:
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
    masked = [enemy for enemy in enemies if enemy not in guns.targets][:MOST_SIGHTS]
    choices, refusals = [], []
    for enemy in enemies:
        label = f"Fire at {view.aircraft[enemy].name}"
        if enemy in guns.targets:
            shot = sight(game, view, guns.aircraft, guns.facing, enemy)
            left = view.aircraft[enemy].structure
            detail = f"Range {shot.inches}″. Average damage {shot.mean:.1f} of the {left} left."
            choices.append(Choice(label, Fire(enemy), detail, shot.odds))
        elif enemy in masked:
            refusals.append(
                Choice(label, why_not=sight(game, view, guns.aircraft, guns.facing, enemy).why_not)
            )
    bursts = aircraft.front_bursts if guns.facing == "front" else aircraft.rear_bursts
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


def read(view: State, typed: str) -> Action:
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


def advise(game: Dogfight, view: State, action: Action) -> str:
    if isinstance(action, Hold):
        return "Hold fire: at this range the burst is better kept."
    if isinstance(action, Fire):
        guns = view.aiming[0]
        return f"Fire at {_odds_on(view, sight(game, view, guns.aircraft, guns.facing, action.target))}."
    return f"Fly {action.path}: {_why_fly(view, action, preview(game, view, Written(action.path)))}."


def _why_fly(view: State, action: Fly, seen: Preview) -> str:
    me = view.aircraft[view.mover]
    if action.bomb:
        return "it crosses the target, so drop the bombs"
    if view.errand_of(me) != "nothing":
        return "it is the best way " + ("home" if me.load in ("photograph", "bombed") else "to the target")
    rival = min(view.enemies_of(view.mover), key=lambda enemy: distance(seen.end, view.places[enemy]))
    name, there = view.aircraft[rival].name, view.places[rival]
    gap = range_of(distance(seen.end, there))
    shot = next(
        (each for each in seen.shots if each.odds and not each.why_not and each.odds[0].share >= LONG_SHOT),
        None,
    )
    if gap > FAR_OFF:
        return f"{name} is still far off, so this is only the approach"
    if view.order.index(rival) > view.moved:
        ahead = abs(off_the_nose(there.x - seen.end.x, there.y - seen.end.y, seen.end.heading)) < 90
        stance = "keeps your nose towards him" if ahead else "opens the range"
        return f"{name} moves after you, and this {stance}; it comes off best against his best answer"
    risk = (
        "none coming back yet"
        if set(view.enemies_of(view.mover)) & set(view.order[view.moved :])
        else "none coming back"
    )
    if seen.threats and not seen.threats[0].pending:
        risk = f"his {seen.threats[0].odds[0].text} chance to hit you"
    if shot:
        return f"it ends with a shot at {_odds_on(view, shot)}, for {risk}"
    return f"no shot is worth its price, so this sets up the next round, with {risk}"


def _odds_on(view: State, shot: Sight) -> str:
    hit, kill = shot.odds
    return f"{view.aircraft[shot.target].name} ({hit.text} to hit, {kill.text} to kill)"


def situation(game: Dogfight, view: State) -> list[str]:
    me = view.aiming[0].aircraft if view.aiming else view.mover
    here, table = view.places[me], view.table
    kind = game.rules.aircraft[view.aircraft[me].type]

    def seen(x: float, y: float) -> str:
        off = off_the_nose(x - here.x, y - here.y, here.heading)
        side = "dead ahead" if abs(off) < 0.5 else f"{abs(off):.0f}° {'right' if off > 0 else 'left'}"
        return f"{range_of(distance(here, replace(here, x=x, y=y)))}″ away, {side}"

    lines = [f"The table is {table.width:g}″ west to east (x) by {table.depth:g}″ north to south (y)."]
    for index, (aircraft, place) in enumerate(zip(view.aircraft, view.places, strict=True)):
        if aircraft.fate == "flying":
            rear = f"+{aircraft.rear_bursts}" if aircraft.rear_bursts else ""
            lines.append(
                f"{aircraft.name} ({table.sides[aircraft.side]}): structure {aircraft.structure}, "
                f"bursts {aircraft.front_bursts}{rear}, skill {aircraft.skill}, "
                f"at {place.x:.1f}, {place.y:.1f}, course {(place.heading + 90) % 360:03.0f}°"
                + ("" if index == me else f"; {seen(place.x, place.y)}")
            )
    lines += [
        f"Target at {each.x:g}, {each.y:g}; {seen(each.x, each.y)}"
        for each in view.targets
        if not each.bombed
    ]
    if not view.aiming:
        costs = listed([f"{band.cost}″ up to {band.up_to}°" for band in kind.bands])
        lines.append(f"It moves {kind.move}″. " + (f"Turns cost {costs}." if costs else "It cannot turn."))
    return lines
