"""Flight cards in the terminal, for `wingroot card`."""

from collections.abc import Iterator, Sequence

from wingroot.games.sortie.model.aircraft import Kind
from wingroot.games.sortie.rules.card import Card
from wingroot.games.sortie.ui.flight_card import FullCard


def in_words(card: FullCard) -> Iterator[str]:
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


def as_table(cards: Sequence[tuple[Kind, Card]]) -> Iterator[str]:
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
