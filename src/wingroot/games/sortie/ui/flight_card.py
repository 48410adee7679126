"""A flight card in full: its figures, how they were reached, and how its class flies."""

from collections.abc import Callable, Sequence
from functools import cache

from msgspec.structs import asdict

from wingroot.common.words import counted
from wingroot.engine.aircraft_source import FullCard, Step
from wingroot.games.sortie.model.aircraft import Kind, shipped_kinds
from wingroot.games.sortie.model.settings import CardRules, Rules
from wingroot.games.sortie.model.setup import Setup, by_name, compose
from wingroot.games.sortie.rules.card import CLIMBS, LEVELS, PHASES, TAKE_OFF, Card, card_of, whole
from wingroot.games.sortie.ui.lists.columns import CLASSES
from wingroot.games.sortie.ui.lists.reader import make_kind, read_kinds


def _figure(value: float) -> str:
    """Cut short, never rounded up, so that the sum shown still comes out."""
    return f"{whole(value * 10) / 10:,g}"


def _working(rules: CardRules, printed: CardRules, kind: Kind, card: Card) -> tuple[Step, ...]:
    def label(usual: str, key: str) -> str:
        """A user's number must never pass as the author's."""
        return usual if getattr(rules, key) == getattr(printed, key) else "house"

    attack = (
        f"A ground attack counts {rules.attack_mph} mph at most: {card.attack_per_turn}″ a turn,"
        f" {card.attack_per_phase}″ a phase."
        if kind.max_mph > rules.attack_mph
        else f"It is not over {rules.attack_mph} mph, so a ground attack does not slow it."
    )
    runway = "one phase's move" if card.runway == card.per_phase else "the most that any aircraft needs"
    hundreds = whole(kind.range_miles / 100)
    fuel = f"{rules.first_hundred} for the first 100 miles" if hundreds else "none for under 100 miles"
    fuel += f" + {hundreds - 1} for further whole hundreds" if hundreds > 1 else ""
    return (
        Step(
            "S1",
            label("reading", "extra_inches"),
            f"{_figure(kind.max_mph)} mph ÷ 2, rounded down, + {rules.extra_inches} = {card.per_turn}″ a"
            " turn.",
        ),
        Step("S1", "reading", f"{card.per_turn}″ ÷ {PHASES}, rounded down = {card.per_phase}″ a phase."),
        Step("S2", label("printed", "attack_mph"), attack),
        Step("S3", label("printed", "longest_runway"), f"The runway is {runway}: {card.runway}″."),
        Step(
            "S4",
            label("reading", "first_hundred"),
            f"{_figure(kind.range_miles)} miles: 2 to take off and land + {fuel} = {card.endurance} turns.",
        ),
    )


def _handling(rules: Rules, kind: Kind) -> tuple[Step, ...]:
    levels = CLIMBS[kind.klass]
    once = kind.klass == "jet" and not rules.jet_climb_per_phase
    climb = (
        f"Half a phase's move buys {'up to ' * (levels > 1)}{counted(levels, 'level')},"
        f" {'once a turn' if once else 'in any phase'}."
    )
    climbing = (
        Step("S11", "printed" if kind.klass == "piston" else "reading", climb),
        Step("S12", "reading", "It dives at the same rate and cost."),
    )
    if kind.nimble:
        return (
            *climbing,
            Step("S14", "printed", "It has no turning limits."),
            Step("S10", "house", "It must move at least 1″ a phase."),
        )
    when = "the take-off turn" if rules.straight_only_on_takeoff else "every turn"
    return (
        *climbing,
        Step("S13", "reading", f"It flies straight in the first phase of {when}."),
        Step("S14", "house", f"Otherwise it may pivot up to {rules.flying.pivot}° at the start of a phase."),
        Step("S10", "house", "It must fly at least half of what it may in each phase."),
    )


class FlightCards:
    type_struct = Kind
    classes = CLASSES
    read = staticmethod(read_kinds)
    make = staticmethod(make_kind)

    def __init__(self, shipped_rules: Callable[[], Rules]) -> None:
        self.printed = cache(lambda: shipped_rules().card)

    def shipped(self) -> list[Kind]:
        return list(shipped_kinds().values())

    def brief(self, rules: Rules, kind: Kind) -> Card:
        return card_of(rules.card, kind)

    def card(self, rules: Rules, kind: Kind) -> FullCard:
        card, least = self.brief(rules, kind), rules.raid.least_endurance
        levels = tuple(LEVELS[level] for level in TAKE_OFF[kind.klass])
        return FullCard(
            **asdict(card),
            klass=kind.klass,
            vstol=kind.vstol,
            max_mph=kind.max_mph,
            range_miles=kind.range_miles,
            working=_working(rules.card, self.printed(), kind, card),
            take_off=levels,
            landing=levels[::-1],
            handling=_handling(rules, kind),
            cannot_fly=f"A raid needs {least} turns of endurance (S16)." if card.endurance < least else "",
        )

    def setup(self, rules: Rules, scenario: str, aircraft: Sequence[str], more: Sequence[Kind]) -> Setup:
        return compose(rules, scenario, aircraft, by_name(more))
