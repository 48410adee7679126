"""However it is damaged, a bomber has something legal to do, and its raid ends."""

from random import Random

import pytest
from msgspec.structs import replace

from tests.games import common
from tests.games.bomber.aboard import GAME, flying
from wingroot.engine.dice import RandomDice
from wingroot.engine.game import Outcome
from wingroot.gamekit.hexes.flight import Position
from wingroot.gamekit.hexes.grid import Hex
from wingroot.games.bomber.model.condition import GUNS, Condition, Man, Wing

# Twelve moves, each with its fire, bombs and guns, and then a jettison and a jump.
MOST_DECISIONS = 12 * 4 + 2


def damaged(chance):
    pick, upto = chance.choice, chance.randrange

    def wing():
        engine, extinguishers, tank_fire = upto(3), upto(3), upto(4) == 0
        return Wing(
            root=upto(3),
            flap=upto(3),
            engine=engine,
            engine_fire=extinguishers == 1 and pick((True, False)),
            extinguishers=extinguishers,
            oil=pick((None, None, 1, 4)) if engine < 2 else None,
            leaks=pick((0, 0, 1, 4)),
            tank_fire=tank_fire,
            wing_fires=upto(3) * tank_fire,
            elevator_out=pick((True, False)),
        )

    oxygen = upto(3)
    condition = Condition(
        crew=tuple(Man(pick((0, 6, 7)), oxygen == 2 and pick((True, False))) for _ in range(3)),
        wings=(wing(), wing()),
        guns_out=tuple(chance.sample(GUNS, upto(4))),
        oxygen=oxygen,
        fire=pick(("none", "new", "raging")),
        extinguishers=upto(4),
        laden=pick((True, False)),
        waist=upto(5),
        tail=upto(3),
        rudder=upto(3),
        cables=upto(3),
    )
    place = Position(Hex(1 + upto(13), 1 + upto(28)), upto(6), 1 + upto(6), pick((0, 1, 3, 20)))
    bombs = "aboard" if condition.laden else "hit"
    return replace(flying(condition, flak=[(7, 23), (6, 12)], moves=upto(10), bombs=bombs), position=place)


@pytest.mark.parametrize("seed", range(4))
def test_a_bomber_with_any_damage_has_a_legal_move_or_an_ending(seed):
    chance, dice = Random(seed), RandomDice(seed)
    for _ in range(150):
        state = damaged(chance)
        for option in GAME.options(state):
            GAME.apply(state, option, dice)
        for _ in range(MOST_DECISIONS):
            if not state.outcome:
                state, _ = GAME.apply(state, chance.choice(GAME.options(state)), dice)
        assert isinstance(GAME.prompt(state), Outcome)


def test_a_bomber_with_any_damage_can_be_described_and_offered_its_orders():
    chance, presenter = Random(9), common.match_of("bomber", "raid").presenter
    for _ in range(60):
        state = damaged(chance)
        question = presenter.ask(state)
        assert question.typed or [choice for choice in question.choices if not choice.why_not]
        words = " ".join([question.text, *presenter.situation(state), repr(presenter.captions(state))])
        assert "after 1000000" not in words
        after, events = GAME.apply(state, chance.choice(GAME.options(state)), RandomDice(1))
        assert all(line.text for event in events for line in presenter.tell(event, after))
