"""Each number of the rules is a setting that reaches the play, the rulebook, the odds and the wording."""

import re
from fractions import Fraction
from functools import cache, reduce
from itertools import product

import pytest
from msgspec import to_builtins

from tests.games.patrol.aloft import BIGHT, DEFINITION, HOME, USUAL, aloft, crew, dice, fare, game, hits
from tests.games.patrol.changes import CHANGES
from wingroot.common.errors import BadInput, Illegal
from wingroot.engine.dice import RandomDice
from wingroot.engine.presenter import chance
from wingroot.games.patrol.model import actions as do
from wingroot.games.patrol.model import deck
from wingroot.games.patrol.model import events as ev
from wingroot.games.patrol.model.setup import SCENARIOS
from wingroot.games.patrol.model.state import Card
from wingroot.games.patrol.rules.cards import branches
from wingroot.games.patrol.ui import board, debrief, log
from wingroot.games.patrol.ui.choices import offer
from wingroot.games.patrol.upgrades import UPGRADES
from wingroot.settings.rulebook import rulebook

HAND = dice(pilot=9, spot=9, aim=9, shoot=9, navigation=9)
BASE = ("mercy.repairs=true", "mercy.dead_reckoning=true")
STAYING = (1, 2, 3, 4, 5, 6, 10, 11, 13, 14, 16, 17, 20, 22)
GONE_AT_ONCE = ("lost", "clears", "clearing", "dies", "nothing")


def situations():
    """States, each with how many seeds its orders are tried with."""
    for number, feet in product(STAYING, (3000, 5000)):
        for branch in dict.fromkeys(branches(USUAL.rules, number) or [""]):
            if branch not in GONE_AT_ONCE:
                card = Card(number, branch, spot=2 if feet == 3000 else 0)
                yield aloft(card, held=HAND, feet=feet), 1
    for target, feet, marks in product((deck.DESTROYER, deck.U_BOAT), (3000, 5000), (0, 1, 2)):
        yield aloft(Card(target, spot=marks, aim=marks), held=HAND, feet=feet), 1
    for wind, marks in product((deck.NOSE_WIND, deck.TAIL_WIND, deck.CROSSWINDS), (0, 2)):
        yield aloft(Card(wind), Card(deck.U_BOAT, spot=marks), held=HAND), 1
    yield aloft(Card(deck.DESTROYER, spot=2, aim=2), held=HAND), 4
    yield aloft(Card(deck.TAIL_WIND), held=HAND, trim="dive"), 1
    yield aloft(Card(deck.RUMPLER), held=HAND, phase="defence", approach=2), 4
    yield aloft(held=HAND, mission=1), 1
    yield aloft(held=HAND, crew=crew(navigator="dead"), hits=hits(port_engine=3)), 1
    yield aloft(track=BIGHT, shipping=Card(0, spot=1, aim=1), held=HAND), 1
    for number in deck.DECK:
        yield aloft(deck=(number,), bonus=dice(), held=dice(spot=1)), 8
    yield aloft(deck=deck.DECK), 60
    yield aloft(phase="briefing", turn=0, track=HOME), 1
    for pilot in ("wounded", "dead"):
        damage = hits(undercarriage=3, port_engine=3)
        yield aloft(track=HOME, turn=2, mission=1, sunk=(14,), crew=crew(pilot=pilot), hits=damage), 40


@cache
def usual_options():
    usual = game(*BASE)
    return [(state, usual.options(state)) for state, _ in situations()]


@cache
def trials():
    usual = game(*BASE)
    tried = [
        (state, action, seed)
        for state, seeds in situations()
        for action in usual.options(state)
        for seed in range(seeds)
    ]
    return [(each, usual.apply(each[0], each[1], RandomDice(each[2]))) for each in tried]


def plays_differently(changed):
    for seed in range(20):
        if changed.start(SCENARIOS["1"], RandomDice(seed)) != USUAL.start(SCENARIOS["1"], RandomDice(seed)):
            return True
    if any(changed.options(state) != options for state, options in usual_options()):
        return True
    try:
        return any(
            changed.apply(state, action, RandomDice(seed)) != was for (state, action, seed), was in trials()
        )
    except Illegal:
        return True


