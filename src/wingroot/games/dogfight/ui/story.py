"""The table's log, in a pilot's words. The figures and the rule go in each line's detail."""

from msgspec.structs import replace

from wingroot.common.words import sentence_case
from wingroot.engine.presenter import Line, Throw
from wingroot.gamekit.ww1.lines import BreakOffRoll
from wingroot.gamekit.ww1.lines_wording import roll_line, where
from wingroot.games.dogfight.model import events as ev
from wingroot.games.dogfight.model.state import Aircraft, Critical, Place, State
from wingroot.games.dogfight.rules.breaking_off import may_break_off
from wingroot.games.dogfight.rules.game import Dogfight
from wingroot.games.dogfight.ui import log
from wingroot.games.dogfight.ui.move_story import move_story
from wingroot.games.dogfight.ui.wording import called, gunner, is_balloon, manner, one_of

COMPASS = ("east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east")
MISSES = (
    "{firer} fires at {target}{manner}, and misses",
    "{firer} tries a burst at {target}{manner}, but it goes wide",
    "{firer} has a crack at {target}{manner}, without result",
)
GRAZES = ("{firer} grazes {target}{manner}", "{firer} puts a few holes in {target}{manner}")
HITS = ("{firer} hits {target}{manner}", "{firer} gets a burst into {target}{manner}")
HEAVY_HITS = ("{firer} rakes {target}{manner}", "{firer} pours a burst into {target}{manner}")
ARCHIE_MISSES = ("{firer} bursts wide of {target}", "{firer} barks at {target}, and does no harm")
ARCHIE_HITS = ("{firer} finds the range of {target}", "{firer} puts a shell close to {target}")
FALLS = ("{} goes down in flames", "{} spins into the ground", "{} breaks up in the air")
# Over the lines a pilot's fate is rolled afterwards, so these leave it open.
OPEN_FALLS = ("{} is shot down", "{} goes down, trailing smoke", "{} falls out of the fight")
CRITICALS: dict[Critical, str] = {
    "engine": "{}'s engine is hit, and runs rough",
    "controls": "{}'s controls are shot through",
    "pilot": "{}'s pilot is wounded",
}


def tell(game: Dogfight, event: ev.Event, state: State) -> list[Line]:
    def name(index: int) -> str:
        return called(game.rules, state.aircraft[index])

    if isinstance(event, ev.NewRound):
        return _new_round(game, event, state)
    if isinstance(event, ev.Shot):
        return [_shot(game, event, state)]
    aircraft, who = state.aircraft[event.aircraft], name(event.aircraft)
    detail = ""
    match event:
        case ev.Flew():
            text = sentence_case(move_story(game, event, state))
            return [Line(f"{text}.", aircraft.side, detail=f"{log.written(event.legs)} ({event.rule}).")]
        case ev.Tailed():
            wordings = ("{1} is on {0}'s tail", "{1} is sitting on {0}'s tail")
            text = one_of(wordings, state.round).format(who, name(event.by))
            return [Line(f"{sentence_case(text)} ({event.rule}).", aircraft.side)]
        case ev.CriticalHit():
            return [_critical(game, event, who, aircraft.side)]
        case BreakOffRoll():
            return [roll_line(sentence_case(who), aircraft.side, event)]
        case ev.HauledDown():
            text = f"the winch crew haul {who} down, out of harm's way"
        case ev.Arrived():
            early = ", sooner than expected" if event.early else ""
            text = f"{who} joins the fight, heading {_compass(state.places[event.aircraft])}{early}"
        case ev.Crashed():
            falls = FALLS if state.table.lines is None else OPEN_FALLS
            text = _fall(aircraft, who, name(event.by), state.aircraft[event.by], falls, state.round)
            detail = "No structure is left (D17)."
        case ev.Stalled():
            text = f"{who} loses flying speed, stalls and spins in"
        case ev.Withdrew():
            text = f"{who} leaves the table, and has withdrawn"
        case ev.WentHome():
            text = f"{who} gets away home with {'the photograph' if event.photograph else 'its job done'}"
        case ev.Photographed():
            text = f"{who} photographs the target, and now has to get the plate home"
        case ev.Bombed():
            text = f"{who} drops its bombs on the target, with its guns silent"
        case ev.BecameAce():
            text = f"that makes {who}'s pilot an ace"
    if isinstance(event, ev.Crashed | ev.Stalled) and may_break_off(state, event.aircraft):
        text += f". He is down {where(aircraft.own_side)}"
    rule = "" if detail else f" ({event.rule})"
    return [Line(f"{sentence_case(text)}{rule}.", aircraft.side, tone="grave", detail=detail)]


