"""What the player is asked, and how an answer is typed."""

import re
from collections.abc import Iterator
from math import hypot

from wingroot.common.errors import BadInput
from wingroot.common.words import counted, quoted, sentence_case
from wingroot.engine.definition import NoOptions
from wingroot.engine.presenter import Choice, Question
from wingroot.gamekit.geometry import off_the_nose
from wingroot.games.sortie.analysis import foresight
from wingroot.games.sortie.analysis.good_shots import gap_between, good_shots
from wingroot.games.sortie.bots import autopilot
from wingroot.games.sortie.model.actions import Action, Fire, FlyOn, Hold, Land, Move, TakeOff, Wait
from wingroot.games.sortie.model.settings import Rules
from wingroot.games.sortie.model.state import DEFENDERS, UNDER_WAY, State
from wingroot.games.sortie.rules import flying, guns, orders, to_hit
from wingroot.games.sortie.rules.card import LEVELS, card_of
from wingroot.games.sortie.rules.game import Sortie
from wingroot.games.sortie.ui import board
from wingroot.games.sortie.ui.log import compass, target_name
from wingroot.games.sortie.ui.shot_words import odds_of, working

MOVE_NOTATION = (
    'Write a move as a pivot, inches and any change of level: "L45 60", "R90 30 up", "40 down2". Or type'
    " raid, intercept or home."
)
TOWARDS: dict[autopilot.Task, str] = {
    "raid": "Towards the depot",
    "intercept": "Towards the nearest enemy",
    "home": "Towards a landing",
}
# A defender needs a turn to take off, and another to get into place.
WARNING_TURNS = 2
NUMBER = r"[0-9]{1,4}(?:\.[0-9]{1,6})?"
MOVE = re.compile(rf"(?:([lr]) ?({NUMBER}) )?({NUMBER})(?: (up|down) ?([1-6])?)?")


def ask(game: Sortie, view: State) -> Question:
    if view.aircraft[view.actor].status == "waiting":
        return _ask_take_off(game, view)
    return {"declare": _ask_order, "move": _ask_move, "fire": _ask_target}[view.step](game, view)


def _offer(game: Sortie, view: State, label: str, action: Action, detail: str) -> Choice:
    refused = game.refusal(view, action)
    return Choice(label, action, "" if refused else detail, why_not=str(refused or ""))


def _ask_take_off(game: Sortie, view: State) -> Question:
    rules, aircraft = game.rules, view.aircraft[view.actor]
    points, fuel = rules.points, counted(aircraft.fuel, "turn")
    away = Choice(
        "Take off",
        TakeOff(180 * aircraft.side),
        f"It has fuel for {fuel}, needs {card_of(rules.card, aircraft.kind).runway}″ of runway, and cannot"
        " fire or turn this turn (S9).",
    )
    typed = "Type a letter, or a compass course to take off on, such as 075."
    stands = view.depots[DEFENDERS].stands
    if aircraft.raids:
        depot = f"each hit on the depot scores {points.depot_hit}, and " if stands else ""
        scores = (
            f"{depot}each enemy downed {points.lost}" if depot else f"each enemy downed scores {points.lost}"
        )
        return Question(f"You raid. {sentence_case(scores)} (S21). Send {aircraft.name} up.", (away,), typed)
    spared = f", and each depot hit not made {points.depot_spared}" if stands and points.depot_spared else ""
    wait = Choice("Wait a turn", Wait(), "It uses no fuel, and is no target (S17).")
    return Question(
        f"You defend. Each raider downed scores {points.lost}{spared} (S21)."
        f" Send {aircraft.name} up, or wait?",
        (wait, away) if _too_soon(rules, view) else (away, wait),
        typed,
    )


def _too_soon(rules: Rules, view: State) -> bool:
    """Whether every raider is far off, with the fuel to outlast a defender that took off now."""
    field, fuel = view.places[view.actor], view.aircraft[view.actor].fuel
    return all(
        each.fuel > fuel
        and gap_between(field, place) > WARNING_TURNS * card_of(rules.card, each.kind).per_turn
        for each, place in zip(view.aircraft, view.places, strict=True)
        if each.raids and each.status in ("waiting", *UNDER_WAY)
    )


def _ask_order(game: Sortie, view: State) -> Question:
    rules, aircraft = game.rules, view.aircraft[view.actor]
    card = card_of(rules.card, aircraft.kind)

    def fly(label: str, speed: FlyOn, detail: str) -> Choice:
        safe = foresight.can_fly_on(rules, view, speed.attack)
        return Choice(label, speed, detail if safe else f"{detail} It will not get down in time (S4)!")

    raiding = guns.has_depot_to_attack(rules, view, view.actor)
    inches = card.attack_per_phase if aircraft.raids else card.per_phase
    choices = [fly("Fly on", FlyOn(), f"{inches}″ a phase{', and it may attack the depot' * raiding}.")]
    if orders.slowed_by_attack(rules, aircraft):
        detail = f"{card.per_phase}″ a phase, but no ground attack (S2)."
        choices.append(fly("Fly at full speed", FlyOn(attack=False), detail))
    speed = autopilot.usual_speed(game, view, attacking=True)
    choices.sort(key=lambda choice: choice.action != speed)
    land = _offer(game, view, "Land", Land(), "It flies itself in, cannot fire, and stays down (S18).")
    fuel = f"{aircraft.name} has fuel for {counted(aircraft.fuel, 'turn')}"
    if land.why_not:
        return Question(f"{fuel}. How fast will it fly (S2)?", (*choices, land))
    done = speed is None or autopilot.tasks_of(rules, view, view.actor)[0] == "home"
    return Question(
        f"{fuel}, and can land from here. {'Land now.' if speed is None else 'Land, or fly on?'}",
        (land, *choices) if done else (*choices, land),
    )


