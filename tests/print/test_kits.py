"""What every kit must get right, on both papers."""

import re
from functools import cache

import pytest

from tests.print.pages import INCH, NAMES, PAPERS, dots, drawn, has_clear_margins, pages, words
from wingroot.campaigns.registry import load_game
from wingroot.common.errors import BadInput
from wingroot.games import all_games
from wingroot.games.sortie.model.aircraft import Kind
from wingroot.print.kit import MOST_OWN, kit
from wingroot.settings.load import with_changes
from wingroot.settings.rulebook import rulebook

every_game = pytest.mark.parametrize(
    "game", [definition.name for definition in all_games() if definition.kit]
)
both_papers = pytest.mark.parametrize("paper", PAPERS)


def printed(game, paper="a4", changes=None, own=()):
    definition = load_game(game)
    return kit(definition, with_changes(definition, changes or {}), paper, own)


shipped = cache(printed)


@every_game
@both_papers
def test_every_page_is_the_size_of_the_paper(game, paper):
    for page in pages(shipped(game, paper)):
        assert sorted(page.get_size()) == pytest.approx(PAPERS[paper], abs=0.01)


@every_game
@both_papers
def test_nothing_is_drawn_within_a_quarter_inch_of_the_edge(game, paper):
    assert [n for n, page in enumerate(pages(shipped(game, paper)), 1) if not has_clear_margins(page)] == []


@every_game
@both_papers
def test_the_inch_measures_an_inch_on_every_page(game, paper):
    scale = 4
    for page in pages(shipped(game, paper)):
        foot = dots(page, scale, crop=(0, 0, 0, page.get_height() - INCH))
        runs = [len(run) / scale for row in foot for run in re.findall(rb"[\0-\xa0]{200,}", row)]
        # The line's own thickness adds half a point.
        assert runs[-1] == pytest.approx(INCH + 0.5, abs=0.3)


@every_game
def test_every_rule_is_in_the_quick_reference_with_its_label(game):
    definition, text = load_game(game), words(shipped(game, "a4")).replace(" ", "")
    for clause in rulebook(definition, with_changes(definition)):
        assert clause.label[0].upper() + clause.text.replace(" ", "")[:12] in text


@pytest.mark.parametrize(
    ("game", "changes", "before", "after"),
    [
        ("dogfight", {"guns": {"bursts": 7}}, "P Each gun has 10 bursts", "H Each gun has 7 bursts"),
        ("dogfight", {"aircraft": {"pup": {"move": 9}}}, "Sopwith Pup P", "Sopwith Pup H"),
        ("sortie", {"card": {"longest_runway": 70}}, "P The runway is the most", "H The runway is the most"),
    ],
)
def test_a_changed_rule_shows_as_changed_and_house(game, changes, before, after):
    usual, changed = words(shipped(game, "a4")), words(printed(game, changes=changes))
    assert (before in usual, after in usual) == (True, False)
    assert (before in changed, after in changed) == (False, True)


@both_papers
def test_the_dogfights_ruler_and_targets_are_true_size(paper):
    shapes = [shape for page in pages(shipped("dogfight", paper)) for shape in drawn(page)]
    sizes = {(round(width / INCH, 1), round(height / INCH, 1)) for width, height, _ in shapes}
    assert {(7, 0.7), (2, 2), (7, 3.5), (5, 5)} <= sizes


@both_papers
def test_the_dogfights_names_print_as_typed_and_its_largest_rules_fit(paper):
    row = {"structure": 100, "move": 24, "to_45": 1, "to_90": 2, "to_180": 3, "over_180": 4}
    names = (*NAMES, "W" * 40)
    aircraft = {f"own{n}": {"name": name, "front": 4, "rear": 4, **row} for n, name in enumerate(names)}
    guns = {"front_arc": 179, "rear_arc": 1, "bursts": 100}
    pdf = printed("dogfight", paper, {"aircraft": aircraft, "guns": guns, "table": {"target_radius": 6}})
    text = words(pdf)
    # The reference, two sheets and four counters.
    assert [text.count(name) for name in NAMES] == [7] * len(NAMES)
    assert all(map(has_clear_margins, pages(pdf)))


@both_papers
def test_the_users_own_aircraft_get_flight_cards_with_their_names_as_typed(paper):
    names = (*NAMES, "W" * 80)
    pdf = printed("sortie", paper, own=[Kind(name, "piston", 200, 500) for name in names])
    assert [name for name in names if name not in words(pdf)] == []
    assert words(pdf).count("103″ 34″ 34″ 34″ 10") == len(names)
    assert all(map(has_clear_margins, pages(pdf)))


def test_too_many_flight_cards_are_refused():
    with pytest.raises(BadInput, match=f"at most {MOST_OWN}"):
        printed("sortie", own=[Kind("Moth", "piston", 100, 300)] * (MOST_OWN + 1))
