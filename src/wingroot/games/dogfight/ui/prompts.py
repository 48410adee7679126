"""What the player is asked, and what a typed answer means."""

from msgspec.structs import replace

from wingroot.common import names
from wingroot.common.errors import BadInput
from wingroot.common.words import counted, listed
from wingroot.engine.presenter import Choice, Question
from wingroot.games.dogfight.analysis.edges import safest_path
from wingroot.games.dogfight.analysis.pursuit import pursuing_path
from wingroot.games.dogfight.analysis.sights import FORLORN, MOST_SIGHTS, Sight, sight
from wingroot.games.dogfight.bots.stakes import reason_to_break_off
from wingroot.games.dogfight.model.actions import Action, Fire, Fly, Hold
from wingroot.games.dogfight.model.state import State
from wingroot.games.dogfight.rules.breaking_off import may_break_off
from wingroot.games.dogfight.rules.firing import distance
from wingroot.games.dogfight.rules.game import Dogfight
from wingroot.games.dogfight.rules.movement import NOTATION
from wingroot.games.dogfight.rules.scoring import round_limit, worth_of
from wingroot.games.dogfight.rules.skill import skill_of
from wingroot.games.dogfight.ui import briefing, lessons
from wingroot.games.dogfight.ui.move_preview import Written, preview

# A chance to hit below which holding fire is offered first, unless there is a burst for every round left.
LONG_SHOT = 0.1
BREAK_OFF = ("break", "break-off", "breakoff")
ERRANDS = {
    "camera": "Cross the target with a wholly straight move to photograph it (D19).",
    "photograph": "Take the photograph home over any edge but the enemy's (D21).",
    "bombs": "Fly over the target to bomb it (D20).",
    "bombed": "Its job is done: it may fight on, or leave by any edge (D22).",
}


def ask(game: Dogfight, view: State) -> Question:
    return _ask_fire(game, view) if view.aiming else _ask_move(game, view)


def _ask_move(game: Dogfight, view: State) -> Question:
    me, straight = view.mover, str(game.handling(view, view.mover).move)
    if lessons.is_pupil(view, me):
        advice = lessons.moving_lesson(game, view, view.aircraft[_nearest_enemies(view, me)[0]].name)
        first = Choice("The suggested move", Fly(pursuing_path(game, view)))
    else:
        advice = _advice(game, view)
        first = Choice("Turn from the edge", Fly(safest_path(game, view)))
    straight_on = Choice("Straight on", Fly(straight))
    if first.action != straight_on.action:
        choices: tuple[Choice, ...] = (first, straight_on)
    else:
        choices = (first if lessons.is_pupil(view, me) else straight_on,)
    last = view.round == round_limit(game.rules, view.table)
    sentences = (
        f"Move {view.aircraft[me].name}.",
        briefing.tail_warning(game, view),
        advice,
        briefing.hauling_due(view),
        "This is the last round." if last else briefing.arrivals_due(view),
    )
    typed = f'{NOTATION} Add "bomb" to bomb, or "stall" to confirm a short move.'
    if may_break_off(view, me):
        typed += ' Add "break off" to try to get away.'
        choices = _with_risks(game, view, choices)
    return Question(" ".join(filter(None, sentences)), choices, typed)


def _with_risks(game: Dogfight, view: State, choices: tuple[Choice, ...]) -> tuple[Choice, ...]:
    """The moves with the odds of any wrong edge, and the first of them again, breaking off.

    That comes last, unless a sensible pilot would break off now.
    """
    plans = [preview(game, view, Written(each.action.path)) for each in choices]
    told = [
        replace(each, detail=plan.wrong_edge.text, odds=plan.wrong_edge.odds) if plan.wrong_edge else each
        for each, plan in zip(choices, plans, strict=True)
    ]
    if roll := plans[0].break_off:
        action = Fly(plans[0].path, break_off=True)
        at = 0 if reason_to_break_off(game.rules, view) else len(told)
        told.insert(at, Choice(f"{choices[0].label}, and break off", action, roll.text, roll.odds))
    return tuple(told)


