"""Events as lines of the log, and the score so far."""

from wingroot.engine.presenter import Line, Throw
from wingroot.games.sortie.model import events as ev
from wingroot.games.sortie.model.actions import Action, FlyOn, Land, Move, TakeOff, Wait
from wingroot.games.sortie.model.state import State
from wingroot.games.sortie.rules.card import GROUND, LEVELS
from wingroot.games.sortie.rules.game import Sortie
from wingroot.games.sortie.rules.scoring import points_of
from wingroot.games.sortie.ui.move_preview import described
from wingroot.games.sortie.ui.shot_words import sum_of


def compass(heading: float) -> str:
    return f"{round(heading + 90) % 360:03}°"


def target_name(state: State, target: int | None) -> str:
    return "the depot" if target is None else state.aircraft[target].name


def tell(game: Sortie, event: ev.Event, state: State) -> list[Line]:
    if isinstance(event, ev.NewTurn):
        return [Line(f"Turn {event.turn}", tone="heading")]
    if isinstance(event, ev.Revealed):
        return _revealed(event, state)
    if isinstance(event, ev.DepotDestroyed):
        return [
            Line(
                f"{state.depots[event.side].side_name}'s depot is destroyed ({event.rule}).",
                event.side,
                tone="grave",
            )
        ]
    if isinstance(event, ev.BecameRaid):
        return [Line(_became_raid(state), tone="grave")]
    aircraft = state.aircraft[event.aircraft]
    if isinstance(event, ev.Flak):
        return [flak_line(event, aircraft.name, aircraft.side)]
    if isinstance(event, ev.Flew):
        return [Line(f"Phase {event.phase}: {aircraft.name} {_flew(event)}.", aircraft.side)]
    if isinstance(event, ev.Shot):
        return [shot_line(event, aircraft.name, target_name(state, event.target), aircraft.side)]
    return [fate_line(event, aircraft.name, aircraft.side)]


def shot_line(shot: ev.Shot, firer: str, target: str, side: int | None = None) -> Line:
    roll = f"{shot.roll} on d100, needing {sum_of(shot.terms) if shot.terms else shot.needed} or less"
    text = f"{firer} {'hits' if shot.hit else 'misses'} {target}: {roll} ({shot.rule})."
    return Line(text, side, (Throw((shot.roll,), kind="d100"),), "grave" if shot.hit else "plain")


def flak_line(flak: ev.Flak, firer: str, side: int | None = None) -> Line:
    roll = f"{flak.roll} on a d6, needing {flak.needed}"
    text = f"Flak {'hits' if flak.hit else 'misses'} {firer}: {roll} ({flak.rule})."
    return Line(text, side, (Throw((flak.roll,)),), "grave" if flak.hit else "plain")


def _became_raid(state: State) -> str:
    raiders, defenders = (depot.side_name for depot in state.depots)
    return (
        f"The rules have changed since this game began. {raiders} now raids and has no depot, and {defenders}"
        " defends (S16). Raiders cannot wait, and the lowest aircraft moves first (S17). Places, fuel, hits"
        " and points stay, and so do this game's own numbers."
    )


def fate_line(event: ev.ShotDown | ev.Landed | ev.RanDry, name: str, side: int | None = None) -> Line:
    fates = {ev.ShotDown: "is shot down", ev.Landed: "is safely down", ev.RanDry: "runs dry, and crashes"}
    return Line(f"{name} {fates[type(event)]} ({event.rule}).", side, tone="grave")


def _flew(event: ev.Flew) -> str:
    inches = f"{round(event.inches, 1):g}″"
    if event.rule == "S10":
        return (
            "flies"
            f" {described(Move(event.pivot, event.inches, event.end.level - event.start.level), event.end)}"
        )
    if event.end.level == GROUND:
        return f"rolls {inches} along the ground ({event.rule})"
    return (
        f"{'climbs out' if event.rule == 'S7' else 'comes in'} {inches}, at {LEVELS[event.end.level]}"
        f" ({event.rule})"
    )


def _order(action: Action) -> str:
    if isinstance(action, TakeOff):
        return f"takes off on {compass(action.heading)}"
    return {Wait(): "waits", Land(): "comes in to land", FlyOn(attack=False): "flies at full speed"}.get(
        action, ""
    )


def _revealed(event: ev.Revealed, state: State) -> list[Line]:
    news = [
        f"{state.aircraft[each.aircraft].name} {words}"
        for each in event.orders
        if (words := _order(each.action))
    ]
    dice = tuple(
        Throw(faces, depot.side_name) for faces, depot in zip(event.rolls, state.depots, strict=True)
    )
    # Games with two depots were played before height decided the order.
    when = "this turn" if all(depot.present for depot in state.depots) else "at each level this turn"
    order = Line(f"{state.depots[event.first].side_name} moves first {when} ({event.rule}).", dice=dice)
    return [Line(f"{'; '.join(news)}."), order] if news else [order]


def standing(game: Sortie, state: State) -> str:
    phase = f", phase {state.phase}" if state.phase and not state.outcome else ""
    scores = (
        f"{depot.side_name} {points}"
        for depot, points in zip(state.depots, points_of(game.rules, state), strict=True)
    )
    return " · ".join([f"Turn {state.turn}{phase}", *scores])
