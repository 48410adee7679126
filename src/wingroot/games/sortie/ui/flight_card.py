"""A flight card in full: its figures, how they were reached, and how its class flies."""

from msgspec import Struct
from msgspec.structs import asdict

from wingroot.common.words import counted
from wingroot.games.sortie.analysis.fair_fight import fair_fight, why_no_fight
from wingroot.games.sortie.model.aircraft import Kind
from wingroot.games.sortie.model.settings import CardRules, Rules
from wingroot.games.sortie.model.setup import Setup
from wingroot.games.sortie.rules import flying
from wingroot.games.sortie.rules.card import (
    LEVELS,
    PHASES,
    TAKE_OFF,
    Card,
    card_of,
    too_little_endurance,
    whole,
)


class Step(Struct, frozen=True):
    """One line of a card: a step of its working, or a rule that its class flies by."""

    rule: str
    label: str
    text: str


class FullCard(Struct, frozen=True):
    name: str
    per_turn: int
    per_phase: int
    attack_per_turn: int
    attack_per_phase: int
    runway: int
    endurance: int
    klass: str
    vstol: bool
    max_mph: float
    range_miles: float
    working: tuple[Step, ...]
    take_off: tuple[str, ...]
    """The level in each phase."""
    landing: tuple[str, ...]
    handling: tuple[Step, ...]
    """How it climbs and turns."""
    cannot_fly: str = ""
    """Why it cannot be flown in a game, if it cannot."""
    fight: Setup | None = None
    """A fair raid with this type on both sides."""
    no_fight: str = ""
    """Why there is none."""


def _figure(value: float) -> str:
    """Cut short, never rounded up, so that the sum shown still comes out."""
    return f"{whole(value * 10) / 10:,g}"


def _working(rules: CardRules, printed: CardRules, kind: Kind, card: Card) -> tuple[Step, ...]:
    def label(usual: str, *keys: str) -> str:
        """A user's number must never pass as the author's."""
        return usual if all(getattr(rules, key) == getattr(printed, key) for key in keys) else "house"

    attack = (
        f"A ground attack counts {rules.attack_mph} mph at most: {card.attack_per_turn}″ a turn,"
        f" {card.attack_per_phase}″ a phase."
        if kind.max_mph > rules.attack_mph
        else f"It is not over {rules.attack_mph} mph, so a ground attack does not slow it."
    )
    runway = "one phase's move" if card.runway == card.per_phase else "the most that any aircraft needs"
    hundreds = whole(kind.range_miles / 100)
    fuel = f"{rules.first_hundred} for the first 100 miles" if hundreds else "none for under 100 miles"
    fuel += f" + {rules.further_hundred * (hundreds - 1)} for further whole hundreds" if hundreds > 1 else ""
    return (
        Step(
            "S1",
            label("reading", "mph_per_inch", "extra_inches"),
            f"{_figure(kind.max_mph)} mph ÷ {rules.mph_per_inch}, rounded down, + {rules.extra_inches} ="
            f" {card.per_turn}″ a turn.",
        ),
        Step("S1", "reading", f"{card.per_turn}″ ÷ {PHASES}, rounded down = {card.per_phase}″ a phase."),
        Step("S2", label("printed", "attack_mph"), attack),
        Step("S3", label("printed", "longest_runway"), f"The runway is {runway}: {card.runway}″."),
        Step(
            "S4",
            label("reading", "first_hundred", "further_hundred"),
            f"{_figure(kind.range_miles)} miles: 2 to take off and land + {fuel} = {card.endurance} turns.",
        ),
    )


def _share(percent: int) -> str:
    return "half" if percent == 50 else f"{percent}%"


def _handling(rules: Rules, shipped: Rules, kind: Kind) -> tuple[Step, ...]:
    levels, cost = flying.most_levels(rules, kind), rules.flying.climb_cost
    changed = (levels, cost) != (flying.most_levels(shipped, kind), shipped.flying.climb_cost)
    price = "Half" if cost == 50 else f"{cost}% of"
    once = kind.klass == "jet" and not rules.jet_climb_per_phase
    climb = (
        f"{price} a phase's move buys {'up to ' if levels > 1 else ''}{counted(levels, 'level')},"
        f" {'once a turn' if once else 'in any phase'}."
    )
    climbing = (
        Step("S11", "house" if changed else "printed" if kind.klass == "piston" else "reading", climb),
        Step("S12", "reading", "It dives at the same rate and cost."),
    )
    if kind.nimble:
        return (
            *climbing,
            Step("S14", "printed", "It has no turning limits."),
            Step("S10", "house", f"It must move at least {rules.flying.hover}″ a phase."),
        )
    when = "the take-off turn" if rules.straight_only_on_takeoff else "every turn"
    return (
        *climbing,
        Step("S13", "reading", f"It flies straight in the first phase of {when}."),
        Step("S14", "house", f"Otherwise it may pivot up to {rules.flying.pivot}° at the start of a phase."),
        Step(
            "S10",
            "house",
            f"It must fly at least {_share(rules.flying.least_move)} of what it may in each phase.",
        ),
    )


def full_card(rules: Rules, shipped: Rules, kind: Kind) -> FullCard:
    """A step is labelled House where `rules` differ from those `shipped`."""
    card = card_of(rules.card, kind)
    levels = tuple(LEVELS[level] for level in TAKE_OFF[kind.klass])
    return FullCard(
        **asdict(card),
        klass=kind.klass,
        vstol=kind.vstol,
        max_mph=kind.max_mph,
        range_miles=kind.range_miles,
        working=_working(rules.card, shipped.card, kind, card),
        take_off=levels,
        landing=levels[::-1],
        handling=_handling(rules, shipped, kind),
        cannot_fly=too_little_endurance(rules, card),
        fight=fair_fight(rules, kind),
        no_fight=why_no_fight(rules, kind),
    )
