"""The mess, the diary and the terminal say what happened, and nothing else."""

import pytest
from msgspec.structs import replace

from tests.campaigns.squadron.tours import (
    ASHBY,
    BRANDT,
    GAME,
    HARCOURT,
    MALLORY,
    QUILL,
    REINACH,
    RULES,
    SQUADRON,
    act,
    begun,
    chosen,
    flown,
    game_by,
    named,
    random_tour,
    report,
    rested_until,
    with_pilots,
)
from tests.print.pages import has_clear_margins, pages, words
from wingroot.campaigns.squadron.analysis.plans import weigh_offer
from wingroot.campaigns.squadron.model.actions import Choose, Correct, NameTeam, Rename
from wingroot.campaigns.squadron.model.reports import PilotReport
from wingroot.campaigns.squadron.ui.diary import diary_of
from wingroot.campaigns.squadron.ui.front import standing_of, taken
from wingroot.campaigns.squadron.ui.hints import advise
from wingroot.campaigns.squadron.ui.last_page import last_page
from wingroot.campaigns.squadron.ui.mess import captions
from wingroot.campaigns.squadron.ui.notation import read
from wingroot.campaigns.squadron.ui.phrases import PHRASES, Pen
from wingroot.common.errors import BadInput
from wingroot.engine.presenter import Presenter
from wingroot.print.kit import kit


@pytest.fixture
def occasions(monkeypatch):
    """The diarist writes each occasion's name, and whom it is about, in place of a sentence."""
    monkeypatch.setattr(
        Pen, "write", lambda pen, occasion, name="", **facts: f"[{occasion} {name}".strip() + "]"
    )
    return lambda state, side: " ".join(diary_of(RULES, state, side)[-1].story)


def duel(**rest):
    claims = PilotReport(MALLORY, kills=1, damaged=True), PilotReport(REINACH, ending="enemy side")
    return flown(begun(), "hunt", [MALLORY], [REINACH], *claims, done=True, faces=[2], **rest)


def test_each_diary_tells_a_mission_from_its_own_side(occasions):
    assert occasions(duel(), 0) == (
        "[attack hunt] [met] [did air] [enemy captured von Reinach] [new rival Brandt]"
        " [kills Mallory] [damaged Mallory] [gain] [taken]"
    )
    assert occasions(duel(), 1) == (
        "[defend hunt] [met] [suffered air] [enemy kills Mallory] [captured von Reinach] [replaced Seidel]"
        " [loss] [given up]"
    )
    assert [diary_of(RULES, duel(), side)[0].result for side in (0, 1)] == ["+800 yards", "−800 yards"]


def test_a_kill_that_no_pilot_accounts_for_is_the_two_seater(occasions):
    state = flown(begun(), "bombing", [QUILL], [REINACH, BRANDT], PilotReport(BRANDT, kills=1))
    assert "[our two-seater]" in occasions(state, 0)
    assert "[all home]" not in occasions(state, 0)
    assert "[their two-seater]" in occasions(state, 1)


def test_a_mission_that_nobody_flew_says_who_had_no_pilot(occasions):
    state = chosen(with_pilots(begun(), range(6, 12), fit_from=5, absence="wounded"), "sweep")
    assert occasions(state, 0).startswith("[unopposed] [gain]")
    assert occasions(state, 1).startswith("[none fit] [loss]")


def test_undone_dice_and_corrections_are_marked_to_the_last_page():
    waiting = named(begun(), "hunt", [MALLORY], [REINACH])
    state = act(
        duel(undone=True), Correct(report(waiting, PilotReport(REINACH, ending="enemy side"), done=True))
    )
    assert diary_of(RULES, state, 1)[0].marks == (
        "Dice were undone in this mission.",
        "The host corrected this report. It had said: Mallory 1 kill, home but damaged.",
    )
    page = captions(GAME, rested_until(state, 13)).squadrons[1].last_page
    assert page.marks == ("Dice were undone in mission 1.", "The report was corrected in mission 1.")
    assert (page.result, page.grade) == ("lost", "Gave ground")
    assert page.headline == "The tour is lost: 800 yards given up, as far as Corbeval."


def test_no_sentence_comes_again_before_the_others_have_come():
    pen = Pen("any")
    for occasion, sentences in PHRASES.items():
        facts = dict.fromkeys(["team", "enemy", "name", "aircraft", "rank", "kills", "total"], "x")
        written = {pen.write(occasion, **facts, medal="x", yards="x", places="x") for _ in sentences}
        assert len(written) == len(sentences)


@pytest.mark.parametrize("seed", range(2))
def test_every_moment_can_be_shown_and_a_page_once_written_stays(seed):
    presenter, steps = Presenter(SQUADRON.presentation, GAME), random_tour(seed)
    final = captions(GAME, steps[-1].state)
    for step in steps[:-1]:
        assert all(presenter.tell(event, step.state) for event in step.events)
        assert presenter.situation(step.state)
        assert presenter.advise(step.state, presenter.ask(step.state).choices[-1].action)
        for now, then in zip(captions(GAME, step.state).squadrons, final.squadrons, strict=True):
            assert now.diary[:-1] == then.diary[: len(now.diary[:-1])]
    assert [len(page.diary) for page in final.squadrons] == [12, 12]


