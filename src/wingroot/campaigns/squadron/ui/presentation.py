"""The tour's words, gathered for its definition."""

from wingroot.campaigns.squadron.model.actions import Action
from wingroot.campaigns.squadron.model.events import Event
from wingroot.campaigns.squadron.model.state import State
from wingroot.campaigns.squadron.rules.game import Squadron
from wingroot.campaigns.squadron.ui import debrief, hints, log, mess, notation, prompts
from wingroot.engine.presenter import Presentation

PRESENTATION = Presentation[Squadron, State, Action, Event](
    tell=log.tell,
    standing=prompts.standing,
    captions=mess.captions,
    situation=prompts.situation,
    ask=prompts.ask,
    read=notation.read,
    advise=hints.advise,
    debrief=debrief.debrief,
    tallies=debrief.tallies,
)
