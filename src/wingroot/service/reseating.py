"""Moving pilots between seats. Each change is logged, and ends the links of those who lose their seats."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from wingroot.common import names
from wingroot.common.errors import BadInput
from wingroot.common.words import listed
from wingroot.engine.seats import FRIEND, HUMAN, UMPIRE, Seat, holder
from wingroot.service.mission_games import reseat_games
from wingroot.service.table import NotYours, Table
from wingroot.storage.joining import Door, JoiningStore
from wingroot.storage.links import Ending, LinkStore

# In a tour, this stands where a pilot's number would for the command of a side.
COMMAND = -1
COMMANDER = "commander"


class Place(Struct, frozen=True):
    """The least that a seat can hold: a pilot, or a whole side in a game that has no pilots."""

    side: int
    pilot: int | None
    name: str
    aircraft: str
    out: bool
    seat: int
    """The number of the seat that holds it."""


def places(table: Table) -> list[Place]:
    definition = table.match.definition
    if definition.pilots is None:
        sides = definition.sides(table.match.setup)
        return [Place(side, None, name, "", False, side) for side, name in enumerate(sides) if len(sides) > 1]
    pilots = table.match.pilots(table.head().step.state)
    commands = definition.sides(table.match.setup) if table.is_tour else ()
    return [
        Place(side, COMMAND, f"{name} command", "", False, side) for side, name in enumerate(commands)
    ] + [
        Place(each.side, at, each.name, each.aircraft, each.out, holder(table.seats, each.side, at))
        for at, each in enumerate(pilots)
    ]


def check_own_seats(table: Table) -> None:
    if table.tie and not table.at_a_sheet:
        raise BadInput("This is a mission of a tour, so its seats and links are those of the mess.")


def pick(table: Table, side: int, pilots: Sequence[int] = ()) -> list[Place]:
    """Those pilots of a side, or with none named, all of it."""
    own = [each for each in places(table) if each.side == side]
    if not own:
        raise BadInput("There is no such seat to give away.")
    if not {*pilots} <= {each.pilot for each in own}:
        raise BadInput("A player's pilots must all be in the game, and on one side.")
    return [each for each in own if not pilots or each.pilot in pilots]


def pilots_of(picked: Sequence[Place]) -> tuple[int, ...]:
    return tuple(each.pilot for each in picked if each.pilot is not None)


def named(picked: Sequence[Place]) -> str:
    return listed([each.name for each in picked])


def who(seat: Seat) -> str:
    people = {COMMANDER: "the commander", HUMAN: "the host", FRIEND: "a player by link", UMPIRE: "the umpire"}
    return seat.name or people.get(seat.player, f"the {seat.player} bot")


def players(table: Table) -> list[str]:
    """All to whom the host can give a pilot."""
    if table.at_a_sheet:
        return [UMPIRE, FRIEND]
    return [HUMAN, FRIEND, *table.match.definition.bots, *([COMMANDER] if table.is_tour else [])]


def give(
    table: Table, picked: Sequence[Place], player: str, told: str, name: str = "", why: Ending = "reseated"
) -> int:
    """Makes one seat of `picked`, and returns its number. A command brings the pilots that nobody owns."""
    check_own_seats(table)
    side, seats = picked[0].side, list(table.seats)
    commanding = COMMAND in pilots_of(picked)
    kept = [each for each in places(table) if each not in picked and not (commanding and each.seat == side)]
    own = [at for at, seat in enumerate(seats) if seat.side == side]
    # A side's first seat holds whatever the others do not, so that nothing is ever left without a player.
    first = own[0]
    emptied = [at for at in own if all(each.seat != at for each in kept)]
    if table.at_a_sheet:
        emptied = [at for at in emptied if at != first]
    number = first if seats[first].player == player == UMPIRE else next(iter(emptied), len(seats))

    for at in own[1:]:
        seats[at] = replace(seats[at], pilots=pilots_of([each for each in kept if each.seat == at]))
    seats[first] = replace(seats[first], pilots=())
    for at in emptied:
        seats[at] = Seat(side, FRIEND if table.at_a_sheet else _stand_in(table))
    held = () if number == first else pilots_of(picked)
    if player != COMMANDER:
        seats[number : number + 1] = [Seat(side, player, held, name)]

    with table.store.database.writing():
        for at in emptied:
            LinkStore(table.store.database).end(table.id, at, why)
        table.set_seats(seats, told)
        reseat_games(table, told)
    return number


def reseat(table: Table, side: int, pilots: Sequence[int], player: str) -> None:
    """The host's choice. Given to a friend, the pilots get a new link."""
    picked, player = pick(table, side, pilots), names.match(player, players(table), "player")
    if player == COMMANDER and COMMAND in pilots_of(picked):
        raise BadInput("Only pilots can be handed back to their commander.")
    before = listed(list(dict.fromkeys(who(table.seats[each.seat]) for each in picked)))
    after = "a new link" if player == FRIEND else who(Seat(side, player))
    give(table, picked, player, f"Change of seat: {named(picked)}, from {before} to {after}.")


def set_players(table: Table, wanted: Sequence[str]) -> None:
    """A player for each seat, which keeps its pilots. The game then waits for nobody to join."""
    database = table.store.database
    with database.writing():
        for number, player in enumerate(wanted):
            if (old := table.seats[number]).player != player:
                check_own_seats(table)
                new = replace(old, player=player, name="")
                told = f"Change of seat: {table.name_of(number, table.head().step)} goes to {who(new)}."
                LinkStore(database).end(table.id, number, "reseated")
                table.set_seats([*table.seats[:number], new, *table.seats[number + 1 :]], told)
                reseat_games(table, told)
        if table.gathering:
            JoiningStore(database, table.id).set_door(Door())


def leave(table: Table) -> None:
    """A bot takes over, or the umpire or commander. Before the start, the pilots are free again."""
    picked = [each for each in places(table) if each.seat in table.mine]
    if table.hosting or not picked:
        raise NotYours("Only a player by link has a seat to leave.")
    if table.head().step.outcome:
        raise BadInput("The game is over.")
    heir = Seat(picked[0].side, FRIEND if table.gathering else _stand_in(table))
    if table.is_tour and COMMAND not in pilots_of(picked):
        heir = Seat(heir.side, COMMANDER)
    leaver = table.seats[picked[0].seat].name or "A player by link"
    told = (
        f"{leaver} leaves."
        if table.gathering
        else f"{leaver} leaves, and {who(heir)} takes over {named(picked)}."
    )
    give(table, picked, heir.player, told, why="left")


def _stand_in(table: Table) -> str:
    return UMPIRE if table.at_a_sheet else table.match.definition.opponent
