"""Events in words."""

from typing import Literal

from wingroot.common.words import counted, listed
from wingroot.engine.presenter import Line, Throw
from wingroot.gamekit.hexes.flight import Flew
from wingroot.gamekit.hexes.wording import described, late_share, whereabouts
from wingroot.gamekit.ww1.lines import BreakOffRoll
from wingroot.gamekit.ww1.lines_wording import roll_line, where
from wingroot.games.trench.model import events as ev
from wingroot.games.trench.model.settings import Rules
from wingroot.games.trench.model.state import Firer, State, Status, Weapon
from wingroot.games.trench.rules.front import on_own_side
from wingroot.games.trench.rules.game import Trench
from wingroot.games.trench.rules.rolls import ATTACK_DIE, Volley
from wingroot.games.trench.ui.board import effect


def ending(rules: Rules, status: Status) -> str:
    """How an aircraft's mission ended, to follow its name."""
    return {
        "home": "is safely home",
        "astray": f"leaves by the wrong edge and is late home, for {late_share(rules.hexes)} its points",
        "shot down": "is shot down",
        "out of fuel": "runs out of fuel and is lost",
        "down": "is forced down, and the aircraft is lost",
    }[status]


def armament(weapon: Weapon, count: int, rear: int = 0) -> str:
    if not rear:
        return counted(count, "gun" if weapon == "guns" else "bomb")
    observers = "the observer's gun" if rear == 1 else f"{rear} of the observer's guns"
    return f"{counted(count - rear, 'forward gun')} and {observers}" if count > rear else observers


def failures(weapon: Weapon, count: int) -> str:
    if weapon == "guns":
        return counted(count, "gun jams", "guns jam")
    return counted(count, "bomb is a dud", "bombs are duds")


def tell(game: Trench, event: ev.Event, state: State) -> list[Line]:
    return [_line(game.rules, event, state)]


def _line(rules: Rules, event: ev.Event, state: State) -> Line:
    if isinstance(event, ev.Sited):
        target = state.targets[event.target]
        text = f"A {target.name}, row {target.hex.row}, worth {counted(target.points, 'point')} (T12)."
        return Line(text, dice=(Throw(event.faces),), tone="shown")
    if isinstance(event, ev.ScoutRolled):
        return arrival_line(rules, event)
    name = state.aircraft[event.aircraft].name
    match event:
        case Flew():
            end = "off the map" if state.map.exit_at(event.end.hex) else f"to {whereabouts(event.end)}"
            return Line(f"{name}: {described(event.move)}, {end}.", 0)
        case ev.Attacked():
            target = state.targets[event.target]
            volley = Volley(event.faces, event.results)
            return attack_line(name, event.weapon, volley, target.name, target.points, event.rear)
        case ev.Shot():
            return shot_line(rules, name, Volley(event.faces, event.results), scored=state.task is None)
        case BreakOffRoll():
            return roll_line(name, 0, event)
        case ev.Chased():
            column, row = event.path[-1]
            return Line(f"The scout chases {name}, to column {column}, row {row} (T15).")
        case ev.FiredOn():
            return fire_line(rules, name, event.firer, len(event.sources), event.faces, event.hits)
        case ev.HeldFire():
            return Line(f"{name} holds fire.", 0)
        case ev.Hit():
            return hit_line(rules, event)
        case ev.Unjammed():
            return jams_line(name, event)
        case ev.Finished() if state.task is not None and event.status != "home":
            return _mission_over(event, state)
        case ev.Finished():
            tone: Literal["plain", "grave"] = "plain" if event.status == "home" else "grave"
            return Line(f"{name} {ending(rules, event.status)} ({event.rule}).", 0, tone=tone)


def _mission_over(event: ev.Finished, state: State) -> Line:
    """Being late costs a task nothing (T19). What matters is where a pilot comes down."""
    aircraft = state.aircraft[event.aircraft]
    if event.status == "astray":
        return Line(f"{aircraft.name} is home, by a long way round ({event.rule}).", 0)
    how = {"out of fuel": "runs out of fuel", "down": "does not come home"}.get(event.status, "is shot down")
    place = f" He is down {where(on_own_side(state.lines, aircraft.position.hex))}." if state.lines else ""
    return Line(f"{aircraft.name} {how} ({event.rule}).{place}", 0, tone="grave")


def arrival_line(rules: Rules, event: ev.ScoutRolled) -> Line:
    rolled = Throw((event.face,), "Scout")
    if not event.hex:
        return Line(f"No scout comes: it needs {rules.enemy.arrives_on} or more (T15).", dice=(rolled,))
    text = f"An enemy scout comes in, at column {event.hex.column}, row {event.hex.row} (T15)."
    return Line(text, dice=(rolled, Throw(event.faces, "Column")), tone="grave")


def fire_line(rules: Rules, name: str, firer: Firer, guns: int, faces: ev.Faces, hits: int) -> Line:
    """`guns` is the number of posts, if it is they that fire."""
    if firer == "scout":
        who, needs, rule = "The scout fires", rules.enemy.hits_on, "T15"
    else:
        who, needs, rule = (
            f"{guns} posts fire" if guns > 1 else "A post fires",
            rules.front.post_hits_on,
            "T12",
        )
    result = counted(hits, "hit") if hits else "no hit"
    text = f"{who} on {name}, needing {needs} or more: {result} ({rule})."
    return Line(text, dice=(Throw(faces, firer.capitalize()),))


def shot_line(rules: Rules, name: str, volley: Volley, scored: bool = True) -> Line:
    worth = f", for {counted(rules.enemy.points, 'point')}" if scored else ""
    told = f"It goes down{worth}" if volley.destroyed else "It flies on"
    jams = f"; {failures('guns', volley.failures)}" if volley.failures else ""
    text = f"{name} fires {armament('guns', len(volley.faces))} at the scout: {listed(volley.results)}."
    return Line(f"{text} {told}{jams} (T16).", 0, (Throw(volley.faces, kind=ATTACK_DIE),))


def hit_line(rules: Rules, event: ev.Hit) -> Line:
    post = f" + {event.extra} for the post" if event.extra else ""
    text = f"Hit in the {event.area} for {sum(event.faces)}{post}: damage {event.total} of {event.strength}"
    if event.crippled and event.total < event.strength:
        text += f". Crippled: {effect(rules, event.area)}"
    return Line(f"{text} (T11).", 0, (Throw((event.general,), "Area"), Throw(event.faces, "Damage")), "grave")


def jams_line(name: str, event: ev.Unjammed) -> Line:
    done = f"clears {counted(event.cleared, 'gun')}" if event.cleared else "cannot clear the jam"
    return Line(f"{name} {done} (T10).", 0, (Throw(event.faces, "Clearing"),))


def attack_line(
    name: str, weapon: Weapon, volley: Volley, target: str, points: int | None = None, rear: int = 0
) -> Line:
    arms = armament(weapon, len(volley.faces), rear)
    deed = f"fires {arms} at" if weapon == "guns" else f"drops {arms} on"
    worth = "" if points is None else f", for {counted(points, 'point')}"
    told = [f"Destroyed{worth}" if volley.destroyed else "It still stands"]
    if volley.failures:
        told.append(failures(weapon, volley.failures))
    if volley.hits:
        told.append(f"{counted(volley.hits, 'hit')} from the ground")
    text = f"{name} {deed} the {target}: {listed(volley.results)}. {'; '.join(told)} (T7)."
    return Line(text, 0, (Throw(volley.faces, kind=ATTACK_DIE),))
