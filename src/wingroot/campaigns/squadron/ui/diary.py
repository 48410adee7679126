"""A squadron's war diary: each mission's stored facts, told from its own side."""

from collections.abc import Iterator

from wingroot.campaigns.squadron.model.settings import Mission, Rules
from wingroot.campaigns.squadron.model.state import Entry, Pilot, Sortie, State
from wingroot.campaigns.squadron.rules import pilots, scoring
from wingroot.campaigns.squadron.ui import front, reckoning
from wingroot.campaigns.squadron.ui.cards import card_of
from wingroot.campaigns.squadron.ui.mess_types import DiaryEntry
from wingroot.campaigns.squadron.ui.phrases import Pen
from wingroot.campaigns.squadron.ui.words import aircraft_of, day_of, for_side, named, yards
from wingroot.common.words import listed, sentence_case

NUMBERS = (
    "no",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
)
JOBS = {"photograph": "reconnaissance", "bomb": "bombing", "balloon": "balloon", "trenches": "trenches"}


def diary_of(rules: Rules, state: State, side: int) -> tuple[DiaryEntry, ...]:
    if not state.diary:
        return ()
    # Nothing that seeds the pen can be corrected or renamed, so a page once written reads the same for good.
    first = state.diary[0]
    pen = Pen(f"{side} {first.attacker} {first.offers} {[each.before.line for each in first.sorties]}")
    return tuple(Page(rules, state, side, entry, pen).written() for entry in state.diary)


def preface(rules: Rules, state: State, side: int) -> str:
    leader, *_, youngest = (_holder(state, pilot.line, 0) for pilot in state.squadron(side))
    rival = _holder(state, (state.diary[0] if state.diary else state).rivals[side], 0)
    return (
        f"Arrived at the front, under {pilots.rank(rules, leader)} {leader.name}. We are to fly"
        f" {_spelt(rules.tour.missions)} before we are relieved. {sentence_case(youngest.name)}"
        f" asked who is opposite, and was told: {rival.name}."
    )


def _spelt(missions: int) -> str:
    return "one mission" if missions == 1 else f"{_number(missions)} missions"


def _number(count: int) -> str:
    return NUMBERS[count] if count < len(NUMBERS) else str(count)


def _holder(state: State, line: int, after: int) -> Pilot:
    """Who had a line once that mission was over."""
    holders = [each for each in (*state.lost, *state.roster) if each.line == line and each.joined <= after]
    return holders[-1]


def _kind(mission: Mission) -> str:
    if mission.task != "patrol":
        return JOBS[mission.task]
    most = max(mission.attackers, mission.defenders)
    return "hunt" if most == 1 else "patrol" if most == 2 else "sweep"


