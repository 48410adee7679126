"""The umpire's sheet, and that it gives what the raid gives for the same dice."""

from random import Random

import pytest
from msgspec.structs import replace

from tests.games.bomber.aboard import FIT, GAME, OUT, RULES, SOUND, both, flying, port, with_dice
from wingroot.common.errors import BadInput, Illegal
from wingroot.engine.dice import GivenDice, RandomDice, Witnessed
from wingroot.gamekit.hexes.flight import Move
from wingroot.gamekit.umpire.game import Umpire
from wingroot.gamekit.umpire.model import Books, EndTurn, Run, Skip
from wingroot.games.bomber.model.condition import Condition, Wing
from wingroot.games.bomber.model.events import Hit, Persisted
from wingroot.games.bomber.rules import crew, mission
from wingroot.games.bomber.rules.damage import hits
from wingroot.games.bomber.ui import log
from wingroot.games.bomber.ui.commands import HOME_OF
from wingroot.games.bomber.umpire.card import Sheet
from wingroot.games.bomber.umpire.sheet import UMPIRE_PROCEDURES

UMPIRE = Umpire(UMPIRE_PROCEDURES, RULES)
FLIGHT = {-2: "dive", -1: "dive", 0: "level", 1: "climb"}


class Table:
    """One bomber before an umpire."""

    def __init__(self, condition=SOUND, **more):
        self.books, self.log = Books((Sheet("Able", condition, **more),)), []

    @property
    def sheet(self):
        return self.books.aircraft[0]

    @property
    def card(self):
        return UMPIRE_PROCEDURES.card(RULES, self.sheet)

    def do(self, action, dice):
        self.books, said = UMPIRE.apply(self.books, action, dice)
        self.log += [each.line.text.removeprefix("Able: ") for each in said]

    def run(self, procedure, *faces, **params):
        with_dice(lambda dice: self.do(Run(procedure, (0,), params), dice), faces)

    def end_turn(self, dice, party="one man", passing=False):
        """The chores that came up."""
        answers, walked = {"party": party, "flight": self.sheet.flight, "low": self.sheet.low}, []
        self.do(EndTurn(), dice)
        while self.books.agenda:
            walked.append(self.books.agenda[0][0])
            self.do(Skip() if passing else Run(walked[-1], (0,), answers), dice)
        return walked


def raid_turn(state, move, dice):
    """With as many men on the fire as can be."""
    state, events = GAME.apply(state, move, dice)
    while state.phase in ("fire", "guns"):
        state, more = GAME.apply(state, GAME.options(state)[-1 if state.phase == "fire" else 0], dice)
        events += more
    return state, events


def same_dice(witness):
    return GivenDice([face for roll in witness.rolls for face in roll.faces])


def chains(events):
    return [log.event_line(RULES, each, ()).text for each in events if isinstance(each, Hit | Persisted)]


def test_for_the_same_dice_the_desk_marks_and_tells_what_the_raid_does():
    """Turns under flak and fighters alternate with quiet ones, in which what persists is rolled."""
    seen = set()
    for seed in range(250):
        chance, table, condition = Random(seed), Table(), SOUND
        for _ in range(6):
            attacked = not any(
                chore.offered(RULES, table.sheet) for chore in list(UMPIRE_PROCEDURES.chores.values())[:-1]
            )
            where = {"row": 10, "flak": [(7, 11)]} if attacked else {"row": 1}
            state = flying(condition, level=chance.choice([3, 4, 5]), **where)
            moves = [
                each
                for each in GAME.options(state)
                if isinstance(each, Move) and each.all_ahead and 1 <= each.hexes <= 5
            ]
            if not moves:
                break
            move, witness = chance.choice(moves), Witnessed(RandomDice(chance.random()))
            state, events = raid_turn(state, move, witness)
            condition, level, dice = state.condition, state.position.level, same_dice(witness)
            if state.ending == "crash-landed":
                break
            table.log = []
            table.run("flying", flight=FLIGHT[move.levels], low=mission.is_low(RULES, level))
            if attacked:
                table.do(Run("flak", (0,), {"level": level}), dice)
            if attacked and not table.sheet.condition.destroyed:
                sky = "roll, in cloud" if level in state.cloud else "roll for it"
                table.do(Run("fighter", (0,), {"approach": sky}), dice)
            table.end_turn(dice, "every free man")
            assert dice.left == 0
            assert table.sheet.condition == replace(condition, fresh=())
            assert [line for line in table.log if line in chains(events)] == chains(events)
            seen |= {getattr(each, "result", None) or getattr(each, "what", None) for each in events}
            if condition.destroyed:
                break
    assert seen >= {*HOME_OF, "cabin fire", "engine fire", "oil leak", "wing fire", "tank fire"}