def test_the_same_rules_play_alike():
    assert not plays_differently(game(*BASE))


@pytest.mark.parametrize("key", CHANGES)
def test_a_setting_changes_the_play_and_makes_its_rule_a_house_rule(key):
    changed = game(*BASE, CHANGES[key])
    if key == "flight.turn_minutes":
        assert debrief.time_aloft(changed.rules, 3) == "1 h 3 min"
    else:
        assert plays_differently(changed)
    reworded = set(rulebook(DEFINITION, changed.rules)) - set(rulebook(DEFINITION, game(*BASE).rules))
    assert {clause.label for clause in reworded} == {"house"}


def test_old_saves_get_the_shipped_values_but_roll_no_navigation_dice():
    shipped, added = to_builtins(game("flight.roll_navigation=false").rules), UPGRADES[0].added
    for key, value in added.items():
        assert reduce(dict.get, key.split("."), shipped) == (tuple(value) if type(value) is list else value)


def label_of(words, *sets):
    (label,) = {each.label for each in rulebook(DEFINITION, game(*sets).rules) if words in each.text}
    return label


@pytest.mark.parametrize(
    ("words", "label"),
    [
        ("one of each card", "reading"),
        ("zone cards, which stay", "reading"),
        ("paid together", "reading"),
        ("drops each turn", "reading"),
        ("a Shoot die for each stick", "printed"),
        ("includes Navigation dice", "printed"),
    ],
)
def test_p12_p13_c17_cards_only_what_the_sheet_says_is_printed(words, label):
    assert label_of(words) == label


def test_cards_no_printed_text_says_how_long_a_card_lasts():
    printed = [each.text for each in rulebook(DEFINITION, USUAL.rules) if each.label == "printed"]
    assert [text for text in printed if re.search(r"\((zone|now|fault)", text)] == []


def test_p12_c5_the_other_readings_stay_readings_and_the_old_ban_is_a_house_rule():
    assert label_of("pays all the Navigation dice", "emergency_roll_crosses=true") == "reading"
    assert label_of("hinders spotting", "nose_wind_hinders=true") == "reading"
    assert label_of("Navigation dice are not rolled", "flight.roll_navigation=false") == "house"


def test_a_toll_is_the_same_in_the_crossing_and_on_the_card():
    changed, state = game("cards.nose_wind_toll=5"), aloft(Card(deck.NOSE_WIND))
    assert fare(state, by=changed) == 8
    assert board.captions(changed, state).cards[0].text.startswith("Crossing costs 5 more.")


def test_the_odds_follow_the_faces_that_succeed():
    rules = game("command.success=4", "rumpler.lewis=['miss','miss','miss','miss','miss','hit']").rules
    spotting = offer(rules, aloft(Card(deck.U_BOAT, spot=1), held=HAND), do.Spot(deck.U_BOAT, 1))
    assert spotting.odds == (chance("spotted", Fraction(1, 2)),)
    attacked = aloft(Card(deck.RUMPLER, successes=1), held=HAND, phase="defence", approach=2)
    assert offer(rules, attacked, do.Lewis(1)).odds[0] == chance("shot down", Fraction(1, 6))


def test_the_log_tells_a_wipe_by_the_rules_in_force():
    wipe = ev.NewTurn(1, (6, 6, 1, 1, 1), 1, True)
    told = log.tell(game("command.wipe_wilds=2", "command.wipe_cards=1"), wipe, aloft())
    assert "Two Wilds wipe every die and card, and one card is drawn" in told[1].text


@pytest.mark.parametrize("change", ["u_boat.low_spot=3", "flight.starting_feet=4000", "cards.oil_drop=3000"])
def test_values_that_cannot_be_played_are_refused(change):
    with pytest.raises(BadInput, match=change.partition(".")[0]):
        game(change)
