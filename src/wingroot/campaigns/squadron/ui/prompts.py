"""The tour's questions, and its position for a player at the terminal."""

from wingroot.campaigns.squadron.model.actions import Choose, LeaveToBots, NameTeam, Refit
from wingroot.campaigns.squadron.model.settings import Rules
from wingroot.campaigns.squadron.model.setup import SIDE_NAMES, SIDES
from wingroot.campaigns.squadron.model.state import State
from wingroot.campaigns.squadron.rules import teams
from wingroot.campaigns.squadron.rules.game import Squadron, side_to_act
from wingroot.campaigns.squadron.ui import mess, notation
from wingroot.campaigns.squadron.ui.cards import card_of
from wingroot.campaigns.squadron.ui.diary import diary_of
from wingroot.campaigns.squadron.ui.front import lead
from wingroot.campaigns.squadron.ui.offers import offer_card, orders
from wingroot.campaigns.squadron.ui.words import aircraft_of, named
from wingroot.common.words import counted
from wingroot.engine.presenter import Choice, Question


def standing(game: Squadron, state: State) -> str:
    return f"{mess.heading(game.rules, state)} · {lead(game.rules, state.front)}"


def ask(game: Squadron, state: State) -> Question:
    rules, side = game.rules, side_to_act(state)
    if state.phase == "choose":
        offers = tuple(_offer(rules, state, at) for at in range(len(state.offers)))
        return Question("Which mission? The odds are estimates.", offers)
    if state.phase == "refit":
        refit = mess.refit_needed(rules, state)
        pilots = (state.roster[line] for line in refit.lines)
        return Question(
            refit.text,
            tuple(
                Choice(each.name, Refit(each.line), f"Now flies the {aircraft_of(rules, each)}.")
                for each in pilots
            ),
        )
    mission = rules.missions[state.chosen or ""]
    if state.phase == "team":
        choices = tuple(
            Choice(named(state.roster[line] for line in lines) or "Send nobody", NameTeam(lines))
            for lines in teams.teams_open(rules, state, side)
        )
        task = orders(rules, mission, side == state.attacker)
        return Question(
            f"{mission.name}. {task} {mess.team_needed(rules, state).text}", choices, notation.TEAM
        )
    return Question(
        f"{mission.name}: how is it settled?", (Choice("Leave it to bots", LeaveToBots()),), notation.REPORT
    )


def _offer(rules: Rules, state: State, at: int) -> Choice:
    card, side = offer_card(rules, state, at), state.attacker
    detail = f"{card.places}. {card.task[side]} {card.stake[side]} {card.risk[side]}"
    return Choice(card.name, Choose(at), detail, card.odds)


def situation(game: Squadron, state: State) -> list[str]:
    """The diary and the rosters come once a mission, with a side's first decision."""
    rules, side = game.rules, side_to_act(state)
    lines = [standing(game, state)]
    if state.phase == "settle" or (state.phase == "team" and side == state.attacker):
        return lines
    for entry in diary_of(rules, state, side)[-1:]:
        lines = [f"From the diary, {entry.date}:", *entry.story, "", *lines]
    for each in SIDES:
        lines.append(f"The {SIDE_NAMES[each]} squadron")
        cards = [card_of(rules, pilot, state.number) for pilot in state.squadron(each)]
        widest = max(len(card.name) for card in cards)
        lines += [
            f"  {at} {card.name:{widest}}  {card.aircraft:9}  {counted(card.kills, 'kill'):8}"
            f"  skill {card.skill}  {card.status}"
            for at, card in enumerate(cards, 1)
        ]
    return lines
