import pytest

from wingroot.common.errors import BadInput
from wingroot.engine.aircraft_source import ListOptions
from wingroot.games.sortie.definition import DEFINITION
from wingroot.games.sortie.ui.lists.reader import KindForm
from wingroot.settings.load import load_rules


def kind(mph=200, miles=500, klass="piston", vstol=False):
    return DEFINITION.cards.make(KindForm("Test", str(mph), str(miles), klass, vstol=vstol), ListOptions())


def card(*sets, **figures):
    return DEFINITION.cards.card(load_rules(DEFINITION, None, sets), kind(**figures))


def test_s1_200_mph_is_103_a_turn_and_34_a_phase():
    assert (card().per_turn, card().per_phase) == (103, 34)
    assert card().working[0].text == "200 mph ÷ 2, rounded down, + 3 = 103″ a turn."


def test_s2_a_ground_attack_counts_720_mph_at_most():
    fast = card(mph=910)
    assert (fast.per_turn, fast.attack_per_turn, fast.attack_per_phase) == (458, 363, 121)


def test_s3_the_runway_is_a_phase_and_at_most_84():
    assert (card().runway, card(mph=910).runway) == (34, 84)


def test_s4_only_whole_hundreds_count():
    cards = [card(miles=miles) for miles in (99, 100, 199, 500)]
    assert [(each.endurance, bool(each.cannot_fly)) for each in cards] == [
        (2, True),
        (6, False),
        (6, False),
        (10, False),
    ]


def test_s5_vstol_frees_a_jet_from_turning_limits_and_is_not_for_rockets():
    assert "S13" in [step.rule for step in card(klass="jet").handling]
    assert "S13" not in [step.rule for step in card(klass="jet", vstol=True).handling]
    with pytest.raises(BadInput, match="S5"):
        kind(klass="rocket", vstol=True)


def test_s7_s8_a_rocket_lands_by_its_take_off_row_backwards():
    rocket = card(klass="rocket")
    assert rocket.take_off == rocket.landing[::-1] == ("Ground", "Medium", "Extreme")


def test_a_changed_number_is_labelled_house():
    assert [each.working[3].label for each in (card(), card("card.longest_runway=20"))] == [
        "printed",
        "house",
    ]


def test_types_that_share_a_name_can_both_be_flown():
    definition, rules = DEFINITION.aircraft.add(DEFINITION, load_rules(DEFINITION), [kind(), kind(mph=300)])
    setup = definition.setup(rules, "pistons", ["test", "test #2"])
    assert [side.aircraft[0].max_mph for side in setup.sides] == [200, 300]


@pytest.mark.parametrize(
    ("figures", "why"),
    [
        ({"miles": 50}, "endurance"),
        ({"mph": 1}, "too slow"),
        ({"mph": 5000}, "too fast"),
        ({"mph": 75, "miles": 130}, "too few"),
    ],
)
def test_a_card_with_no_fair_fight_says_why(figures, why):
    assert card(**figures).fight is None
    assert why in card(**figures).no_fight


def test_a_cards_fight_has_its_type_on_both_sides_and_more_raiders_if_it_is_slow():
    for mph, more in ((120, True), (400, False)):
        raiders, defenders = (side.aircraft for side in card(mph=mph).fight.sides)
        assert {*raiders, *defenders} == {kind(mph)}
        assert (len(raiders) > len(defenders), card(mph=mph).no_fight) == (more, "")
