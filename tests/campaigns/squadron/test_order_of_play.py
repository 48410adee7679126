"""Offers, teams, new aircraft and the end."""

import pytest

from tests.campaigns.squadron.tours import (
    ASHBY,
    BRANDT,
    DENHOLM,
    GAME,
    QUILL,
    REINACH,
    RULES,
    TENNANT,
    VOGT,
    act,
    begun,
    chosen,
    flown,
    named,
    rested_until,
    with_pilots,
)
from wingroot.campaigns.squadron.model.actions import Choose, LeaveToBots, NameTeam, Refit
from wingroot.campaigns.squadron.model.reports import PilotReport
from wingroot.campaigns.squadron.model.setup import Setup
from wingroot.campaigns.squadron.rules import scoring
from wingroot.campaigns.squadron.rules.game import Squadron
from wingroot.common.errors import BadInput, Illegal
from wingroot.engine.dice import GivenDice
from wingroot.engine.game import Outcome, Prompt


def test_q5_a_die_says_who_attacks_first_and_then_they_take_turns():
    first = [GAME.start(Setup(), GivenDice([face, 1, 1]))[0].attacker for face in range(1, 7)]
    assert first == [0, 0, 0, 1, 1, 1]
    assert [entry.attacker for entry in rested_until(begun(), 13).diary] == [0, 1] * 6


def test_q6_one_die_offers_a_patrol_and_another_a_job():
    states = [GAME.start(Setup(), GivenDice([1, face, 7 - face]))[0] for face in range(1, 7)]
    assert [[RULES.missions[key].name for key in state.offers] for state in states] == [
        ["Lone hunt", "Trenches"],
        ["Lone hunt", "Trenches"],
        ["Line patrol", "Balloon"],
        ["Line patrol", "Balloon"],
        ["Sweep", "Bombing"],
        ["Sweep", "Reconnaissance"],
    ]
    assert [act(states[5], Choose(offer)).chosen for offer in (0, 1)] == ["sweep", "recon"]


def test_q6_each_mission_has_its_places():
    places = {key: (each.attackers, each.two_seater, each.defenders) for key, each in RULES.missions.items()}
    assert places == {
        "hunt": (1, False, 1),
        "line": (2, False, 2),
        "sweep": (3, False, 3),
        "recon": (2, True, 2),
        "bombing": (1, True, 2),
        "balloon": (2, False, 2),
        "trenches": (1, False, 1),
    }


def test_q7_the_attacker_names_his_pilots_first_and_everyone_named_has_flown():
    state = chosen(begun(), "bombing")
    assert GAME.prompt(state) == Prompt(0, "team")
    assert GAME.prompt(act(state, NameTeam((QUILL,)))) == Prompt(1, "team")
    state = flown(begun(), "bombing", [QUILL], [VOGT, BRANDT])
    assert [each.line for each in state.roster if each.flown] == [QUILL, BRANDT, VOGT]


@pytest.mark.parametrize(
    ("lines", "why"),
    [
        ((QUILL,), "must name 2 pilots, not 1"),
        ((QUILL, ASHBY, TENNANT), "must name 2 pilots, not 3"),
        ((QUILL, QUILL), "Quill is named twice"),
        ((QUILL, VOGT), "Vogt is not in the British squadron"),
    ],
)
def test_q7_a_wrong_team_is_refused(lines, why):
    with pytest.raises(Illegal, match=why):
        act(chosen(begun(), "line"), NameTeam(lines))


def test_q7_places_are_filled_as_far_as_there_are_fit_pilots_but_the_trenches_need_nobody():
    state = with_pilots(begun(), range(4), fit_from=2)
    assert {each.lines for each in GAME.options(chosen(state, "sweep"))} == {(ASHBY, TENNANT)}
    assert {each.lines for each in GAME.options(chosen(state, "trenches"))} == {(ASHBY,), (TENNANT,), ()}


