"""Garbage gets a clear refusal, and whatever is accepted can be played."""

from random import Random

import pytest

from tests.garbage import (
    GAMES,
    TIMES,
    Faults,
    as_json,
    difference,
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
from wingroot.service.record_file import read_record
from wingroot.settings.load import load_rules, shipped
from wingroot.settings.rulebook import primer, rulebook
from wingroot.web.decoding import read

MOVES = ["F3 L45 F2", "3 R90 1.5", "AALA", "A<A>R", "1 2 3", "pilot 2 nav 3", "all", "fire 1"]
every_game = pytest.mark.parametrize("name", GAMES)


@pytest.fixture
def faults():
    return Faults()


def open_positions(name):
    match, steps = sound_game(name)
    return match, [step.state for step in steps if step.outcome is None]


def play_a_little(match, step, most=6):
    steps = play_on(match, step, most)
    show(match, steps[0])
    show(match, steps[-1])


@every_game
def test_typed_moves_are_played_or_refused(name, faults):
    chance, (match, states) = Random(name), open_positions(name)
    for _ in range(150 * TIMES):
        state, typed = chance.choice(states), mistyped(chance.choice(MOVES), chance)
        with faults.watching(typed):
            show(match, next_step(match.game, state, match.presenter.read(state, typed), RandomDice(0)))
    faults.check()


@every_game
def test_actions_are_played_or_refused(name, faults):
    chance, (match, steps) = Random(name), sound_game(name)
    for _ in range(100 * TIMES):
        at = chance.randrange(1, len(steps))
        action = mutated(plain(steps[at].action), chance)
        with faults.watching(action):
            action = read(as_json(action).encode(), match.definition.action_type)
            show(match, next_step(match.game, steps[at - 1].state, action, RandomDice(0)))
    faults.check()


@every_game
def test_set_ups_are_played_or_refused(name, faults):
    chance, (match, _) = Random(name), sound_game(name)
    sound = plain(match.setup)
    for _ in range(40 * TIMES):
        changed = mutated(sound, chance)
        with faults.watching(difference(sound, changed)):
            setup = read(as_json(changed).encode(), match.definition.setup_type)
            play_a_little(match, first_step(match.game, setup, RandomDice(0)))
    faults.check()


@every_game
def test_records_are_replayed_and_played_on_or_refused(name, faults):
    chance, (match, steps) = Random(name), sound_game(name)
    records = [plain(match.record(steps[:count])) for count in (1, 2, 5, 12)]
    for _ in range(30 * TIMES):
        sound = chance.choice(records)
        if sound["steps"] and chance.random() < 0.6:
            changed = sound | {"steps": [*sound["steps"][:-1], mutated(sound["steps"][-1], chance)]}
        else:
            changed = mutated(sound, chance)
        with faults.watching(difference(sound, changed)):
            opened, record = read_record(as_json(changed), "That file")
            told = (record.start, *record.steps)
            first_mismatch(opened.game, record)
            list(log_lines(opened, told))
            if record.last.outcome:
                list(debrief_lines(opened, told))
            play_a_little(opened, record.last)
    faults.check()


def as_toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{as_toml(key)} = {as_toml(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(as_toml, value))}]"
    return str(value) if isinstance(value, float) else as_json(value)


@pytest.mark.parametrize("name", games.GAMES)
def test_rules_files_are_played_under_or_refused(name, faults, tmp_path):
    chance, definition, file = Random(name), sound_game(name)[0].definition, tmp_path / "rules.toml"
    for _ in range(40 * TIMES):
        key, sound = chance.choice(list(shipped(definition).items()))
        changed = mutated(sound, chance)
        text = f'game = "{name}"\n{key} = {as_toml(changed)}'
        garbled = chance.random() < 0.15
        file.write_bytes((mistyped(text, chance) if garbled else text).encode(errors="surrogatepass"))
        with faults.watching(difference(sound, changed, key)):
            rules = load_rules(definition, str(file))
            primer(definition, rules), rulebook(definition, rules)
            match = Match(definition, rules, choose_setup(definition, rules), ())
            play_a_little(match, first_step(match.game, match.setup, RandomDice(0)), 20)
    faults.check()