def _compass(place: Place) -> str:
    return COMPASS[round(place.heading / 45) % 8]


def _new_round(game: Dogfight, event: ev.NewRound, state: State) -> list[Line]:
    heading = Line(f"Round {event.round}", tone="heading")
    if not event.order:
        return [heading]
    first, last = (called(game.rules, state.aircraft[event.order[at].aircraft]) for at in (0, -1))
    if len(event.order) == 1:
        return [heading, Line(f"{sentence_case(first)} is the only aircraft up.")]
    tied = ", ties rolled again (D5)" if any(len(each.faces) > 1 for each in event.order) else ""
    text = f"{first} moves first, on the lowest total ({event.rule}){tied}"
    if len(event.order) > 2:
        text += f"; {last} has the last word"
    return [heading, Line(f"{sentence_case(text)}.", dice=log.order_dice(event.order, state.aircraft))]


def _shot(game: Dogfight, shot: ev.Shot, state: State) -> Line:
    firer, burst = state.aircraft[shot.aircraft], shot.burst
    # Shots stored by an earlier release have no aspect, but nobody has moved since they were fired.
    shot = replace(shot, aspect=game.firing.aspect(state, shot.aircraft, shot.target))
    words = one_of(_wordings(shot, firer), sum(sum(gun.faces) for gun in burst.guns) + burst.inches).format(
        firer=gunner(called(game.rules, firer), shot),
        target=called(game.rules, state.aircraft[shot.target]),
        manner=manner(shot),
    )
    damage = f": {burst.damage} damage" if burst.damage else ""
    detail = sentence_case(log.sum_of(shot, game.rules.modifiers_per_gun))
    return Line(f"{sentence_case(words)}{damage}.", firer.side, log.gun_dice(burst), detail=detail)


def _wordings(shot: ev.Shot, firer: Aircraft) -> tuple[str, ...]:
    guns, damage = shot.burst.guns, shot.burst.damage
    if all(gun.jammed for gun in guns):
        return ("{firer} takes aim at {target}, but the " + ("guns jam" if len(guns) > 1 else "gun jams"),)
    if firer.post and firer.post.kind == "archie":
        return ARCHIE_HITS if damage else ARCHIE_MISSES
    if not damage:
        return MISSES
    if damage >= min(shot.structure, 6) and damage > 2:
        return HEAVY_HITS
    return GRAZES if damage <= 2 and damage < shot.structure else HITS


def _fall(fallen: Aircraft, who: str, victor: str, by: Aircraft, falls: tuple[str, ...], number: int) -> str:
    if is_balloon(fallen):
        return f"{who} goes up in flames, set alight by {victor}"
    if fallen.post:
        return f"{who} is silenced by {victor}"
    fall = one_of(falls, number + fallen.front_bursts).format(who)
    return f"{fall}, a victim of {victor}" if by.post else f"{fall}: a kill for {victor}"


def _critical(game: Dogfight, event: ev.CriticalHit, who: str, side: int) -> Line:
    chase = game.rules.tailchase
    effects = {
        "engine": f"Its move is {chase.engine_loss}″ less, but not cut below {chase.engine_least}″",
        "controls": f"It can make no turn of over {chase.controls_turn}°",
        "pilot": f"His skill is {chase.wound_skill} less",
    }
    text = f"{who} is hit in the {event.hit} again" if event.repeat else CRITICALS[event.hit].format(who)
    if event.repeat and event.hit == "pilot":
        text = f"{who}'s pilot is hit again"
    detail = f"{'A repeat does no more harm' if event.repeat else effects[event.hit]} ({event.rule})."
    return Line(f"{sentence_case(text)}.", side, (Throw((event.face,)),), "grave", detail)
