"""What must hold of any match of any game. A game's own tests run these on further set-ups."""

from contextlib import closing
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest
from msgspec.json import decode, encode
from msgspec.structs import replace

from tests.service.playing import undo
from wingroot.campaigns.registry import load_game
from wingroot.common.errors import BadInput, Illegal
from wingroot.engine.dice import GivenDice, RandomDice
from wingroot.engine.game import Outcome
from wingroot.engine.match import Match, choose_setup
from wingroot.engine.record import debrief_of, first_step, next_step
from wingroot.engine.seats import HUMAN
from wingroot.games import all_games
from wingroot.service.automatic import play_due
from wingroot.service.record_file import read_record
from wingroot.service.table import Club
from wingroot.settings.load import with_changes
from wingroot.settings.rulebook import rulebook
from wingroot.storage.database import Database
from wingroot.storage.games import GameStore

MOST_OPTIONS = 128
MOST_STEPS = 20_000

SCENARIOS = [
    (definition.name, scenario)
    for definition in all_games()
    for scenario in definition.scenarios(with_changes(definition))
]


def match_of(game, scenario, seat="random", aircraft=(), changes=None):
    definition = load_game(game)
    rules = with_changes(definition, changes or {})
    setup = choose_setup(definition, rules, scenario, aircraft)
    return Match(definition, rules, setup, (seat,) * len(definition.sides(setup)))


def played(match, seed, bot=None):
    """Every step of a game by `bot`, or without one by a blind pick of the options."""
    game, dice, chance = match.game, RandomDice(seed), Random(seed)
    steps = [first_step(game, match.setup, dice)]
    while steps[-1].outcome is None:
        assert len(steps) < MOST_STEPS, "the game does not end"
        state = steps[-1].state
        side = game.prompt(state).side
        action = match.decide(bot, state, side, chance) if bot else chance.choice(game.options(state))
        steps.append(next_step(game, state, action, dice))
    return steps


