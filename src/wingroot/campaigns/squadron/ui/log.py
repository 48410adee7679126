"""The tour's log, which takes neither side."""

from wingroot.campaigns.squadron.model import events
from wingroot.campaigns.squadron.model.events import Event
from wingroot.campaigns.squadron.model.state import State
from wingroot.campaigns.squadron.rules import scoring
from wingroot.campaigns.squadron.rules.game import Squadron
from wingroot.campaigns.squadron.ui import reckoning
from wingroot.campaigns.squadron.ui.front import lead
from wingroot.campaigns.squadron.ui.words import NATIONS, named
from wingroot.common.words import sentence_case
from wingroot.engine.presenter import Line, Throw

SQUADRONS = tuple(map(sentence_case, NATIONS))


def tell(game: Squadron, event: Event, state: State) -> list[Line]:
    rules = game.rules
    match event:
        case events.Began(attacker, face):
            return [Line(f"{SQUADRONS[attacker]} attack first (Q5).", attacker, (Throw((face,)),))]
        case events.Offered(mission, attacker, faces, offers):
            push = ": the Push" * (scoring.times(rules, mission) > 1)
            choice = " or ".join(rules.missions[key].name for key in offers)
            return [
                Line(f"Mission {mission}{push}", tone="heading"),
                Line(f"{SQUADRONS[attacker]} are offered {choice} (Q6).", attacker, (Throw(faces),)),
            ]
        case events.Chose(_, side, key):
            return [Line(f"{SQUADRONS[side]} choose {rules.missions[key].name}.", side)]
        case events.Named(_, side, lines):
            return [
                Line(f"{SQUADRONS[side]} send {named(state.roster[at] for at in lines) or 'nobody'}.", side)
            ]
        case events.Settled(mission):
            entry = state.diary[mission - 1]
            how = " ".join((f"{reckoning.SETTLED[entry.report.how]}.", *reckoning.marks(entry)))
            return [Line(how), *reckoning.reckoning(rules, entry)]
        case events.Corrected(mission, stood_down):
            entry = state.diary[mission - 1]
            again = [Line("The next mission's teams must be named again.")] * stood_down
            return [Line(reckoning.marks(entry)[-1]), *reckoning.reckoning(rules, entry), *again]
        case events.Refitted(line, old, new):
            pilot, types = state.roster[line], rules.aircraft
            text = f"{pilot.name} changes his {types[old].called} for a new {types[new].called} (Q21)."
            return [Line(sentence_case(text), pilot.side)]
        case events.Renamed(line, old, new):
            return [Line(sentence_case(f"{old} is now called {new}."), state.roster[line].side)]
        case events.Ended(front):
            return [Line(f"The tour is over (Q22). {lead(rules, front)}.")]
