"""How a raid ends, and what becomes of the crew (B26, B28)."""

from msgspec.structs import replace

from wingroot.engine.draft import Draft
from wingroot.gamekit.hexes.grid import Exit
from wingroot.games.bomber.model.events import Ended, Event, Fared, Strayed
from wingroot.games.bomber.model.settings import Rules
from wingroot.games.bomber.model.state import Ending, Fate, State
from wingroot.games.bomber.rules import crew, mission, rolls
from wingroot.games.bomber.rules.scoring import HOME, outcome

RaidDraft = Draft[Rules, State, Event]
"""A raid while one order is being worked out."""


def leave(draft: RaidDraft, way_out: Exit) -> None:
    """She has flown off the map (B28)."""
    rules = draft.rules
    if rules.astray.needs_pilot and crew.at_controls(rules, draft.state.condition) is None:
        strayed = Strayed(None, rules.astray.home_on, False)
    elif way_out == "astray" and rules.astray.home_on > 1:
        strayed = rolls.way_back(rules, draft.dice)
    else:
        finish(draft, way_out)
        return
    draft.tell(strayed)
    finish(draft, "astray" if strayed.home else "crash-landed")


def finish(draft: RaidDraft, ending: Ending) -> None:
    draft.tell(Ended(ending, draft.state.condition.destroyed, "X9" if ending in HOME else "B26"))
    fates = tuple([_fate(draft, post, ending) for post in range(len(draft.state.crew))])
    state = replace(draft.state, ending=ending, fates=fates, phase="over", leg=None, fighter=None)
    draft.state = replace(state, outcome=outcome(draft.rules, state))


def _fate(draft: RaidDraft, post: int, ending: Ending) -> Fate:
    if ending in HOME:
        return "safe"
    state, face, lives = draft.state, None, False
    jumps = ending == "baled out" and crew.is_fit(draft.rules, state.condition.crew[post])
    if jumps or ending == "crash-landed":
        face, lives = rolls.escape(draft.rules, jumps, draft.dice)
    taken = mission.beyond_coast(draft.rules, state.position.hex)
    fate: Fate = "dead" if not lives else "prisoner" if taken else "safe"
    draft.tell(Fared(post, face, fate))
    return fate