class Page:
    """One mission in one squadron's diary."""

    def __init__(self, rules: Rules, state: State, side: int, entry: Entry, pen: Pen) -> None:
        self.rules, self.state, self.side, self.entry, self.write = rules, state, side, entry, pen.write
        self.mission = rules.missions[entry.chosen]
        self.attacking = entry.attacker == side
        self.ours = [each for each in entry.sorties if each.before.side == side]
        self.theirs = [each for each in entry.sorties if each.before.side != side]
        self.gained = entry.scores[side] - entry.scores[1 - side]

    def written(self) -> DiaryEntry:
        rules, entry = self.rules, self.entry
        parts = (self._opening(), self._pilots(), self._evening())
        return DiaryEntry(
            mission=entry.number,
            date=day_of(entry.number),
            title=f"{self.mission.name}: {'our' if self.attacking else 'their'} attack",
            story=tuple(filter(None, map(" ".join, parts))),
            gained=self.gained,
            result=f"{'+' if self.gained > 0 else '−'}{yards(rules, self.gained)}"
            if self.gained
            else "No change",
            reckoning=tuple(line.text for line in reckoning.reckoning(rules, entry)),
            settled=f"{reckoning.SETTLED[entry.report.how]}.",
            marks=reckoning.marks(entry),
            flew=tuple(card_of(rules, each.after, entry.number + 1) for each in self.ours),
        )

    def _opening(self) -> Iterator[str]:
        entry, kind = self.entry, _kind(self.mission)
        if entry.number == self.rules.tour.push_from and scoring.times(self.rules, entry.number) > 1:
            yield "The guns began before dawn. This is the Push."
        if self.ours:
            team = named(each.before for each in self.ours)
            yield self.write(f"{'attack' if self.attacking else 'defend'} {kind}", team=team)
        if self.mission.raid:
            yield from self._raids()
        elif not entry.sorties:
            yield self._unflown()
        else:
            yield self.write("met", enemy=named(each.before for each in self.theirs))
            rival = next((each for each in self.theirs if self._is_rival(each)), None)
            if rival and rival.before.flown and not rival.fate:
                yield self._about("rival", rival)
            result = (("stopped", "suffered"), ("failed", "did"))[self.attacking][entry.report.done]
            yield self.write(f"{result} {'air' if self.mission.task == 'patrol' else kind}")
            if self._two_seater_fell():
                yield self.write(f"{'our' if self.attacking else 'their'} two-seater")

    def _two_seater_fell(self) -> bool:
        """Known only when the defenders have a kill that no pilot accounts for."""
        attackers, defenders = (self.ours, self.theirs) if self.attacking else (self.theirs, self.ours)
        return sum(each.report.kills for each in defenders) > sum(each.report.down for each in attackers)

    def _unflown(self) -> str:
        """A report of a mission that nobody flew shows only whether the attacker had a pilot."""
        return self.write("unopposed" if self.attacking == self.entry.report.done else "none fit")

    def _raids(self) -> Iterator[str]:
        report = self.entry.report
        ours, theirs = (report.done, report.answered) if self.attacking else (report.answered, report.done)
        short = "dented" if any(each.report.destroyed for each in self.ours) else "failed"
        yield self.write(f"{'did' if ours else short} trenches" if self.ours else "rested")
        for raider in self.theirs:
            yield self.write(f"{'suffered' if theirs else 'stopped'} trenches", enemy=raider.before.name)

    def _pilots(self) -> Iterator[str]:
        """The enemy first, and our own worst news last."""
        for sortie in self.theirs:
            yield from self._enemy(sortie)
        for sortie in sorted(self.ours, key=lambda each: (bool(each.after.fate), bool(each.fate))):
            yield from self._lost(sortie) if sortie.after.fate else self._living(sortie)
        hurt = any(each.fate or each.report.damaged for each in self.ours)
        if self.ours and not hurt and not (self.attacking and self._two_seater_fell()):
            yield self.write("all home")

    def _enemy(self, sortie: Sortie) -> Iterator[str]:
        if sortie.after.fate:
            yield self._about(f"enemy {sortie.after.fate}", sortie)
            if self._is_rival(sortie):
                later = self.state.diary[self.entry.number :]
                line = (later[0] if later else self.state).rivals[self.side]
                yield self.write("new rival", name=_holder(self.state, line, self.entry.number).name)
        elif sortie.fate:
            yield self._about("enemy down", sortie)
        elif sortie.report.kills:
            yield self._about("enemy kills", sortie)

    def _living(self, sortie: Sortie) -> Iterator[str]:
        rules, before, after = self.rules, sortie.before, sortie.after
        was, now = pilots.experience(rules, before), pilots.experience(rules, after)
        if sortie.report.kills:
            yield self._about("kills" if before.kills else "first kill", sortie)
        elif was != now:
            yield self._about("first target", sortie)
        if was != now == "ace":
            yield self._about("ace", sortie)
        for medal in self._new_medals(sortie):
            yield self.write("medal", medal=medal)
        if sortie.fate:
            yield self._about("walking" if sortie.fate == "walks back" else sortie.fate, sortie)
        elif sortie.report.damaged:
            yield self._about("damaged", sortie)
        if after.senior and not before.senior:
            yield self._about("promoted", sortie)

    def _lost(self, sortie: Sortie) -> Iterator[str]:
        pilot = sortie.after
        yield self._about(str(pilot.fate), sortie)
        if kills := sortie.report.kills:
            yield f"He got {_number(kills)} before the end, and his score closes at {_number(pilot.kills)}."
        elif len(pilot.flown) == 1 and not pilot.kills:
            yield self.write("first mission")
        for medal in self._new_medals(sortie):
            yield f"The {medal} will be sent to his people."
        if sortie.replacement and self.entry.number < self.rules.tour.missions:
            yield self.write("replaced", name=sortie.replacement.name)

    def _evening(self) -> Iterator[str]:
        rules, entry = self.rules, self.entry
        moved = "gain" if self.gained > 0 else "loss" if self.gained else "level"
        yield self.write(moved, yards=yards(rules, self.gained))
        before = entry.front - for_side(self.side, self.gained)
        for occasion, taker in (("taken", self.side), ("given up", 1 - self.side)):
            if villages := front.taken(taker, before, entry.front):
                yield self.write(occasion, places=listed(villages))
        given = [
            (_holder(self.state, each.line, entry.number), rules.aircraft[each.new].called)
            for each in entry.refits
        ]
        if ours := [(pilot, new) for pilot, new in given if pilot.side == self.side]:
            share = ours[0][1] + " each" * (len(ours) > 1)
            yield f"From the depot, a new {share} for {named(pilot for pilot, _ in ours)}."

    def _is_rival(self, sortie: Sortie) -> bool:
        return sortie.before.line == self.entry.rivals[self.side]

    def _new_medals(self, sortie: Sortie) -> list[str]:
        return pilots.medals(self.rules, sortie.after)[len(pilots.medals(self.rules, sortie.before)) :]

    def _about(self, occasion: str, sortie: Sortie) -> str:
        pilot = sortie.after
        return self.write(
            occasion,
            name=pilot.name,
            aircraft=aircraft_of(self.rules, pilot),
            rank=pilots.rank(self.rules, pilot),
            kills=_number(sortie.report.kills),
            total=_number(pilot.kills),
        )
