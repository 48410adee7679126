"""The mess, made from the tour as it stands."""

from wingroot.campaigns.squadron.model.settings import Rules
from wingroot.campaigns.squadron.model.setup import BRITISH, GERMAN, SIDE_NAMES, SIDES
from wingroot.campaigns.squadron.model.state import Pilot, State
from wingroot.campaigns.squadron.rules import corrections, refits, scoring, teams
from wingroot.campaigns.squadron.rules.game import Squadron, side_to_act
from wingroot.campaigns.squadron.ui import diary, front, last_page
from wingroot.campaigns.squadron.ui.cards import card_of
from wingroot.campaigns.squadron.ui.mess_types import (
    Mess,
    PilotCard,
    RefitNeeded,
    Remembered,
    ReportNeeded,
    SquadronPage,
    TeamNeeded,
)
from wingroot.campaigns.squadron.ui.offers import offer_card
from wingroot.campaigns.squadron.ui.words import HOUSE_NOTE, NATIONS, aircraft_of, day_of, points
from wingroot.common.words import counted, listed, sentence_case

TASK_QUESTIONS = {
    "patrol": "At the end, only {side} scouts were flying",
    "photograph": "The photograph came home, or the two-seater outlasted every defender",
    "bomb": "The target was bombed, or the two-seater outlasted every defender",
    "balloon": "The balloon was shot down",
    "trenches": "The {side} raid destroyed targets worth {goal} or more",
}


def captions(game: Squadron, state: State) -> Mess:
    rules, phase = game.rules, state.phase
    number = min(state.number, rules.tour.missions)
    british, german = (team.lines if (team := state.team(side)) else () for side in SIDES)
    correctable = state.diary and state.diary[-1].sorties
    scorers = [pilot for pilot in (*state.roster, *state.lost) if pilot.kills]
    return Mess(
        mission=number,
        missions=rules.tour.missions,
        heading=heading(rules, state),
        date=day_of(number),
        push=scoring.times(rules, number) > 1,
        attacker=state.attacker,
        stage=phase,
        offers=()
        if phase in ("refit", "over")
        else (offer_card(rules, state, 0), offer_card(rules, state, 1)),
        teams=(british, german),
        team_needed=team_needed(rules, state) if phase == "team" else None,
        refit=refit_needed(rules, state) if phase == "refit" else None,
        report_needed=_report_needed(rules, state) if phase == "settle" else None,
        last_report=_report_needed(rules, corrections.before_report(state)) if correctable else None,
        squadrons=(_page(rules, state, BRITISH), _page(rules, state, GERMAN)),
        front=front.front_of(rules, state),
        aces=tuple(_card(rules, state, pilot) for pilot in sorted(scorers, key=lambda each: -each.kills)),
        house_note=HOUSE_NOTE,
    )


def heading(rules: Rules, state: State) -> str:
    if state.outcome:
        return "The tour is over"
    push = ": the Push" * (scoring.times(rules, state.number) > 1)
    return f"Mission {state.number} of {rules.tour.missions}{push}"


def _card(rules: Rules, state: State, pilot: Pilot) -> PilotCard:
    return card_of(rules, pilot, state.number, not pilot.fate and pilot.line in state.rivals)


def team_needed(rules: Rules, state: State) -> TeamNeeded:
    side = side_to_act(state)
    least, most = teams.places(rules, state, side)
    wanted = counted(most, "pilot") + (", or nobody" if least < most else "")
    text = f"Name {wanted}." if most else "Nobody is fit to go."
    if state.teams:
        sent = [state.roster[line].name for line in state.teams[0].lines]
        if rules.missions[state.chosen or ""].two_seater:
            sent.append("a two-seater")
        deed = f"attack with {listed(sent)}" if sent else "send nobody"
        text = f"{sentence_case(NATIONS[state.attacker])} {deed}. {text}"
    return TeamNeeded(side, least, most, text)


def refit_needed(rules: Rules, state: State) -> RefitNeeded:
    side = side_to_act(state)
    key, waiting = rules.nation(side).new_type, state.refits.count(side)
    name = rules.aircraft[key].called
    text = (
        f"{waiting} new {name}s have come. Who gets the first?"
        if waiting > 1
        else f"Who gets the new {name}?"
    )
    return RefitNeeded(side, tuple(refits.lines_open(rules, state, side)), name, key, text)


def _report_needed(rules: Rules, state: State) -> ReportNeeded:
    mission = rules.missions[state.chosen or ""]
    attackers, defenders = (team.lines for team in state.teams)
    tasked = [state.attacker] + [state.defender] * bool(mission.raid and defenders)
    question = TASK_QUESTIONS[mission.task]
    kills = {
        state.attacker: len(defenders) + (mission.task == "balloon"),
        state.defender: len(attackers) + mission.two_seater,
    }
    left = f"{rules.fates.damaged_percent}% structure or less"
    return ReportNeeded(
        mission=state.number,
        tasks=tuple(
            (side, question.format(side=SIDE_NAMES[side], goal=rules.trenches.goal)) for side in tasked
        ),
        pilots=tuple(_card(rules, state, state.roster[line]) for line in (*attackers, *defenders)),
        most_kills=(0, 0) if mission.raid else (kills[BRITISH], kills[GERMAN]),
        trenches=mission.raid,
        damaged=f"Damaged: {'a crippled area' if mission.raid else left}",
    )


def _page(rules: Rules, state: State, side: int) -> SquadronPage:
    return SquadronPage(
        side=side,
        name=f"The {SIDE_NAMES[side]} squadron",
        roster=tuple(_card(rules, state, pilot) for pilot in state.squadron(side)),
        today=_today(rules, state, side),
        standing=front.standing_of(rules, state, side),
        rival=_rival(rules, state, side),
        roll_of_honour=last_page.roll_of_honour(rules, state, side),
        preface=diary.preface(rules, state, side),
        diary=diary.diary_of(rules, state, side),
        last_page=last_page.last_page(rules, state, side) if state.outcome else None,
    )


def _today(rules: Rules, state: State, side: int) -> str:
    if state.outcome:
        return "The squadron is relieved."
    if state.refits:
        return "New aircraft have come from the depot."
    tour, number = rules.tour, state.number
    today = "We attack today." if side == state.attacker else "They attack today."
    if number == tour.missions:
        today += " It is the last mission: there is nothing to save anyone for."
    wait = tour.push_from - number
    if tour.push_times > 1 and wait <= 0:
        return f"{today} In the Push every score counts ×{tour.push_times} (Q19)."
    if tour.push_times > 1 and wait <= rules.skill.tired_for and tour.push_from <= tour.missions:
        return f"{today} Whoever flies will be tired when the Push begins, in mission {tour.push_from}."
    return today


def _rival(rules: Rules, state: State, side: int) -> Remembered:
    rival = state.roster[state.rivals[side]]
    card = _card(rules, state, rival)
    text = f"{aircraft_of(rules, rival)}, {counted(rival.kills, 'kill')}"
    if since := last_page.kills_on_tour(state, rival):
        text += f", {since} of them against us"
    if state.outcome:
        return Remembered(card, f"{text}.")
    bounty = scoring.points_for(rules, rival, "captured") * scoring.times(rules, state.number)
    return Remembered(card, f"{text}. {card.status}. Killed or taken, he is worth {points(bounty)}.")
