"""What a hint says of the action that the ace would take."""

from wingroot.gamekit.geometry import off_the_nose
from wingroot.games.dogfight.analysis.sights import Sight, sight
from wingroot.games.dogfight.bots.stakes import goes_home_ahead, reason_to_break_off
from wingroot.games.dogfight.model.actions import Action, Fire, Fly, Hold
from wingroot.games.dogfight.model.state import State
from wingroot.games.dogfight.rules.firing import distance
from wingroot.games.dogfight.rules.game import Dogfight
from wingroot.games.dogfight.rules.geometry import range_of
from wingroot.games.dogfight.ui.move_preview import Preview, Written, preview
from wingroot.games.dogfight.ui.prompts import LONG_SHOT

# Beyond this many inches, a move is only an approach.
FAR_OFF = 16
REASONS_TO_GO = {
    "unarmed": " Your ammunition is gone.",
    "hurt": " You are badly hurt, and an enemy close by moves after you.",
    None: "",
}


def advise(game: Dogfight, view: State, action: Action) -> str:
    if isinstance(action, Hold):
        return "Hold fire: at this range the burst is better kept."
    if isinstance(action, Fire):
        guns = view.aiming[0]
        return f"Fire at {_odds_on(view, sight(game, view, guns.aircraft, guns.facing, action.target))}."
    seen = preview(game, view, Written(action.path))
    if roll := seen.wrong_edge or (action.break_off and seen.break_off):
        how = "off the table" if seen.wrong_edge else "and break off"
        odds = ", ".join(f"{each.text} {each.label}" for each in roll.odds)
        return f"Fly {action.path} {how}: {odds}.{REASONS_TO_GO[reason_to_break_off(game.rules, view)]}"
    return f"Fly {action.path}: {_why_fly(game, view, action, seen)}."


def _why_fly(game: Dogfight, view: State, action: Fly, seen: Preview) -> str:
    me = view.aircraft[view.mover]
    if action.bomb:
        return "it crosses the target, so drop the bombs"
    if seen.leaves:
        ahead = not view.table.task and goes_home_ahead(game.rules, view)
        return (
            "you are ahead, and withdrawing now keeps the lead (D22)"
            if ahead
            else "it withdraws from the game (D2)"
        )
    if view.errand_of(me) != "nothing":
        return "it is the best way " + ("home" if me.load in ("photograph", "bombed") else "to the target")
    if not (enemies := view.enemies_of(view.mover)):
        return "no enemy is on the table, so it keeps room to turn until one comes"
    rival = min(enemies, key=lambda enemy: distance(seen.end, view.places[enemy]))
    name, there = view.aircraft[rival].name, view.places[rival]
    unmoved = set(enemies) & set(view.order[view.moved :])
    shots = [
        each for each in seen.shots if each.odds and not each.why_not and each.odds[0].share >= LONG_SHOT
    ]
    # A post that is worth no points is seldom what a move is for.
    shot = min(shots, key=lambda each: view.aircraft[each.target].worth == 0, default=None)
    risk = _risk(view, seen) or ("none coming back yet" if unmoved else "none coming back")
    if shot:
        return f"it ends with a shot at {_odds_on(view, shot)}, for {risk}{_tails(view, seen)}"
    if range_of(distance(seen.end, there)) > FAR_OFF:
        return f"{name} is still far off, so this is only the approach"
    if rival in unmoved:
        there = game.menu(game.handling(view, rival)).moves[0].end(there)
        ahead = abs(off_the_nose(there.x - seen.end.x, there.y - seen.end.y, seen.end.heading)) < 90
        stance = "points towards where he is heading" if ahead else "breaks away from his course"
        return f"{name} moves after you, and this {stance}; it comes off best against his best answer"
    return f"no shot is worth its price, so this sets up the next round, with {risk}{_tails(view, seen)}"


def _risk(view: State, seen: Preview) -> str:
    threats = [each for each in seen.threats if not each.pending]
    if not threats:
        return ""
    worst = max(threats, key=lambda each: each.odds[0].share)
    others = f" (and fire from {len(threats) - 1} more)" if len(threats) > 1 else ""
    return f"{view.aircraft[worst.firer].name}'s {worst.odds[0].text} chance to hit you{others}"


def _tails(view: State, seen: Preview) -> str:
    if seen.on_tail_of:
        return f"; it puts you on {view.aircraft[seen.on_tail_of[0]].name}'s tail (A3)"
    if seen.tailed_by:
        return f"; it leaves {view.aircraft[seen.tailed_by[0]].name} on your tail (A3)"
    tailers = {each.by for each in view.tailed if each.aircraft == view.mover}
    return "; it shakes him off your tail (A3)" if tailers & set(view.order[: view.moved]) else ""


def _odds_on(view: State, shot: Sight) -> str:
    hit, kill, *critical = shot.odds
    odds = [f"{hit.text} to hit", f"{kill.text} to kill", *(f"{each.text} critical" for each in critical)]
    return f"{view.aircraft[shot.target].name} ({'head-on: ' if shot.head_on else ''}{', '.join(odds)})"