def some_states(steps, count):
    """Undecided states, spread from the first to the last."""
    states = [step.state for step in steps[:-1]]
    return states[:: max(1, len(states) // count)] + states[-1:]


def it_ends_in_a_listed_outcome(match, steps):
    outcome = match.game.prompt(steps[-1].state)
    assert isinstance(outcome, Outcome)
    assert outcome.name in match.definition.outcomes(match.setup)


def options_are_never_empty_and_at_most_128(match, steps):
    for step in steps[:-1]:
        side = match.game.prompt(step.state).side
        assert side in range(len(match.seats))
        options = list(match.game.options(step.state))
        assert 1 <= len(options) <= MOST_OPTIONS
        assert list(match.game.options(match.game.view(step.state, side))) == options


def every_option_is_accepted(match, steps):
    for state in some_states(steps, 4):
        for option in match.game.options(state):
            after, _ = match.game.apply(state, option, RandomDice(0))
            assert after != state


def a_refused_action_changes_nothing(match, steps):
    """Actions from elsewhere in the game are tried out of turn, and once it is over."""
    game, ids = match.game, {clause.id for clause in rulebook(match.definition, match.rules)}
    strays = list({type(step.action): step.action for step in steps[1:]}.values())
    for state in some_states(steps, 10):
        before = encode([state, game.prompt(state), game.options(state)])
        for action in strays:
            try:
                game.apply(state, action, RandomDice(0))
            except Illegal as refusal:
                rule, why = refusal.rule, refusal.why
            else:
                continue
            assert rule in ids
            assert why
            assert encode([state, game.prompt(state), game.options(state)]) == before
    for action in strays:
        with pytest.raises(Illegal):
            game.apply(steps[-1].state, action, RandomDice(0))


def states_and_the_record_survive_json(match, steps):
    for step in steps:
        assert decode(encode(step.state), type=match.definition.state_type) == step.state
    again, record = read_record(encode(match.record(steps)).decode(), "the record")
    assert (again.rules, again.setup, again.seats) == (match.rules, match.setup, match.seats)
    assert [record.start, *record.steps] == [*steps[:-1], replace(steps[-1], debrief=record.last.debrief)]
    assert record.last.debrief


def actions_and_rolls_give_the_states(match, steps):
    def dice(step):
        assert all(roll.why for roll in step.rolls)
        return GivenDice(face for roll in step.rolls for face in roll.faces)

    fresh = match.definition.game(match.rules)
    assert first_step(fresh, match.setup, dice(steps[0])) == steps[0]
    for before, step in pairwise(steps):
        assert next_step(fresh, before.state, step.action, dice(step)) == step


def every_event_can_be_told(match, steps):
    for step in steps:
        for event in step.events:
            lines = match.presenter.tell(event, step.state)
            assert lines
            assert all(line.text for line in lines)
    debrief = match.presenter.debrief(steps[-1].state, [event for step in steps for event in step.events])
    assert debrief.headline
    assert debrief.reason
    assert debrief_of(match.presenter, steps) == debrief, "the items do not add up to the score"


def every_question_can_be_asked(match, steps):
    game, presenter = match.game, match.presenter
    first_of_a_kind = {game.prompt(step.state).kind: step.state for step in reversed(steps[:-1])}
    for state in [*first_of_a_kind.values(), *some_states(steps, 6)]:
        view = game.view(state, game.prompt(state).side)
        question = presenter.ask(view)
        offered = [choice.action for choice in question.choices if not choice.why_not]
        assert question.text
        assert offered or question.typed
        assert presenter.situation(view)
        for action in offered:
            assert game.apply(state, action, RandomDice(0))[0] != state
            assert presenter.advise(view, action)
        for nonsense in ("", "?!", "xyzzy 99"):
            with pytest.raises(BadInput):
                game.apply(state, presenter.read(view, nonsense), RandomDice(0))


def _declared_in_any_order(match, state, answers, chance):
    """Gives each pilot's `answers` in a random order, and returns the step that reveals them."""
    pilots, left = match.definition.pilots, {pilot: list(each) for pilot, each in answers.items()}
    while left:
        assert set(pilots.deciding(state)) == set(left)
        pilot = chance.choice(list(left))
        turned = pilots.turn_to(state, pilot)
        assert pilots.deciding(turned)[0] == pilot
        step = next_step(match.game, turned, left[pilot].pop(0), RandomDice(7))
        state, left = step.state, {pilot: each for pilot, each in left.items() if each}
        assert not left or not (step.rolls or step.events)
    return step


def _rounds_of_declarations(match, steps):
    """Some positions where several pilots declare at once, and what each went on to declare."""
    pilots, found, answers = match.definition.pilots, [], None
    for before, step in pairwise(steps if pilots else ()):
        deciding = pilots.deciding(before.state)
        if answers is None and len(deciding) > 1:
            found.append((before.state, answers := {}))
        if answers is not None:
            answers.setdefault(deciding[0], []).append(step.action)
            if match.game.view(step.state, None) == step.state:
                answers = None
    return found[:: max(1, len(found) // 8)]


def the_order_of_declaring_changes_nothing(match, steps):
    for state, answers in _rounds_of_declarations(match, steps):
        ends = [_declared_in_any_order(match, state, answers, Random(seed)) for seed in range(4)]
        assert len({(end.state, end.events, end.rolls) for end in ends}) == 1


def a_declaration_looks_the_same_to_others_whatever_it_is(match, steps):
    game, pilots = match.game, match.definition.pilots
    for state, answers in _rounds_of_declarations(match, steps):
        for pilot in answers:
            turned = pilots.turn_to(state, pilot)
            afters = [game.apply(turned, option, RandomDice(0))[0] for option in game.options(turned)]
            side = game.prompt(turned).side
            assert len({game.view(after, side) for after in afters}) == len(afters) > 1
            for other in {None, *range(len(match.definition.sides(match.setup)))} - {side}:
                assert len({game.view(after, other) for after in afters}) == 1


def the_pilots_agree_with_the_prompt(match, steps):
    game, pilots = match.game, match.definition.pilots
    if pilots is None:
        return
    for before, step in pairwise(steps):
        listed, first = pilots.listed(game, before.state), pilots.deciding(before.state)[0]
        assert pilots.turn_to(before.state, first) == before.state
        if first < len(listed):
            assert (listed[first].side, listed[first].out) == (step.side, False)
        assert not any(listed[at].out or at == first for at in pilots.next_up(before.state))
    assert not pilots.deciding(steps[-1].state)
    assert not pilots.next_up(steps[-1].state)


CHECKS = [
    it_ends_in_a_listed_outcome,
    options_are_never_empty_and_at_most_128,
    every_option_is_accepted,
    a_refused_action_changes_nothing,
    states_and_the_record_survive_json,
    actions_and_rolls_give_the_states,
    every_event_can_be_told,
    every_question_can_be_asked,
    the_pilots_agree_with_the_prompt,
    the_order_of_declaring_changes_nothing,
    a_declaration_looks_the_same_to_others_whatever_it_is,
]


def undo_restores_exactly(match, folder: Path, decisions=6):
    """One person, against bots if there are other sides, takes back each decision and makes it again."""
    match = Match(match.definition, match.rules, match.setup, (HUMAN, *["random"] * (len(match.seats) - 1)))
    dice, chance = RandomDice(1), Random(1)
    with closing(Database(folder)) as database:
        table = Club(GameStore(database), lambda: dice, lambda: chance).start(match)

        def wait_for_the_bots():
            while table.to_act((head := table.head()).step) not in (0, None):
                play_due(table)
            return head

        def history():
            return [replace(step, undone=0) for step in table.store.steps(table.id)]

        undone = 0
        while undone < decisions and (head := wait_for_the_bots()).step.outcome is None:
            before = history()
            action = match.decide("random", head.step.state, 0, chance)
            table.act(head.revision, action)
            latest = wait_for_the_bots() if undone % 2 else table.head()
            assert history() != before
            undo(table, latest.revision)
            assert history() == before
            table.act(table.head().revision, action)
            undone += 1
    assert undone
