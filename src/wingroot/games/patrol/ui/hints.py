"""One line of why, for any legal order. Its figures come from the rules in force."""

from msgspec.structs import replace

from wingroot.common.words import counted, percent
from wingroot.games.patrol.analysis import odds, way_home
from wingroot.games.patrol.analysis.estimates import likely_fuel_home
from wingroot.games.patrol.bots import evaluation
from wingroot.games.patrol.model import actions as do
from wingroot.games.patrol.model import deck
from wingroot.games.patrol.model.missions import MISSIONS
from wingroot.games.patrol.model.settings import Rules
from wingroot.games.patrol.model.state import AIM, KINDS, LOWEST, NAVIGATION, SPOT, STEP, State
from wingroot.games.patrol.model.zones import HOME, ZONES, route
from wingroot.games.patrol.rules import conditions, legality
from wingroot.games.patrol.rules.game import Patrol
from wingroot.games.patrol.ui.choices import offer


def advise(game: Patrol, state: State, action: do.Action) -> str:
    return f"{offer(game.rules, state, action).label}: {_why(game.rules, state, action)}."


def _roughly(estimate: float) -> str:
    if not 0.05 <= estimate <= 0.95:
        return "under 5%" if estimate < 0.05 else "over 95%"
    return f"about {round(estimate * 20) / 20:.0%}"


def _roll(rules: Rules, needed: int, dice: int, goal: str, lewis: bool = False) -> str:
    if needed < 1:
        return "there are successes enough at this height, but it would take more higher up"
    chance = odds.lewis_hits(rules, 1, dice) if lewis else odds.at_least(1, dice, rules.command.success)
    return (
        f"{goal} takes {counted(needed, 'more success', 'more successes')},"
        f" with a {percent(chance)} chance of at least one from {counted(dice, 'die', 'dice')}"
    )


def _why(rules: Rules, state: State, action: do.Action) -> str:
    match action:
        case do.TakeOff():
            safe = offer(rules, state, action).odds[0]
            return f"nothing is scored on the ground, and the take-off is {safe.text} {safe.label}"
        case do.Scrub():
            return "it scores nothing, but risks nothing in this weather"
        case do.Land():
            if way_home.founders(rules, state):
                return "you are down before the fault can put you in the sea"
            if conditions.next_zone(state):
                return f"it gives up the mission, but {_chances(rules, state)}"
            return "the job is done, and it counts only once you are down"
        case do.Climb():
            return "height is what saves you when an engine stalls or cuts out"
        case do.Dive():
            return _dive(rules, state)
        case do.Cross():
            return _cross(rules, state, action.zone)
        case do.Sweep():
            quarry = MISSIONS[state.mission].quarry
            found = f", and finds the {deck.VESSELS[quarry]}" if quarry and quarry not in state.sunk else ""
            return f"that visits the mission's next zone{found}"
        case do.Spot() | do.Aim() | do.Bomb():
            return _attack(rules, state, action)
        case do.FindWay():
            return _roll(rules, conditions.rain_to_clear(rules, state), action.dice, "crossing")
        case do.Restart():
            oil = state.card(deck.OIL)
            assert oil is not None
            needed = conditions.restart_needs(rules, oil)
            return _roll(
                rules,
                needed,
                action.dice,
                f"stopping the fall of {conditions.drop_due(rules, oil):,} ft a turn",
            )
        case do.Nurse():
            fault = state.card(action.fault)
            assert fault is not None
            fall = conditions.drop_due(rules, fault)
            if fall is not None and state.feet - fall >= LOWEST:
                return f"otherwise you drop {fall:,} ft as the turn ends"
            spared = conditions.engine_to_spare(rules, state)
            return f"otherwise you {'lose an engine' if spared else 'go into the sea'} as the turn ends"
        case do.Improvise():
            chance = percent(odds.at_least(1, len(action.picked), rules.command.success))
            if rules.emergency_roll_crosses:
                return f"a {chance} chance of paying all the Navigation dice of a crossing this turn"
            return f"a {chance} chance of at least one more Navigation die, to get you on your way"
        case do.Repair():
            chance = percent(odds.at_least(1, len(action.picked), rules.mercy.repair_face))
            return f"a {chance} chance of being rid of it for good"
        case do.Reckon():
            return f"spare dice take your Navigation dice to {state.held[NAVIGATION] + 1}"
        case do.Lewis():
            rumpler = state.card(deck.RUMPLER)
            assert rumpler is not None
            goal = f"shooting it down, for {counted(rules.points.rumpler, 'point')},"
            return _roll(rules, rules.rumpler.hits - rumpler.successes, action.dice, goal, lewis=True)
        case do.Brace():
            return "the dice that you keep can still be used for bombing or, if Wild, for getting home"
        case do.EndTurn():
            return _wait(rules, state)


