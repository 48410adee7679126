"""Small pieces of English that every game's narration needs."""

from collections.abc import Sequence
from fractions import Fraction

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")


def listed(items: Sequence[str], word: str = "and") -> str:
    return f"{', '.join(items[:-1])} {word} {items[-1]}" if len(items) > 1 else "".join(items)


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def sentence_case(words: str) -> str:
    return words[:1].upper() + words[1:]


def quoted(text: str) -> str:
    return repr(text if len(text) <= 60 else text[:57] + "...")


def percent(chance: Fraction | float) -> str:
    """Never rounds a long shot to impossible, nor a near thing to certain."""
    if 0 < chance < 0.01:
        return "under 1%"
    if 0.99 < chance < 1:
        return "over 99%"
    return f"{float(chance):.0%}"


def bar(chance: Fraction) -> str:
    """A row of a chart for the terminal."""
    return f"{float(chance):7.2%}  {'█' * round(chance * 40)}"


def numbered(names: Sequence[str]) -> list[str]:
    """Tells apart the names that come more than once."""
    return [
        f"{name} #{names[: at + 1].count(name)}" if names.count(name) > 1 else name
        for at, name in enumerate(names)
    ]