def _advice(game: Dogfight, view: State) -> str:
    aircraft = view.aircraft[view.mover]
    enemies = [at for at in view.enemies_of(view.mover) if not view.aircraft[at].post]
    waiting = [view.aircraft[at].name for at in view.order[view.moved :] if at in enemies]
    if view.errand_of(aircraft) != "nothing":
        return ERRANDS[aircraft.load]
    if aircraft.load == "bombs":
        return "No target is left for its bombs (D20): fight on, since leaving the table is withdrawing (D2)."
    if view.round == 1:
        who = aircraft.name if view.table.task else "It"
        inches = game.handling(view, view.mover).move
        spending = f" {who} must spend all {inches}″, and turning costs inches (D10)."
        return briefing.objective(game.rules, view) + ("" if view.is_tailed(view.mover) else spending)
    if not (aircraft.front_bursts or aircraft.rear_bursts):
        away = "break off (D33), or " if may_break_off(view, view.mover) else ""
        return f"Its ammunition is gone (D13): {away}keep out of the enemy's sights."
    if may_break_off(view, view.mover) and reason_to_break_off(game.rules, view):
        return "It is badly hurt, and an enemy close by moves after it: think of breaking off (D33)."
    if not view.enemies_of(view.mover):
        return "No enemy is on the table yet."
    if not enemies or any(
        view.aircraft[at].post and view.aircraft[at].worth for at in view.enemies_of(view.mover)
    ):
        return briefing.objective(game.rules, view)
    if waiting:
        who = listed(waiting) if len(waiting) < 3 else counted(len(waiting), "enemy", "enemies")
        return f"{who} will move after you, so allow for an answer (D4)."
    if view.is_tailed(view.mover):
        return "The enemy has moved: end out of his arc, or far from him (D11)."
    return "The enemy has moved: end close, with your nose on him and his off you (D11)."


def _nearest_enemies(view: State, index: int) -> list[int]:
    return sorted(view.enemies_of(index), key=lambda enemy: distance(view.places[index], view.places[enemy]))


def _ask_fire(game: Dogfight, view: State) -> Question:
    guns = view.aiming[0]
    aircraft = view.aircraft[guns.aircraft]
    enemies = _nearest_enemies(view, guns.aircraft)
    shots = [sight(game, view, guns.aircraft, guns.facing, each) for each in enemies if each in guns.targets]
    shots.sort(key=lambda shot: not _scores(game, view, shot))
    # A post's guns bear all round, so there is no arc to explain.
    out_of_arc = [] if aircraft.post else [each for each in enemies if each not in guns.targets]
    refusals = [
        Choice(
            f"Fire at {view.aircraft[enemy].name}",
            why_not=sight(game, view, guns.aircraft, guns.facing, enemy).why_not,
        )
        for enemy in out_of_arc[:MOST_SIGHTS]
    ]
    choices = [_fire_choice(game, view, shot) for shot in shots]
    bursts = aircraft.bursts(guns.facing)
    hold = Choice("Hold fire", Hold(), f"Keep {counted(bursts, 'burst')} for later (D13).")
    who = aircraft.name if guns.facing == "front" else f"{aircraft.name}'s rear gunner"
    dice = counted(game.firing.gun_count(aircraft, guns.facing), "die", "dice")
    skill = skill_of(game.rules, aircraft)
    added = f", {'plus' if skill > 0 else 'less'} {abs(skill)} for skill" if skill else ""
    damage = f"damage is {dice} less the range{added} (D16)"
    best = max(shot.odds[0].share for shot in shots)
    lone = bool(aircraft.post) and len(shots) == 1
    plenty = bursts > round_limit(game.rules, view.table) - view.round
    if best < (FORLORN if plenty else LONG_SHOT):
        return Question(
            f"{who} has only a long shot: {damage}.",
            (hold, *choices, *refusals),
            routine=lone or best < FORLORN,
        )
    lesson = (
        lessons.firing_lesson(view)
        if guns.facing == "front" and lessons.is_pupil(view, guns.aircraft)
        else ""
    )
    return Question(lesson or f"{who} has a shot: {damage}. Fire?", (*choices, hold, *refusals), routine=lone)


def _scores(game: Dogfight, view: State, shot: Sight) -> bool:
    """Whether a shot has a fair chance at something that is worth points. Those are offered first."""
    return shot.odds[0].share >= LONG_SHOT and worth_of(game.rules, view.aircraft[shot.target]) > 0


def _fire_choice(game: Dogfight, view: State, shot: Sight) -> Choice:
    target = view.aircraft[shot.target]
    head_on = f"Head-on: {game.rules.tailchase.head_on_percent}% damage (A2). " if shot.head_on else ""
    detail = f"Range {shot.inches}″. {head_on}Average damage {shot.mean:.1f} of the {target.structure} left."
    if not worth_of(game.rules, target) and not view.table.task:
        detail += " It is worth no points (D27)."
    return Choice(f"Fire at {target.name}", Fire(shot.target), detail, shot.odds)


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
    path = " ".join(word for word in words if word not in ("bomb", "stall", *BREAK_OFF, "off"))
    breaking = any(word in BREAK_OFF for word in words)
    if breaking and not path:
        raise BadInput('Breaking off goes with a full move, as in "1 L45 3 break off" (D33).')
    return Fly(path.upper(), bomb="bomb" in words, stall="stall" in words, break_off=breaking)
