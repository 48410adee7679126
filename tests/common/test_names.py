"""Matching what people type."""

import pytest

from wingroot.common.errors import BadInput
from wingroot.common.names import match

KNOWN = {"camel": "Sopwith Camel", "pup": "Sopwith Pup", "se5": "SE 5", "se5a": "SE 5a"}


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("CAMEL", "camel"),
        (" sopwith-camel ", "camel"),
        ("cam", "camel"),
        ("with p", "pup"),
        ("S.E. 5a", "se5a"),
    ],
)
def test_names_match_in_any_case_spacing_or_punctuation_and_by_a_unique_part(typed, key):
    assert match(typed, KNOWN, "aircraft") == key


def test_a_whole_name_beats_part_of_a_longer_one():
    assert match("se 5", KNOWN, "aircraft") == "se5"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("sopwith", r"could be camel \(Sopwith Camel\) or pup"),
        ("camle", "no aircraft 'camle'. Did you mean camel"),
        ("zzz", "Choose from camel, pup, se5 or se5a"),
        ("", "Choose from"),
        ("--", "Choose from"),
    ],
)
def test_anything_else_is_refused_with_the_nearest_names(typed, cause):
    with pytest.raises(BadInput, match=cause):
        match(typed, KNOWN, "aircraft")
