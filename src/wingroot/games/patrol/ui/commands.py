"""Rulings that need no flight in progress: a take-off with its weather, and the command dice."""

from wingroot.common.words import bar, counted
from wingroot.engine.definition import Answer, NoOptions, Procedure
from wingroot.engine.dice import Dice
from wingroot.engine.odds import distribution
from wingroot.games.patrol.model.events import Forecast, UsedRunway
from wingroot.games.patrol.model.settings import Rules
from wingroot.games.patrol.model.state import KINDS
from wingroot.games.patrol.rules import rolls
from wingroot.games.patrol.ui.log import runway_words
from wingroot.games.patrol.ui.words import (
    weather_words,
)


def _take_off(rules: Rules, dice: Dice) -> tuple[Forecast, UsedRunway, int]:
    weather = rolls.forecast(rules, dice)
    run = rolls.runway(rules, weather.take_off, False, dice)
    return weather, run, sum(run.faces) + run.modifier


def roll_take_off(rules: Rules, _: NoOptions, dice: Dice) -> Answer:
    weather, run, total = _take_off(rules, dice)
    return Answer(
        {"result": total, "weather": sum(weather.faces), "effect": run.result},
        [
            f"{weather_words(weather.take_off, weather.landing, weather.delayed)} (P3).",
            f"Take-off, {total}: {runway_words(rules, run.result, 'safely away')} (P4).",
        ],
    )


def take_off_odds(rules: Rules, _: NoOptions) -> Answer:
    odds = sorted(distribution(lambda dice: _take_off(rules, dice)[2]).items())
    return Answer(
        {"result": {str(total): str(chance) for total, chance in odds}},
        [
            f"The take-off roll, with the weather. {rules.runway.safe} or more is safe (P4).",
            *(f"{total:>4} {bar(chance)}" for total, chance in odds),
        ],
    )


def roll_command(rules: Rules, _: NoOptions, dice: Dice) -> Answer:
    roll = rolls.command(rules, dice)
    kinds = [KINDS[face - 1] for face in roll.faces]
    wipe = "Wipe every die and card. " if roll.wiped else ""
    return Answer(
        {"cards": roll.cards, "wiped": roll.wiped, "dice": kinds},
        [
            ", ".join(kind.capitalize() for kind in kinds) + " (P7).",
            f"{wipe}Draw {counted(roll.cards, 'card')} (P8).",
        ],
    )


def command_odds(rules: Rules, _: NoOptions) -> Answer:
    odds = sorted(distribution(lambda dice: rolls.command(rules, dice).cards).items())
    return Answer(
        {"cards": {str(cards): str(chance) for cards, chance in odds}},
        [
            f"Cards drawn in a turn. A wipe draws {rules.command.wipe_cards} (P8).",
            *(f"{cards:>4} {bar(chance)}" for cards, chance in odds),
        ],
    )


TAKE_OFF = Procedure(
    "The weather's 2d6, then the take-off's (P3, P4).", NoOptions, roll_take_off, take_off_odds
)
COMMAND = Procedure(
    "The command dice, and the cards that they draw (P7, P8).", NoOptions, roll_command, command_odds
)
