"""A move in a pilot's words: how it was flown, and where it left him."""

from collections.abc import Iterator, Sequence

from wingroot.games.dogfight.model.events import Flew, Leg
from wingroot.games.dogfight.model.state import Place, State
from wingroot.games.dogfight.rules.firing import distance
from wingroot.games.dogfight.rules.game import Dogfight
from wingroot.games.dogfight.ui.wording import CLOSE, called, one_of

# Inches. Beyond this, who points at whom is not worth a word.
NEAR = 9
# By the most degrees turned.
TURNS = (
    (20, ("eases {}", "edges {}", "bears a little {}")),
    (60, ("banks {}", "turns {}", "swings {}")),
    (135, ("turns hard {}", "breaks {}", "hauls round to the {}")),
    (225, ("whips round to the {}", "turns about to the {}", "doubles back to the {}")),
)
STRAIGHT = ("flies straight on", "holds course", "presses on")
ONTO_TAIL = ("onto {}'s tail", "and gets in behind {}")
ON_TAIL = ("on {}'s tail", "keeping behind {}")
HEAD_ON = ("nose to nose with {}", "to meet {} head-on")
LINED_UP = ("with {} dead ahead", "lining up on {}")


def move_story(game: Dogfight, flew: Flew, state: State) -> str:
    """`state` is the one just after the move. Enemies are where they stood at that moment."""
    by = flew.start.x + flew.start.y + flew.aircraft
    words = f"{called(game.rules, state.aircraft[flew.aircraft])} {_manoeuvre(flew.legs, by)}"
    if state.aircraft[flew.aircraft].fate != "flying":
        return words
    remarks = [
        (rank, distance(state.places[flew.aircraft], state.places[enemy]), enemy, wordings)
        for enemy in _enemies_in_sight(state, flew.aircraft)
        for rank, wordings in _remarks(game, flew, state, enemy)
    ]
    if not remarks:
        return words
    _, _, enemy, wordings = min(remarks)
    return f"{words}, {one_of(wordings, by / 3).format(called(game.rules, state.aircraft[enemy]))}"


def _manoeuvre(legs: Sequence[Leg], by: float) -> str:
    turns = [leg.turn for leg in legs if leg.turn]
    if not turns:
        return one_of(STRAIGHT, by)
    hands = ["left" if turn < 0 else "right" for turn in turns]
    if len(set(hands)) > 1:
        return f"jinks {hands[0]}, then {'right' if hands[0] == 'left' else 'left'}"
    wordings = next((words for most, words in TURNS if abs(sum(turns)) <= most), ("circles {}",))
    return one_of(wordings, by).format(hands[0])


def _enemies_in_sight(state: State, mover: int) -> list[int]:
    """A round's last move may also open the next, whose arrivals were not yet there."""
    return [
        enemy
        for enemy in state.enemies_of(mover)
        if state.moved or state.aircraft[enemy].arrives < state.round
    ]


def _remarks(game: Dogfight, flew: Flew, state: State, enemy: int) -> Iterator[tuple[int, Sequence[str]]]:
    """What is true of the mover and one enemy, each with its rank. The lowest is most worth telling."""
    start, end, there = flew.start, state.places[flew.aircraft], state.places[enemy]
    other, bears, inches = state.aircraft[enemy], game.firing.bears, distance(end, there)
    facing_it = bears(end, "front", there)

    def behind(place: Place) -> bool:
        lined_up = bears(place, "front", there) and distance(place, there) <= NEAR
        return lined_up and bears(there, "rear", place)

    if inches > NEAR:
        if facing_it:
            yield 8, ("making for {}",)
    elif other.post:
        if facing_it:
            yield (2 if other.worth else 6), LINED_UP
    elif behind(end):
        yield 0, ON_TAIL if behind(start) else ONTO_TAIL
    elif bears(there, "front", end):
        if facing_it:
            yield 1, HEAD_ON
        else:
            yield 4, ("with {} following",) if bears(end, "rear", there) else ("across {}'s nose",)
    elif facing_it:
        yield 3, LINED_UP
    elif bears(there, "front", start) and distance(start, there) <= NEAR:
        yield 5, ("out of {}'s sights",)
    elif inches <= CLOSE:
        yield 7, ("close by {}",)
