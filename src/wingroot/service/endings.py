"""Resigning: what it would bring about, and the step that ends a game before its rules do."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from wingroot.common.errors import BadInput
from wingroot.common.words import ORDINALS, listed
from wingroot.engine.game import Outcome
from wingroot.engine.match import Match
from wingroot.engine.presenter import Debrief
from wingroot.engine.record import AnyStep, Step
from wingroot.service.table import NotYours, Table


class Resignation(Struct, frozen=True, forbid_unknown_fields=True):
    side: int
    ends: bool
    """Whether it ends the game. If not, a bot takes the player's aircraft."""


def resignation(table: Table, step: AnyStep) -> Resignation | None:
    """What this screen would do by resigning. At a shared screen, it is the side to act that resigns."""
    side, sides = table.onlooker(step), len(table.match.definition.sides(table.match.setup))
    if side is None or step.outcome or table.gathering or sides < 2 or table.is_tour or table.tie:
        return None
    leaving = _leaving(table, side)
    staying = {table.seats[number].side for number in table.people if number not in leaving}
    return Resignation(side, ends=side not in staying and (sides == 2 or not staying))


def consequence(table: Table, offer: Resignation) -> str:
    """For the question that comes first."""
    match = table.match
    if not offer.ends:
        return f"The {match.definition.opponent} bot takes your aircraft, and the others play on."
    ending = _resigned(match, table.head().step, offer.side).debrief
    assert ending is not None
    return f"The game ends now, and that cannot be undone. {ending.headline}."


def resign(table: Table, agreed: Resignation) -> None:
    """Does only what the player agreed to, which a teammate's leaving meanwhile may have changed."""
    with table.store.database.writing():
        head = table.head()
        if head.step.outcome:
            raise BadInput("The game is already over.")
        offer = resignation(table, head.step)
        if offer is None:
            raise NotYours("Only a player with an opponent can resign.")
        if offer != agreed:
            raise BadInput("The table has changed since you were asked, so you have not resigned. Try again.")
        leaving, bot = _leaving(table, offer.side), table.match.definition.opponent
        who = listed([table.name_of(number, head.step) for number in leaving], "and")
        if offer.ends:
            step = _resigned(table.match, head.step, offer.side)
            table.go_on(head, [replace(step, notes=(f"{who} resigned.",))])
        else:
            seats = [
                replace(seat, player=bot, name="") if number in leaving else seat
                for number, seat in enumerate(table.seats)
            ]
            table.set_seats(seats, f"{who} resigned, and the {bot} bot takes over.")


def _leaving(table: Table, side: int) -> Sequence[int]:
    return [number for number in table.mine if table.seats[number].side == side]


def _resigned(match: Match, last: AnyStep, loser: int) -> AnyStep:
    """The best of the other sides wins. The score stays the first side's lead, whoever won."""
    names = match.definition.sides(match.setup)
    # Declarations that were pending are never carried out.
    state = match.game.view(last.state, None)
    tallies = match.presenter.tallies(state)
    points = [tally.points for tally in tallies] or [0] * len(names)
    others = [side for side in range(len(names)) if side != loser]
    winner, *level = [side for side in others if points[side] == max(points[each] for each in others)]
    headline = "Honours even" if level else f"Victory: {names[winner]}"
    reason = f"{names[loser]} resigned." + (" The points are as they stood." if tallies else "")
    return Step(
        state=state,
        outcome=Outcome("draw" if level else ORDINALS[winner], points[0] - max(points[1:])),
        debrief=Debrief(headline, reason, tallies, luck=()),
        resigned=True,
    )
