"""The roster, and what a pilot is on the day."""

import pytest
from msgspec.structs import replace

from tests.campaigns.squadron.tours import (
    ASHBY,
    BRANDT,
    EBERLE,
    GAME,
    HARCOURT,
    KESSLER,
    LINDNER,
    MALLORY,
    QUILL,
    REINACH,
    RULES,
    TENNANT,
    VOGT,
    act,
    begun,
    flown,
    game_by,
    named,
    rested_until,
    with_pilots,
)
from wingroot.campaigns.squadron.model.actions import Rename
from wingroot.campaigns.squadron.model.reports import PilotReport
from wingroot.campaigns.squadron.model.setup import Setup
from wingroot.campaigns.squadron.rules import pilots
from wingroot.common.errors import Illegal
from wingroot.engine.dice import RandomDice


def test_q1_the_first_roster():
    assert [(each.name, each.kills, each.aircraft) for each in begun().roster] == [
        ("Harcourt", 5, "camel"),
        ("Mallory", 3, "camel"),
        ("Quill", 2, "se5a"),
        ("Denholm", 1, "pup"),
        ("Ashby", 0, "camel"),
        ("Tennant", 0, "camel"),
        ("von Reinach", 5, "dr1"),
        ("Brandt", 3, "albatross"),
        ("Kessler", 2, "albatross"),
        ("Lindner", 1, "dr1"),
        ("Vogt", 0, "albatross"),
        ("Eberle", 0, "albatross"),
    ]


def test_q1_the_set_up_changes_any_name_and_a_blank_keeps_the_usual_one():
    state, _ = GAME.start(Setup(pilots=(" Zoë  O'Hara ", " ", "Harcourt")), RandomDice(0))
    assert [each.name for each in state.roster[:4]] == ["Zoë O'Hara", "Mallory", "Harcourt", "Denholm"]


@pytest.mark.parametrize(("names", "line"), [(("Bo", "bo"), 1), (("brandt",), 0), (("", "", "Harcourt"), 2)])
def test_q1_a_name_used_twice_is_refused_where_it_was_typed(names, line):
    with pytest.raises(Illegal, match="already has a pilot called") as refusal:
        GAME.start(Setup(pilots=names), RandomDice(0))
    assert refusal.value.field == ("pilots", line)


def test_q1_a_new_name_runs_through_the_diary_and_belongs_to_one_man():
    state = flown(begun(), "hunt", [ASHBY], [VOGT], PilotReport(ASHBY, ending="own side"), faces=[1])
    state = act(state, Rename(state.lost[0].id, "Biggs"))
    state = act(state, Rename(state.roster[ASHBY].id, "Small"))
    sortie = state.diary[0].sorties[0]
    assert (sortie.before.name, sortie.after.name, sortie.replacement.name) == ("Biggs", "Biggs", "Small")
    assert state.roster[ASHBY].name == "Small"
    for pilot, name, why in [
        (QUILL, "biggs", "already has"),
        (QUILL, " \0", "needs a name"),
        (99, "X", "no such"),
    ]:
        with pytest.raises(Illegal, match=why):
            act(state, Rename(pilot, name))


def test_q2_a_kill_or_a_trench_target_bloods_a_novice_and_five_kills_make_an_ace():
    state = begun()
    assert [pilots.experience(RULES, each) for each in state.squadron(0)] == [
        "ace",
        *["blooded"] * 3,
        *["novice"] * 2,
    ]
    state = flown(state, "trenches", [ASHBY], [VOGT], PilotReport(ASHBY, destroyed=True))
    downed = [PilotReport(line, ending="own side") for line in (BRANDT, KESSLER, LINDNER)]
    victors = PilotReport(MALLORY, kills=2), PilotReport(TENNANT, kills=1)
    state = flown(state, "sweep", [BRANDT, KESSLER, LINDNER], [MALLORY, QUILL, TENNANT], *downed, *victors)
    now = {line: pilots.experience(RULES, state.roster[line]) for line in (ASHBY, VOGT, MALLORY, TENNANT)}
    assert now == {ASHBY: "blooded", VOGT: "novice", MALLORY: "ace", TENNANT: "blooded"}


