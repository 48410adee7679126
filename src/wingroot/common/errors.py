"""Refusals. Each carries a sentence that can be shown to the player as it is."""

from typing import Self

FieldPath = tuple[str | int, ...]


class BadInput(Exception):
    """Something typed, sent or read from a file cannot be used."""

    field: FieldPath = ()
    """Where in the input the cause is, so that a form can show the refusal beside it."""
    advice: str = ""
    """What to show there, if the sentence itself has to spell out which field it means."""

    def at(self, *field: str | int, advice: str = "") -> Self:
        self.field, self.advice = field, advice
        return self


class Clash(ValueError):
    """For a struct's `__post_init__`: one of its fields does not go with the others."""

    def __init__(self, why: str, *field: str | int) -> None:
        super().__init__(why)
        self.field = field


class Illegal(BadInput):
    """The rules forbid an action."""

    def __init__(self, rule: str, why: str) -> None:
        super().__init__(rule, why)
        self.rule = rule
        self.why = why

    def __str__(self) -> str:
        return f"{self.why} ({self.rule})."
