"""Types for the tables and numbers that rules files hold."""

from typing import Annotated, Literal, TypeVar

from msgspec import Meta

T = TypeVar("T")
ByD6 = Annotated[tuple[T, ...], Meta(min_length=6, max_length=6)]
"""A result for each face, from 1 to 6."""
By2D6 = Annotated[tuple[T, ...], Meta(min_length=11, max_length=11)]
"""A result for each total, from 2 to 12."""
Least = Annotated[int, Meta(ge=1, le=7)]
"""The least that succeeds on a d6. 7 never does."""
Score = Annotated[int, Meta(ge=-100, le=100)]

Label = Literal["printed", "reading", "house"]


def first_entries(*keys: str) -> Meta:
    """For a table that has gained shipped entries: those that it had in the first release.

    A whole entry under any other key takes nothing from a shipped one, as its file may be older.
    """
    return Meta(extra={"first_entries": keys})


def about(
    description: str | None = None,
    *,
    rule: str | tuple[str, ...] = (),
    label: Label | None = None,
    title: str | None = None,
    columns: tuple[str, ...] = (),
) -> Meta:
    """Describes a setting, or a table of them, for the lab's form and for `wingroot rules --toml`.

    A setting without a `label` has its table's. A table with `columns` is drawn as a grid, a row to a key.
    """
    rules = (rule,) if isinstance(rule, str) else rule
    return Meta(
        title=title, description=description, extra={"rules": rules, "label": label, "columns": columns}
    )


OwnScenarios = Annotated[dict[str, T], Meta(max_length=200), about("besides the game's own", label="house")]
"""For a game whose shipped scenarios are in its code."""
