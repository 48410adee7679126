"""What happened, with the dice behind it. `rule` is the id that each event answers to."""

from typing import Literal

from msgspec import Struct

from wingroot.engine.game import Tagged
from wingroot.gamekit.hexes.flight import Flew
from wingroot.gamekit.hexes.grid import Hex
from wingroot.games.bomber.model.condition import Gun, Result, Section, Wreck
from wingroot.games.bomber.model.state import Approach, Ending, Fate, Target

Faces = tuple[int, ...]
Lasting = Literal["cabin fire", "engine fire", "oil leak", "wing fire", "tank fire", "oxygen"]


class Link(Struct, frozen=True, gc=False, omit_defaults=True):
    """One roll in a chain, and a key of `ui.hit_words.WORDS` for what came of it."""

    faces: Faces
    came: str
    number: int = 0
    """The count, post, gun, side or modifier that the words need."""


class Hit(Tagged, frozen=True):
    """`faces` is the 2d6 on the table, and `placed` the d6 that chose the section, if either was rolled."""

    section: Section
    side: int | None
    faces: Faces
    result: Result
    chain: tuple[Link, ...]
    more: int
    """The hits on the nose that it caused."""
    rule: str
    placed: int | None = None


class Persisted(Tagged, frozen=True):
    what: Lasting
    side: int | None
    chain: tuple[Link, ...]
    rule: str


class Briefed(Tagged, frozen=True):
    batteries: tuple[Hex, ...]
    cloud: tuple[int, int]
    rule: str = "B20"
    targets: tuple[Target, ...] = ()


class NewTurn(Tagged, frozen=True):
    turn: int
    rule: str = "B19"


class Jettisoned(Tagged, frozen=True):
    rule: str = "B19"


class Flak(Tagged, frozen=True):
    battery: Hex
    faces: Faces
    bursts: Faces
    """The hits done by each die that scored."""
    rule: str = "B21"


class Bombed(Tagged, frozen=True):
    man: int
    face: int
    needed: int
    hit: bool
    rule: str = "B25"
    target: str = "target"
    """Its name."""


class Held(Tagged, frozen=True):
    """The run came to nothing: by choice, or with nobody free to aim."""

    chosen: bool
    rule: str = "B25"


class Sighted(Tagged, frozen=True):
    """The roll for a fighter. Without an approach, none came."""

    faces: Faces
    needed: int
    approach: Approach | None
    rule: str = "B22"


class Defended(Tagged, frozen=True):
    man: int
    gun: Gun
    face: int
    driven_off: bool
    rule: str = "B22"


class Raked(Tagged, frozen=True):
    approach: Approach
    hits: int
    rule: str = "B22"
    faces: Faces = ()


class Corkscrewed(Tagged, frozen=True):
    approach: Approach
    hits: int
    rule: str = "B22"


class Strayed(Tagged, frozen=True):
    """She has left the map, and may not get home. There is no roll if nobody is flying."""

    face: int | None
    needed: int
    home: bool
    rule: str = "B28"


class Ended(Tagged, frozen=True):
    ending: Ending
    wreck: Wreck | None
    rule: str


class Fared(Tagged, frozen=True):
    man: int
    face: int | None
    fate: Fate
    rule: str = "B26"


Event = (
    Flew | Hit | Persisted | Briefed | NewTurn | Jettisoned | Flak | Bombed | Held | Sighted | Defended
    | Raked | Corkscrewed | Strayed | Ended | Fared
)  # fmt: skip
