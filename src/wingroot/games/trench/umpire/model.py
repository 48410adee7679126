"""What the umpire keeps for each aircraft."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import astuple

from wingroot.engine.umpire import Ruling
from wingroot.gamekit.ww1.lines import Lines
from wingroot.gamekit.ww1.types import Name, type_key
from wingroot.games.trench.model.settings import Rules
from wingroot.games.trench.model.state import Condition, Gun, Status, TargetKind

Count = Annotated[int, Meta(ge=0, le=999)]


class Damage(Struct, frozen=True):
    """In the order of `AREAS`. They are named so that the umpire can override each."""

    wings: Count = 0
    fuselage: Count = 0
    tail: Count = 0
    engine: Count = 0
    cockpit: Count = 0


class Sheet(Struct, frozen=True):
    name: str
    type: Name
    guns: tuple[Gun, ...]
    bombs: Count
    damage: Damage = Damage()
    on_mission: bool = False
    """Only then are the rest kept."""
    lines: Lines | None = None
    status: Status = "flying"
    own_side: bool | None = None
    """Where his last move ended, once the umpire has said."""
    targets: tuple[TargetKind, ...] = ()
    destroyed: int = 0
    """The points of those targets."""
    unnamed_target: bool = False
    """He has destroyed one, and the umpire has yet to say which."""

    def condition(self, rules: Rules) -> Condition:
        return Condition(type_key(rules.aircraft, self.type), self.guns, self.bombs, astuple(self.damage))


Call = Ruling[Rules, Sheet]