def test_the_roster_gives_the_days_skill_and_why():
    state = flown(
        begun(),
        "line",
        [HARCOURT, ASHBY],
        [REINACH, BRANDT],
        PilotReport(ASHBY, ending="own side"),
        faces=[2],
    )
    roster = captions(GAME, state).squadrons[0].roster
    harcourt, ashby = roster[HARCOURT], roster[ASHBY]
    assert (harcourt.skill, harcourt.skill_why) == (1, "Ace 2, tired −1")
    assert harcourt.status == "Tired: fresh for mission 4"
    assert [medal.name for medal in harcourt.medals] == ["Military Cross"]
    assert (ashby.fit, ashby.status) == (False, "Wounded: fit for mission 5")


def test_an_offer_in_the_push_shows_its_doubled_worth():
    offer = captions(GAME, replace(rested_until(begun(), 9), offers=("sweep", "balloon"))).offers[0]
    assert offer.worth == 12
    assert offer.stake == ("Worth 12 points (1,200 yards).", "Worth 12 points (1,200 yards) to them.")


def test_an_offer_says_whose_chance_it_gives_and_shows_both_raids():
    offers = captions(GAME, replace(begun(), offers=("sweep", "trenches"))).offers
    assert [[chance.label for chance in offer.odds] for offer in offers] == [
        ["British task done"],
        ["British raid done", "German raid done"],
    ]


def test_advice_on_an_offer_compares_it_with_the_other():
    state = replace(begun(), offers=("hunt", "sweep"))
    hunt, sweep = (f"{weigh_offer(RULES, state, key).forecast.swing:+.1f}" for key in state.offers)
    assert f"about {hunt} points, and Sweep {sweep}." in advise(GAME, state, Choose(0)).replace("−", "-")


def test_the_defender_is_told_of_the_two_seater():
    state = act(chosen(begun(), "recon"), NameTeam((HARCOURT, QUILL)))
    text = captions(GAME, state).team_needed.text
    assert text == "The British attack with Harcourt, Quill and a two-seater. Name 2 pilots."


def test_the_report_says_how_much_damage_counts():
    waiting = named(begun(), "hunt", [MALLORY], [REINACH])
    needed = captions(game_by({"fates": {"damaged_percent": 25}}), waiting).report_needed
    assert needed.damaged == "Damaged: 25% structure or less"


def test_the_last_page_shares_the_credit_between_equal_scorers():
    pair = [PilotReport(HARCOURT, 1), PilotReport(QUILL, 1)]
    fallen = [PilotReport(line, ending="own side") for line in (REINACH, BRANDT)]
    waiting = named(begun(), "line", [HARCOURT, QUILL], [REINACH, BRANDT])
    state = act(waiting, report(waiting, *pair, *fallen), 6, 6)
    assert "than Harcourt and Quill, with 1 kill each" in last_page(RULES, state, 0).story[1]


def test_the_front_says_what_the_next_grade_needs():
    assert standing_of(RULES, duel(), 0) == "7 points more would make it an Advance."
    assert standing_of(RULES, duel(), 1) == "9 points more would put us ahead."
    assert taken(1, 5, -13) == ["Corbeval", "Le Tilloy", "Marlancy"]


def test_teams_reports_and_names_can_be_typed():
    assert read(GAME, chosen(begun(), "line"), " quill , 1") == NameTeam((QUILL, HARCOURT))
    waiting = named(begun(), "hunt", [MALLORY], [REINACH])
    assert read(GAME, waiting, "Done, mallory 1 damaged, von Reinach down-enemy") == duel().diary[0].report
    assert read(GAME, duel(), "correct failed") == Correct(report(waiting))
    assert read(GAME, waiting, "rename Ashby to de Lacey") == Rename(ASHBY, "de Lacey")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Mallory 1", "starts with done or failed"),
        ("done, Quill 1", "no pilot 'Quill'"),
        ("done, Mallory down-own down-enemy", "two different things"),
        ("rename Ashby to " + "x" * 31, "at most 30"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(typed, cause):
    with pytest.raises(BadInput, match=cause):
        read(GAME, named(begun(), "hunt", [MALLORY], [REINACH]), typed)


def test_the_kit_follows_the_rules_in_force_and_claims_no_sheet():
    rules = game_by({"tour": {"missions": 30}, "missions": {"sweep": {"worth": 77}}}).rules
    pdf = kit(SQUADRON, rules, "letter")
    text = words(pdf)
    assert "Sweep 3 against 3 18″ Be the last in the air. 77" in text
    assert "on none of the sheets" in text
    assert "From the sheet" not in text
    assert all(map(has_clear_margins, pages(pdf)))


def test_advice_to_send_nobody_says_what_a_raider_would_risk():
    attacking = chosen(begun(), "trenches")
    for state in (attacking, act(attacking, NameTeam((HARCOURT,)))):
        advice = advise(GAME, state, NameTeam(()))
        assert any(pilot.name in advice for pilot in state.squadron(len(state.teams)))
        assert "% to do the task" in advice
        assert "% to go down" in advice


def test_a_raid_that_fell_short_is_credited_with_its_damage():
    state = flown(begun(), "trenches", (MALLORY,), (), PilotReport(MALLORY, destroyed=True))
    opening = diary_of(RULES, state, 0)[0].story[0]
    assert any(words in opening for words in PHRASES["dented trenches"])