@pytest.mark.parametrize(("unfit", "front"), [(range(6), 0), (range(6, 12), 6), (range(12), 0)])
def test_q7_nobody_flies_if_a_side_has_nobody_fit_and_the_task_is_done_if_the_attacker_has(unfit, front):
    state = chosen(with_pilots(begun(), unfit, fit_from=2), "sweep")
    assert (state.number, state.front, state.diary[0].report.how) == (2, front, "unopposed")
    assert not any(each.flown for each in state.roster)


@pytest.mark.parametrize(
    ("attacker", "defender", "asked"), [("", "", 0), ("", "ace", 0), ("ace", "", 1), ("ace", "random", 0)]
)
def test_a_person_is_asked_how_to_settle_a_mission_before_any_bot(attacker, defender, asked):
    state = act(act(chosen(begun(), "hunt"), NameTeam((QUILL,), attacker)), NameTeam((VOGT,), defender))
    assert GAME.prompt(state) == Prompt(asked, "settle")


def test_each_squadron_is_flown_by_its_own_bot_whoever_attacks():
    flew = set()

    class Witness:
        def __init__(self, name, game):
            self.name, self.game = name, game

        def choose(self, view, options, chance):
            flew.add((self.name, self.game.prompt(view).side))
            return chance.randrange(len(options))

    game = Squadron(RULES, {name: {"dogfight": lambda game, name=name: Witness(name, game)} for name in "ab"})
    state = act(chosen(rested_until(begun(), 2), "hunt"), NameTeam((VOGT,), "a"), game=game)
    state = act(act(state, NameTeam((QUILL,))), LeaveToBots("b"), game=game)
    assert flew == {("a", 1), ("b", 0)}
    assert state.diary[1].report.how == "bots"


def test_a_bot_that_does_not_exist_cannot_fly():
    with pytest.raises(BadInput, match="There is no bot 'baron'"):
        act(chosen(begun(), "hunt"), NameTeam((QUILL,), "baron"))


def test_q21_after_missions_4_and_8_a_camel_arrives_and_then_two_dviis():
    state = named(with_pilots(rested_until(begun(), 4), [DENHOLM], fit_from=9), "trenches", (), ())
    assert GAME.options(state) == [Refit(QUILL), Refit(DENHOLM)]
    for line, why in [(ASHBY, "Ashby already has the Camel"), (VOGT, "for the British squadron")]:
        with pytest.raises(Illegal, match=why):
            act(state, Refit(line))
    for line in (DENHOLM, REINACH, VOGT):
        assert GAME.prompt(state) == Prompt(line // 6, "refit")
        state = act(state, Refit(line))
    assert [state.roster[line].aircraft for line in (DENHOLM, REINACH, VOGT)] == ["camel", "dvii", "dvii"]
    assert GAME.prompt(state) == Prompt(0, "choose")
    assert {each.number: len(each.refits) for each in rested_until(state, 13).diary if each.refits} == {
        4: 3,
        8: 3,
    }


def test_q21_an_aircraft_that_no_line_can_take_does_not_hold_up_the_tour():
    state = with_pilots(with_pilots(begun(), range(6), aircraft="camel"), range(6, 11), aircraft="dvii")
    assert named(rested_until(state, 4), "trenches", (), ()).refits == (1,)


@pytest.mark.parametrize(
    ("british", "german", "outcome"),
    [
        (True, False, Outcome("first", 6)),
        (False, True, Outcome("second", -8)),
        (False, False, Outcome("draw", 0)),
    ],
)
def test_q22_the_front_after_mission_12_says_who_won(british, german, outcome):
    raiders = [PilotReport(line, destroyed=True) for line in (VOGT, ASHBY)]
    state = flown(
        rested_until(begun(), 12), "trenches", [VOGT], [ASHBY], *raiders, done=german, answered=british
    )
    assert GAME.prompt(state) == outcome


def test_q22_the_grades():
    assert [scoring.grades(RULES, front) for front in (1, 14, 15, 39, 40, -14, -15, -40)] == [
        *[("Gained ground", "Gave ground")] * 2,
        *[("Advance", "Retreat")] * 2,
        ("Breakthrough", "Rout"),
        ("Gave ground", "Gained ground"),
        ("Retreat", "Advance"),
        ("Rout", "Breakthrough"),
    ]