def _chances(rules: Rules, state: State) -> str:
    on, back = (evaluation.plan(rules, state, pressing_on).home_safe for pressing_on in (True, False))
    turning = "" if state.zone == HOME else f", against {_roughly(back)} by turning back"
    return f"the chance of getting home is {_roughly(on)} if you press on{turning}"


def _dive(rules: Rules, state: State) -> str:
    lower = replace(state, feet=state.feet - STEP, trim="dive")
    for kind in (NAVIGATION, SPOT, AIM):
        if (ceiling := conditions.ceiling(rules, state, kind)) and state.feet >= ceiling:
            return f"in this cloud, {KINDS[kind].capitalize()} dice can be used only below {ceiling:,} ft"
    for target in state.targets:
        spot, aim = low = conditions.needs(rules, state, target.number, LOWEST)
        wanted = target.spot >= spot and evaluation.worth(rules, state, target.number)
        if wanted and low != conditions.needs(rules, state, target.number, state.feet):
            name = deck.VESSELS[target.number]
            aims = counted(aim, "Aim success", "Aim successes")
            return f"below {rules.attack.low_below:,} ft the {name} needs only {spot} Spot and {aims}"
    if (ship := state.card(deck.SHIP)) and not ship.done and deck.SHIP not in state.reports:
        report = counted(rules.points.report, "point")
        return f"below {rules.cards.ship_below:,} ft you identify the ship, a report worth {report}"
    before, after = (conditions.crossing_cost(rules, each)[0] for each in (state, lower))
    if after < before:
        return f"crossing this turn then costs {after} Navigation, not {before}"
    return "it saves no Navigation dice, and leaves less height for engine trouble"


def _cross(rules: Rules, state: State, zone: str) -> str:
    def nearer(goal: str) -> bool:
        return len(route(zone, goal)) < len(route(state.zone, goal))

    goal = conditions.next_zone(state)
    if goal and nearer(goal) and (evaluation.pays_to_press_on(rules, state) or not nearer(HOME)):
        return "it is the mission's next zone" if zone == goal else f"it is on the shortest way to {goal}"
    if not nearer(HOME):
        return "it leaves this zone's cards behind, but brings you no nearer home"
    if goal:
        return f"this turns for home, as {_chances(rules, state)}"
    needed = likely_fuel_home(rules, state)
    return f"the job is done, and home is about {needed} gallons away, with {state.fuel} left"


def _attack(rules: Rules, state: State, action: do.Spot | do.Aim | do.Bomb) -> str:
    target = state.card(action.target)
    assert target is not None
    spot, aim = conditions.needs(rules, state, target.number, state.feet)
    if isinstance(action, do.Spot):
        scouting = target.number == deck.SHIPPING and conditions.next_zone(state) == state.zone
        return _roll(
            rules, spot - target.spot, action.dice, "scouting the Bight" if scouting else "spotting it"
        )
    if isinstance(action, do.Aim):
        return _roll(rules, aim - target.aim, action.dice, "a bombing run")
    chances = ", ".join(f"{each.text} {each.label}" for each in offer(rules, state, action).odds)
    points = counted(evaluation.worth(rules, state, target.number), "point")
    return f"up to {points} for {counted(action.dice, 'stick')} ({chances})"


def _wait(rules: Rules, state: State) -> str:
    if any(conditions.drop_due(rules, fault) != 0 for fault in conditions.faults(state)):
        remedies: list[do.Action] = [do.Restart(1), *map(do.Nurse, conditions.NURSED)]
        if all(legality.refusal(rules, state, each) for each in remedies):
            return "you lack the Pilot dice to deal with the fault, so it will take effect"
        return "it saves Pilot dice, but the fault will take effect"
    if state.shipping and not state.scouted:
        return "the Bight is still to be scouted, and the next roll may bring Spot dice"
    here = conditions.next_zone(state) == state.zone and evaluation.pays_to_press_on(rules, state)
    if here and evaluation.sweeps_left(rules, state):
        refused = legality.refusal(rules, state, do.Sweep())
        return (
            f"this zone is still to be swept, and {_lowered(refused.why)}"
            if refused
            else "the sweep can wait"
        )
    refused = legality.refusal(rules, state, do.Cross(ZONES[state.zone].borders[0]))
    landing = state.zone == HOME and not conditions.next_zone(state)
    if refused and not landing:
        return f"you cannot cross yet ({_lowered(refused.why)})"
    for target in state.targets:
        if points := evaluation.worth(rules, state, target.number):
            name, prize = deck.VESSELS[target.number], counted(points, "point")
            return f"the next roll may bring the dice to attack the {name}, worth up to {prize}"
    if state.card(deck.ENGINE) and not landing:
        return "the dice that a crossing would take may be needed for the engine next turn"
    return f"you keep your dice, at a cost of {counted(conditions.burn(rules, state.cards), 'gallon')}"


def _lowered(sentence: str) -> str:
    return sentence[0].lower() + sentence[1:]
