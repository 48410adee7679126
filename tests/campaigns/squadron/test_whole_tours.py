"""What holds of every game holds of a tour, by its own rules or by a user's."""

from functools import cache

import pytest
from hypothesis import reject
from hypothesis import strategies as st

from tests.campaigns.squadron.tours import (
    GAME,
    QUILL,
    RULES,
    SQUADRON,
    game_by,
    random_tour,
)
from tests.games import common
from tests.games.random_rules import changes_to
from tests.garbage import accepted_or_refused, as_json, for_examples, mutated, plain, show
from wingroot.campaigns.squadron.model.actions import Correct, Rename
from wingroot.campaigns.squadron.model.reports import PilotReport, Report
from wingroot.campaigns.squadron.model.setup import Setup
from wingroot.common.errors import BadInput
from wingroot.engine.dice import RandomDice
from wingroot.engine.match import Match
from wingroot.engine.record import next_step
from wingroot.service.decoding import read
from wingroot.settings.load import as_toml, load_rules, with_changes
from wingroot.settings.rulebook import primer, rulebook

MATCH = Match(SQUADRON, RULES, Setup(), ("random", "random"))
# Only a commander decides in a tour, so no pilot is ever asked.
CHECKS = [check for check in common.CHECKS if check is not common.the_pilots_agree_with_the_prompt]


@cache
def sample_tours():
    return [random_tour(1), random_tour(2, flier="random")]


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
def test_in_seeded_play(check):
    for steps in sample_tours():
        check(MATCH, steps)


def test_random_tours_end_and_their_diaries_add_up():
    unopposed = 0
    for seed in range(150):
        end = random_tour(seed)[-1].state
        assert [entry.number for entry in end.diary] == list(range(1, 13))
        assert end.outcome.score == sum(entry.scores[0] - entry.scores[1] for entry in end.diary)
        everyone = [*end.roster, *end.lost]
        assert len({each.name for each in everyone}) == len({each.id for each in everyone}) == len(everyone)
        claimed = sum(each.kills for entry in end.diary for each in entry.report.pilots)
        assert sum(each.kills for each in everyone) == 22 + claimed
        unopposed += any(not entry.sorties and entry.chosen != "trenches" for entry in end.diary)
    assert unopposed, "No squadron ever ran out of pilots."


def test_a_tour_can_be_flown_and_told_by_any_rules_that_are_accepted():
    def check(changes):
        try:
            game = game_by({"tour": {"missions": 3, "refits": [1]}}, *changes)
        except BadInput:
            reject()
        assert rulebook(SQUADRON, game.rules)
        assert primer(SQUADRON, game.rules)
        match, steps = Match(SQUADRON, game.rules, Setup(), ()), random_tour(0, game, "random")
        common.it_ends_in_a_listed_outcome(match, steps)
        common.every_event_can_be_told(match, steps)
        show(match, steps[len(steps) // 2])

    for_examples(6, changes_to(SQUADRON), check)


def test_actions_are_played_or_refused():
    steps = sample_tours()[0][:20]
    sound = [(at, step.action) for at, step in enumerate(steps[1:])]
    latest = steps[-1].state.diary[-1].report
    quiet = Report(latest.mission, False, tuple(PilotReport(each.line) for each in latest.pilots))
    sound += [(-1, Correct(quiet)), (-1, Rename(QUILL, "Biggs"))]

    def attempt(example):
        at, sent = example
        action = read(as_json(sent).encode(), SQUADRON.action_type)
        show(MATCH, next_step(GAME, steps[at].state, action, RandomDice(0)))

    sent = [(at, plain(action)) for at, action in sound]
    accepted_or_refused(attempt, sent, lambda each: st.tuples(st.just(each[0]), mutated(each[1])), 60)


def test_every_rule_of_the_tour_is_a_house_rule():
    own = [clause for clause in rulebook(SQUADRON, with_changes(SQUADRON)) if clause.id != "Aircraft"]
    assert {clause.id for clause in own} == {f"Q{number}" for number in range(1, 24)}
    assert {clause.label for clause in own} == {"house"}
    assert not any("your own rules" in clause.text for clause in own)


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"offers": {"jobs": ["balon"] * 6}}, "Did you mean balloon"),
        ({"german": {"new_type": "d8"}}, "aircraft has the key 'd8'"),
        ({"missions": {"hunt": {"task": "bomb"}}}, "needs a target"),
        ({"missions": {"balloon": {"target": [26, 30]}}}, "off a table"),
        ({"missions": {"trenches": {"attackers": 2}}}, "one place a side"),
        ({"grades": {"breakthrough": 10}}, "cannot need less"),
    ],
)
def test_rules_that_do_not_fit_together_are_refused(change, why):
    with pytest.raises(BadInput, match=why):
        game_by(change)


def test_the_rules_written_as_a_file_read_back_the_same_and_are_told_with_their_zeros(tmp_path):
    sets = [
        "missions.trenches.defender_worth=0",
        "missions.hunt.lines=0",
        "tour.refits=[]",
        "forbid_undo=true",
    ]
    rules, file = load_rules(SQUADRON, sets=sets), tmp_path / "tour.toml"
    file.write_text(as_toml(SQUADRON, rules), encoding="utf-8")
    assert load_rules(SQUADRON, str(file)) == rules
    told = " ".join(clause.text for clause in rulebook(SQUADRON, rules))
    assert "The defender's raid is worth 0." in told
    assert "No undoing" in told
