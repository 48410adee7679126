"""How a squadron's tour is remembered: its lost pilots, and the diary's last page."""

from collections.abc import Iterator

from wingroot.campaigns.squadron.model.settings import Rules
from wingroot.campaigns.squadron.model.state import Pilot, State
from wingroot.campaigns.squadron.rules import scoring
from wingroot.campaigns.squadron.ui import front
from wingroot.campaigns.squadron.ui.cards import card_of, record_of
from wingroot.campaigns.squadron.ui.mess_types import LastPage, Remembered
from wingroot.campaigns.squadron.ui.words import day_of, for_side, named, yards
from wingroot.common.words import counted, listed, sentence_case


def roll_of_honour(rules: Rules, state: State, side: int) -> tuple[Remembered, ...]:
    return tuple(
        Remembered(card_of(rules, pilot, state.number), _epitaph(rules, state, pilot))
        for pilot in state.lost
        if pilot.side == side
    )


def _epitaph(rules: Rules, state: State, pilot: Pilot) -> str:
    last = state.diary[pilot.flown[-1] - 1]
    mission = rules.missions[last.chosen].name
    return f"{str(pilot.fate).capitalize()}, {day_of(last.number)} ({mission}). {record_of(pilot)}."


def kills_on_tour(state: State, pilot: Pilot) -> int:
    return sum(
        each.report.kills for entry in state.diary for each in entry.sorties if each.before.id == pilot.id
    )


def last_page(rules: Rules, state: State, side: int) -> LastPage:
    ours = for_side(side, state.front)
    sorties = [each for entry in state.diary for each in entry.sorties]
    flown = [each for each in sorties if each.before.side == side]
    lost = [pilot for pilot in state.lost if pilot.side == side]
    counts = (
        (len(flown), "sortie flown", "sorties flown"),
        (sum(bool(entry.task_points[side]) for entry in state.diary), "task done", "tasks done"),
        (sum(each.report.kills for each in flown), "kill", "kills"),
        (len(state.lost) - len(lost), "enemy pilot lost", "enemy pilots lost"),
        (len(lost), "of ours lost", "of ours lost"),
        (sum(entry.scores[side] for entry in state.diary), "point scored", "points scored"),
    )
    return LastPage(
        grade=scoring.grades(rules, state.front)[side],
        result="won" if ours > 0 else "lost" if ours else "drawn",
        headline=_headline(rules, state, side),
        story=(" ".join(_course(rules, state, side)), " ".join(_men(state, side))),
        figures=tuple((str(count), one if count == 1 else many) for count, one, many in counts),
        marks=marks(state),
    )


def marks(state: State) -> tuple[str, ...]:
    marked = {
        "Dice were undone": [str(entry.number) for entry in state.diary if entry.report.undone],
        "The report was corrected": [str(entry.number) for entry in state.diary if entry.corrected],
    }
    return tuple(
        f"{what} in mission{'s' * (len(numbers) > 1)} {listed(numbers)}."
        for what, numbers in marked.items()
        if numbers
    )


def _headline(rules: Rules, state: State, side: int) -> str:
    ours = for_side(side, state.front)
    if not ours:
        return "The tour is drawn: the front stands where we found it."
    villages = front.taken(side if ours > 0 else 1 - side, 0, state.front)
    reach = f", as far as {villages[-1]}" if villages else ""
    result, ground = ("won", "gained") if ours > 0 else ("lost", "given up")
    return f"The tour is {result}: {yards(rules, ours)} {ground}{reach}."


def _course(rules: Rules, state: State, side: int) -> Iterator[str]:
    yield "Orders have come, and the squadron is relieved."
    fronts = [for_side(side, entry.front) for entry in state.diary]
    final, worst, best = fronts[-1], min(fronts), max(fronts)
    if worst < 0 <= final:
        yield f"Mission {fronts.index(worst) + 1} left us {yards(rules, worst)} down. We won it all back."
    elif best > 0 >= final:
        yield f"Mission {fronts.index(best) + 1} left us {yards(rules, best)} up. We could not keep it."
    elif final:
        yield "We were never behind." if final > 0 else "We were never ahead."
    gains = [entry.scores[side] - entry.scores[1 - side] for entry in state.diary]
    for sign, word in ((1, "best"), (-1, "worst")):
        gain = max(sign * each for each in gains)
        if gain > 0:
            entry = state.diary[gains.index(sign * gain)]
            day = f"{day_of(entry.number).rsplit(' ', 1)[0]} ({rules.missions[entry.chosen].name})"
            yield f"Our {word} day was {day}, which {'won' if sign > 0 else 'cost'} {yards(rules, gain)}."


def _men(state: State, side: int) -> Iterator[str]:
    everyone = [pilot for pilot in (*state.roster, *state.lost) if pilot.side == side]
    if most := max(kills_on_tour(state, pilot) for pilot in everyone):
        best = [pilot for pilot in everyone if kills_on_tour(state, pilot) == most]
        score = counted(most, "kill") + " each" * (len(best) > 1)
        yield f"Nobody did more than {named(best)}, with {score} on this tour."
    first_rival = state.diary[0].rivals[side]
    rival = next(each for each in (*state.lost, *state.roster) if each.line == first_rival)
    name = sentence_case(rival.name)
    if rival.fate:
        yield f"{name}, whom we were warned of, was {rival.fate} in mission {rival.flown[-1]}."
    else:
        yield f"{name} is still over there, with {counted(rival.kills, 'kill')}, waiting for our relief."
    old_hands = [pilot for pilot in state.squadron(side) if not pilot.joined]
    if len(old_hands) == len(everyone):
        yield "Every man who came out with us is going home. Few squadrons can write that."
    elif old_hands:
        verb = "are" if len(old_hands) > 1 else "alone is"
        yield f"Of those who came out together, {named(old_hands)} {verb} left."
    else:
        yield "Not one of those who came out together is left."
