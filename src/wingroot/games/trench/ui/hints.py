"""Hints: the ace's choice, with the reason that it had for it."""

from wingroot.common.words import counted, percent
from wingroot.gamekit.hexes.flight import Move, fly
from wingroot.gamekit.hexes.wording import described
from wingroot.games.trench.analysis import odds
from wingroot.games.trench.analysis.threats import threat
from wingroot.games.trench.bots.ace import Ace, Course
from wingroot.games.trench.model.actions import Action, Attack, Shoot
from wingroot.games.trench.model.state import State
from wingroot.games.trench.rules import front, scoring
from wingroot.games.trench.rules.condition import can_clear
from wingroot.games.trench.rules.game import Trench, has_shot
from wingroot.games.trench.ui.prompts import offer, order_words


def advise(game: Trench, state: State, action: Action) -> str:
    if isinstance(action, Attack):
        extra = front.extra_damage(game.rules, state.targets, state.targets[action.target].hex)
        down = odds.shot_down(game.rules, state.flier.condition, action.count, extra)
        destroyed = odds.attack(game.rules, action.count).destroyed
        return (
            f"{order_words(state, action)}: {percent(destroyed)} to destroy"
            f" it and {percent(down)} to be shot down, with fuel for"
            f" {counted(scoring.moves_left(game.rules, state) - 1, 'more move')}."
            + _against_the_rest(game, state, action)
        )
    if isinstance(action, Shoot):
        kill = percent(odds.attack(game.rules, action.count).destroyed)
        return (
            f"{order_words(state, action)}: {kill} to bring it down.{_against_the_rest(game, state, action)}"
        )
    if not isinstance(action, Move):
        return f"Hold fire.{_against_the_rest(game, state, action)}"
    course = Ace(game).course(state)
    if game.options(state)[course.option] != action:
        return f"{described(action).capitalize()}. {offer(game, state, action).detail}".strip()
    why = _reason(game, state, course)
    if course.why == "attack" and front.clears_jams(action) and can_clear(game.rules, state.flier.condition):
        why += ", and may clear a jam"
    end = fly(state.map, game.handling(state), state.flier.position, action).end
    if has_shot(game.rules, state, state.flier.condition, end):
        why += ". It ends with the scout in your sights"
    elif state.scout and not state.map.exit_at(end.hex) and threat(game.rules, state, end).scout == "no":
        why += ". The scout will not catch you there"
    return f"{described(action).capitalize()}: {why}."


def _against_the_rest(game: Trench, state: State, action: Action) -> str:
    options = list(game.options(state))
    worths = Ace(game).worths(state, options)
    own = worths.pop(options.index(action))
    options.remove(action)
    if own < max(worths):
        return ""
    other, lead = options[worths.index(max(worths))], own - max(worths)
    label = offer(game, state, other).label
    return f" Over the rest of the raid, the ace rates that {_margin(state, lead)} “{label}”."


def _margin(state: State, lead: float) -> str:
    """With a task, the ace's points are his own measure, and not the targets' points on the screen."""
    if lead < 0.05:
        return "much the same as"
    if state.task is None:
        return f"about {lead:.1f} points better than"
    return "a little better than" if lead < 0.5 else "clearly better than"


def _reason(game: Trench, state: State, course: Course) -> str:
    if course.why == "attack":
        target = state.targets[course.target]
        prize = f"the {target.name} ({counted(target.points, 'point')})"
        return (
            f"it sets up a run at {prize}, {counted(course.moves, 'move')} later"
            if course.moves
            else f"it makes a run at {prize}"
        )
    won = scoring.can_succeed(state) and scoring.target_points(state) >= scoring.goal(game.rules, state)
    danger = percent(odds.next_hit(game.rules, state.flier.condition, 0))
    reasons = {
        "task": "the task is done",
        "done": "no target is left",
        "unarmed": "there is nothing left to attack with",
        "fuel": "the fuel will not stretch to another pass",
        "relieved": (
            f"a fitter aircraft can do the work, and the chance that one more hit downs this one is {danger}"
        ),
        "risk": "another pass is not worth the risk" + (" to a success" if won else ""),
    }
    return f"make for home, since {reasons[course.why]}"
