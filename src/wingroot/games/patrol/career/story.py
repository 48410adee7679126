"""A flight in three to six sentences, as its pilot would write it up."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from wingroot.core.words import counted, listed
from wingroot.games.patrol import deck
from wingroot.games.patrol import events as ev
from wingroot.games.patrol.chart import HOME
from wingroot.games.patrol.missions import MISSIONS
from wingroot.games.patrol.state import State

E = TypeVar("E")
Events = Sequence[ev.Event]

CAUSES = {
    "fuel": "Ran out of petrol",
    "engine": "Engine gave out altogether",
    "oil": "Lost all oil pressure",
    "birdstrike": "Could not pick up after the birdstrike",
    "engines shot": "Lost both engines",
    "shot down": "Machine broke up under fire",
    "no pilot": "Machine was left with nobody at the controls",
}
# Worst first: only one of them finds room in the log.
TROUBLES = {
    (deck.OIL, "fire"): "had a fire in one engine",
    (deck.GULLS, "birdstrike"): "flew into a flock of gulls",
    (deck.OIL, "stall"): "had an engine stall",
    (deck.ENGINE, "failing"): "had an engine failing",
    (deck.ENGINE, "cutting out"): "had an engine cutting out",
    (deck.OIL, "bad leak"): "lost oil at a shocking rate",
    (deck.NAVIGATION_ERROR, "lost"): "got thoroughly lost",
    (deck.OIL, "leak"): "sprang an oil leak",
    (deck.WEATHER, "worsening"): "ran into thickening weather",
}
PIGEON = {
    "propeller": "Speckled Jim, the pigeon, got loose and met the propeller",
    "fouls": "Speckled Jim, the pigeon, got loose and disgraced himself on the pilot",
}
# These come up on most flights, so each has several wordings.
PIGEON_CAUGHT = (
    "Speckled Jim, the pigeon, got loose and was recaptured by {}",
    "Had {} chasing the pigeon round the fuselage for ten minutes",
    "The pigeon made a bid for freedom, foiled by {}",
    "Found the pigeon out of his basket and asleep on {}'s gloves",
    "The pigeon got out, for which {} denies all blame",
)
COCOA = (
    "cocoa brought round by {}, and very welcome",
    "a flask of cocoa from {} put some feeling back in our hands",
    "cocoa by {}, thick enough to stand a spoon in",
    "thawed out on {}'s cocoa",
)
RUMPLER = (
    "had a Rumpler set about us",
    "were attacked by a Rumpler floatplane",
    "had a brush with a Rumpler",
)
ZEPPELINS = (
    "saw two Zeppelins making for {}",
    "watched a pair of Zeppelins pass far overhead towards {}",
    "sighted Zeppelins bound for {}, well out of reach",
)
DONE = ("Patrol carried out", "Job done", "Covered the ground as ordered")
# Best first.
BOMBS = {
    "sunk": "sank {} with a direct hit",
    "destroyed": "left {} ablaze",
    "heavy": "hit {} hard",
    "damaged": "damaged {}",
    "light": "did some damage to {}",
    "miss": "bombed {} without result",
}
FATES = {"dead": "killed", "captured": "taken prisoner", "wounded": "wounded"}


def story(state: State, events: Events) -> tuple[str, ...]:
    aloft = [_passage(events), _comforts(state, events), _action(state, events)] if state.turn else []
    parts = [_orders(state, events), *aloft, _ending(state, events), _crew(state)]
    return tuple(f"{part}." for part in parts if part)


def place(zone: str) -> str:
    """A zone as it stands in a sentence."""
    return {HOME: "home waters", "Flamborough Head": zone}.get(zone, f"the {zone}")


def _all(events: Events, kind: type[E]) -> list[E]:
    return [event for event in events if isinstance(event, kind)]


def _one_of(wordings: Sequence[str], events: Events) -> str:
    """Settled by the flight itself, so that it reads the same every time."""
    return wordings[len(events) % len(wordings)]


def _drawn(events: Events) -> list[tuple[int, str]]:
    return [(event.card, event.branch) for event in _all(events, ev.Drew)]


def _orders(state: State, events: Events) -> str:
    zones = listed([place(zone) for zone in MISSIONS[state.mission].zones])
    late = [
        *("the fitters" for each in _all(events, ev.Checked) if not each.passed),
        *("the weather" for each in _all(events, ev.Forecast) if each.delayed),
    ]
    wait = f", after waiting on {listed(late)}" if late else ""
    start = "Away" if state.turn else "Detailed"
    return f"{start} for {zones} with {state.man('navigator').name} navigating{wait}"


def _passage(events: Events) -> str:
    drawn = _drawn(events)
    seen = [
        *[words for card, words in TROUBLES.items() if card in drawn][:1],
        *[f"went down to look at a ship {each.branch}" for each in _all(events, ev.Identified)][:1],
        *[_one_of(ZEPPELINS, events).format(way) for card, way in drawn if card == deck.ZEPPELINS][:1],
    ]
    return _opening(listed(seen))


def _comforts(state: State, events: Events) -> str:
    drawn = dict(reversed(_drawn(events)))
    # A man who did not come back fit may have been hit before the cocoa went round.
    hands = [man.name for man in state.crew[2:] if man.health == "fit"] or ["one of the gunners"]
    parts = []
    if deck.PIGEON in drawn:
        parts.append(PIGEON.get(drawn[deck.PIGEON], _one_of(PIGEON_CAUGHT, events)).format(hands[-1]))
    if deck.KYE in drawn:
        cocoa = _one_of(COCOA, events).format(hands[0])
        parts.append(cocoa if parts else _opening(cocoa))
    return "; ".join(parts)


def _deeds(state: State, events: Events) -> Iterator[str]:
    runs = _all(events, ev.Bombed)
    for target in dict.fromkeys(run.target for run in runs):
        best = min((run.result for run in runs if run.target == target), key=list(BOMBS).index)
        yield BOMBS[best].format(f"{'the' if target == deck.SHIPPING else 'a'} {deck.VESSELS[target]}")
    if state.scouted and all(run.target != deck.SHIPPING for run in runs):
        yield "counted the shipping at anchor"
    if kills := _all(events, ev.RumplerDown):
        yield f"met a Rumpler, which {state.man(kills[0].gunner).name} shot down"
    elif _all(events, ev.Approached):
        yield _one_of(RUMPLER, events)


def _action(state: State, events: Events) -> str:
    deeds = list(_deeds(state, events))
    if not deeds:
        met = [card for card, _ in _drawn(events)] + [each.found for each in _all(events, ev.Visited)]
        vessel = next((deck.VESSELS[card] for card in deck.TARGETS if card in met), None)
        deeds = [f"had word of a {vessel} but dropped no bombs" if vessel else "found nothing to attack"]
    hits = len(_all(events, ev.Struck))
    return _opening(listed(deeds)) + (f"; machine took {counted(hits, 'hit')}" if hits else "")


def _ending(state: State, events: Events) -> str:
    assert state.outcome is not None
    for ditching in _all(events, ev.WentIn):
        near = "in" if ditching.zone == HOME else "near"
        return f"{CAUSES[ditching.cause]} and came down in the sea {near} {place(ditching.zone)}"
    runs = _all(events, ev.UsedRunway)
    if state.outcome.name == "lost":
        return f"Wrote off {state.serial} on {'landing' if state.landed else 'take-off'}"
    if state.outcome.name == "scrubbed":
        return "Bent the undercarriage taking off" if runs else "Did not like the look of the sky"
    how = "heavily " if runs[-1].result == "repair" else ""
    engines = " on one engine" if _all(events, ev.Spared) else ""
    start = _one_of(DONE, events) if state.outcome.name == "completed" else "Gave it up"
    return f"{start}, and landed {how}at Redcar{engines} with {counted(state.fuel, 'gallon')} in hand"


def _crew(state: State) -> str:
    assert state.outcome is not None
    fates = [
        f"{listed(men)} {fate}"
        for health, fate in FATES.items()
        if (men := [man.name for man in state.crew if man.health == health])
    ]
    if state.outcome.name == "scrubbed":
        return "Crew stood down, and to the mess"
    if state.outcome.name != "lost":
        return "; ".join(fates)
    saved = "picked up" if state.turn and not state.landed else "got clear"
    if not fates:
        return f"All five {saved}, thank God"
    fit = [man.name for man in state.crew if man.health == "fit"]
    return "; ".join([*fates, f"{listed(fit)} {saved}"] if fit else fates)


def _opening(words: str) -> str:
    return words[:1].upper() + words[1:]
