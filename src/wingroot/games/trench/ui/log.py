"""Events in words."""

from typing import Literal

from wingroot.common.words import counted, listed
from wingroot.engine.presenter import Line, Throw
from wingroot.gamekit.hexes.flight import Flew
from wingroot.gamekit.hexes.wording import described, late_share, whereabouts
from wingroot.games.trench.model import events as ev
from wingroot.games.trench.model.settings import Rules
from wingroot.games.trench.model.state import State, Status, Weapon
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
    }[status]


def armament(weapon: Weapon, count: int) -> str:
    return counted(count, "gun" if weapon == "guns" else "bomb")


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
    name = state.aircraft[event.aircraft].name
    match event:
        case Flew():
            end = "off the map" if state.map.exit_at(event.end.hex) else f"to {whereabouts(event.end)}"
            return Line(f"{name}: {described(event.move)}, {end}.", 0)
        case ev.Attacked():
            target = state.targets[event.target]
            volley = Volley(event.faces, event.results)
            return attack_line(name, event.weapon, volley, target.name, target.points)
        case ev.HeldFire():
            return Line(f"{name} holds its fire.", 0)
        case ev.Hit():
            return hit_line(rules, event)
        case ev.Unjammed():
            return jams_line(name, event)
        case ev.Finished():
            tone: Literal["plain", "grave"] = "plain" if event.status == "home" else "grave"
            return Line(f"{name} {ending(rules, event.status)} ({event.rule}).", 0, tone=tone)


def hit_line(rules: Rules, event: ev.Hit) -> Line:
    post = f" + {event.extra} for the post" if event.extra else ""
    text = f"Hit in the {event.area} for {sum(event.faces)}{post}: damage {event.total} of {event.strength}"
    if event.crippled and event.total < event.strength:
        text += f". Crippled: {effect(rules, event.area)}"
    return Line(f"{text} (T11).", 0, (Throw((event.general,), "Area"), Throw(event.faces, "Damage")), "grave")


def jams_line(name: str, event: ev.Unjammed) -> Line:
    done = f"clears {counted(event.cleared, 'gun')}" if event.cleared else "cannot clear the jam"
    return Line(f"{name} {done} (T10).", 0, (Throw(event.faces, "Clearing"),))


def attack_line(name: str, weapon: Weapon, volley: Volley, target: str, points: int | None = None) -> Line:
    arms = armament(weapon, len(volley.faces))
    deed = f"fires {arms} at" if weapon == "guns" else f"drops {arms} on"
    worth = "" if points is None else f", for {counted(points, 'point')}"
    told = [f"Destroyed{worth}" if volley.destroyed else "It still stands"]
    if volley.failures:
        told.append(failures(weapon, volley.failures))
    if volley.hits:
        told.append(f"{counted(volley.hits, 'hit')} from the ground")
    text = f"{name} {deed} the {target}: {listed(volley.results)}. {'; '.join(told)} (T7)."
    return Line(text, 0, (Throw(volley.faces, kind=ATTACK_DIE),))
