"""A flight as it stands."""

from typing import Literal, get_args

from msgspec import Struct

from wingroot.engine.game import Outcome
from wingroot.games.patrol.model.deck import DECK, SHIPPING, TARGETS
from wingroot.games.patrol.model.zones import HOME

Kind = Literal["pilot", "spot", "aim", "shoot", "navigation", "wild"]
Post = Literal["pilot", "navigator", "nose", "hatch", "rear"]
Health = Literal["fit", "wounded", "dead", "captured"]
Area = Literal[
    "racks", "port_wing", "hatch", "undercarriage", "starboard_wing", "nose", "tail", "starboard_engine",
    "port_engine", "waist", "seat",
]  # fmt: skip
Phase = Literal["briefing", "orders", "defence", "over"]

# Each in the order of the die that picks it (P7, P16).
KINDS: tuple[Kind, ...] = get_args(Kind)
POSTS: tuple[Post, ...] = get_args(Post)
AREAS: tuple[Area, ...] = get_args(Area)
PILOT, SPOT, AIM, SHOOT, NAVIGATION, WILD = range(6)
NO_DICE = (0, 0, 0, 0, 0, 0)
NO_HITS = (0,) * len(AREAS)

# P6, in feet.
LOWEST, STEP, HIGHEST = 1000, 2000, 7000
HEIGHTS = tuple(range(LOWEST, HIGHEST + 1, STEP))


class Man(Struct, frozen=True):
    name: str
    health: Health = "fit"


class Card(Struct, frozen=True, omit_defaults=True):
    """A card in play, and what has been put on it."""

    number: int
    branch: str = ""
    """What its die made of it."""
    spot: int = 0
    aim: int = 0
    successes: int = 0
    """Against rain, a stall or a fire; or hits on the Rumpler."""
    turns: int = 0
    """Whole turns in play: the weather's worsening, and the Rumpler's attacks."""
    done: bool = False
    """A ship identified, a target spotted, an engine nursed this turn, or the tail wind's Wild taken."""


class State(Struct, frozen=True):
    serial: str
    air_minutes: int
    """The aircraft's, before this flight."""
    crew: tuple[Man, ...]
    fuel: int
    sticks: int
    mission: int = 0
    weather: int = 7
    days: int = 0
    """Lost to checks and weather before the flight, or to a heavy take-off or landing."""
    phase: Phase = "briefing"
    turn: int = 0
    track: tuple[str, ...] = (HOME,)
    feet: int = 0
    trim: Literal["level", "climb", "dive"] = "level"
    """What the pilot has chosen this turn."""
    held: tuple[int, ...] = NO_DICE
    bonus: tuple[int, ...] = NO_DICE
    """Dice that arrive next turn."""
    deck: tuple[int, ...] = DECK
    cards: tuple[Card, ...] = ()
    """In the order that they came. Those neither here, in the deck nor in `sunk` are the discards."""
    drawn: tuple[Card, ...] = ()
    """This turn's, as they fell, whether or not they stayed."""
    shipping: Card | None = None
    hits: tuple[int, ...] = NO_HITS
    visited: int = 0
    """How many of the mission's zones."""
    scouted: bool = False
    damaged: tuple[int, ...] = ()
    sunk: tuple[int, ...] = ()
    """The Rumpler too, once it is shot down."""
    bight_result: str = "miss"
    reports: tuple[int, ...] = ()
    approach: int = 0
    """The Rumpler's die, while it attacks."""
    jammed: Post | None = None
    """The gun that cannot answer this attack."""
    jamming: Post | None = None
    """The gun that cannot answer the next."""
    landed: bool = False
    outcome: Outcome | None = None
    course_found: bool = False
    """An emergency roll has paid the Navigation dice of this turn's crossing (P12)."""

    @property
    def zone(self) -> str:
        return self.track[-1]

    @property
    def targets(self) -> list[Card]:
        cards = [card for card in self.cards if card.number in TARGETS]
        return [*cards, self.shipping] if self.shipping else cards

    @property
    def living(self) -> list[Post]:
        return [post for post in POSTS if self.man(post).health != "dead"]

    def card(self, number: int) -> Card | None:
        if number == SHIPPING:
            return self.shipping
        for card in self.cards:
            if card.number == number:
                return card
        return None

    def man(self, post: Post) -> Man:
        return self.crew[POSTS.index(post)]

    def hits_on(self, area: Area) -> int:
        return self.hits[AREAS.index(area)]
