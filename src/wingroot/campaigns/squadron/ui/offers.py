"""What a mission asks, what it is worth, and what it may cost."""

from statistics import fmean

from wingroot.campaigns.squadron.analysis.plans import Forecast, Planner, Risk, weigh_offer
from wingroot.campaigns.squadron.model.settings import Mission, Rules, Task
from wingroot.campaigns.squadron.model.setup import BRITISH, GERMAN, SIDE_NAMES
from wingroot.campaigns.squadron.model.state import State
from wingroot.campaigns.squadron.rules import scoring, teams
from wingroot.campaigns.squadron.ui.mess_types import OfferCard
from wingroot.campaigns.squadron.ui.words import points, yards
from wingroot.engine.presenter import Chance

ODDS_NOTE = "Estimates, from missions flown by the veteran bot under the standard rules, with {teams}."
# The attacker's orders, and then the defender's.
ORDERS: dict[Task, tuple[str, str]] = {
    "patrol": ("Be the last in the air.", "Deny them the sky: stay in it, or clear them out of it."),
    "photograph": ("Bring the two-seater's photograph home.", "Stop their two-seater's photograph."),
    "bomb": ("See the two-seater to its target.", "Stop their bomber."),
    "balloon": (
        "Shoot down their balloon by the end of round {rounds}.",
        "Guard our balloon to the end of round {rounds}.",
    ),
    "trenches": (
        "Destroy {goal} points of ground targets.",
        "Raid their trenches in return, or rest everybody.",
    ),
}


def orders(rules: Rules, mission: Mission, attacking: bool) -> str:
    return ORDERS[mission.task][not attacking].format(
        rounds=rules.balloon.last_round, goal=rules.trenches.goal
    )


def about(share: float) -> str:
    """No finer than an estimate deserves."""
    rounded = 5 * round(share * 20)
    return "under 5%" if rounded < 5 else "over 95%" if rounded > 95 else f"about {rounded}%"


def offer_card(rules: Rules, state: State, at: int) -> OfferCard:
    key = state.offers[at]
    mission, times = rules.missions[key], scoring.times(rules, state.number)
    forecast = None if teams.is_unopposed(rules, state, key) else _forecast(rules, state, key)
    attacking = (state.attacker == BRITISH, state.attacker == GERMAN)
    task, stake, risk = zip(
        *(
            (orders(rules, mission, each), _stake(rules, mission, times, each), _risk(forecast, each))
            for each in attacking
        ),
        strict=True,
    )
    known = key == state.chosen and state.phase == "settle"
    return OfferCard(
        offer=at,
        kind=mission.task,
        name=mission.name,
        worth=mission.worth * times,
        places=places_of(mission),
        task=(task[0], task[1]),
        stake=(stake[0], stake[1]),
        risk=(risk[0], risk[1]),
        odds=_odds(state, mission, forecast) if forecast else (),
        odds_note=ODDS_NOTE.format(teams="these teams" if known else "the likeliest teams")
        if forecast
        else "",
        chosen=key == state.chosen,
    )


def places_of(mission: Mission) -> str:
    if mission.raid:
        return "One pilot a side, or none"
    return f"{mission.attackers}{' and a two-seater' * mission.two_seater} against {mission.defenders}"


def _forecast(rules: Rules, state: State, key: str) -> Forecast:
    if key == state.chosen and state.teams:
        return Planner(rules, state, key).plan(*(team.lines for team in state.teams)).forecast
    return weigh_offer(rules, state, key).forecast


def _odds(state: State, mission: Mission, forecast: Forecast) -> tuple[Chance, ...]:
    """Both squadrons read the same card, so each chance says whose it is. In a raid both have a task."""
    tasked = (state.attacker, state.defender) if mission.raid else (state.attacker,)
    done = "raid done" if mission.raid else "task done"
    return tuple(
        Chance(f"{SIDE_NAMES[side]} {done}{'' if team else ', with nobody sent'}", "", share, about(share))
        for side, share, team in zip(tasked, forecast.task, forecast.risks, strict=False)
    )


def _stake(rules: Rules, mission: Mission, times: int, attacking: bool) -> str:
    worth, answer = (
        f"{points(each * times)} ({yards(rules, each * times)})"
        for each in (mission.worth, mission.defender_worth)
    )
    if attacking:
        return f"Worth {worth}." + f" A raid of theirs is worth {answer}." * mission.raid
    return f"Worth {worth} to them." + f" A raid of ours is worth {answer}." * mission.raid


def _risk(forecast: Forecast | None, attacking: bool) -> str:
    if forecast is None:
        return "One squadron has nobody fit, so nobody will fly (Q7)."
    risks: tuple[Risk, ...] = forecast.risks[not attacking]
    if not risks:
        return "No risk, if we send nobody."
    down, lost = fmean(each.down for each in risks), fmean(each.lost for each in risks)
    who = "Each of ours" if len(risks) > 1 else "Our pilot"
    return f"{who}: {about(down)} to go down, {about(lost)} to be killed or captured."
