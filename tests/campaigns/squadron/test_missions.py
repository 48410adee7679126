"""A mission's games, and the report that is read from them (Q8 to Q15)."""

from fractions import Fraction
from itertools import chain, cycle, islice
from random import Random

import pytest
from msgspec.structs import replace

from wingroot.campaigns.squadron.definition import DEFINITION
from wingroot.campaigns.squadron.model.reports import PilotReport
from wingroot.campaigns.squadron.model.state import Team
from wingroot.campaigns.squadron.rules.missions import games_of, umpire_setups_of
from wingroot.campaigns.squadron.rules.reports import report_of
from wingroot.engine.dice import GivenDice, RandomDice
from wingroot.gamekit.hexes.flight import Move, Position
from wingroot.gamekit.hexes.grid import Hex
from wingroot.gamekit.umpire.game import Umpire
from wingroot.gamekit.umpire.model import Run
from wingroot.gamekit.ww1.lines import break_off_odds, lost_odds
from wingroot.games.dogfight.model.actions import Fire, Fly, Hold
from wingroot.games.dogfight.model.state import Place
from wingroot.games.dogfight.umpire.sheet import UMPIRE_PROCEDURES as DOGFIGHT_SHEET
from wingroot.games.trench.umpire.sheet import UMPIRE_PROCEDURES as TRENCH_SHEET
from wingroot.settings.load import with_changes

RULES = with_changes(DEFINITION)
OPENING = DEFINITION.game(RULES).start(DEFINITION.setup_type(), RandomDice(0))[0]
HARCOURT, MALLORY, DENHOLM, ASHBY, REINACH, BRANDT, VOGT = 0, 1, 3, 4, 6, 7, 10


def tour(key, attackers, defenders, attacker=0):
    return replace(OPENING, attacker=attacker, chosen=key, teams=(Team(attackers), Team(defenders)))


class Flight:
    """One of a mission's games, whose aircraft can be put anywhere."""

    def __init__(self, waiting, number=0):
        self.tour, self.plan = waiting, games_of(RULES, waiting)[number]
        self.game = self.plan.definition.game(self.plan.rules)
        self.state = self.game.start(self.plan.setup, RandomDice(1))[0]

    def change(self, at, **changes):
        fleet = list(self.state.aircraft)
        fleet[at] = replace(fleet[at], **changes)
        self.state = replace(self.state, aircraft=tuple(fleet))
        return self

    def put(self, *places, **changes):
        """The aircraft are to move in the order of the list."""
        rest = self.state.places[len(places) :]
        order = tuple(at for at in range(len(places)) if self.state.aircraft[at].fate == "flying")
        self.state = replace(
            self.state, places=(*(Place(*each) for each in places), *rest), order=order, **changes
        )
        return self

    def do(self, action, *faces):
        dice = GivenDice(chain(faces, islice(cycle(range(1, 7)), 60)))
        self.state = self.game.apply(self.state, action, dice)[0]
        return self

    def straight(self, *faces, **declared):
        inches = RULES.aircraft[self.state.aircraft[self.state.mover].type].move
        return self.do(Fly(str(inches), **declared), *faces)

    def report(self):
        return report_of(RULES, self.tour, [self.state], "flown")


def hunt(x, y, heading):
    return Flight(tour("hunt", (HARCOURT,), (VOGT,))).put((x, y, heading), (30, 20, 180))


def raid(line=HARCOURT):
    return Flight(tour("trenches", (line,), ()))


def test_q8_the_attacker_sets_up_in_the_west_in_the_order_named_behind_his_two_seater():
    flight = Flight(tour("recon", (VOGT, REINACH), (MALLORY, HARCOURT), attacker=1))
    state = flight.state
    assert [each.name for each in state.aircraft] == [
        "Mallory",
        "Harcourt",
        "Two-seater",
        "Vogt",
        "von Reinach",
    ]
    assert flight.plan.lines == (MALLORY, HARCOURT, None, VOGT, REINACH)
    assert [each.starting_skill for each in state.aircraft] == [1, 2, 0, 0, 2]
    assert [(each.x, each.heading) for each in state.places] == [(28, 180)] * 2 + [(8, 0)] * 3
    north_to_south = [each.y for each in state.places]
    assert north_to_south == sorted(north_to_south[:2]) + sorted(north_to_south[2:])
    assert (state.table.width, state.table.depth, state.table.lines.at) == (36, 24, 12)
    assert [(each.x, each.y) for each in state.targets] == [(18, 5)]


