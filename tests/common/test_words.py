"""Small pieces of English."""

from fractions import Fraction

import pytest

from wingroot.common.words import listed, percent


@pytest.mark.parametrize(
    ("chance", "text"),
    [("0", "0%"), ("1/1000", "under 1%"), ("5/9", "56%"), ("999/1000", "over 99%"), ("1", "100%")],
)
def test_only_the_impossible_is_0_per_cent_and_only_the_certain_100(chance, text):
    assert percent(Fraction(chance)) == text


def test_lists_read_as_english():
    assert [listed(list("abc"[:count])) for count in range(4)] == ["", "a", "a and b", "a, b and c"]
