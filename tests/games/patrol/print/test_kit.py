import re
from itertools import pairwise

import pypdfium2
import pytest

from tests.games.patrol.changes import CHANGES
from wingroot.games.patrol.definition import DEFINITION
from wingroot.games.patrol.model import deck
from wingroot.games.patrol.model.zones import ZONES
from wingroot.print.kit import kit
from wingroot.settings.load import load_rules

INCH = 72


def printed(paper="a4", preset=None, sets=()):
    return list(pypdfium2.PdfDocument(kit(DEFINITION, load_rules(DEFINITION, preset, sets), paper)))


def words(page, *bounds):
    return " ".join(page.get_textpage().get_text_bounded(*bounds).split())


def page_with(pages, phrase):
    (found,) = [text for text in map(words, pages) if phrase in text]
    return found


def cuts(page):
    """Where the cut marks fall, from left to right and from top to bottom."""
    across, down = set(), set()
    for path in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH], max_depth=1):
        left, bottom, right, top = path.get_bounds()
        if right - left < 1 and 6.5 < top - bottom < 8:
            across.add(round((left + right) / 2, 1))
        if top - bottom < 1 and 6.5 < right - left < 8:
            down.add(round((top + bottom) / 2, 1))
    return sorted(across), sorted(down, reverse=True)


def cut_up(pages):
    """Each card's width, height and words."""
    first = next(at for at, page in enumerate(pages) if "Poker size" in words(page))
    cards = []
    for page in pages[first:]:
        across, down = cuts(page)
        for top, bottom in pairwise(down):
            for left, right in pairwise(across):
                if text := words(page, left, bottom, right, top):
                    assert text == words(page, left + 6, bottom + 6, right - 6, top - 6)
                    cards.append(((right - left) / INCH, (top - bottom) / INCH, text))
    return cards


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_cut_marks_give_all_22_cards_at_poker_size_with_their_words_clear_of_the_edge(paper):
    cards = cut_up(printed(paper))
    assert len(cards) == 22
    for number, (width, height, text) in enumerate(cards, 1):
        assert (width, height) == pytest.approx((2.5, 3.5), abs=0.005)
        assert text.startswith(deck.NAMES[number])
        assert f"{deck.NAMES[number]} (" not in text
        assert re.search(rf"R (now|zone|fault)[a-z, ]* C{number} P ", text, re.IGNORECASE)


def test_a_card_shows_the_rules_in_force_and_labels_a_changed_one_as_house():
    engine = "cards.engine=['coughs','coughs','coughs','coughs','nothing','nothing']"
    cards = cut_up(printed(sets=["cards.nose_wind_fuel=3", engine]))
    assert "H Fuel × 3." in cards[deck.NOSE_WIND - 1][2]
    assert "C11 H " in cards[deck.ENGINE - 1][2]
    assert "on 1 to 4, pay this turn or drop" in cards[deck.ENGINE - 1][2]
    assert "The drop is 4,000 ft." in cards[deck.ENGINE - 1][2]


def test_every_card_still_fits_when_all_its_numbers_are_changed():
    cards = cut_up(printed(sets=list(CHANGES.values())))
    assert len(cards) == 22
    assert "Toll 3." in cards[deck.NOSE_WIND - 1][2]


def test_the_forgiving_preset_shows_on_the_aircrafts_sheet_only_when_asked_for():
    mercy = "destroy the starboard engine"
    assert mercy not in page_with(printed(), "Air hours")
    assert mercy in page_with(printed(preset="forgiving"), "Air hours")


def test_the_chart_names_every_zone_and_credits_its_coastline():
    chart = page_with(printed(), "Natural Earth")
    assert [zone for zone in ZONES if zone not in chart] == []
