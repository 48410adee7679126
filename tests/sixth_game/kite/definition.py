from pathlib import Path

from wingroot.games.kite.bots import BOTS
from wingroot.games.kite.model.actions import Action
from wingroot.games.kite.model.events import Rolled
from wingroot.games.kite.model.settings import Rules
from wingroot.games.kite.model.setup import Setup
from wingroot.games.kite.model.state import State
from wingroot.games.kite.rules.game import Kite
from wingroot.games.kite.ui import log, prompts

from wingroot.engine.definition import GameDefinition
from wingroot.engine.presenter import Presentation

DEFINITION: GameDefinition[Rules, Setup, State, Action, Rolled] = GameDefinition(
    name="kite",
    sheet="None: it is an example",
    rules_file=Path(__file__).with_name("rules.toml"),
    rules_type=Rules,
    setup_type=Setup,
    state_type=State,
    action_type=Action,
    event_type=Rolled,
    game=Kite,
    scenarios=lambda rules: {"fair": Setup().name},
    setup=lambda rules, scenario, aircraft: Setup(),
    title=lambda setup: setup.name,
    sides=lambda setup: ["The flier"],
    outcomes=lambda setup: ("landed", "lost"),
    presentation=Presentation[Kite, State, Action, Rolled](
        tell=log.tell,
        standing=prompts.standing,
        captions=lambda game, view: None,
        situation=lambda game, view: [prompts.standing(game, view)],
        ask=prompts.ask,
        read=prompts.read,
        advise=prompts.advise,
        debrief=log.debrief,
    ),
    bots=BOTS,
)
