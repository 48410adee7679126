"""What a hint says of the action that the ace would take."""

from wingroot.gamekit.geometry import off_the_nose
from wingroot.games.dogfight.analysis.sights import Sight, sight
from wingroot.games.dogfight.model.actions import Action, Fire, Fly, Hold
from wingroot.games.dogfight.model.state import State
from wingroot.games.dogfight.rules.firing import distance
from wingroot.games.dogfight.rules.game import Dogfight
from wingroot.games.dogfight.rules.geometry import range_of
from wingroot.games.dogfight.ui.move_preview import Preview, Written, preview
from wingroot.games.dogfight.ui.prompts import LONG_SHOT

# Beyond this many inches, a move is only an approach.
FAR_OFF = 16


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
