"""A fight in three to six sentences, as a combat report would give it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from wingroot.common.words import ORDINALS, listed, sentence_case
from wingroot.gamekit.geometry import off_the_nose
from wingroot.gamekit.ww1.lines import BreakOffRoll
from wingroot.games.dogfight.model import events as ev
from wingroot.games.dogfight.model.settings import Rules
from wingroot.games.dogfight.model.state import Aircraft, Place, State
from wingroot.games.dogfight.ui.mission import DOWN
from wingroot.games.dogfight.ui.wording import called, gunner, is_balloon, manner, one_of

MOST_HAPPENINGS, MOST_SENTENCES = 5, 3
# What is dropped last when there is too much to tell.
OBJECTIVE, LOSS, ARRIVAL, DETAIL = range(4)
NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
MEETINGS = ("{} met {}", "{} fell in with {}", "{} came across {}", "{} came upon {}")
KILLS = ("{} shot down {}", "{} sent {} down", "{} brought down {}", "{} accounted for {}")
WITHDRAWALS = ("{} broke off and left the fight", "{} cleared off too", "{} also withdrew")
WOUNDS = {
    "engine": "{} was hit in the engine",
    "controls": "{}'s controls were shot through",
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
        self.crashes = [event for event in events if isinstance(event, ev.Crashed)]
        self.withdrawals = [event for event in events if isinstance(event, ev.Withdrew)]
        later = [event for each in self.rounds[1:] for event in each]
        self.late = {event.aircraft for event in later if isinstance(event, ev.Arrived)}

    def sentences(self) -> tuple[str, ...]:
        happenings = [
            Happening(number, rank, words)
            for number, events in enumerate(self.rounds, 1)
            for rank, words in self._happenings(events, number)
        ]
        if sum(each.rank < DETAIL for each in happenings) > 2:
            happenings = [each for each in happenings if each.rank < DETAIL]
        by_rank = sorted(range(len(happenings)), key=lambda at: (happenings[at].rank, at))
        told = [happenings[at] for at in sorted(by_rank[:MOST_HAPPENINGS])]
        cut = any(happenings[at].rank <= LOSS for at in by_rank[MOST_HAPPENINGS:])
        # With losses left untold, the count of them matters more than who fired first.
        if cut:
            middle = [*_in_order(told, 0), self._losses()]
        else:
            number, first = self._opening_fire(told)
            middle = [first, *_in_order(told, number)]
        parts = [self._meeting(), *middle, self._ending()]
        return tuple(f"{sentence_case(part)}." for part in parts if part)

    def _name(self, index: int) -> str:
        return called(self.rules, self.fleet[index])

    def _flight(self, indexes: Sequence[int], article: str = "") -> str:
        """As in "two Camels and the SE 5a"."""
        kinds: dict[str, list[int]] = {}
        for index in indexes:
            each = self.fleet[index]
            kind = self.rules.aircraft[each.type].called if each.type else ""
            kinds.setdefault(kind if each.name.startswith(f"{kind} #") else each.name, []).append(index)
        return listed(
            [
                f"{article}{_number(len(group))} {kind}{'es' if kind.endswith('s') else 's'}"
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
        if len(forces) > 2:
            return f"{_number(len(forces))} sides met, each against all the rest"
        if (chaser := self._chaser()) is not None:
            return f"{forces[chaser]} came up behind {forces[1 - chaser]}".rstrip(",")
        grounded = all(self.fleet[at].post for at in starters if self.fleet[at].side)
        return ("{} went after {}" if grounded else one_of(MEETINGS, self.seed)).format(*forces).rstrip(",")

    def _chaser(self) -> int | None:
        """Which of two sides began with all of its aircraft behind all of the other's, and facing them."""
        starts = [
            (self.fleet[each.aircraft].side, each.start)
            for each in self.rounds[0]
            if isinstance(each, ev.Flew)
        ]
        for side in (0, 1) if len(self.state.table.sides) == 2 else ():
            pairs = [
                (one, other) for ours, one in starts for theirs, other in starts if ours == side != theirs
            ]
            if pairs and all(
                _is_ahead(other, of=one) and not _is_ahead(one, of=other) for one, other in pairs
            ):
                return side
        return None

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

    def _opening_fire(self, told: Sequence[Happening]) -> tuple[int, str]:
        """The round of the first hit, and its words. Empty where they would be out of order, or a repeat."""
        if not self.shots:
            return 0, "not a shot was fired"
        hit = next((shot for shot in self.shots if shot.burst.damage), None)
        if hit is None:
            bursts = len(self.shots)
            words = f"{_number(bursts)} bursts were fired, and none told"
            return 0, words if bursts > 1 else "the only burst missed"
        number = next(at for at, events in enumerate(self.rounds, 1) if any(each is hit for each in events))
        events = self.rounds[number - 1]
        fatal = any(isinstance(each, ev.Crashed) and each.aircraft == hit.target for each in events)
        if told and (fatal or told[0].round < number):
            return 0, ""
        firer, target = gunner(self._name(hit.aircraft), hit), self._name(hit.target)
        if any(_hit(each, hit.target, hit.aircraft) for each in events):
            aspect = " head-on" if hit.aspect == "head-on" and hit.facing == "front" else ""
            pair = "they" if len(self.fleet) == 2 else f"{self._name(hit.aircraft)} and {target}"
            return number, f"{pair} traded fire{aspect} in round {number}, and both were hit"
        wordings = (
            "{} drew first blood in round {}, hitting {}{}",
            "{0} was first to score, hitting {2}{3} in round {1}",
        )
        return number, one_of(wordings, self.seed // 2).format(firer, number, target, manner(hit))

    def _happenings(self, events: Sequence[ev.Event], number: int) -> Iterator[tuple[int, str]]:
        arrived = [each.aircraft for each in events if isinstance(each, ev.Arrived)]
        if arrived and number > 1:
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
                case ev.Crashed() if (event, ev.BecameAce(event.by)) in pairwise(events):
                    yield OBJECTIVE, f"{self._kill(event, events)}, and that kill made an ace of the victor"
                case ev.Crashed():
                    yield OBJECTIVE if aircraft.worth else LOSS, self._kill(event, events)
                case ev.Stalled():
                    yield LOSS, f"{who} stalled and spun in"
                case ev.Withdrew():
                    yield LOSS, one_of(WITHDRAWALS, self.withdrawals.index(event)).format(who)
                case BreakOffRoll() if event.made:
                    yield LOSS, f"{who} broke off and got home"
                case BreakOffRoll() if event.attempt.wrong_edge:
                    yield LOSS, f"{who} lost his way, and was forced down"
                case BreakOffRoll():
                    yield DETAIL, f"{who} tried in vain to break off"
                case ev.HauledDown():
                    yield OBJECTIVE, f"{who} was hauled down"
                case ev.Bombed():
                    yield OBJECTIVE, f"{who} put its bombs on the target"
                case ev.Photographed():
                    yield OBJECTIVE, f"{who} took its photograph"
                case ev.WentHome():
                    yield OBJECTIVE, f"{who} got {'the plate' if event.photograph else 'safely'} home"
                case ev.CriticalHit() if not event.repeat:
                    yield DETAIL, WOUNDS[event.hit].format(who)

    def _kill(self, crash: ev.Crashed, events: Sequence[ev.Event]) -> str:
        fallen, victim = self.fleet[crash.aircraft], self._name(crash.aircraft)
        if any(isinstance(each, ev.Crashed) and each.aircraft == crash.by for each in events):
            return f"{victim} fell to {self._name(crash.by)}'s last burst"
        if self.fleet[crash.by].post:
            return f"{victim} fell to {self._name(crash.by)}"
        hits = [each for each in events if isinstance(each, ev.Shot) and _hit(each, crash.by, crash.aircraft)]
        shot = max(hits, key=lambda each: each.burst.damage)
        victor, number = gunner(self._name(crash.by), shot), self.crashes.index(crash)
        # In a long list of kills, the manner of each is wearisome.
        how = manner(shot) if number in (0, len(self.crashes) - 1) else ""
        load = {"bombs": ", its bombs still aboard", "photograph": ", plate and all"}.get(fallen.load, "")
        taken = [each for each in self.shots if each.target == crash.aircraft and each.burst.damage]
        if len(taken) == 1:
            wordings = ("one burst from {} did for {}", "{} needed only one burst for {}")
            return one_of(wordings, number).format(victor, victim) + (how and f",{how}") + load
        if len(taken) > 2 and number == 0:
            return f"{victor} finished off {victim}{how}{load}"
        return one_of(KILLS, self.seed + number).format(victor, victim) + how + load

    def _losses(self) -> str:
        lost = Counter(each.side for each in self.fleet if not each.post and each.fate in DOWN)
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
                notes.append(
                    f"{self._name(at)} was still up{self._state_of(each, unhurt=', with not a hole in it')}"
                )
            elif each.fate == "flying" and each.load == "photograph":
                safe = self.state.ending == "sky clear"
                notes.append("the plate was safe" if safe else "the plate never got home")
        holders, outcome = {ORDINALS[self.fleet[at].side] for at in up}, self.state.outcome
        if len(holders) == 1 and outcome and outcome.name not in holders and not self.state.table.task:
            notes.append(
                "but the honours were even" if outcome.name == "draw" else "but the enemy won on points"
            )
        return "; ".join(dict.fromkeys(notes))

    def _who_is_left(self, up: Sequence[int]) -> str:
        if not up:
            gone = all(each.fate in DOWN for each in self.fleet if not each.post)
            return "not one machine came home" if gone else "that left the sky empty"
        if len({self.fleet[at].side for at in up}) > 1:
            why = "with every gun empty" if self.state.ending == "nothing left to do" else "when time ran out"
            who = self._flight(up) if len(up) <= 4 else f"{_number(len(up))} machines"
            return f"{who} were still flying {why}"
        if len(up) > 1:
            marked = sum(self.fleet[at].structure < self._whole(self.fleet[at]) for at in up)
            holes = f"{_number(marked)} of them holed" if marked < len(up) else "each with holes to patch"
            return f"{self._flight(up, 'the ')} flew home, {holes if marked else 'without a scratch'}"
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


def _is_ahead(place: Place, of: Place) -> bool:
    return abs(off_the_nose(place.x - of.x, place.y - of.y, of.heading)) < 90


def _hit(event: ev.Event, firer: int, target: int) -> bool:
    return (
        isinstance(event, ev.Shot)
        and (event.aircraft, event.target) == (firer, target)
        and event.burst.damage > 0
    )


def _number(count: int) -> str:
    return NUMBERS[count] if count < len(NUMBERS) else str(count)


def _in_order(told: Sequence[Happening], before: int) -> list[str]:
    """A few sentences, which say when each thing happened. `before` is the last round named, or 0."""
    clauses: list[str] = []
    followed: set[int] = set()
    for each in told:
        if each.round == before and not clauses:
            clauses.append(f"in the same round {each.words}")
        elif each.round == before:
            clauses[-1] += f"{'; ' if ', and ' in clauses[-1] else ', and '}{each.words}"
        elif before and each.round == before + 1 and before not in followed:
            clauses.append(f"a round later {each.words}")
            followed.add(each.round)
        elif len(clauses) % 2 and each.round <= len(ORDINALS):
            clauses.append(f"in the {ORDINALS[each.round - 1]} round {each.words}")
        else:
            clauses.append(f"in round {each.round} {each.words}")
        before = each.round
    each_has = ceil(len(clauses) / MOST_SENTENCES) or 1
    return ["; ".join(clauses[at : at + each_has]) for at in range(0, len(clauses), each_has)]
