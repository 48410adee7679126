"""What the pilot is asked, what he sees, and how his typed answers are read."""

from wingroot.core.errors import BadInput
from wingroot.core.telling import Choice, Question, chance
from wingroot.core.words import counted
from wingroot.games.hexes.flight import LOWEST, Move
from wingroot.games.hexes.planning import Plan
from wingroot.games.hexes.wording import NOTATION, read_move
from wingroot.games.trench import front, scoring
from wingroot.games.trench.actions import Action, Attack, HoldFire
from wingroot.games.trench.captions import captions
from wingroot.games.trench.condition import can_clear, is_armed
from wingroot.games.trench.game import Trench
from wingroot.games.trench.marks import planner
from wingroot.games.trench.narration import armament
from wingroot.games.trench.rules import Rules
from wingroot.games.trench.state import State


def ask(game: Trench, state: State) -> Question:
    name = state.flier.name
    if state.crossed:
        choices = tuple(offer(game, state, each) for each in game.options(state))
        return Question(
            f"{name}: choose your attack. More dice are surer to destroy, and to draw fire.", choices
        )
    plan = planner(game, state).plan
    plans = [plan(move) for move in game.options(state) if isinstance(move, Move) and move.all_ahead]
    plans.sort(key=lambda each: (each.exit is not None, all(mark.kind != "attack" for mark in each.marks)))
    return Question(f"{name}: {_task(game.rules, state)}", tuple(map(_move_choice, plans)), NOTATION)


def _task(rules: Rules, state: State) -> str:
    wanted, condition = scoring.goal(rules, state) - scoring.target_points(state), state.flier.condition
    if wanted <= 0:
        return "you have the points. Fly home by the south edge."
    if not any(each.stands for each in state.targets):
        return "no target is left. Fly home by the south edge."
    if not is_armed(condition):
        if can_clear(rules, condition):
            return "fly straight and level to clear a jam, or go home by the south edge."
        return "you have nothing left to attack with. Fly home by the south edge."
    how = (
        "climb, ready to dive on a target"
        if state.flier.position.level == LOWEST
        else "dive straight across a target, to level 1"
    )
    need = (
        f"You need {counted(wanted, 'more point')}, then"
        if scoring.can_succeed(state)
        else "Score what you can, then go"
    )
    return f"{how}. {need} home by the south edge."


def _move_choice(plan: Plan) -> Choice:
    detail = " ".join(f"{mark.text}." for mark in plan.marks)
    return Choice(
        plan.words.capitalize(), plan.action, detail, tuple(each for mark in plan.marks for each in mark.odds)
    )


def offer(game: Trench, state: State, action: Action) -> Choice:
    if isinstance(action, Move):
        return _move_choice(planner(game, state).plan(action))
    if isinstance(action, HoldFire):
        return Choice("Hold fire", action, "No dice are rolled, so nothing can hit you.")
    target, odds = state.targets[action.target], game.risks.attack(action.count)
    extra = front.extra_damage(game.rules, state.targets, target)
    return Choice(
        order_words(state, action),
        action,
        f"Worth {counted(target.points, 'point')}."
        + (f" A post adds {extra} to each hit on you." if extra else ""),
        (
            chance("Target destroyed", odds.destroyed),
            chance("You are hit", odds.damaged),
            chance("Destroyed, and you are not hit", odds.clean),
            chance("You are shot down", game.risks.shot_down(state.flier.condition, action.count, extra)),
        ),
    )


def order_words(state: State, attack: Attack) -> str:
    arms, name = armament(attack.weapon, attack.count), state.targets[attack.target].name
    return f"Fire {arms} at the {name}" if attack.weapon == "guns" else f"Drop {arms} on the {name}"


def read(state: State, typed: str) -> Action:
    if state.crossed:
        raise BadInput("Type the letter of an attack, or of holding fire.")
    if not typed.strip():
        raise BadInput(NOTATION)
    return read_move(typed)


def situation(rules: Rules, state: State) -> list[str]:
    shown = captions(rules, state)
    lines = [f"{shown.points} of {shown.goal} points. Fuel for {counted(shown.fuel, 'move')}."]
    lines += [
        f"{caption.name.capitalize()} ({caption.points}): column {target.hex.column}, row {target.hex.row}"
        + (f", hits +{caption.extra}" if caption.extra else "")
        for target, caption in zip(state.targets, shown.targets, strict=True)
        if target.stands
    ]
    for each in shown.aircraft:
        lines.append(f"{each.name}: {each.where}")
        if each.status == "flying":
            guns = ", ".join(f"{gun.bursts}{' (jammed)' * gun.jammed}" for gun in each.guns) or "none"
            damage = ", ".join(
                f"{area.area} {area.damage}/{area.strength}{' (crippled)' * area.crippled}"
                for area in each.areas
            )
            lines += [f"  {each.handling}", f"  Bursts: {guns}. Bombs: {each.bombs}. Damage: {damage}"]
    return lines
