"""Sound input is accepted, garbage gets a clear refusal, and whatever is accepted can be played."""

import pytest
from hypothesis import strategies as st

from tests.garbage import (
    GAMES,
    accepted_or_refused,
    as_json,
    is_accepted,
    mistyped,
    mutated,
    plain,
    play_on,
    show,
    sound_game,
)
from wingroot import games
from wingroot.cli.terminal import debrief_lines, log_lines
from wingroot.engine.dice import RandomDice
from wingroot.engine.match import Match, choose_setup
from wingroot.engine.record import first_mismatch, first_step, next_step
from wingroot.service.decoding import read
from wingroot.service.record_file import read_record
from wingroot.settings.load import load_rules, shipped
from wingroot.settings.rulebook import primer, rulebook

HEX_MOVES = ["4", "3 L 1", "dive 3 SL 1", "climb 2"]
TYPED_MOVES = {
    "dogfight": ["5", "3 L45 1", "2 stall", "camel"],
    "patrol": ["a", "b 1", "c spot spot aim"],
    "trench": HEX_MOVES,
    "bomber": HEX_MOVES,
    "sortie": ["90", "home", "L10 50 up 1"],
}
every_game = pytest.mark.parametrize("name", GAMES)


def play_a_little(match, step, most=6):
    steps = play_on(match, step, most)
    show(match, steps[0])
    show(match, steps[-1])


@pytest.mark.parametrize("name", games.GAMES)
def test_typed_moves_are_played_or_refused(name):
    match, steps = sound_game(name)

    def attempt(example):
        at, typed = example
        state = steps[at].state
        show(match, next_step(match.game, state, match.presenter.read(state, typed), RandomDice(0)))

    tried = [(at, typed) for at in range(len(steps) - 1) for typed in TYPED_MOVES[name]]
    sound = [example for example in tried if is_accepted(attempt, example)]
    assert sound, "No move was understood."
    accepted_or_refused(attempt, sound, lambda each: st.tuples(st.just(each[0]), mistyped(each[1])), 150)


@every_game
def test_actions_are_played_or_refused(name):
    match, steps = sound_game(name)

    def attempt(example):
        at, sent = example
        action = read(as_json(sent).encode(), match.definition.action_type)
        show(match, next_step(match.game, steps[at].state, action, RandomDice(0)))

    sound = [(at, plain(step.action)) for at, step in enumerate(steps[1:])]
    accepted_or_refused(attempt, sound, lambda each: st.tuples(st.just(each[0]), mutated(each[1])), 80)


@every_game
def test_set_ups_are_played_or_refused(name):
    match, _ = sound_game(name)

    def attempt(sent):
        setup = read(as_json(sent).encode(), match.definition.setup_type)
        play_a_little(match, first_step(match.game, setup, RandomDice(0)))

    accepted_or_refused(attempt, [plain(match.setup)], mutated, 40)


def spoilt_records(record):
    """The last step is played on from, so it gets half the changes."""
    if not record["steps"]:
        return mutated(record)
    *earlier, last = record["steps"]
    return mutated(record) | mutated(last, "last step").map(lambda step: record | {"steps": [*earlier, step]})


@every_game
def test_records_are_replayed_and_played_on_or_refused(name):
    match, steps = sound_game(name)

    def attempt(sent):
        opened, record = read_record(as_json(sent), "That file")
        told = (record.start, *record.steps)
        first_mismatch(opened.game, record)
        list(log_lines(opened, told))
        if record.last.outcome:
            list(debrief_lines(opened, told))
        play_a_little(opened, record.last)

    sound = [plain(match.record(steps[:count])) for count in (12, 5, 2, 1)]
    accepted_or_refused(attempt, sound, spoilt_records, 30)


def as_toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{as_toml(key)} = {as_toml(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(as_toml, value))}]"
    return str(value) if isinstance(value, float) else as_json(value)


@pytest.mark.parametrize("name", games.GAMES)
def test_rules_files_are_played_under_or_refused(name, tmp_path):
    definition, file = sound_game(name)[0].definition, tmp_path / "rules.toml"

    def attempt(example):
        key, value = example
        file.write_bytes(f'game = "{name}"\n{key} = {value}'.encode(errors="surrogatepass"))
        rules = load_rules(definition, str(file))
        primer(definition, rules), rulebook(definition, rules)
        match = Match(definition, rules, choose_setup(definition, rules), ())
        play_a_little(match, first_step(match.game, match.setup, RandomDice(0)), 20)

    def spoil(example):
        key, text = example
        return st.tuples(st.just(key), mutated(shipped(definition)[key], key).map(as_toml) | mistyped(text))

    sound = [(key, as_toml(value)) for key, value in shipped(definition).items()]
    accepted_or_refused(attempt, sound, spoil, 50)
