"""Refusals. Each carries a sentence that can be shown to the player as it is."""


class BadInput(Exception):
    """Something typed, sent or read from a file cannot be used."""


class Illegal(BadInput):
    """The rules forbid an action."""

    def __init__(self, rule: str, why: str) -> None:
        super().__init__(rule, why)
        self.rule = rule
        self.why = why

    def __str__(self) -> str:
        return f"{self.why} ({self.rule})."
