"""Events in words."""

from typing import Literal

from wingroot.core.telling import Line, Throw
from wingroot.core.words import counted, listed
from wingroot.games.hexes.flight import Flew
from wingroot.games.hexes.wording import described, whereabouts
from wingroot.games.trench import events as ev
from wingroot.games.trench.captions import effect
from wingroot.games.trench.rules import Rules
from wingroot.games.trench.state import State, Status, Weapon

ENDINGS: dict[Status, str] = {
    "home": "is safely home",
    "astray": "leaves by the wrong edge and is late home, for half its points",
    "shot down": "is shot down",
    "out of fuel": "runs out of fuel and is lost",
}


def armament(weapon: Weapon, count: int) -> str:
    return counted(count, weapon[:-1])


def failures(weapon: Weapon, count: int) -> str:
    if weapon == "guns":
        return counted(count, "gun jams", "guns jam")
    return counted(count, "bomb is a dud", "bombs are duds")


def tell(rules: Rules, event: ev.Event, state: State) -> Line:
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
            return Line(_attack(event, name, state), 0, (Throw(event.faces, kind="attack"),))
        case ev.HeldFire():
            return Line(f"{name} holds its fire.", 0)
        case ev.Hit():
            post = f" + {event.extra} for the post" if event.extra else ""
            text = (
                f"Hit in the {event.area} for {sum(event.faces)}{post}: damage {event.total} of"
                f" {event.strength}"
            )
            if event.crippled and event.total < event.strength:
                text += f". Crippled: {effect(rules, event.area)}"
            return Line(
                f"{text} (T11).", 0, (Throw((event.general,), "Area"), Throw(event.faces, "Damage")), "grave"
            )
        case ev.Unjammed():
            done = f"clears {counted(event.cleared, 'gun')}" if event.cleared else "cannot clear the jam"
            return Line(f"{name} {done} (T10).", 0, (Throw(event.faces, "Clearing"),))
        case ev.Finished():
            tone: Literal["plain", "grave"] = "plain" if event.status == "home" else "grave"
            return Line(f"{name} {ENDINGS[event.status]} ({event.rule}).", 0, tone=tone)


def _attack(event: ev.Attacked, name: str, state: State) -> str:
    target, arms = state.targets[event.target], armament(event.weapon, len(event.faces))
    deed = f"fires {arms} at" if event.weapon == "guns" else f"drops {arms} on"
    told = [
        f"Destroyed, for {counted(target.points, 'point')}"
        if "Target" in event.results
        else "It still stands"
    ]
    if failed := event.results.count("A/J"):
        told.append(failures(event.weapon, failed))
    if hits := event.results.count("D"):
        told.append(f"{counted(hits, 'hit')} from the ground")
    return f"{name} {deed} the {target.name}: {listed(event.results)}. {'; '.join(told)} (T7)."
