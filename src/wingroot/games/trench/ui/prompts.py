"""What the pilot is asked, what he sees, and how his typed answers are read."""

from wingroot.common.errors import BadInput
from wingroot.common.words import counted, percent
from wingroot.engine.presenter import Choice, Question, chance
from wingroot.gamekit.hexes.flight import LOWEST, Move
from wingroot.gamekit.hexes.planning import Plan
from wingroot.gamekit.hexes.wording import NOTATION, late_share, read_move
from wingroot.games.trench.analysis import odds
from wingroot.games.trench.analysis.threats import threat
from wingroot.games.trench.bots.veteran import DICE, Veteran
from wingroot.games.trench.model.actions import Action, Attack, HoldFire, Shoot
from wingroot.games.trench.model.state import State
from wingroot.games.trench.rules import front, scoring
from wingroot.games.trench.rules.condition import can_clear, is_armed, ready_guns
from wingroot.games.trench.rules.game import Trench
from wingroot.games.trench.ui import dangers
from wingroot.games.trench.ui.board import captions
from wingroot.games.trench.ui.log import armament
from wingroot.games.trench.ui.move_preview import planner
from wingroot.games.trench.ui.suggestion import Purpose, suggest

# What the suggested move gains by its risk. One that is going home takes none that it can avoid.
RISKS: dict[Purpose, str] = {
    "attack": "The suggested attack ends under fire: there are safer moves.",
    "jam": "The suggested move risks fire to clear a jam: there are safer ones.",
    "approach": "The suggested move risks fire to save fuel: there are safer ones.",
}


def ask(game: Trench, state: State) -> Question:
    """The first choice is the one to suggest."""
    name, options = state.flier.name, game.options(state)
    if state.aiming:
        orders = sorted(options, key=lambda order: -_appeal(game, state, order))
        text = (
            "choose your attack. More dice are surer to destroy, and to draw fire."
            if state.crossed
            else "the scout is in your sights. More guns are surer to down it, and to jam."
        )
        if state.crossed and state.sighted:
            text = "attack the ground or shoot at the scout. You cannot do both."
        return Question(f"{name}: {text}", tuple(offer(game, state, each) for each in orders))
    suggested = suggest(game, state)
    first = options[suggested.option]
    safer = None if suggested.safer is None else options[suggested.safer]
    plan = planner(game, state).plan
    plans = [
        plan(move)
        for move in options
        if isinstance(move, Move) and (move.all_ahead or move in (first, safer))
    ]
    plans.sort(
        key=lambda each: (
            each.action != first,
            each.action != safer,
            each.exit is not None,
            all(mark.kind != "attack" for mark in each.marks),
        )
    )
    task = _task(game, state, suggested.purpose == "home")
    warning = ""
    if safer:
        warning = f" {RISKS[suggested.purpose]}"
    elif state.scout:
        shoot = ", or face it and shoot" if ready_guns(state.flier.condition) else ""
        warning = f" Outrun the scout{shoot}."
    return Question(f"{name}: {task}{warning}", tuple(map(_move_choice, plans)), NOTATION)


def _appeal(game: Trench, state: State, order: Action) -> float:
    """The target's points, but less than holding fire if the attack is hopeless or certain death."""
    if isinstance(order, Shoot):
        # Short of any target, and the more guns the better.
        kill = odds.attack(game.rules, order.count).destroyed
        return float(kill) if kill else -2
    if not isinstance(order, Attack):
        return -1
    target = state.targets[order.target]
    extra = front.extra_damage(game.rules, state.targets, target.hex)
    fatal = odds.shot_down(game.rules, state.flier.condition, order.count, extra) == 1
    if fatal or not odds.attack(game.rules, order.count).destroyed:
        return -2
    return target.points - abs(order.count - DICE) / 100


