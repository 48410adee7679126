"""Reports, and what follows from them."""

from fractions import Fraction

import pytest
from msgspec.structs import replace

from tests.campaigns.squadron.tours import (
    ASHBY,
    BRANDT,
    EBERLE,
    GAME,
    HARCOURT,
    MALLORY,
    QUILL,
    REINACH,
    VOGT,
    act,
    begun,
    flown,
    named,
    report,
    rested_until,
)
from wingroot.campaigns.squadron.model.actions import Correct, Rename
from wingroot.campaigns.squadron.model.reports import PilotReport, Report
from wingroot.common.errors import Illegal
from wingroot.engine.dice import GivenDice
from wingroot.engine.record import next_step

TEAMS = {
    "line": ([QUILL, ASHBY], [VOGT, BRANDT]),
    "recon": ([QUILL, ASHBY], [VOGT, BRANDT]),
    "balloon": ([QUILL, ASHBY], [VOGT, BRANDT]),
    "trenches": ([QUILL], []),
}


def down(line, where="own side", **rest):
    return PilotReport(line, ending=where, **rest)


def waiting(key):
    return named(begun(), key, *TEAMS[key])


@pytest.mark.parametrize(
    ("key", "pilots", "rest", "why"),
    [
        ("line", [PilotReport(QUILL, 1)], {}, "British squadron claims 1 kill, but no enemy pilot is down"),
        (
            "line",
            [PilotReport(VOGT, 1), PilotReport(BRANDT, 1), down(QUILL)],
            {},
            "2 kills, but only 1 enemy",
        ),
        ("recon", [PilotReport(QUILL, 1)], {}, "British squadron claims 1 kill"),
        ("recon", [PilotReport(VOGT, 2)], {}, "the two-seater counts for just one"),
        ("balloon", [PilotReport(QUILL, 2)], {"done": True}, "the balloon counts for just one"),
        ("balloon", [PilotReport(QUILL, 1)], {}, "no enemy pilot is down, and the balloon was not shot down"),
        ("balloon", [PilotReport(VOGT, 1)], {}, "German squadron claims 1 kill"),
        ("balloon", [], {"done": True}, "one of the attackers must have its kill"),
        ("trenches", [PilotReport(QUILL, 1)], {}, "Quill cannot have a kill in a raid"),
        ("trenches", [], {"done": True}, "Quill cannot have done his task without destroying a target"),
        ("trenches", [], {"answered": True}, "sent nobody to the trenches"),
        ("line", [], {"answered": True}, "The defender has a task only in a raid"),
        ("line", [down(QUILL), down(ASHBY)], {"done": True}, "with every attacker down"),
        ("line", [down(VOGT, damaged=True)], {}, "Vogt is down, and only a pilot who is home can be damaged"),
        ("line", [PilotReport(VOGT, destroyed=True)], {}, "Vogt flew no raid"),
        ("line", [], {"how": "unopposed"}, "Pilots were named"),
    ],
)
def test_q16_an_impossible_report_is_refused_with_its_cause(key, pilots, rest, why):
    with pytest.raises(Illegal, match=why) as refusal:
        act(waiting(key), report(waiting(key), *pilots, **rest))
    assert refusal.value.rule == "Q16"


@pytest.mark.parametrize(
    ("lines", "why", "field"),
    [
        ([QUILL, ASHBY, VOGT, BRANDT, EBERLE], "Eberle did not fly", ("pilots", 4, "line")),
        ([QUILL, QUILL, VOGT, BRANDT], "Quill is in the report twice", ("pilots", 1, "line")),
        ([QUILL, VOGT], "what became of Ashby and Brandt", ("pilots",)),
    ],
)
def test_q16_a_report_tells_of_each_pilot_who_flew_and_of_no_other(lines, why, field):
    with pytest.raises(Illegal, match=why) as refusal:
        act(waiting("line"), Report(1, False, tuple(map(PilotReport, lines))))
    assert refusal.value.field == field


