"""The sortie's entry on the shelf."""

from collections.abc import Sequence
from pathlib import Path

from wingroot.core.box import Box, NoOptions, Query
from wingroot.core.rules import with_changes
from wingroot.core.telling import Debrief, Line, Question
from wingroot.games.sortie import autopilot, bots, narration, outlook, planning, questions
from wingroot.games.sortie.actions import Action
from wingroot.games.sortie.card_sheet import FlightCards
from wingroot.games.sortie.desk import DESK
from wingroot.games.sortie.events import Event
from wingroot.games.sortie.game import Sortie
from wingroot.games.sortie.kit import kit_of
from wingroot.games.sortie.rules import Rules
from wingroot.games.sortie.scoring import OUTCOMES
from wingroot.games.sortie.setup import Setup, compose
from wingroot.games.sortie.state import State


class SortieVoice:
    def __init__(self, game: Sortie) -> None:
        self.game = game

    def tell(self, event: Event, state: State) -> Sequence[Line]:
        return narration.tell(event, state)

    def standing(self, view: State) -> str:
        return narration.standing(self.game.rules, view)

    def captions(self, view: State) -> list[outlook.Figures]:
        return outlook.figures(self.game.rules, view)

    def situation(self, view: State) -> Sequence[str]:
        return questions.situation(self.game, view)

    def ask(self, view: State) -> Question:
        return questions.ask(self.game, view)

    def read(self, view: State, typed: str) -> Action:
        return questions.read(self.game, view, typed)

    def advise(self, view: State, action: Action) -> str:
        return bots.advise(self.game, view, action)

    def debrief(self, state: State, events: Sequence[Event]) -> Debrief:
        return narration.debrief(self.game.rules, state, events)


CARDS = FlightCards(lambda: with_changes(BOX))

BOX: Box[Rules] = Box(
    name="sortie",
    sheet="Aircraft Movement",
    rules_file=Path(__file__).with_name("rules.toml"),
    rules_type=Rules,
    setup_type=Setup,
    state_type=State,
    action_type=Action,
    event_type=Event,
    game=Sortie,
    scenarios=lambda rules: {key: scenario.name for key, scenario in rules.scenarios.items()},
    setup=compose,
    title=lambda setup: setup.name,
    sides=lambda setup: [side.name for side in setup.sides],
    outcomes=lambda setup: OUTCOMES,
    voice=SortieVoice,
    bots=bots.BOTS,
    cards=CARDS,
    kit=kit_of(CARDS),
    desk=DESK,
    queries={
        "path": Query(planning.Pointed, planning.find_path),
        "preview": Query(planning.Given, planning.preview),
        "autopilot": Query(autopilot.Standing, autopilot.follow),
        "fuel": Query(NoOptions, outlook.turns_home),
    },
)
