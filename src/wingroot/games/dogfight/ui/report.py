"""A fight in three to six sentences, as a combat report would give it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from wingroot.common.words import ORDINALS, listed, sentence_case
from wingroot.games.dogfight.model import events as ev
from wingroot.games.dogfight.model.settings import Rules
from wingroot.games.dogfight.model.state import Aircraft, State
from wingroot.games.dogfight.ui.wording import called, gunner, is_balloon, manner, one_of

MOST_HAPPENINGS, MOST_SENTENCES = 5, 3
# What is dropped last when there is too much to tell.
OBJECTIVE, LOSS, ARRIVAL, DETAIL = range(4)
NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
MEETINGS = ("{} met {}", "{} fell in with {}", "{} ran into {}", "{} came upon {}")
KILLS = ("{} shot down {}", "{} sent {} down", "{} brought down {}", "{} accounted for {}")
WOUNDS = {
    "engine": "{} was hit in the engine",
    "controls": "{} had its controls shot through",
    "pilot": "{}'s pilot was wounded",
}


class Happening(NamedTuple):
    round: int
    rank: int
    words: str


class Report:
    def __init__(self, rules: Rules, state: State, events: Sequence[ev.Event]) -> None:
        self.rules, self.state, self.fleet = rules, state, state.aircraft
        self.seed = len(events)
        self.rounds: list[list[ev.Event]] = []
        for event in events:
            if isinstance(event, ev.NewRound) or not self.rounds:
                self.rounds.append([])
            self.rounds[-1].append(event)
        self.shots = [event for event in events if isinstance(event, ev.Shot)]
        self.late = {event.aircraft for event in events if isinstance(event, ev.Arrived)}

    def sentences(self) -> tuple[str, ...]:
        happenings = [
            Happening(number, rank, words)
            for number, events in enumerate(self.rounds, 1)
            for rank, words in self._happenings(events, number)
        ]
        by_rank = sorted(range(len(happenings)), key=lambda at: (happenings[at].rank, -at))
        told = [happenings[at] for at in sorted(by_rank[:MOST_HAPPENINGS])]
        cut = any(happenings[at].rank <= LOSS for at in by_rank[MOST_HAPPENINGS:])
        middle = _in_order(told)
        # With losses left untold, the count of them matters more than who fired first.
        middle = [*middle, self._losses()] if cut else [self._opening_fire(told), *middle]
        parts = [self._meeting(), *middle, self._ending()]
        return tuple(f"{sentence_case(part)}." for part in parts if part)

    def _name(self, index: int) -> str:
        return called(self.rules, self.fleet[index])

    def _flight(self, indexes: Sequence[int]) -> str:
        """As in "two Camels and the SE 5a"."""
        kinds: dict[str, list[int]] = {}
        for index in indexes:
            each = self.fleet[index]
            kind = self.rules.aircraft[each.type].called if each.type else ""
            kinds.setdefault(kind if each.name.startswith(f"{kind} #") else each.name, []).append(index)
        return listed(
            [
                f"{_number(len(group))} {kind}{'es' if kind.endswith('s') else 's'}"
                if len(group) > 1
                else self._name(group[0])
                for kind, group in kinds.items()
            ]
        )

    def _meeting(self) -> str:
        starters = [
            at for at, each in enumerate(self.fleet) if at not in self.late and each.fate != "waiting"
        ]
        forces = [
            self._force([at for at in starters if self.fleet[at].side == side])
            for side in range(len(self.state.table.sides))
        ]
        forces = [force for force in forces if force]
        if len(forces) == 1:
            return f"{forces[0]} had the sky at first"
        if len(forces) > 2:
            return f"{_number(len(forces))} sides met, each against all the rest"
        grounded = all(self.fleet[at].post for at in starters if self.fleet[at].side)
        return ("{} went after {}" if grounded else one_of(MEETINGS, self.seed)).format(*forces).rstrip(",")

    def _force(self, indexes: Sequence[int]) -> str:
        flying = [at for at in indexes if not self.fleet[at].post]
        balloons = [self._name(at) for at in indexes if is_balloon(self.fleet[at])]
        words = listed([*filter(None, [self._flight(flying)]), *balloons])
        if guns := len(indexes) - len(flying) - len(balloons):
            archie = "Archie" if guns == 1 else f"{_number(guns)} Archie batteries"
            return f"{words}, guarded by {archie}," if words else archie
        loads = {self.fleet[at].load for at in flying}
        if loads & {"bombs", "bombed"}:
            return f"{words}, out on a bombing raid,"
        return f"{words}, out to take photographs," if loads & {"camera", "photograph"} else words

    def _opening_fire(self, told: Sequence[Happening]) -> str:
        """Left out where it would come after the next sentence, or say the same."""
        if not self.shots:
            return "not a shot was fired"
        hit = next((shot for shot in self.shots if shot.burst.damage), None)
        if hit is None:
            bursts = len(self.shots)
            return (
                f"{_number(bursts)} bursts were fired, and none told"
                if bursts > 1
                else "the only burst missed"
            )
        number = next(at for at, events in enumerate(self.rounds, 1) if any(each is hit for each in events))
        events = self.rounds[number - 1]
        fatal = any(isinstance(each, ev.Crashed) and each.aircraft == hit.target for each in events)
        if told and (fatal or told[0].round < number):
            return ""
        firer, target = gunner(self._name(hit.aircraft), hit), self._name(hit.target)
        if any(_hit(each, hit.target, hit.aircraft) for each in events):
            aspect = " head-on" if hit.aspect == "head-on" and hit.facing == "front" else ""
            pair = "they" if len(self.fleet) == 2 else f"{self._name(hit.aircraft)} and {target}"
            return f"{pair} traded fire{aspect} in round {number}, and both were hit"
        wordings = ("{} drew first blood in round {}, hitting {}{}", "{} scored first, in round {}, on {}{}")
        return one_of(wordings, self.seed // 2).format(firer, number, target, manner(hit))

    def _happenings(self, events: Sequence[ev.Event], number: int) -> Iterator[tuple[int, str]]:
        if arrived := [each.aircraft for each in events if isinstance(each, ev.Arrived)]:
            verb = one_of(("joined in", "came on the scene", "arrived"), self.seed + number)
            yield ARRIVAL, f"{self._flight(arrived)} {verb}"
        falls = {each.aircraft: each.by for each in events if isinstance(each, ev.Crashed)}
        for event in events:
            if isinstance(event, ev.NewRound):
                continue
            who, aircraft = self._name(event.aircraft), self.fleet[event.aircraft]
            match event:
                case ev.Crashed() if aircraft.post:
                    deed = "set {} alight" if is_balloon(aircraft) else "silenced {}"
                    yield (
                        OBJECTIVE if aircraft.worth else DETAIL,
                        f"{self._name(event.by)} {deed.format(who)}",
                    )
                case ev.Crashed() if falls.get(event.by) == event.aircraft and not self.fleet[event.by].post:
                    if event.aircraft < event.by:
                        yield LOSS, f"{who} and {self._name(event.by)} shot each other down"
                case ev.Crashed():
                    yield OBJECTIVE if aircraft.worth else LOSS, self._kill(event, events)
                case ev.Stalled():
                    yield LOSS, f"{who} stalled and spun in"
                case ev.Withdrew():
                    yield LOSS, f"{who} broke off and left the fight"
                case ev.Bombed():
                    yield OBJECTIVE, f"{who} put its bombs on the target"
                case ev.Photographed():
                    yield OBJECTIVE, f"{who} took its photograph"
                case ev.WentHome():
                    yield OBJECTIVE, f"{who} got {'the plate' if event.photograph else 'safely'} home"
                case ev.BecameAce():
                    yield OBJECTIVE, f"{who}'s pilot became an ace"
                case ev.CriticalHit() if not event.repeat:
                    yield DETAIL, WOUNDS[event.hit].format(who)

    def _kill(self, crash: ev.Crashed, events: Sequence[ev.Event]) -> str:
        fallen, victim = self.fleet[crash.aircraft], self._name(crash.aircraft)
        hits = [each for each in events if isinstance(each, ev.Shot) and _hit(each, crash.by, crash.aircraft)]
        shot = max(hits, key=lambda each: each.burst.damage)
        if self.fleet[crash.by].post:
            return f"{victim} fell to {self._name(crash.by)}"
        victor = gunner(self._name(crash.by), shot)
        taken = sum(each.target == crash.aircraft and each.burst.damage > 0 for each in self.shots)
        unfinished = {"bombs": ", its bombs still aboard", "photograph": ", and the plate was lost"}
        how = f"{manner(shot)}{unfinished.get(fallen.load, '')}"
        if taken == 1:
            return f"one burst from {victor} did for {victim}{',' if manner(shot) else ''}{how}"
        return one_of(KILLS, self.seed + crash.aircraft).format(victor, victim) + how

    def _losses(self) -> str:
        lost = Counter(
            each.side for each in self.fleet if not each.post and each.fate in ("crashed", "stalled")
        )
        sides = [
            f"{name} {_number(lost[at]) if lost[at] else 'none'}"
            for at, name in enumerate(self.state.table.sides)
        ]
        return f"aircraft lost in all: {', '.join(sides)}"

    def _ending(self) -> str:
        up = [at for at, each in enumerate(self.fleet) if each.fate == "flying" and not each.post]
        notes = [self._who_is_left(up)]
        for at, each in enumerate(self.fleet):
            if each.fate == "flying" and is_balloon(each):
                notes.append(f"{self._name(at)} was still up{self._state_of(each, unhurt=', untouched')}")
            elif each.fate == "flying" and each.load == "photograph":
                safe = self.state.ending == "sky clear"
                notes.append("the plate was safe" if safe else "the plate never got home")
        return "; ".join(dict.fromkeys(notes))

    def _who_is_left(self, up: Sequence[int]) -> str:
        if not up:
            gone = all(each.fate in ("crashed", "stalled") for each in self.fleet if not each.post)
            return "not one machine came home" if gone else "that left the sky empty"
        if len({self.fleet[at].side for at in up}) > 1:
            why = "with every gun empty" if self.state.ending == "nothing left to do" else "when time ran out"
            return f"{self._flight(up) if len(up) <= 4 else f'{_number(len(up))} machines'} were still flying {why}"
        if len(up) > 1:
            marked = sum(self.fleet[at].structure < self._whole(self.fleet[at]) for at in up)
            holes = f"{_number(marked)} of them holed" if marked < len(up) else "each with holes to patch"
            return f"{self._flight(up)} flew home, {holes if marked else 'without a scratch'}"
        wordings = ("{} flew home", "{} was left with the sky", "{} turned for home")
        unhurt = one_of((", without a scratch", ", untouched"), self.seed)
        return one_of(wordings, self.seed).format(self._name(up[0])) + self._state_of(
            self.fleet[up[0]], unhurt
        )

    def _whole(self, aircraft: Aircraft) -> int:
        return (aircraft.post or self.rules.aircraft[aircraft.type]).structure

    def _state_of(self, aircraft: Aircraft, unhurt: str) -> str:
        left = aircraft.structure / self._whole(aircraft)
        if left == 1:
            return unhurt
        if left <= 1 / 4:
            return ", barely holding together"
        return ", badly shot about" if left <= 2 / 3 else ", with a few holes to patch"


def _hit(event: ev.Event, firer: int, target: int) -> bool:
    return (
        isinstance(event, ev.Shot)
        and (event.aircraft, event.target) == (firer, target)
        and event.burst.damage > 0
    )


def _number(count: int) -> str:
    return NUMBERS[count] if count < len(NUMBERS) else str(count)


def _in_order(told: Sequence[Happening]) -> list[str]:
    """A few sentences, which say when each thing happened."""
    clauses: list[str] = []
    before = 0
    for each in told:
        if each.round == before:
            clauses[-1] += f"{'; ' if ', and ' in clauses[-1] else ', and '}{each.words}"
        elif before and each.round == before + 1 and not clauses[-1].startswith("a round later"):
            clauses.append(f"a round later {each.words}")
        elif len(clauses) % 2 and each.round <= len(ORDINALS):
            clauses.append(f"in the {ORDINALS[each.round - 1]} round {each.words}")
        else:
            clauses.append(f"in round {each.round} {each.words}")
        before = each.round
    each_has = ceil(len(clauses) / MOST_SENTENCES) or 1
    return ["; ".join(clauses[at : at + each_has]) for at in range(0, len(clauses), each_has)]