@pytest.mark.parametrize(("key", "victor", "victim"), [("recon", VOGT, QUILL), ("balloon", QUILL, VOGT)])
def test_q16_a_two_seater_or_a_balloon_is_one_more_kill_and_no_more_points(key, victor, victim):
    state = waiting(key)
    after = act(state, report(state, PilotReport(victor, 2), down(victim), done=key == "balloon"), 6)
    assert after.roster[victor].kills == state.roster[victor].kills + 2
    assert after.front == {"recon": -2, "balloon": 6 + 2}[key]


def test_q16_a_report_counts_once():
    first = report(waiting("line"))
    state = act(waiting("line"), first)
    with pytest.raises(Illegal, match="Mission 1 has already been reported"):
        act(state, first)
    with pytest.raises(Illegal, match="This report is for mission 1, not mission 2"):
        act(named(state, "line", *reversed(TEAMS["line"])), first)


def by_die(pilot, where):
    states = [
        flown(begun(), "hunt", [pilot], [VOGT], down(pilot, where), faces=[face]) for face in range(1, 7)
    ]
    return [state.diary[0].sorties[0] for state in states]


def test_q17_the_fates_and_the_missions_that_they_cost():
    def told(where):
        return [
            (each.fate, None if each.replacement else each.after.fit_from - 2)
            for each in by_die(QUILL, where)
        ]

    assert told("own side") == [("killed", None), *[("wounded", 3)] * 2, *[("shaken", 1)] * 3]
    assert told("enemy side") == [("killed", None), *[("captured", None)] * 2, *[("walks back", 3)] * 3]


def test_q17_a_damaged_pilot_misses_one_mission_and_rolls_no_die():
    state = waiting("line")
    step = next_step(GAME, state, report(state, PilotReport(QUILL, damaged=True)), GivenDice([1, 1]))
    assert [step.state.roster[line].fit_from for line in (QUILL, ASHBY)] == [3, 1]


def test_q17_the_attackers_roll_first_in_the_order_named_whatever_the_order_of_the_report():
    state = named(rested_until(begun(), 2), "line", [VOGT, BRANDT], [ASHBY, QUILL])
    state = act(state, Report(2, False, tuple(map(down, (QUILL, ASHBY, BRANDT, VOGT)))), 3, 4, 5, 6)
    rolled = {each.before.line: each.die for each in state.diary[1].sorties}
    assert rolled == {VOGT: 3, BRANDT: 4, ASHBY: 5, QUILL: 6}


@pytest.mark.parametrize(
    ("pilot", "where", "lost", "points"),
    [
        (QUILL, "own side", "1/6", "7/3"),
        (QUILL, "enemy side", "1/2", "3"),
        (HARCOURT, "own side", "1/6", "8/3"),
        (HARCOURT, "enemy side", "1/2", "4"),
    ],
)
def test_q19_how_often_a_downed_pilot_is_lost_and_what_he_gives_the_enemy(pilot, where, lost, points):
    sorties = by_die(pilot, where)
    assert Fraction(sum(bool(each.after.fate) for each in sorties), 6) == Fraction(lost)
    assert Fraction(sum(each.points for each in sorties), 6) == Fraction(points)


def test_q19_a_pilot_lost_with_his_fifth_kill_counts_as_an_ace():
    state = flown(
        begun(),
        "line",
        [MALLORY, ASHBY],
        [VOGT, EBERLE],
        down(MALLORY, kills=2),
        down(VOGT),
        down(EBERLE),
        faces=[1, 6, 6],
    )
    assert state.diary[0].scores == (4, 6)


@pytest.mark.parametrize(("number", "scores"), [(1, (4, 3)), (8, (3, 4)), (9, (8, 6)), (12, (6, 8))])
def test_q19_both_raids_score_and_the_push_doubles_them(number, scores):
    state = rested_until(begun(), number)
    teams = [[ASHBY], [VOGT]][:: -1 if state.attacker else 1]
    raiders = [PilotReport(line, destroyed=True) for line in (ASHBY, VOGT)]
    assert flown(state, "trenches", *teams, *raiders, done=True, answered=True).diary[-1].scores == scores


