"""A flight in three to six sentences, as its pilot would write it up."""

from collections.abc import Callable, Iterator, Sequence
from math import ceil
from typing import Any, TypeVar

from wingroot.common.words import counted, listed, sentence_case
from wingroot.games.patrol.model import deck
from wingroot.games.patrol.model import events as ev
from wingroot.games.patrol.model.missions import MISSIONS
from wingroot.games.patrol.model.state import State
from wingroot.games.patrol.model.zones import INSHORE, in_sentence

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
# Where in the flight it came, and its words.
Happening = tuple[int, str]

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
    "had {} chasing the pigeon round the fuselage for ten minutes",
    "the pigeon made a bid for freedom, foiled by {}",
    "found the pigeon out of his basket and asleep on {}'s gloves",
    "the pigeon got out, for which {} denies all blame",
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
    happenings = sorted([*_passage(events), *_comforts(state, events), *_deeds(state, events)])
    aloft = _sentences([words for _, words in happenings], state, events) if state.turn else []
    parts = [_orders(state, events), *aloft, _ending(state, events), _crew(state)]
    return tuple(f"{part}." for part in parts if part)


def _all(events: Events, kind: type[E]) -> list[E]:
    return [event for event in events if isinstance(event, kind)]


def _one_of(wordings: Sequence[str], events: Events) -> str:
    """Settled by the flight itself, so that it reads the same every time."""
    return wordings[len(events) % len(wordings)]


def _first(events: Events, wanted: Callable[[ev.Event], bool]) -> list[tuple[int, Any]]:
    """The first such event with its place in the flight, or nothing."""
    return [(at, event) for at, event in enumerate(events) if wanted(event)][:1]


def _drawn(events: Events, card: int) -> list[tuple[int, ev.Drew]]:
    return _first(events, lambda event: isinstance(event, ev.Drew) and event.card == card)


def _orders(state: State, events: Events) -> str:
    zones = listed([in_sentence(zone) for zone in MISSIONS[state.mission].zones])
    late = [
        *("the fitters" for each in _all(events, ev.Checked) if not each.passed),
        *("the weather" for each in _all(events, ev.Forecast) if each.delayed),
    ]
    wait = f", after waiting on {listed(late)}" if late else ""
    start = "Away" if state.turn else "Detailed"
    return f"{start} for {zones} with {state.man('navigator').name} navigating{wait}"


def _passage(events: Events) -> Iterator[Happening]:
    drawn = {(each.card, each.branch): at for at, each in enumerate(events) if isinstance(each, ev.Drew)}
    yield from [(drawn[card], words) for card, words in TROUBLES.items() if card in drawn][:1]
    for at, ship in _first(events, lambda event: isinstance(event, ev.Identified)):
        yield at, f"went down to look at a ship {ship.branch}"
    for at, pair in _drawn(events, deck.ZEPPELINS):
        yield at, _one_of(ZEPPELINS, events).format(pair.branch)


def _comforts(state: State, events: Events) -> Iterator[Happening]:
    # A man who did not come back fit may have been hit before the cocoa went round.
    hands = [man.name for man in state.crew[2:] if man.health == "fit"] or ["one of the gunners"]
    for at, pigeon in _drawn(events, deck.PIGEON):
        yield at, PIGEON.get(pigeon.branch, _one_of(PIGEON_CAUGHT, events)).format(hands[-1])
    for at, _ in _drawn(events, deck.KYE):
        yield at, _one_of(COCOA, events).format(hands[0])


def _deeds(state: State, events: Events) -> Iterator[Happening]:
    runs = [(at, event) for at, event in enumerate(events) if isinstance(event, ev.Bombed)]
    for target in dict.fromkeys(run.target for _, run in runs):
        _, at, best = min(
            (list(BOMBS).index(run.result), at, run.result) for at, run in runs if run.target == target
        )
        yield at, BOMBS[best].format(f"{'the' if target == deck.SHIPPING else 'a'} {deck.VESSELS[target]}")
    if state.scouted and all(run.target != deck.SHIPPING for _, run in runs):
        for at, _ in _first(events, lambda event: isinstance(event, ev.Visited)):
            yield at, "counted the shipping at anchor"
    kills = _all(events, ev.RumplerDown)
    for at, _ in _first(events, lambda event: isinstance(event, ev.Approached)):
        yield (
            at,
            f"met a Rumpler, which {state.man(kills[0].gunner).name} shot down"
            if kills
            else _one_of(RUMPLER, events),
        )


def _sentences(happenings: list[str], state: State, events: Events) -> list[str]:
    """Up to three, in the order that things happened."""
    if not any(_deeds(state, events)):
        met = [each.card for each in _all(events, ev.Drew)] + [
            each.found for each in _all(events, ev.Visited)
        ]
        vessel = next((deck.VESSELS[card] for card in deck.TARGETS if card in met), None)
        happenings.append(
            f"had word of a {vessel} but dropped no bombs" if vessel else "found nothing to attack"
        )
    if hits := len(_all(events, ev.Struck)):
        happenings.append(f"machine took {counted(hits, 'hit')} in all")
    each = ceil(len(happenings) / 3)
    return [sentence_case("; ".join(happenings[at : at + each])) for at in range(0, len(happenings), each)]


def _ending(state: State, events: Events) -> str:
    assert state.outcome is not None
    for ditching in _all(events, ev.WentIn):
        near = "in" if ditching.zone in INSHORE else "near"
        return f"{CAUSES[ditching.cause]} and came down in the sea {near} {in_sentence(ditching.zone)}"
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
