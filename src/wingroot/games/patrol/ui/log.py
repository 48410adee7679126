"""Events as lines of the log."""

from wingroot.common.words import counted, listed, sentence_case
from wingroot.engine.presenter import Line, Throw
from wingroot.games.patrol.model import deck
from wingroot.games.patrol.model import events as ev
from wingroot.games.patrol.model.missions import MISSIONS
from wingroot.games.patrol.model.settings import Rules
from wingroot.games.patrol.model.state import KINDS, State
from wingroot.games.patrol.model.zones import BIGHT, in_sentence
from wingroot.games.patrol.rules.game import Patrol
from wingroot.games.patrol.rules.rumpler import APPROACHES
from wingroot.games.patrol.ui.card_words import as_drawn
from wingroot.games.patrol.ui.words import (
    area_name,
    dice_listed,
    signed,
    spelled,
    weather_words,
)

RUNWAY = {
    "repair": "it is a bad bump, and needs a day's repair",
    "wrecked": "the aircraft is wrecked, but everyone walks away",
    "injuries": "the aircraft is wrecked, and the crew roll for wounds at {bonus}",
    "bad injuries": "the aircraft is wrecked, and the crew roll for wounds",
    "crash": "it crashes, and nobody survives",
}
CAUSES = {
    "fuel": "The tanks run dry",
    "engine": "The engine gives out",
    "oil": "The oil is gone",
    "birdstrike": "The stalled engine will not pick up",
    "engines shot": "Both engines are shot away",
    "shot down": "The aircraft breaks up",
    "no pilot": "Nobody is left to fly",
}
BOMBS = {
    "miss": "The bombs fall wide of the {}",
    "damaged": "A near miss damages the {}",
    "sunk": "A direct hit! The {} goes down",
    "light": "The bombs do light damage to the {}",
    "heavy": "The bombs do heavy damage to the {}",
    "destroyed": "The bombs destroy the {}",
}
# What a roll for successes is called, and what is said when it has enough.
TRIES = {
    "spot": ("Looking for the {}", "you have it in sight"),
    "aim": ("Lining up on the {}", "the aim is good"),
    "rain": ("Feeling through the rain", "the way is clear"),
    "restart": ("Fighting the engine", "that does it"),
    "improvise": ("All hands to the chart", ""),
    "repair": ("Out on the wing with a spanner", "that does it"),
    "lewis": ("The Lewis gun opens up", ""),
}


def runway_words(rules: Rules, result: ev.Runway, safe: str) -> str:
    return RUNWAY[result].format(bonus=signed(rules.runway.wound_bonus)) if result in RUNWAY else safe


def tell(game: Patrol, event: ev.Event, state: State) -> list[Line]:
    rules = game.rules
    if isinstance(event, ev.NewTurn):
        return _new_turn(rules, event)
    if isinstance(event, ev.Drew):
        dice = (Throw((event.face,)),) if event.face else ()
        words = as_drawn(rules, event.card, event.branch, state)
        return [Line(f"{deck.NAMES[event.card]} (C{event.card}): {words}", dice=dice, tone="shown")]
    text, faces, grave = _sentence(rules, event, state)
    briefing = isinstance(event, ev.Checked | ev.Briefed | ev.Forecast)
    return [
        Line(
            f"{text} ({event.rule}).",
            dice=(Throw(faces),) if faces else (),
            tone="grave" if grave else "shown" if briefing else "plain",
        )
    ]


def _extra_cards(rules: Rules, turn: ev.NewTurn) -> str:
    if turn.wiped:
        wipe = spelled(rules.command.wipe_wilds, "Wild wipes", "Wilds wipe")
        cards = spelled(turn.cards, "card is", "cards are")
        return f" {sentence_case(wipe)} every die and card, and {cards} drawn (P8)."
    if turn.cards > 1:
        wilds = rules.command.second_card_wilds
        return f" {sentence_case(spelled(wilds, 'Wild draws', 'Wilds draw'))} two cards (P8)."
    return ""


def _rumpler_fired(rules: Rules, faces: ev.Faces) -> tuple[str, ev.Faces, bool]:
    table = rules.rumpler.fire
    if all(table[face - 1] == "miss" for face in faces):
        return "The Rumpler fires, and misses", faces, False
    effects: list[str] = []
    for result, what in (("crew", "a man"), ("aircraft", "the aircraft")):
        if hitting := [str(face) for face, each in enumerate(table, 1) if each == result]:
            effects.append(f"each {listed(hitting, 'or')} {what if effects else f'hits {what}'}")
    return f"The Rumpler fires: {', and '.join(effects)}", faces, True


def _new_turn(rules: Rules, turn: ev.NewTurn) -> list[Line]:
    kinds = [KINDS[face - 1].capitalize() for face in sorted(turn.faces)]
    rolled = listed([f"{kinds.count(kind)} {kind}" for kind in dict.fromkeys(kinds)])
    more = _extra_cards(rules, turn)
    dice = (Throw(tuple(sorted(turn.faces)), kind="command"),)
    return [
        Line(f"Turn {turn.turn}", tone="heading"),
        Line(f"{rolled}.{more}", dice=dice, tone="grave" if turn.wiped else "shown"),
    ]


