"""Matching headings and cells, however they are punctuated."""

import re
from functools import lru_cache


@lru_cache(maxsize=1024)
def words(text: str) -> str:
    """Lower case, with single spaces: `MaxSpeed_km/h` is `max speed km h`."""
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text[:200]).casefold()))


def says(pattern: str, text: str) -> bool:
    return bool(re.search(pattern, words(text)))