def _ask_move(game: Sortie, view: State) -> Question:
    aircraft = view.aircraft[view.actor]
    task, move = autopilot.usual_move(game, view)
    most = flying.limits(game.rules, aircraft, view.phase).level[1]
    choices = [Choice(TOWARDS[task], move), Choice("Straight on", Move(0, most))]
    if task != "home":
        choices.append(Choice(TOWARDS["home"], autopilot.homeward(game, view)))
    return Question(f"Move {aircraft.name}. {_aim(game, view, task)}", tuple(choices), MOVE_NOTATION)


def _aim(game: Sortie, view: State, task: autopilot.Task) -> str:
    """What the move is for, and what that scores."""
    rules, aircraft = game.rules, view.aircraft[view.actor]
    tasks, points = autopilot.tasks_of(rules, view, view.actor), rules.points
    need = board.turns_home(game, view, NoOptions())[view.actor]
    if task != tasks[0]:
        return f"Fuel is short: turn for home, or it crashes and the enemy scores {points.lost} (S4)."
    if need and need >= aircraft.fuel:
        return f"Fuel is short: it has no turn to spare, and a crash gives the enemy {points.lost} (S4)."
    if task == "raid" and not aircraft.attack:
        return "At full speed it cannot attack the depot this turn, but it can fight (S2)."
    if task == "raid":
        reach = to_hit.gun_range(rules, aircraft)
        return f"Raid the depot from Low or NOE, within {reach:g}″: a hit scores {points.depot_hit} (S20)."
    if task == "intercept":
        if any(guns.has_depot_to_attack(rules, view, enemy) for enemy in view.enemies_of(view.actor)):
            return "Defend the depot: fire close, from astern or above (S19)."
        return f"No raider can attack the depot now, but each one downed scores {points.lost} (S21)."
    if "intercept" not in tasks:
        return "No enemy is in the air: return to base (S18)."
    why = "It is hit, and cannot attack the depot" if view.depots[DEFENDERS].stands else "The depot is gone"
    return f"{why}. Go home, or fight: an enemy downed scores {points.lost} (S21)."


def _ask_target(game: Sortie, view: State) -> Question:
    rules, index = game.rules, view.actor

    def shot(target: int | None) -> Choice:
        left = counted(guns.hits_left(rules, view, target), "more hit")
        return Choice(
            f"Fire at {target_name(view, target)}",
            Fire(target),
            f"It needs {working(rules, view, index, target)} (S19)."
            f" {left} will {'destroy it' if target is None else 'bring it down'}.",
            odds_of(rules, view, index, target),
        )

    targets = sorted(guns.targets(rules, view, index), key=lambda at: guns.hits_left(rules, view, at))
    shots = sorted(map(shot, targets), key=lambda choice: -choice.odds[0].share)
    name, flak = view.aircraft[index].name, None in targets and rules.guns.flak
    text = f"{name} fires once this phase. At what? (S19)"
    if targets == [None]:
        text = f"{name} has the depot in its sights. A hit scores {rules.points.depot_hit}. Fire? (S20)"
    hold = Choice("Hold fire", Hold(), "Flak answers only a shot at the depot (S20)." if flak else "")
    return Question(text, (*shots, hold))


def read(game: Sortie, view: State, typed: str) -> Action:
    text = " ".join(typed.lower().replace("°", "").replace('"', "").split())
    if view.step == "move" and (task := next((each for each in TOWARDS if each == text), None)):
        advice = autopilot.follow(game, view, autopilot.StandingOrder(task, new=True))
        if advice.action is None:
            raise BadInput(advice.stop)
        return advice.action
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
        f"{depot.side_name}'s depot: {depot.hits} of {counted(game.rules.guns.depot_hits, 'hit')};"
        f" {seen(depot.x, 0)}"
        if depot.present
        else f"{depot.side_name}'s field: {seen(depot.x, 0)}"
        for depot in view.depots
    ]
    for index, (each, place) in enumerate(zip(view.aircraft, view.places, strict=True)):
        where = f"course {compass(place.heading)}" + ("" if index == me else f"; {seen(place.x, place.y)}")
        facts = f"{each.status}, {LEVELS[place.level]}, fuel {each.fuel}, {counted(each.hits, 'hit')}"
        lines.append(f"{each.name} ({view.depots[each.side].side_name}): {facts}, {where}")
    return [*lines, *(_best_shots(game.rules, view) if view.step == "move" else ())]


def _best_shots(rules: Rules, view: State) -> Iterator[str]:
    """For each level, the move to type."""
    best = {spot.end.level: spot for spot in reversed(good_shots(rules, view))}
    for level, spot in sorted(best.items()):
        move = spot.move
        pivot = f"{'R' if move.pivot > 0 else 'L'}{abs(move.pivot):g} " if move.pivot else ""
        change = f" {'up' if move.levels > 0 else 'down'}{abs(move.levels)}" if move.levels else ""
        yield (
            f'A good shot from {LEVELS[level]}: "{pivot}{move.inches:g}{change}" gives {spot.needed}% at'
            f" {target_name(view, spot.target)}{', under fire' * spot.under_fire}"
        )