def test_q9_a_two_seater_is_an_re8_on_no_roster_and_a_kill():
    flight = Flight(tour("bombing", (HARCOURT,), (VOGT,))).change(0, structure=1, rear_bursts=0)
    two_seater = flight.state.aircraft[0]
    assert (two_seater.type, two_seater.load, two_seater.starting_skill) == ("re8", "bombs", 0)
    flight.put((10, 4, 0), (10, 20, 0), (7, 4, 0)).straight().straight().straight().do(Fire(0), 5, 5)
    assert flight.report().pilots == (PilotReport(HARCOURT), PilotReport(VOGT, kills=1))


def at_the_balloon(in_round):
    flight = Flight(tour("balloon", (HARCOURT,), (VOGT,))).change(1, fate="withdrawn")
    return flight.put((19, 12, 0), (30, 20, 0), round=in_round).straight()


def test_q10_the_balloon_keeps_the_game_going_until_round_6_has_fired():
    flight = at_the_balloon(5).do(Hold())
    balloon = flight.state.aircraft[2]
    assert (balloon.structure, balloon.post.guns, balloon.worth, flight.state.outcome) == (12, 0, 1, None)
    flight = at_the_balloon(6).do(Hold())
    assert (flight.state.aircraft[2].fate, flight.state.ending) == ("hauled down", "sky clear")
    assert not flight.report().done


def test_q10_a_balloon_shot_down_in_its_last_round_is_a_kill_in_the_report():
    report = at_the_balloon(6).do(Fire(2), 6, 5, 6, 5).report()
    assert (report.done, report.pilots[0].kills) == (True, 1)


def test_q11_each_pilot_named_raids_alone_with_four_bombs_the_attacker_first():
    waiting = tour("trenches", (VOGT,), (DENHOLM,), attacker=1)
    assert [(each.sides, each.lines) for each in games_of(RULES, waiting)] == [
        ((1,), (VOGT,)),
        ((0,), (DENHOLM,)),
    ]
    for number, name in enumerate(["Vogt", "Denholm"]):
        (pilot,) = Flight(waiting, number).state.aircraft
        assert (pilot.name, pilot.condition.bombs) == (name, 4)
    assert len(games_of(RULES, tour("trenches", (), (VOGT,)))) == 1
    assert games_of(RULES, tour("trenches", (), ())) == ()


def test_q11_the_scout_is_neither_a_kill_nor_a_target():
    assert raid().change(0, kills=3, status="home").report().pilots == (PilotReport(HARCOURT),)


@pytest.mark.parametrize(("points", "done"), [((3, 1), False), ((3, 2), True)])
@pytest.mark.parametrize("status", ["home", "astray", "shot down"])
def test_q12_a_raid_needs_five_points_whatever_becomes_of_the_pilot(points, done, status):
    flight = Flight(tour("trenches", (), (VOGT,))).change(0, status=status)
    target = flight.state.targets[0]
    flight.state = replace(
        flight.state, targets=tuple(replace(target, points=n, destroyed_by=0) for n in points)
    )
    report = flight.report()
    assert (report.done, report.answered, report.pilots[0].destroyed) == (False, done, True)


def test_q12_a_patrol_that_loses_on_points_can_do_its_task():
    flight = Flight(tour("line", (HARCOURT, MALLORY), (VOGT,))).change(1, fate="crashed", downed_by=2)
    flight.put((8, 4, 0), (8, 8, 0), (34, 20, 0)).straight().straight()
    assert (flight.state.outcome.name, flight.report().done) == ("second", True)


@pytest.mark.parametrize(("x", "needs"), [(18, 2), (18.5, 4)])
def test_q13_breaking_off_needs_2_on_his_own_side_and_4_on_the_enemys(x, needs):
    made = [hunt(x, 4, 90).straight(face, break_off=True).state.aircraft[0].fate for face in range(1, 7)]
    assert made == ["flying"] * (needs - 1) + ["withdrawn"] * (7 - needs)


def test_q13_the_check_values():
    lines = hunt(8, 8, 0).state.table.lines
    assert [break_off_odds(lines, own) for own in (True, False)] == [Fraction(5, 6), Fraction(1, 2)]
    assert [lost_odds(lines, own) for own in (True, False)] == [Fraction(1, 6), Fraction(1, 2)]


@pytest.mark.parametrize(
    ("place", "face", "ending"),
    [
        ((2, 12, 180), 1, "home"),
        ((10, 2, 270), 1, "own side"),
        ((10, 2, 270), 2, "home"),
        ((34, 12, 0), 3, "enemy side"),
        ((34, 12, 0), 4, "home"),
    ],
)
def test_q14_only_his_own_edge_needs_no_roll(place, face, ending):
    report = hunt(*place).straight(face).report()
    assert report.pilots == (PilotReport(HARCOURT, ending=ending), PilotReport(VOGT))


