"""What the player is asked, with the odds of each answer."""

from msgspec.structs import replace

from wingroot.common import names
from wingroot.common.errors import BadInput
from wingroot.common.words import counted, listed, percent
from wingroot.engine.presenter import Choice, Question, chance
from wingroot.gamekit.hexes.flight import Move, fly
from wingroot.gamekit.hexes.grid import Hex
from wingroot.gamekit.hexes.homing import Edge
from wingroot.gamekit.hexes.wording import NOTATION, described, read_move, whereabouts
from wingroot.games.bomber.analysis import odds
from wingroot.games.bomber.bots.steering import moves_by_way_of, objective
from wingroot.games.bomber.model import actions as do
from wingroot.games.bomber.model.settings import Rules
from wingroot.games.bomber.model.state import Approach, State
from wingroot.games.bomber.rules import crew, mission
from wingroot.games.bomber.rules.game import Bomber, overflown, target_of
from wingroot.games.bomber.rules.handling import handling
from wingroot.games.bomber.ui.aims import suggested_target
from wingroot.games.bomber.ui.board import captions, faults
from wingroot.games.bomber.ui.log import FROM, target_words
from wingroot.games.bomber.ui.suggestion import suggest

TYPED: dict[str, do.Action] = {
    "bale out": do.BaleOut(),
    "bail out": do.BaleOut(),
    "jettison": do.Jettison(),
    "crash-land": do.CrashLand(),
    "drop": do.Drop(),
    "hold": do.Hold(),
    "corkscrew": do.Corkscrew(),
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
            target = target_of(state, action)
            assert target, "only a target that the run entered is offered"
            chances = (chance("The bombs hit", odds.bombs_hit(rules, state.position.level)),)
            detail = f"It is worth {target.worth}, and there is only the one load (B25)."
            return Choice(f"Drop the bombs on the {target.name}", action, detail, chances)
        case do.Hold():
            others = [each for each in state.targets if each not in overflown(state)]
            keep = f"Keep them for {target_words(others)}. " if others else ""
            fuel = counted(mission.fuel(rules, state), "move")
            return Choice("Hold them", action, f"{keep}Another run costs fuel, and you have {fuel}.")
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
            return _hold_steady(rules, state, action)
        case do.Corkscrew():
            hits = counted(rules.corkscrew.hits, "hit")
            return Choice(
                "Corkscrew",
                action,
                f"No gun fires, and it scores {hits} for certain (B22). {_fuel_left(rules, state)}",
            )


def _hold_steady(rules: Rules, state: State, order: do.ManGuns) -> Choice:
    guns, fighter = len(order.gunners), rules.fighter
    hits = f"it scores {fighter.hit_dice}d{fighter.hit_die} hits"
    manned = listed([f"{state.crew[post]} on the {gun} gun" for post, gun in order.gunners])
    fire = f"{manned}. If it is not driven off, {hits}" if guns else f"No gun can fire at it, so {hits}"
    average = "Allowing for your fire, expect" if guns else "Expect"
    detail = f"{fire}. {average} {odds.mean_fighter_hits(rules, guns):.3g} hits (B22)."
    return Choice("Hold steady", order, detail, (chance("It is driven off", odds.driven_off(rules, guns)),))


def _fuel_left(rules: Rules, state: State) -> str:
    """What a corkscrew would leave."""
    after = replace(state, corkscrews=state.corkscrews + 1)
    left, way = mission.fuel(rules, after), mission.ways(rules, state).way(state.position)
    leaves = f"It leaves fuel for {counted(left, 'move')}"
    if way.home > left:
        return f"{leaves}, which will not get her home."
    if target := objective(rules, state):
        needed = max(way.home, moves_by_way_of(rules, state, target))
        return f"{leaves}; the {target.name} and home will take about {needed}."
    return f"{leaves}; home is {way.home} away."


def _bombing(state: State) -> str:
    """What came of the bombs, once they have been dropped on a target."""
    news = {"hit": "The {} is hit. ", "missed": "The bombs missed the {}. "}
    return news.get(state.bombs, "").format(mission.aimed_at(state).name)


def _fighter_question(
    rules: Rules, state: State, approach: Approach, choices: tuple[Choice, ...]
) -> Question:
    news = _bombing(state) if state.leg and state.leg.bombing_run else ""
    coming = f"{news}A fighter from {FROM[approach]}."
    if why := mission.why_no_corkscrew(rules, state.condition, mission.fuel(rules, state)):
        barred = (Choice("Corkscrew", why_not=f"{why} (B22)."),) if rules.corkscrew.allowed else ()
        return Question(f"{coming} Man the guns.", choices + barred, routine=True)
    return Question(f"{coming} Hold steady, or corkscrew?", choices)


def ask(game: Bomber, state: State) -> Question:
    rules, options = game.rules, game.options(state)
    first = suggest(rules, state, options)
    # Moves are planned on the map. The men shoot alike, so one manning of the guns stands for all.
    others = [
        each
        for at, each in enumerate(options)
        if each != first and not isinstance(each, Move) and not (at and isinstance(each, do.ManGuns))
    ]
    choices = tuple(choice(rules, state, each) for each in (first, *others))
    if state.phase == "fire":
        return Question("The cabin is on fire. Who fights it?", choices)
    if state.phase == "drop":
        below = listed([f"the {each.name}" for each in overflown(state)])
        if first == do.Hold() and (onward := objective(rules, state)):
            return Question(
                f"You are over {below}. Hold the bombs for the {onward.name}, or drop them?", choices
            )
        return Question(f"The run takes you over {below}. Drop the bombs?", choices)
    if state.fighter:
        return _fighter_question(rules, state, state.fighter, choices)
    if why := mission.grounded(rules, state):
        return Question(f"{why}. Bale out, or crash-land?", choices)
    if crew.at_controls(rules, state.condition) is None:
        return Question(
            "Nobody is at the controls, and she flies on by herself (B24).", choices, routine=True
        )
    return Question(_task(rules, state, first), choices, typed=NOTATION)


def _way_round(rules: Rules, state: State, suggested: do.Action) -> str:
    """Why the suggested way home leads away from it, if it does."""
    flying, start = handling(rules, state.condition), state.position
    if not isinstance(suggested, Move):
        return ""
    if fly(mission.area(rules), flying, start, suggested).end.hex.row <= start.hex.row:
        return ""
    _, turning, *_ = faults(rules, state.condition)
    she = f"with {listed([each.text for each in turning])}, she" if turning else "she"
    straight = counted(flying.turn, "hex", "hexes")
    return f"The suggested way home leads north, for room to turn: {she} must fly {straight} between turns."


def _entered(rules: Rules, state: State, suggested: do.Action) -> tuple[Hex, ...]:
    if not isinstance(suggested, Move):
        return ()
    return fly(mission.area(rules), handling(rules, state.condition), state.position, suggested).entered


def _task(rules: Rules, state: State, suggested: do.Action) -> str:
    edge, entered = mission.edge_in_reach(rules, state), _entered(rules, state, suggested)
    target, flak = suggested_target(rules, state, suggested), mission.firing(rules, state, entered)
    if edge == "home" and target and objective(rules, state):
        suggestion = f"The suggested move makes for the {target.name}{', through flak' if flak else ''}."
        if not state.moves:
            return f"Bomb {target_words(state.targets)}. {suggestion}"
        return f"Fly level and straight through a target, and then home. {suggestion}"
    back = _way_back(rules, state, edge, suggested)
    if target and isinstance(suggested, Move) and target in mission.run_targets(state, suggested, entered):
        return f"{back} The suggested move can bomb the {target.name}{', through flak' if flak else ''}."
    return back + (" The suggested move draws flak." if flak else "")


def _way_back(rules: Rules, state: State, edge: Edge | None, suggested: do.Action) -> str:
    sinks = handling(rules, state.condition).must_dive
    cause = f"Both engines are out, and she loses {counted(sinks, 'level')} a move. " if sinks else ""
    if not edge:
        if state.position.level - sinks < rules.escape.lowest_jump <= state.position.level:
            return f"{cause}She cannot get back, and this is the last chance to bale out (B26)."
        jump = "Bale out, or fly" if mission.can_jump(rules, state) else "Fly"
        return f"{cause}She cannot get back. {jump} on to come down nearer home (B26)."
    if edge == "any":
        gamble = f"a {percent(odds.home_from_astray(rules))} chance to get home"
        return f"{cause}She cannot reach the south edge. Leave by another, for {gamble} (B28)."
    if state.condition.laden and not sinks:
        free = crew.free(rules, state.condition)
        cause = "Fuel is short for a target and back. " if free else "Nobody is free to drop the bombs. "
    if way_round := _way_round(rules, state, suggested):
        return f"{cause or _bombing(state)}{way_round}"
    return f"{cause or _bombing(state) or 'Choose your move. '}Bring her home, off the south edge."


def read(game: Bomber, state: State, typed: str) -> do.Action:
    if state.fighter and names.exact(typed, ["hold", "hold steady", "steady"]):
        return game.options(state)[0]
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
            f"Bombs {state.bombs}. The coast is at row {now.coast}, and the cloud at levels {now.cloud[0]}"
            f" and {now.cloud[1]}."
        ),
        *(
            f"The {each.name}, worth {each.worth}, is at column {each.hex.column}, row {each.hex.row}."
            for each in state.targets
            if state.condition.laden
        ),
        f"Flak reaches {rules.flak.reach} hexes from (column, row): {batteries}.",
        "; ".join(men) + ".",
        *([f"Damage: {'; '.join(damage)}."] if damage else []),
        *(f"{each.text} ({each.rule})." for each in now.smoke),
    ]
