"""What every request shares."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from wingroot.club.careers import Careers
from wingroot.club.table import Club
from wingroot.core.box import Box
from wingroot.core.rules import with_changes
from wingroot.web.bell import Bell


@dataclass(frozen=True)
class House:
    club: Club
    changed_rules: Mapping[str, Any] = field(default_factory=dict)
    """By game: the rules for new games, where `serve` was given other than the shipped ones."""
    bell: Bell = field(default_factory=Bell)

    @property
    def careers(self) -> Careers:
        return Careers(self.club)

    def rules(self, box: Box[Any]) -> Any:
        return self.changed_rules.get(box.name) or with_changes(box)