def _sentence(rules: Rules, event: ev.Event, state: State) -> tuple[str, ev.Faces, bool]:
    """The words, the dice to show, and whether it is a grave matter."""
    match event:
        case ev.Checked():
            found = (
                "passes its checks" if event.passed else "fails its checks, and the flight is put back a day"
            )
            return f"{state.serial} {found}", (event.face,), False
        case ev.Briefed():
            mission = MISSIONS[event.mission]
            die = (event.mission,) if event.rolled else ()
            return f"{mission.name}: {listed(mission.zones, 'then')}", die, False
        case ev.Forecast():
            return weather_words(event.take_off, event.landing, event.delayed), event.faces, False
        case ev.Scrubbed():
            return "The mission is scrubbed", (), True
        case ev.UsedRunway():
            total = (
                f"{sum(event.faces)} {signed(event.modifier)} = {sum(event.faces) + event.modifier}"
                if event.modifier
                else sum(event.faces)
            )
            safe = f"{state.serial} is safely {'down at Redcar' if event.landing else 'away'}"
            result = runway_words(rules, event.result, safe)
            return (
                f"{'Landing' if event.landing else 'Take-off'}, {total}: {result}",
                event.faces,
                event.result != "safe",
            )
        case ev.Gained():
            return f"You gain {dice_listed(event.dice)}", (), False
        case ev.Discarded():
            return _discarded(event), (), False
        case ev.Identified():
            return (
                f"You are low enough to read the name of the ship, {event.branch}, for your report",
                (),
                False,
            )
        case ev.ChangedHeight():
            verb = "drops" if event.rule != "P10" else "climbs" if event.by > 0 else "dives"
            return f"{state.serial} {verb} to {event.feet:,} ft", (), event.rule != "P10"
        case ev.Entered():
            return (
                f"You {'stray' if event.lost else 'cross'} into {in_sentence(event.zone)}",
                event.lost,
                bool(event.lost),
            )
        case ev.Visited():
            found = "" if event.found is None else f", and there is the {deck.VESSELS[event.found]}"
            verb = "scouted" if event.zone == BIGHT else "searched"
            return f"You have {verb} {in_sentence(event.zone)}{found}", (), True
        case ev.Tried():
            return _tried(event), event.faces, False
        case ev.Nursed():
            return "The engine is nursed through another turn", (), False
        case ev.Archie():
            fire = f"Archie, the guns of the {deck.VESSELS[event.target]}: {counted(event.hits, 'hit')}"
            strength = (
                f" from {counted(len(event.faces), 'die', 'dice')}, on a roll of {event.strength}"
                if event.strength
                else ""
            )
            return fire + strength, event.faces, event.hits > 0
        case ev.Bombed():
            return BOMBS[event.result].format(deck.VESSELS[event.target]), event.faces, event.result != "miss"
        case ev.Struck():
            return (
                f"Hit in the {area_name(event.area)}" + (": destroyed" if event.destroyed else ""),
                event.faces,
                event.destroyed,
            )
        case ev.Casualty():
            return f"{state.man(event.post).name} {_fate(event)}", event.faces, event.now != event.was
        case ev.Approached():
            attack, guns = APPROACHES[event.face], rules.rumpler.dice[event.face - 1]
            return (
                f"The Rumpler comes in {attack.words}, with {counted(guns, 'die', 'dice')}",
                (event.face,),
                True,
            )
        case ev.Jammed():
            return f"{state.man(event.gun).name}'s gun jams, and will miss the next attack", (), False
        case ev.RumplerDown():
            return f"{state.man(event.gunner).name} sends the Rumpler into the sea", (), True
        case ev.RumplerFired():
            return _rumpler_fired(rules, event.faces)
        case ev.Raked():
            return f"It rakes the aircraft for {counted(event.hits, 'hit')}", (event.hits,), False
        case ev.Spared():
            return "The starboard engine is finished, but she flies on with the other", (), True
        case ev.Burned():
            return f"{counted(event.gallons, 'gallon')} burned, {event.left} left", (), False
        case ev.WentIn():
            return (
                (
                    f"{CAUSES[event.cause]}. {state.serial} goes in, and each man needs {event.rescue} or"
                    " more to be picked up"
                ),
                (),
                True,
            )
    raise AssertionError(event)


def _discarded(event: ev.Discarded) -> str:
    if event.card in deck.FAULTS:
        return "The engine runs sweetly again"
    if event.card == deck.RUMPLER:
        return "The Rumpler breaks off"
    if event.rule == f"C{deck.ONE_OF_OURS}":
        return f"That was no {deck.VESSELS[event.card]}"
    return (
        "A critical miss: the" if event.rule == "P13" else "The"
    ) + f" {deck.VESSELS[event.card]} is lost to sight"


def _tried(event: ev.Tried) -> str:
    doing, done = TRIES[event.what]
    text = doing.format(deck.VESSELS.get(event.card or deck.SHIPPING))
    if event.what == "improvise" and event.needed:
        found = "a course is found, and crossing this turn takes no Navigation dice"
        return f"{text}: {found if event.successes else 'no course is found'}"
    if event.what == "improvise":
        return f"{text}: {counted(event.successes, 'Navigation die', 'Navigation dice')} gained"
    scored = counted(event.successes, *(("hit",) if event.what == "lewis" else ("success", "successes")))
    short = event.needed - event.successes
    return f"{text}: {scored}" + (f", {short} more needed" if short > 0 else f", and {done}" if done else "")


def _fate(event: ev.Casualty) -> str:
    if event.was == "dead":
        return "is past being hurt"
    if event.rule == "P18":
        return {"dead": "is lost in the sea", "captured": "is picked up by the Germans"}.get(
            event.now, "is picked up"
        )
    return "is unhurt" if event.now == event.was else "is killed" if event.now == "dead" else "is wounded"