@pytest.mark.parametrize("approach", crew.BEARING)
def test_b23_a_volley_is_the_charts(approach):
    for seed in range(20):
        table = Table(flight="dive")
        table.do(Run("volley", (0,), {"approach": approach, "hits": 8}), RandomDice(seed))
        assert table.sheet.condition == hits.volley(RULES, SOUND, approach, 8, -1, RandomDice(seed)).condition


def test_b19_the_end_of_a_turn_walks_through_everything_in_order():
    wing = Wing(engine_fire=True, extinguishers=1, oil=2, tank_fire=True, wing_fires=1)
    table = Table(Condition(wings=(wing, Wing()), fire="new", oxygen=2))
    walked = with_dice(table.end_turn, [1, 1, 3, 4, 3, 4, 3, 1, 1, 6])
    assert walked == ["cabin-fire", "engine-fires", "oil-leaks", "wing-fires", "tank-fires", "oxygen", "fuel"]
    assert "The observer fights the fire (B6)." in table.log
    assert "Take the cotton off Able: cabin (fire)." in table.log
    assert "The observer: passed out" in table.card.alarms


@pytest.mark.parametrize("passing", [False, True])
def test_b16_a_new_tank_fire_rolls_again_next_turn_and_not_in_this_one(passing):
    table = Table()
    table.run("result", 5, 3, result="fuel", side="starboard")
    assert table.log[-1] == "Put cotton on Able: starboard tank (fire)."
    assert table.end_turn(GivenDice([]), passing=passing) == ["fuel"]
    table.run("flying", flight="dive", low=False)
    assert with_dice(table.end_turn, [2]) == ["tank-fires", "fuel"]
    assert table.card.cotton == ("starboard tank (leak)",)
    assert table.sheet.flight == "level"


def test_b2_the_hits_that_a_named_result_causes_are_rolled_too():
    table = Table()
    table.run("result", 1, 6, 1, 6, 6, result="weapons")
    assert table.sheet.condition.cables == 1


def test_b26_the_fuel_goes_by_moves_and_by_leaks():
    table = Table(port(leaks=2), moves=RULES.aircraft.fuel - 3)
    assert table.card.tracks[-1].left == 1
    table.end_turn(GivenDice([]))
    assert "No fuel: bale out or crash-land (B26)" in table.card.alarms


def test_the_card_works_out_present_speed_and_costs():
    card = Table(replace(both(flap=2).with_wing(0, engine=2), rudder=2)).card
    assert card.facts[0].startswith(f"Speed 4; turn cost {RULES.aircraft.turn + 12};")
    assert "Rudder out (B11)" in card.alarms


def test_b7_bombs_that_are_gone_cannot_go_off():
    for how, faces, params in (("bombs-gone", [], {}), ("aim", [4], {"level": 5})):
        table = Table()
        table.run(how, *faces, **params)
        table.run("result", result="bombs")
        assert "The bay is empty" in table.log[-1]


def test_b25_a_man_on_the_fire_cannot_aim_the_bombs():
    with pytest.raises(Illegal, match="Nobody is free"):
        Table(Condition(crew=(FIT, OUT, FIT), fire="new")).run("aim", level=3)


def test_a_destroyed_bomber_takes_no_more_hits_and_has_no_chores():
    table = Table(port(tank_fire=True))
    table.run("section", 1, 2, 6, place="bay", hits=3)
    assert (table.card.stamp, table.card.cotton) == ("Destroyed", ())
    assert table.end_turn(GivenDice([])) == []
    with pytest.raises(BadInput, match="cannot do that"):
        table.run("section", place="nose")


def test_b22_a_fighter_is_seen_first_and_a_corkscrew_crosses_off_fuel():
    table = Table()
    table.do(Run("look-out", (0,), {"sky": "clear"}), GivenDice([2, 1]))
    assert "A fighter comes in from ahead" in table.log[-1]
    evade = Run("fighter", (0,), {"approach": "front", "answer": "corkscrew"})
    for _ in range(RULES.aircraft.fuel):
        table.do(evade, GivenDice([1, 3, 4]))
    assert table.sheet.fuel(RULES) == 0
    with pytest.raises(Illegal, match="no fuel"):
        table.do(evade, GivenDice([]))
