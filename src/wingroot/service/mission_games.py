"""A mission's games, as ordinary saved games that are seated from their tour's seats."""

from collections.abc import Sequence

from msgspec.structs import replace

from wingroot.campaigns.registry import load_by_key
from wingroot.engine.match import Match
from wingroot.engine.missions import MissionGame, Way
from wingroot.engine.record import AnyStep, first_step
from wingroot.engine.seats import PEOPLE, UMPIRE, Seat, holder, in_short
from wingroot.service.table import Table
from wingroot.storage.missions import Status, Tie
from wingroot.storage.notices import NoticeStore


def games_of(tour: Table, way: Way) -> Sequence[MissionGame]:
    return tour.missions.games(tour.match.rules, tour.head().step.state, way == "table")


def serves(tie: Tie, way: Way) -> bool:
    """Bots fly the same games as people do, so handing a mission to them rolls nothing again."""
    return way != "typed" and (tie.way == "table") == (way == "table")


def open_games(tour: Table, way: Way) -> None:
    """Those that were set aside are taken up as they stood, so going to and fro rolls nothing again."""
    set_status(tour, tour.mission_ties.lost(), "dropped")
    ties = tour.mission_ties.sound()
    set_status(tour, [tie for tie in ties if not serves(tie, way)], "aside")
    if kept := [replace(tie, way=way) for tie in ties if serves(tie, way)]:
        set_status(tour, kept, "open")
        told = "The bots take over." if way == "bots" else "The seats are as they now are in the tour."
        reseat_games(tour, told)
    else:
        for game in games_of(tour, way):
            _start(tour, game, way)
    share_notices(tour)


def set_status(tour: Table, ties: Sequence[Tie], status: Status) -> None:
    for tie in ties:
        tour.ties.save(replace(tie, status=status))
        if tie.status != status:
            tour.store.touch(tie.game_id)


def share_notices(tour: Table) -> None:
    """A tour's address serves the games that people are flying."""
    notices = NoticeStore(tour.store.database)
    channel = notices.channel(tour.id)
    for tie in tour.ties.unfiled(tour.id):
        notices.set_address(tie.game_id, channel.address if tie.way == "flown" else "", channel.service)


def reseat_games(tour: Table, told: str) -> None:
    """After a change to the tour's seats, or to the way."""
    ties = [tie for tie in tour.mission_ties.open() if tie.way != "table"]
    for tie, game in zip(ties, games_of(tour, "flown") if ties else (), strict=True):
        table = tour.club.table(tie.game_id)
        seats, owners = _seats(tour, game, tie.way)
        tour.ties.save(replace(tie, owners=owners))
        if seats != table.seats:
            table.replace_seats(seats, told)


def play_out(table: Table) -> list[AnyStep]:
    """The steps that finish a game between bots. Nothing is saved, and no lock is needed."""
    match, step, steps = table.match, table.head().step, []
    dice, chance = table.club.dice(), table.club.chance()
    while decision := next(iter(match.decisions(step)), None):
        action = match.choice_of(match.players[decision.seat], step.state, decision, chance)
        step = match.step(step.state, decision, action, dice)
        steps.append(step)
    return steps


def under_way(table: Table) -> bool:
    """Whether anybody can have seen more of a game's dice than its opening."""
    return (
        table.store.last_by(table.id, table.people) is not None
        or table.store.finished(table.id)
        or had_undo(table)
    )


def had_undo(table: Table) -> bool:
    return any(step.undone for step in table.store.steps(table.id))


def _start(tour: Table, game: MissionGame, way: Way) -> None:
    seats, owners = ((Seat(0, UMPIRE),), ()) if way == "table" else _seats(tour, game, way)
    match = Match(load_by_key(game.key), game.rules, game.setup, in_short(seats), tour.match.hints)
    game_id = tour.store.create(match, [first_step(match.game, match.setup, tour.club.dice())], game.title)
    number = tour.missions.reported(tour.head().step.state) + 1
    tour.ties.save(Tie(game_id, tour.id, number, way, "open", owners))


def _seats(tour: Table, game: MissionGame, way: Way) -> tuple[tuple[Seat, ...], tuple[int, ...]]:
    """A seat for each of the tour's that has an aircraft here, and the numbers of those."""
    flown: dict[tuple[int, int], list[int]] = {}
    for at, (side, pilot) in enumerate(game.fliers):
        flown.setdefault((side, holder(tour.seats, game.sides[side], pilot)), []).append(at)
    firsts = [min(each for each in flown if each[0] == side) for side in range(len(game.sides))]
    order = [*firsts, *sorted(each for each in flown if each not in firsts)]
    seats = []
    for side, owner in order:
        seat, pilots = tour.seats[owner], () if (side, owner) in firsts else tuple(flown[side, owner])
        # A person's squadron always gets the usual bot, whichever a hint may have named.
        bot = tour.match.definition.opponent if seat.side in tour.people else game.bots[side]
        in_person = way == "flown" and seat.player in PEOPLE
        seats.append(Seat(side, seat.player, pilots, seat.name) if in_person else Seat(side, bot, pilots))
    return tuple(seats), tuple(owner for _, owner in order)