def _task(game: Trench, state: State, leaving: bool) -> str:
    rules, condition = game.rules, state.flier.condition
    wanted = scoring.goal(rules, state) - scoring.target_points(state)
    edge = game.homing(state).way(state.flier.position).edge_within(scoring.moves_left(rules, state))
    if not edge:
        return "the fuel will run out before any edge is reached. What you destroy still counts (T13)."
    if edge == "any" and state.lines:
        return "the south edge is out of reach. Leave by another, and roll to get home (T18)."
    if edge == "any":
        share = late_share(rules.hexes)
        return f"the south edge is out of reach. Leave by another, for {share} your points (X9)."
    if wanted <= 0:
        return "you have the points. Fly home by the south edge."
    if not any(each.stands for each in state.targets):
        return "no target is left. Fly home by the south edge."
    if not is_armed(condition) and not can_clear(rules, condition):
        return "you have nothing left to attack with. Fly home by the south edge."
    if leaving:
        hit = Veteran(game).is_badly_hit(state)
        why = "one more hit may well bring you down" if hit else "there is little fuel or room for a pass"
        return f"{why}. Fly home by the south edge, or risk it for {counted(wanted, 'more point')}."
    if not is_armed(condition):
        return "fly straight and level to clear a jam, or go home by the south edge."
    how = (
        "line up on a target. Climb now or later, to dive on it"
        if state.flier.position.level == LOWEST
        else "line up on a target, and dive straight across it, to level 1"
    )
    if state.scout:
        return f"{how}."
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
    rules, condition = game.rules, state.flier.condition
    under = threat(rules, state, state.flier.position)
    sequel = "" if under == dangers.SAFE else f" As things stand, {dangers.told(under)}."
    if isinstance(action, HoldFire):
        risks = dangers.chances(rules, condition, under) if sequel else ()
        return Choice("Hold fire", action, f"You roll no dice.{sequel}", risks)
    if isinstance(action, Shoot):
        worth = f"Worth {counted(rules.enemy.points, 'point')}, but not toward the goal."
        return Choice(
            order_words(state, action),
            action,
            f"{worth if state.task is None else 'It adds nothing to the task.'} A D misses.{sequel}",
            (
                chance("The scout goes down", odds.attack(rules, action.count).destroyed),
                chance("A gun jams", odds.any_jam(rules, action.count)),
                *dangers.down_in_all(rules, state, None, action.count),
            ),
        )
    guns = action.weapon == "guns"
    target, attack = state.targets[action.target], odds.attack(game.rules, action.count)
    extra = front.extra_damage(game.rules, state.targets, target.hex)
    return Choice(
        order_words(state, action),
        action,
        f"Worth {counted(target.points, 'point')}."
        + (f" A gun jams {percent(odds.any_jam(rules, action.count))} of the time." if guns else "")
        + (f" A post adds {extra} to each hit on you." if extra else "")
        + sequel,
        (
            chance("Target destroyed", attack.destroyed),
            chance("You are hit", attack.damaged),
            chance("Destroyed, and you are not hit", attack.clean),
            chance(
                "You are shot down", odds.shot_down(game.rules, state.flier.condition, action.count, extra)
            ),
            # The odds of several hits are worked out only where all are alike.
            *(() if extra else dangers.down_in_all(rules, state, action.target, action.count)),
        ),
    )


def order_words(state: State, attack: Attack | Shoot) -> str:
    if isinstance(attack, Shoot):
        return f"Fire {armament('guns', attack.count)} at the scout"
    arms, name = armament(attack.weapon, attack.count, attack.rear), state.targets[attack.target].name
    return f"Fire {arms} at the {name}" if attack.weapon == "guns" else f"Drop {arms} on the {name}"


def read(game: Trench, state: State, typed: str) -> Action:
    if state.aiming:
        raise BadInput("Type the letter of an attack, or of holding fire.")
    if not typed.strip():
        raise BadInput(NOTATION)
    return read_move(typed)


def situation(game: Trench, state: State) -> list[str]:
    shown = captions(game, state)
    lines = [f"{shown.points} of {shown.goal} points. Fuel for {counted(shown.fuel, 'move')}."]
    if state.lines:
        lines.append(f"Row {state.lines.at:g} and beyond are the enemy's side of the lines (T18).")
    lines += [
        f"{caption.name.capitalize()} ({caption.points}): column {target.hex.column}, row {target.hex.row}"
        + (f", hits +{caption.extra}" if caption.extra else "")
        for target, caption in zip(state.targets, shown.targets, strict=True)
        if target.stands
    ]
    if state.scout:
        lines.append(f"Enemy scout: column {state.scout.column}, row {state.scout.row}")
    for each in shown.aircraft:
        lines.append(f"{each.name}: {each.where}")
        if each.status == "flying":
            guns = (
                ", ".join(
                    f"{gun.bursts}{' (observer)' * gun.rear}{' (jammed)' * gun.jammed}" for gun in each.guns
                )
                or "none"
            )
            damage = ", ".join(
                f"{area.area} {area.damage}/{area.strength}{' (crippled)' if area.crippled else ''}"
                for area in each.areas
            )
            lines += [f"  {each.handling}", f"  Bursts: {guns}. Bombs: {each.bombs}. Damage: {damage}"]
    return lines
