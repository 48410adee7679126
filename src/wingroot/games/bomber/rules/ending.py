"""How a raid ends, and what it scores (B26, B27, X9)."""

from typing import NoReturn

from wingroot.engine.draft import Cut, Draft
from wingroot.engine.game import Outcome
from wingroot.games.bomber.model.events import Ended, Event, Fared
from wingroot.games.bomber.model.settings import Rules
from wingroot.games.bomber.model.state import Ending, Fate, State
from wingroot.games.bomber.rules import mission, rolls

Flight = Draft[Rules, State, Event]
OUTCOMES = ("success", "returned", "lost")
HOME = ("home", "astray")


def score_items(rules: Rules, state: State) -> list[tuple[str, int]]:
    points, items = rules.score, []
    if state.bombs == "hit":
        late = state.ending == "astray"
        items.append(
            ("Target hit, halved for being late", points.target // 2)
            if late
            else ("Target hit", points.target)
        )
    if state.ending and state.ending not in HOME:
        items.append(("Aircraft lost", points.aircraft))
    for name, fate in zip(state.crew, state.fates, strict=False):
        if fate != "safe":
            items.append(
                (f"{name} killed", points.dead) if fate == "dead" else (f"{name} captured", points.prisoner)
            )
    return items


def finish(flight: Flight, ending: Ending) -> NoReturn:
    flight.tell(Ended(ending, flight.state.condition.destroyed, "X9" if ending in HOME else "B26"))
    fates = tuple([_fate(flight, post, ending) for post in range(len(flight.state.crew))])
    flight.set(ending=ending, fates=fates, phase="over", leg=None, fighter=None)
    struck = ending == "home" and flight.state.bombs == "hit"
    name = "success" if struck else "returned" if ending in HOME else "lost"
    flight.set(outcome=Outcome(name, sum(points for _, points in score_items(flight.rules, flight.state))))
    raise Cut


def _fate(flight: Flight, post: int, ending: Ending) -> Fate:
    if ending in HOME:
        return "safe"
    state, face, lives = flight.state, None, False
    if ending == "crash-landed" or (ending == "baled out" and state.condition.crew[post].fit):
        face, lives = rolls.escape(flight.rules, ending == "baled out", flight.dice)
    taken = mission.beyond_coast(flight.rules, state.position.hex)
    fate: Fate = "dead" if not lives else "prisoner" if taken else "safe"
    flight.tell(Fared(post, face, fate))
    return fate
