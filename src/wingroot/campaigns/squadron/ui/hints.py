"""A commander's choice as advice, with its reason."""

from wingroot.campaigns.squadron.analysis.plans import Plan, weigh_offer, weigh_team
from wingroot.campaigns.squadron.model.actions import Action, Choose, NameTeam, Refit
from wingroot.campaigns.squadron.model.state import State
from wingroot.campaigns.squadron.rules import pilots, teams
from wingroot.campaigns.squadron.rules.game import Squadron, side_to_act
from wingroot.campaigns.squadron.ui.offers import about
from wingroot.campaigns.squadron.ui.words import aircraft_of, named
from wingroot.common.words import counted


def advise(game: Squadron, state: State, action: Action) -> str:
    rules = game.rules
    match action:
        case Choose(offer):
            key = state.offers[offer]
            name = rules.missions[key].name
            if teams.is_unopposed(rules, state, key):
                return f"{name}: one squadron has nobody fit, so nobody will fly."
            plan = weigh_offer(rules, state, key)
            team = named(state.roster[line] for line in plan.teams[0])
            advice = f"{name}, with {team}." if team else f"{name}, and rest everybody."
            return f"{advice} {_comparison(game, state, plan, key)}"
        case NameTeam(()):
            return _resting(game, state)
        case NameTeam(lines):
            side, plan = side_to_act(state), weigh_team(rules, state, lines)
            weakest = min(pilots.skill(rules, state.roster[line], state.number) for line in lines)
            kept = [
                pilot
                for pilot in state.squadron(side)
                if pilot.line not in lines
                and pilots.is_fit(pilot, state.number)
                and pilots.skill(rules, pilot, state.number) > weakest
            ]
            resting = f" That rests {named(kept)}." if kept and state.number < rules.tour.missions else ""
            team = named(state.roster[line] for line in lines)
            return f"Send {team} ({_prospect(game, state, plan, state.chosen or '')}).{resting}"
        case Refit(line):
            pilot = state.roster[line]
            kills = counted(pilot.kills, "kill")
            return f"Give it to {pilot.name}, who has {kills} and flies the {aircraft_of(rules, pilot)}."
    return "Leave it to bots."


def _resting(game: Squadron, state: State) -> str:
    """What the best raider would stand to win and lose."""
    rules, side = game.rules, side_to_act(state)
    plans = [weigh_team(rules, state, lines) for lines in teams.teams_open(rules, state, side) if lines]
    if not plans:
        return "Send nobody, since nobody is fit."
    at = int(side != state.attacker)
    best = (min if at else max)(plans, key=lambda plan: plan.value)
    risk = best.forecast.risks[at][0]
    later = " Resting keeps him for later." if state.number < rules.tour.missions else ""
    return (
        f"Send nobody. The best choice, {state.roster[risk.line].name}, is {about(best.forecast.task[at])}"
        f" to do the task, but {about(risk.down)} to go down, which scores for them.{later}"
    )


def _comparison(game: Squadron, state: State, plan: Plan, key: str) -> str:
    """The better offer often has the smaller worth or the worse odds, so the advice says what it comes to."""
    rules = game.rules
    text = f"Counting both sides' losses, it averages about {_swing(plan)} points"
    other = next((each for each in state.offers if each != key), None)
    if other is None or teams.is_unopposed(rules, state, other):
        return f"{text}."
    rival = weigh_offer(rules, state, other)
    text += f", and {rules.missions[other].name} {_swing(rival)}."
    dearer = plan.forecast.swing < rival.forecast.swing and plan.value > rival.value
    return text + " But it costs us less, or them more, in pilots for later missions." * dearer


def _swing(plan: Plan) -> str:
    return f"{plan.forecast.swing:+z.1f}".replace("-", "−")


def _prospect(game: Squadron, state: State, plan: Plan, key: str) -> str:
    done, answered = plan.forecast.task
    if side_to_act(state) == state.attacker:
        return f"{about(done)} to do the task"
    return (
        f"{about(answered)} to do his task"
        if game.rules.missions[key].raid
        else f"{about(1 - done)} to stop them"
    )
