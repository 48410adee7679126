"""The score so far, and the raid summed up."""

from collections.abc import Sequence

from wingroot.common.words import counted, percent
from wingroot.engine.presenter import Debrief, Tally
from wingroot.gamekit.hexes.flight import Flew
from wingroot.games.bomber.analysis import odds
from wingroot.games.bomber.model import events as ev
from wingroot.games.bomber.model.settings import Rules
from wingroot.games.bomber.model.state import State
from wingroot.games.bomber.rules import mission
from wingroot.games.bomber.rules.game import Bomber
from wingroot.games.bomber.rules.scoring import score_items
from wingroot.games.bomber.ui.log import ENDINGS

BOMBS = {
    "aboard": "bombs aboard",
    "hit": "{} hit",
    "missed": "{} missed",
    "jettisoned": "bombs jettisoned",
}
HEADLINES = {"success": "Target hit, and home", "returned": "Returned", "lost": "Failed to return"}


def _bombs(state: State) -> str:
    return BOMBS[state.bombs].format(mission.aimed_at(state).name)


def standing(game: Bomber, state: State) -> str:
    fuel = mission.fuel(game.rules, state)
    turn = state.moves + 1 if state.phase == "move" else state.moves
    return f"Turn {turn} · {_bombs(state)} · fuel for {counted(fuel, 'move')}"


def debrief(game: Bomber, state: State, events: Sequence[ev.Event]) -> Debrief:
    assert state.outcome, "only a finished raid is debriefed"
    assert state.ending
    taken = counted(sum(isinstance(event, ev.Hit) for event in events), "hit")
    reason = (
        f"{ENDINGS[state.condition.destroyed or state.ending]}, after {counted(state.moves, 'move')} and"
        f" {taken}. {_bombs(state).capitalize()} (B27)."
    )
    tally = Tally(f"{state.crew[0]}'s crew", state.outcome.score, tuple(score_items(game.rules, state)))
    return Debrief(HEADLINES[state.outcome.name], reason, (tally,), tuple(_luck(game.rules, state, events)))


def _luck(rules: Rules, state: State, events: Sequence[ev.Event]) -> list[str]:
    flak = [(face, rules.flak.hits_on) for each in events if isinstance(each, ev.Flak) for face in each.faces]
    found = [(each.faces[0], each.needed) for each in events if isinstance(each, ev.Sighted)]
    shots = [(each.face, rules.fighter.driven_off) for each in events if isinstance(each, ev.Defended)]
    lines = []
    for what, rolled in (
        ("Flak dice that scored", flak),
        ("Fighters that found you", found),
        ("Your shots that told", shots),
    ):
        if rolled:
            got, usual = (
                sum(face >= least for face, least in rolled),
                sum(7 - least for _, least in rolled) / 6,
            )
            lines.append(f"{what}: {got} of {len(rolled)}, where {usual:.1f} is the average.")
    if state.corkscrews:
        fighters = sum(isinstance(each, ev.Sighted) and bool(each.approach) for each in events)
        lines.append(f"You corkscrewed against {state.corkscrews} of {counted(fighters, 'fighter')}.")
    level = rules.raid.level
    for event in events:
        if isinstance(event, Flew):
            level = event.end.level
        elif isinstance(event, ev.Bombed):
            likely = percent(odds.bombs_hit(rules, level))
            lines.append(f"The bombs {'hit' if event.hit else 'missed'}, with a chance of {likely} to hit.")
    return lines
