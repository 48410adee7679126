"""Matching what people type to the names we know."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches

from wingroot.common.errors import BadInput
from wingroot.common.words import listed, quoted

# Either plain names, or each key with the longer name that it also answers to.
Known = Iterable[str] | Mapping[str, str]


def plain(name: str) -> str:
    """A name without its letter case, spacing or punctuation."""
    return "".join(filter(str.isalnum, name.casefold()))


def split(names: str | None) -> list[str]:
    """Names typed with commas between them."""
    return [name.strip() for name in (names or "").split(",") if name.strip()]


def spellings(known: Known) -> dict[str, str]:
    titles = {plain(title): key for key, title in known.items()} if isinstance(known, Mapping) else {}
    return titles | {plain(key): key for key in known}


def exact(typed: str, known: Known) -> str | None:
    return spellings(known).get(plain(typed))


def match(typed: str, known: Known, what: str) -> str:
    """The key that `typed` names in full or by a unique part."""
    if (key := exact(typed, known)) is not None:
        return key
    part = plain(typed)
    fits = list(dict.fromkeys(key for name, key in spellings(known).items() if part and part in name))
    if len(fits) == 1:
        return fits[0]
    if fits:
        raise BadInput(f"The {what} {quoted(typed)} could be {listed(shown(fits, known), 'or')}: say which.")
    raise BadInput(f"There is no {what} {quoted(typed)}. {suggestion(typed, known)}")


def suggestion(typed: str, known: Known) -> str:
    names = spellings(known)
    if not plain(typed).isdigit() and (
        nearest := get_close_matches(plain(typed)[:80], names, n=1, cutoff=0.5)
    ):
        return f"Did you mean {shown([names[nearest[0]]], known)[0]}?"
    return f"Choose from {listed(list(known), 'or')}." if names else "There are none to choose from."


def shown(keys: list[str], known: Known) -> list[str]:
    return [f"{key} ({known[key]})" for key in keys] if isinstance(known, Mapping) else keys