def test_q3_skill_is_by_experience_and_tiredness_never_takes_it_under_nothing():
    squadron = begun().squadron(0)
    assert [pilots.skill(RULES, each, 1) for each in squadron] == [2, 1, 1, 1, 0, 0]
    assert [pilots.skill(RULES, replace(each, flown=(1, 2)), 3) for each in squadron] == [1, 0, 0, 0, 0, 0]


def test_q3_an_ace_who_flew_mission_3_has_skill_1_in_missions_4_and_5_and_2_in_mission_6():
    ace = flown(rested_until(begun(), 3), "hunt", [HARCOURT], [VOGT]).roster[HARCOURT]
    assert [pilots.skill(RULES, ace, mission) for mission in (4, 5, 6)] == [1, 1, 2]


def test_q4_wounded_in_mission_3_he_is_fit_for_mission_7():
    hit = PilotReport(HARCOURT, ending="own side")
    state = flown(rested_until(begun(), 3), "hunt", [HARCOURT], [VOGT], hit, faces=[2])
    assert [pilots.is_fit(state.roster[HARCOURT], mission) for mission in (4, 5, 6, 7)] == [False] * 3 + [
        True
    ]
    with pytest.raises(Illegal, match=r"Harcourt is not fit to fly until mission 7 \(Q4\)"):
        named(rested_until(state, 6), "hunt", [VOGT], [HARCOURT])
    assert named(rested_until(state, 7), "hunt", [HARCOURT], [VOGT]).phase == "settle"


def test_q18_a_lost_pilots_line_goes_to_a_rested_novice_who_misses_one_mission():
    state = flown(begun(), "hunt", [QUILL], [VOGT], PilotReport(QUILL, ending="enemy side"), faces=[2])
    novice = state.roster[QUILL]
    assert (novice.name, novice.aircraft, pilots.experience(RULES, novice)) == ("Fenwick", "se5a", "novice")
    assert (pilots.is_tired(RULES, novice, 2), novice.fit_from) == (False, 3)
    assert [(each.name, each.fate) for each in state.lost] == [("Quill", "captured")]


def test_q18_a_name_is_new_to_the_tour_even_when_the_list_is_used_up():
    game = game_by({"british": {"replacements": ["Brandt", "Orde"]}})
    team = [HARCOURT, MALLORY, QUILL]
    killed = [PilotReport(line, ending="own side") for line in team]
    state = flown(begun(game), "sweep", team, [VOGT, EBERLE, BRANDT], *killed, game=game)
    assert [each.name for each in state.roster[:3]] == ["Orde", "Brandt 2", "Orde 2"]


def test_q23_a_lost_rival_is_succeeded_by_most_kills_and_then_the_lowest_line():
    state = with_pilots(begun(), [KESSLER, VOGT], kills=4)
    down = PilotReport(REINACH, ending="own side")
    assert flown(state, "hunt", [ASHBY], [REINACH], down, faces=[2]).rivals == (REINACH, HARCOURT)
    assert flown(state, "hunt", [ASHBY], [REINACH], down, faces=[1]).rivals == (KESSLER, HARCOURT)


def test_q23_medals_come_at_five_and_ten_kills():
    briton, german = begun().roster[ASHBY], begun().roster[VOGT]
    won = [pilots.medals(RULES, replace(briton, kills=kills)) for kills in (4, 5, 9, 10)]
    assert won == [[], ["Military Cross"], ["Military Cross"], ["Military Cross", "DSO"]]
    assert pilots.medals(RULES, replace(german, kills=10)) == ["Iron Cross", "Pour le Mérite"]


def test_q23_a_pilot_is_promoted_on_coming_home_a_sixth_time():
    def ranks(state, *lines):
        return [pilots.rank(RULES, state.roster[line]) for line in lines]

    assert ranks(begun(), HARCOURT, MALLORY, REINACH, BRANDT) == [
        "Captain",
        "Lieutenant",
        "Oberleutnant",
        "Leutnant",
    ]
    state = with_pilots(with_pilots(begun(), [ASHBY, VOGT], homecomings=5), [EBERLE], homecomings=4)
    down = [PilotReport(line, ending="own side") for line in (HARCOURT, VOGT)]
    state = flown(state, "line", [HARCOURT, ASHBY], [VOGT, EBERLE], *down, faces=[1, 6])
    assert ranks(state, HARCOURT, ASHBY, VOGT, EBERLE) == ["Lieutenant", "Captain", "Leutnant", "Leutnant"]
