"""The fuel warning can be trusted: heed it, return to base, and the aircraft lands."""

from random import Random

import pytest
from msgspec.structs import replace

from tests.games.sortie.airfield import KINDS, Table, named
from wingroot.games.sortie.bots import autopilot
from wingroot.games.sortie.model.actions import FlyOn, Hold, Land, TakeOff
from wingroot.games.sortie.ui import move_preview, prompts


def roam(table, chance):
    """Blue does as it pleases until it is warned, and then returns to base."""
    game, warned = table.game, False
    while table.statuses[0] == "flying":
        state = table.state
        if state.step == "fire":
            table.do(Hold())
            continue
        if not warned:
            wish = chance.choice([each for each in game.options(state) if each != Land()])
            if isinstance(wish, FlyOn):
                choices = prompts.ask(game, state).choices
                warned = any("(S4)" in each.detail for each in choices if each.action == wish)
            else:
                warned = move_preview.preview(game, state, move_preview.Given(wish)).stranded
        table.do(
            autopilot.follow(game, state, autopilot.StandingOrder(new=True)).action or FlyOn()
            if warned
            else wish
        )


@pytest.mark.parametrize("kind", KINDS, ids=named)
@pytest.mark.parametrize("switch", [None, "jet_climb_per_phase", "straight_only_on_takeoff"])
def test_a_player_who_heeds_the_warning_and_returns_to_base_lands(kind, switch):
    lost = []
    for seed in range(25):
        chance = Random(seed)
        table = Table.opening([kind], [kind], **({switch: True} if switch else {}))
        table.state = alone(table.state)
        roam(table.do(TakeOff(chance.uniform(0, 360))), chance)
        if table.statuses[0] != "landed":
            lost.append(seed)
    assert lost == []


def alone(state):
    return replace(state, aircraft=state.aircraft[:1], places=state.places[:1], queue=(0,))
