"""Tours at chosen moments, and ways to move them on."""

from random import Random

from msgspec.structs import replace

from wingroot.campaigns.registry import load_game
from wingroot.campaigns.squadron.model.actions import Choose, NameTeam, Refit
from wingroot.campaigns.squadron.model.reports import PilotReport, Report
from wingroot.campaigns.squadron.model.setup import Setup
from wingroot.campaigns.squadron.rules.game import Squadron
from wingroot.engine.dice import GivenDice, RandomDice
from wingroot.engine.record import first_step, next_step
from wingroot.settings.load import with_changes

SQUADRON = load_game("squadron")
# The tests' figures are worked from these, so tuning what a mission is worth leaves them true.
WORTHS = {"hunt": 2, "line": 4, "sweep": 6, "recon": 3, "bombing": 4, "balloon": 6, "trenches": 4}
FIGURES = {"missions": {key: {"worth": worth} for key, worth in WORTHS.items()}}
FIGURES["missions"]["trenches"]["defender_worth"] = 3
HARCOURT, MALLORY, QUILL, DENHOLM, ASHBY, TENNANT, REINACH, BRANDT, KESSLER, LINDNER, VOGT, EBERLE = range(12)


def game_by(*changes):
    return Squadron(with_changes(SQUADRON, FIGURES, *changes))


GAME = game_by()
RULES = GAME.rules


def begun(game=GAME):
    """The British attack in the odd missions."""
    return game.start(Setup(), GivenDice([1, 1, 1]))[0]


def act(state, action, *faces, game=GAME):
    """Any dice after those given show 1."""
    return game.apply(state, action, GivenDice([*faces, *[1] * 20]))[0]


def chosen(state, key, game=GAME):
    return act(replace(state, offers=(key, key)), Choose(0), game=game)


def named(state, key, attackers, defenders, game=GAME):
    state = chosen(state, key, game)
    for lines in (attackers, defenders):
        state = act(state, NameTeam(tuple(lines)), game=game)
    return state


def report(state, *pilots, done=False, **rest):
    """Whoever flew and is not among `pilots` comes home with nothing to tell."""
    given = {each.line: each for each in pilots}
    flew = [line for team in state.teams for line in team.lines]
    return Report(state.number, done, tuple(given.get(line, PilotReport(line)) for line in flew), **rest)


def flown(state, key, attackers, defenders, *pilots, faces=(), game=GAME, **rest):
    state = named(state, key, attackers, defenders, game)
    return act(state, report(state, *pilots, **rest), *faces, game=game)


def rested_until(state, number, game=GAME):
    """Nobody flies before that mission. New aircraft go to the last lines that can take them."""
    while state.refits or (state.number < number and not state.outcome):
        if state.refits:
            state = act(state, Refit(game.options(state)[-1].line), game=game)
        else:
            state = named(state, "trenches", (), (), game)
    return state


def with_pilots(state, lines, **changes):
    roster = tuple(replace(each, **changes) if each.line in lines else each for each in state.roster)
    return replace(state, roster=roster)


def random_report(rules, state, chance):
    """One that could be true, and far bloodier than most."""
    mission = rules.missions[state.chosen]
    teams = [
        [PilotReport(line, ending=chance.choice(["home", "own side", "enemy side"])) for line in team.lines]
        for team in state.teams
    ]
    for own, enemies in (teams, teams[::-1]):
        for at, each in enumerate(own):
            kills = 0 if mission.raid or at else chance.randint(0, sum(enemy.down for enemy in enemies))
            damaged, destroyed = (
                not each.down and chance.random() < 0.5,
                mission.raid and chance.random() < 0.7,
            )
            own[at] = replace(each, kills=kills, damaged=damaged, destroyed=destroyed)
    attackers, defenders = teams
    possible = {
        "patrol": not all(each.down for each in attackers),
        "balloon": any(each.kills for each in attackers),
        "trenches": any(each.destroyed for each in attackers),
    }.get(mission.task, True)
    answered = any(each.destroyed for each in defenders)
    return Report(state.number, possible and chance.random() < 0.6, (*attackers, *defenders), answered)


def random_tour(seed, game=GAME, flier=None):
    """Every step of a tour of blind choices. Its reports are made up, unless a bot is named to fly it."""
    dice, chance = RandomDice(seed), Random(seed)
    steps = [first_step(game, Setup(), dice)]
    while (state := steps[-1].state).outcome is None:
        action = chance.choice(game.options(state))
        if isinstance(action, NameTeam):
            action = replace(action, flown_by=flier or "")
        elif state.phase == "settle" and not flier:
            action = random_report(game.rules, state, chance)
        steps.append(next_step(game, state, action, dice))
    return steps
