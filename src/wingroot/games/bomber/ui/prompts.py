"""What the player is asked, with the odds of each answer."""

from wingroot.common import names
from wingroot.common.errors import BadInput
from wingroot.common.words import counted, listed
from wingroot.engine.presenter import Choice, Question, chance
from wingroot.gamekit.hexes.flight import Move
from wingroot.gamekit.hexes.wording import NOTATION, described, read_move, whereabouts
from wingroot.games.bomber.analysis import odds
from wingroot.games.bomber.bots.steering import can_press_on, plain_order
from wingroot.games.bomber.model import actions as do
from wingroot.games.bomber.model.settings import Rules
from wingroot.games.bomber.model.state import State
from wingroot.games.bomber.rules import crew, mission
from wingroot.games.bomber.rules.game import Bomber
from wingroot.games.bomber.rules.handling import handling
from wingroot.games.bomber.ui.board import captions
from wingroot.games.bomber.ui.log import FROM

TYPED: dict[str, do.Action] = {
    "bale out": do.BaleOut(),
    "bail out": do.BaleOut(),
    "jettison": do.Jettison(),
    "crash-land": do.CrashLand(),
    "drop": do.Drop(),
    "hold": do.Hold(),
}


def choice(rules: Rules, state: State, action: do.Action) -> Choice:
    taken = " Survivors are taken prisoner." if mission.beyond_coast(rules, state.position.hex) else ""
    match action:
        case Move():
            return Choice(described(action).capitalize(), action)
        case do.Jettison():
            return Choice(
                "Jettison the bombs", action, "They can then neither blow up nor hit the target (B7)."
            )
        case do.BaleOut():
            detail = f"The aircraft is lost (B26).{taken}"
            fit = crew.fit(rules, state.condition)
            if left := [name for post, name in enumerate(state.crew) if post not in fit]:
                detail += f" {listed(left)} cannot jump, and will die."
            return Choice(
                "Bale out", action, detail, (chance("Each fit man lives", odds.lives(rules, True)),)
            )
        case do.CrashLand():
            chances = (chance("Each man lives", odds.lives(rules, False)),)
            return Choice(
                "Crash-land", action, f"The wounded have the same chance as the rest (B26).{taken}", chances
            )
        case do.Drop():
            chances = (chance("The bombs hit", odds.bombs_hit(rules, state.position.level)),)
            return Choice("Drop the bombs", action, "There is only the one load (B25).", chances)
        case do.Hold():
            return Choice(
                "Hold them",
                action,
                f"Another run costs fuel, and you have {counted(mission.fuel(rules, state), 'move')}.",
            )
        case do.FightFire():
            free = [state.crew[post] for post in crew.free(rules, state.condition, action.men)]
            detail = (
                f"Uses {len(action.men)} of {state.condition.extinguishers} extinguishers, and leaves"
                f" {listed(free) or 'nobody'} for the guns and bombs (B6)."
            )
            chances = (chance("The fire goes out", odds.put_out(rules, len(action.men))),)
            return Choice(
                f"Send {listed([state.crew[post] for post in action.men])}", action, detail, chances
            )
        case do.ManGuns():
            label = listed([f"{state.crew[post]} to the {gun} gun" for post, gun in action.gunners])
            chances = (chance("It is driven off", odds.driven_off(rules, len(action.gunners))),)
            return Choice(label, action, odds=chances)


def ask(game: Bomber, state: State) -> Question:
    rules, options = game.rules, game.options(state)
    if state.phase == "move":
        first = plain_order(rules, state, options)
        options = [first, *(each for each in options if each != first and not isinstance(each, Move))]
    choices = tuple(choice(rules, state, each) for each in options)
    if state.phase == "fire":
        return Question("The cabin is on fire. Who fights it?", choices)
    if state.phase == "drop":
        return Question("You are over the target. Drop the bombs?", choices)
    if state.fighter:
        # The men shoot alike, so any full manning is as good as another.
        return Question(f"A fighter from {FROM[state.fighter]}. Man the guns.", choices, routine=True)
    if why := mission.grounded(rules, state):
        return Question(f"{why}. Bale out, or crash-land?", choices)
    if crew.at_controls(rules, state.condition) is None:
        return Question(
            "Nobody is at the controls, and she flies on by herself (B24).", choices, routine=True
        )
    return Question(_task(rules, state), choices, typed=NOTATION)


def _task(rules: Rules, state: State) -> str:
    edge, sinks = mission.edge_in_reach(rules, state), handling(rules, state.condition).must_dive
    cause = f"Both engines are out, and she loses {counted(sinks, 'level')} a move. " if sinks else ""
    if not edge:
        if state.position.level - sinks < rules.escape.lowest_jump <= state.position.level:
            return f"{cause}She cannot get back, and this is the last chance to bale out (B26)."
        jump = "Bale out, or fly" if mission.can_jump(rules, state) else "Fly"
        return f"{cause}She cannot get back. {jump} on to come down nearer home (B26)."
    if edge == "any":
        return f"{cause}She cannot reach the south edge. Leave by another, to save her (X9)."
    if can_press_on(rules, state):
        return (
            f"Choose your move. Fly level and straight through the target, in row {state.target.row}, and"
            " then home."
        )
    if state.condition.laden and not sinks:
        free = crew.free(rules, state.condition)
        cause = "Fuel is short for the target and back. " if free else "Nobody is free to drop the bombs. "
    return f"{cause or 'Choose your move. '}Bring her home, off the south edge."


def read(game: Bomber, state: State, typed: str) -> do.Action:
    if word := names.exact(typed, list(TYPED)):
        return TYPED[word]
    if state.phase != "move":
        raise BadInput("Answer with the number of a choice.")
    return read_move(typed)


def situation(game: Bomber, state: State) -> list[str]:
    rules, now = game.rules, captions(game, state)
    batteries = "; ".join(f"{each.column}, {each.row}" for each in state.batteries)
    men = [f"{man.name}, {man.post}: {man.state}" + (f", {man.job}" if man.job else "") for man in now.crew]
    damage = [
        f"{part.name} " + ("out" if part.out else f"{part.hits} of {part.most}")
        for part in now.parts
        if part.hits
    ]
    return [
        f"At {whereabouts(state.position)}. {now.handling_words}. {now.fuel_words}.",
        (
            f"Target at column {state.target.column}, row {state.target.row}; bombs {state.bombs}. The coast"
            f" is at row {now.coast}, and the cloud at levels {now.cloud[0]} and {now.cloud[1]}."
        ),
        f"Flak reaches {rules.flak.reach} hexes from (column, row): {batteries}.",
        "; ".join(men) + ".",
        *([f"Damage: {'; '.join(damage)}."] if damage else []),
        *(f"{each.text} ({each.rule})." for each in now.smoke),
    ]