def test_q20_a_sweep_in_mission_9_moves_the_front_by_32():
    fallen = down(ASHBY, "enemy side"), down(REINACH), down(BRANDT, "enemy side"), down(VOGT)
    teams = [HARCOURT, QUILL, ASHBY], [REINACH, BRANDT, VOGT]
    state = flown(
        rested_until(begun(), 9),
        "sweep",
        *teams,
        PilotReport(HARCOURT, 3),
        *fallen,
        done=True,
        faces=[4, 1, 2, 4],
    )
    assert [each.fate for each in state.diary[-1].sorties[2:]] == [
        "walks back",
        "killed",
        "captured",
        "shaken",
    ]
    assert (state.diary[-1].scores, state.front) == ((36, 4), 32)
    assert flown(state, "hunt", [EBERLE], [QUILL], done=True).front == 28


def test_a_correction_leaves_the_tour_as_if_the_right_report_had_been_given():
    before = named(rested_until(begun(), 4), "line", [REINACH, VOGT], [QUILL, ASHBY])
    wrong, right = report(before, down(REINACH), how="table"), report(before, down(QUILL), done=True)
    corrected = act(rested_until(act(before, wrong, 1), 5), Correct(right), 2)
    straight = rested_until(act(before, replace(right, how="table"), 2), 5)
    reprieved, *others = straight.diary[-1].sorties
    entry = replace(straight.diary[-1], corrected=(wrong,), sorties=(replace(reprieved, die=1), *others))
    assert corrected == replace(straight, diary=(*straight.diary[:-1], entry))


def test_a_correction_rolls_no_die_again_and_keeps_a_replacements_name():
    before = waiting("line")
    state = act(before, report(before, down(QUILL), undone=True), 1, 5, 6)
    state = act(state, Rename(state.roster[QUILL].id, "Small"))
    for pilots, name in [([down(QUILL, "enemy side")], "Small"), ([], "Quill"), ([down(QUILL)], "Fenwick")]:
        state, _ = GAME.apply(state, Correct(report(before, *pilots)), GivenDice([]))
        assert (state.roster[QUILL].name, state.offers) == (name, ("sweep", "trenches"))
    assert (len(state.diary), len(state.diary[0].corrected), state.diary[0].report.undone) == (1, 3, True)


@pytest.mark.parametrize(("hurt", "standing"), [(BRANDT, 2), (QUILL, 1), (VOGT, 0)])
def test_a_correction_stands_down_only_the_teams_that_it_spoils(hurt, standing):
    before = waiting("line")
    state = named(act(before, report(before)), "hunt", [VOGT], [QUILL])
    after, (told,) = GAME.apply(
        state, Correct(report(before, PilotReport(hurt, damaged=True))), GivenDice([])
    )
    assert (after.chosen, after.teams, told.teams_stood_down) == (
        "hunt",
        state.teams[:standing],
        standing < 2,
    )


def test_correcting_the_last_report_can_change_who_won():
    before = named(rested_until(begun(), 12), "hunt", [VOGT], [ASHBY])
    state = act(act(before, report(before, done=True)), Correct(report(before, down(VOGT))), 6)
    assert (state.outcome.name, state.outcome.score) == ("first", 4)


def test_only_the_latest_report_can_be_corrected_and_only_to_something_else_that_could_be_true():
    before = waiting("line")
    state, other = act(before, report(before)), report(before, done=True)
    for at, sent, why in [
        (before, other, "no report to correct"),
        (state, report(before), "what the report already says"),
        (state, report(before, PilotReport(QUILL, 1)), "claims 1 kill"),
        (rested_until(state, 3), other, "Only the latest report"),
        (rested_until(state, 3), replace(other, mission=2), "Nobody flew mission 2"),
    ]:
        with pytest.raises(Illegal, match=why):
            act(at, Correct(sent))
