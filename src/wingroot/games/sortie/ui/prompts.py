"""What the player is asked, and how an answer is typed."""

import re
from math import hypot

from wingroot.common.errors import BadInput
from wingroot.common.words import counted, quoted
from wingroot.engine.definition import NoOptions
from wingroot.engine.presenter import Choice, Question
from wingroot.gamekit.geometry import off_the_nose
from wingroot.games.sortie.analysis import foresight
from wingroot.games.sortie.bots import autopilot
from wingroot.games.sortie.model.actions import Action, Fire, FlyOn, Hold, Land, Move, TakeOff, Wait
from wingroot.games.sortie.model.state import State
from wingroot.games.sortie.rules import flying, guns, orders, to_hit
from wingroot.games.sortie.rules.card import LEVELS, LOW, card_of
from wingroot.games.sortie.rules.game import Sortie
from wingroot.games.sortie.ui import board, move_preview
from wingroot.games.sortie.ui.log import compass, target_name

MOVE_NOTATION = (
    'Write a move as a pivot, inches and any change of level: "L45 60", "R90 30 up", "40 down2". Or type'
    " home."
)
NUMBER = r"[0-9]{1,4}(?:\.[0-9]{1,6})?"
MOVE = re.compile(rf"(?:([lr]) ?({NUMBER}) )?({NUMBER})(?: (up|down) ?([1-6])?)?")


def ask(game: Sortie, view: State) -> Question:
    return {"declare": _ask_order, "move": _ask_move, "fire": _ask_target}[view.step](game, view)


def _ask_order(game: Sortie, view: State) -> Question:
    aircraft = view.aircraft[view.actor]
    card = card_of(game.rules.card, aircraft.kind)

    def offer(label: str, action: Action, detail: str) -> Choice:
        refused = game.refusal(view, action)
        return Choice(label, action, "" if refused else detail, why_not=str(refused or ""))

    if aircraft.status == "waiting":
        away = offer(
            "Take off",
            TakeOff(180 * aircraft.side),
            f"It needs {card.runway}″ of runway, and cannot fire or turn this turn (S9).",
        )
        wait = offer("Wait a turn", Wait(), "It uses no fuel, and is no target (S17).")
        targets = "depot and aircraft" if view.depots[1 - aircraft.side].stands else "aircraft"
        text = (
            f"Send {aircraft.name} up. Shoot up the enemy's {targets}, and be down again within"
            f" {counted(aircraft.fuel, 'turn')} (S21)."
        )
        return Question(text, (away, wait), "Type a letter, or a compass course to take off on, such as 075.")
    safe = foresight.can_fly_on(game.rules, view)
    late = " It will not get down in time (S4)!"
    warning = "" if safe else late
    choices = [
        offer("Fly on", FlyOn(), f"{card.attack_per_phase}″ a phase, and it may attack the depot.{warning}")
    ]
    if orders.slowed_by_attack(game.rules, aircraft):
        warning = "" if foresight.can_fly_on(game.rules, view, attack=False) else late
        choices.append(
            offer(
                "Fly at full speed",
                FlyOn(attack=False),
                f"{card.per_phase}″ a phase, but no ground attack (S2).{warning}",
            )
        )
    land = offer("Land", Land(), "It flies itself in, cannot fire, and stays down (S18).")
    done = not safe or (not view.depots[1 - aircraft.side].stands and not view.enemies_of(view.actor))
    fuel = f"{aircraft.name} has fuel for {counted(aircraft.fuel, 'turn')}"
    if land.why_not:
        return Question(f"{fuel}. How fast will it fly (S2)?", (*choices, land))
    return Question(
        f"{fuel}, and can land from here. {'Land now.' if done else 'Land, or fly on?'}",
        (land, *choices) if done else (*choices, land),
    )


def _ask_move(game: Sortie, view: State) -> Question:
    aircraft, here = view.aircraft[view.actor], view.places[view.actor]
    allowed = flying.limits(game.rules, aircraft, view.phase)
    least, most = allowed.level
    need = board.turns_home(game, view, NoOptions())[view.actor]
    if need and need >= aircraft.fuel:
        advice = "Fuel is short: it needs every turn that it has left to get down (S4)."
    elif not allowed.pivot and view.depots[1 - aircraft.side].stands:
        advice = f"This phase is straight, {least:g}″ to {most:g}″ (S13). Tap the map, or give it an order."
    elif view.depots[1 - aircraft.side].stands:
        height = "" if here.level <= LOW else " from Low or NOE"
        advice = (
            f"End within {to_hit.gun_range(game.rules, aircraft):g}″ of the depot{height} or an enemy,"
            " pointing at it (S19)."
        )
    else:
        advice = (
            f"The depot is destroyed. Each enemy shot down is {game.rules.points.lost} more points: hunt, or"
            " return to base (S21)."
        )
    choices = (
        Choice("Straight on", Move(0, most)),
        Choice("Towards a landing", autopilot.homeward(game, view)),
    )
    return Question(f"Move {aircraft.name}. {advice}", choices, MOVE_NOTATION)


def _ask_target(game: Sortie, view: State) -> Question:
    rules, choices = game.rules, []
    for target in guns.targets(rules, view, view.actor):
        left = guns.hits_left(rules, view, target)
        detail = f"{counted(left, 'more hit')} will {'destroy it' if target is None else 'bring it down'}."
        choices.append(
            Choice(
                f"Fire at {target_name(view, target)}",
                Fire(target),
                detail,
                move_preview.hit_odds(rules, view, view.actor, target),
            )
        )
    return Question(
        f"{view.aircraft[view.actor].name} fires once this phase. At what? (S19)",
        (*choices, Choice("Hold fire", Hold())),
    )


def read(game: Sortie, view: State, typed: str) -> Action:
    text = " ".join(typed.lower().replace("°", "").replace('"', "").split())
    if view.step == "move" and text == "home":
        return autopilot.homeward(game, view)
    if view.step == "move" and (move := MOVE.fullmatch(text)):
        hand, degrees, inches, way, levels = move.groups()
        pivot = float(degrees or 0) * (-1 if hand == "l" else 1)
        if abs(pivot) <= 360:
            return Move(pivot, float(inches), int(levels or 1) * {"up": 1, "down": -1, None: 0}[way])
    if view.step == "declare" and re.fullmatch(NUMBER, text):
        return TakeOff((float(text) - 90) % 360)
    raise BadInput(
        f"Cannot read {quoted(typed)}."
        f" {MOVE_NOTATION if view.step == 'move' else 'Type the letter of a choice.'}"
    )


def situation(game: Sortie, view: State) -> list[str]:
    me, here = view.actor, view.places[view.actor]

    def seen(x: float, y: float) -> str:
        off = off_the_nose(x - here.x, y - here.y, here.heading)
        return f"{hypot(x - here.x, y - here.y):.0f}″ away, {abs(off):.0f}° {'right' if off > 0 else 'left'}"

    lines = [
        f"{depot.side_name}'s depot: {counted(depot.hits, 'hit')}; {seen(depot.x, 0)}"
        for depot in view.depots
    ]
    for index, (each, place) in enumerate(zip(view.aircraft, view.places, strict=True)):
        where = f"course {compass(place.heading)}" + ("" if index == me else f"; {seen(place.x, place.y)}")
        facts = f"{each.status}, {LEVELS[place.level]}, fuel {each.fuel}, {counted(each.hits, 'hit')}"
        lines.append(f"{each.name} ({view.depots[each.side].side_name}): {facts}, {where}")
    return lines
