"""A flight card in full: its figures, how they were reached, and how its class flies."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from wingroot.common.words import counted
from wingroot.engine.aircraft_source import AircraftSource, Choice
from wingroot.games.sortie.model.aircraft import Kind, shipped_kinds
from wingroot.games.sortie.model.settings import CardRules, Rules
from wingroot.games.sortie.model.setup import by_name, compose
from wingroot.games.sortie.rules.card import CLIMBS, LEVELS, PHASES, TAKE_OFF, Card, card_of, whole
from wingroot.games.sortie.ui.lists.columns import CLASSES
from wingroot.games.sortie.ui.lists.reader import KindForm, make_kind, read_kinds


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


def _cannot_fly(rules: Rules, card: Card) -> str:
    least = rules.raid.least_endurance
    return f"A raid needs {least} turns of endurance (S16)." if card.endurance < least else ""


def _in_words(card: FullCard) -> Iterator[str]:
    yield f"{card.name} ({card.klass}{', V/STOL' if card.vstol else ''})"
    yield (
        f"{card.per_turn}″ a turn, {card.per_phase}″ a phase. Runway {card.runway}″. Endurance"
        f" {card.endurance} turns."
    )
    yield f"Take-off: {', '.join(card.take_off)} (S7). Landing: {', '.join(card.landing)} (S8)."
    for step in (*card.working, *card.handling):
        yield f"  {step.rule:<4}[{step.label.capitalize()}] {step.text}"
    yield f"Fuel: {' '.join('☐' * card.endurance)}"
    if card.cannot_fly:
        yield card.cannot_fly


def _as_table(cards: Sequence[tuple[Kind, Card]]) -> Iterator[str]:
    width = max(len("Aircraft"), *(len(card.name) for _, card in cards))
    headings = "Class            mph  Miles   Turn  Phase  Attack turn, phase  Runway  Turns of fuel"
    yield f"{'Aircraft':<{width}}  {headings}"
    for kind, card in cards:
        klass = f"{kind.klass} V/STOL" if kind.vstol else kind.klass
        yield (
            f"{kind.name:<{width}}  {klass:<13}{kind.max_mph:>7,.0f}{kind.range_miles:>7,.0f}"
            f"{card.per_turn:>6}″{card.per_phase:>6}″{card.attack_per_turn:>12}″{card.attack_per_phase:>6}″"
            f"{card.runway:>7}″{card.endurance:>15}"
        )


class FlightCards:
    type_struct = Kind
    classes = CLASSES
    form_struct = KindForm
    card_struct = FullCard
    make = staticmethod(make_kind)

    def __init__(self, shipped_rules: Callable[[], Rules]) -> None:
        self.printed = cache(lambda: shipped_rules().card)

    def shipped(self) -> list[Kind]:
        return list(shipped_kinds().values())

    def card(self, rules: Rules, kind: Kind) -> FullCard:
        card = card_of(rules.card, kind)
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
            cannot_fly=_cannot_fly(rules, card),
        )

    def describe(self, rules: Rules, kind: Kind) -> tuple[object, Iterator[str]]:
        card = self.card(rules, kind)
        return asdict(card) | {"class": card.klass}, _in_words(card)

    def tabulate(self, rules: Rules, kinds: Sequence[Kind]) -> tuple[object, Iterator[str]]:
        cards = [(kind, card_of(rules.card, kind)) for kind in kinds]
        return [asdict(card) | {"class": kind.klass} for kind, card in cards], _as_table(cards)


def _add(definition: Any, rules: Rules, kinds: Sequence[Kind]) -> tuple[Any, Rules]:
    """The rules stay as they are, because a set-up carries its aircraft's figures."""
    return replace(definition, setup=partial(compose, more=by_name(kinds))), rules


def _choices(rules: Rules, added: Sequence[Kind]) -> Iterator[Choice]:
    own = {kind.name: kind for kind in added}
    for name, kind in (own | shipped_kinds() | own).items():
        yield Choice(name, name, name in own, _cannot_fly(rules, card_of(rules.card, kind)))


def aircraft_source(cards: FlightCards) -> AircraftSource[Rules, Kind]:
    return AircraftSource(lambda rules, data, options: read_kinds(data, options), _add, _choices, cards)