@pytest.mark.parametrize(("place", "done"), [((18, 1, 270), True), ((35, 5, 0), False)])
def test_q14_a_two_seater_never_rolls_and_the_edge_decides_its_photograph(place, done):
    flight = Flight(tour("recon", (HARCOURT,), (VOGT,))).change(0, load="photograph")
    flight.put(place, (8, 8, 0), (30, 20, 0)).straight(1)
    assert (flight.state.aircraft[0].fate, flight.report().done) == ("home" if done else "withdrawn", done)


@pytest.mark.parametrize(
    ("row", "face", "ending"), [(2, 1, "own side"), (2, 2, "home"), (3, 3, "enemy side")]
)
def test_q14_a_raider_rolls_for_the_row_where_he_leaves_the_map(row, face, ending):
    flight = raid().change(0, position=Position(Hex(14, row), 1, 3)).do(Move("AA"), face)
    assert flight.state.aircraft[0].position.hex == (16, row + 1)
    assert flight.report().pilots[0].ending == ending


@pytest.mark.parametrize(("x", "ending"), [(16, "own side"), (17, "enemy side")])
def test_q15_a_pilot_who_stalls_is_down_where_his_move_ended(x, ending):
    assert hunt(x, 8, 0).do(Fly("2", stall=True)).report().pilots[0].ending == ending


@pytest.mark.parametrize("status", ["shot down", "out of fuel"])
@pytest.mark.parametrize(("row", "ending"), [(3, "own side"), (4, "enemy side")])
def test_q15_a_lost_raider_is_down_in_his_last_row(status, row, ending):
    flight = raid().change(0, status=status, position=Position(Hex(8, row), 0, 1))
    assert flight.report().pilots[0].ending == ending


def test_q15_everybody_else_is_home_and_damaged_at_half_structure_or_when_crippled():
    half = RULES.aircraft["camel"].structure // 2
    reports = [hunt(8, 8, 0).change(0, structure=left).report().pilots[0] for left in (half, half + 1)]
    assert reports == [PilotReport(HARCOURT, damaged=True), PilotReport(HARCOURT)]
    condition = raid().state.aircraft[0].condition
    for cockpit, damaged in ((5, False), (6, True)):
        flight = raid().change(0, status="home", condition=replace(condition, damage=(0, 0, 0, 0, cockpit)))
        assert flight.report().pilots[0].damaged is damaged


def at_the_table(waiting, procedures, *calls):
    """The report from a sheet on which the umpire makes these calls."""
    (plan,), (setup,) = games_of(RULES, waiting), umpire_setups_of(RULES, waiting)
    umpire = Umpire(procedures, plan.rules)
    books = umpire.start(setup, GivenDice([]))[0]
    for procedure, aircraft, params, *faces in calls:
        books = umpire.apply(books, Run(procedure, (aircraft,), params), GivenDice(faces))[0]
    assert books.ending
    return report_of(RULES, waiting, [books], "table")


def test_an_umpires_dogfight_writes_the_report():
    calls = ("stall", 0, {}), ("down", 0, {"side": "The enemy's side"})
    report = at_the_table(tour("hunt", (VOGT,), (ASHBY,), attacker=1), DOGFIGHT_SHEET, *calls)
    assert (report.done, report.pilots) == (
        True,
        (PilotReport(ASHBY, ending="enemy side"), PilotReport(VOGT)),
    )


def test_an_umpires_raid_writes_the_report():
    calls = [("bomb", 0, {"count": 1}, 5), ("target", 0, {"target": "battery"})]
    calls += [("bomb", 0, {"count": 1}, 5), ("target", 0, {"target": "machine-gun post"}), ("home", 0, {})]
    report = at_the_table(tour("trenches", (DENHOLM,), ()), TRENCH_SHEET, *calls)
    assert (report.done, report.pilots) == (True, (PilotReport(DENHOLM, destroyed=True),))


@pytest.mark.parametrize("bot", ["veteran", "ace"])
def test_the_bots_stay_on_the_table_and_leave_by_breaking_off(bot):
    flight, fates = Flight(tour("line", (HARCOURT, ASHBY), (BRANDT, VOGT))), set()
    game, pilot = flight.game, flight.plan.definition.bots[bot](flight.game)
    for seed in range(10):
        dice = RandomDice(seed)
        state = game.start(flight.plan.setup, dice)[0]
        while not state.outcome:
            options = game.options(state)
            state, events = game.apply(state, options[pilot.choose(state, options, Random(0))], dice)
            assert "D34" not in [each.rule for each in events]
        fates |= {each.fate for each in state.aircraft}
    assert fates == {"flying", "crashed", "withdrawn"}
