"""Hypothesis strategies for garbage, and for sound input with one thing wrong in it."""

import json
import os
from functools import cache
from random import Random

import msgspec
from hypothesis import HealthCheck, given, note, settings
from hypothesis import strategies as st

from wingroot.campaigns.registry import load_by_key
from wingroot.common.errors import BadInput
from wingroot.engine.dice import RandomDice
from wingroot.engine.match import Match, choose_setup, usual_seats
from wingroot.engine.record import first_step, next_step
from wingroot.games import all_games
from wingroot.settings.load import with_changes

# For a longer search: WINGROOT_GARBAGE=20 tries twenty times as much.
TIMES = int(os.environ.get("WINGROOT_GARBAGE", "1"))
GAMES = [definition.name for definition in all_games()] + [
    f"{definition.name}-umpire" for definition in all_games() if definition.umpire_procedures
]
NUMBERS = [0, -1, 1, 2, 7, 99, -99, 10**4, 10**9, -(10**9), 2**63, 10**30, 10**400]
FRACTIONS = [0.5, -0.0, 1e-320, 1e308, -1e308, float("nan"), float("inf")]
TEXTS = ["", " ", "\0", "\ud800", "a\udfffb", "²", "٣", "Żuraw <&>", "{0}%s", "9" * 5000, "nan", "1e999", "-"]
SHAPES = [None, True, False, [], {}, [[]], [None], {"": {}}, {"is": "Nothing"}, "<deep>"]
ODDITIES = NUMBERS + FRACTIONS + TEXTS + SHAPES

numbers = st.sampled_from(NUMBERS) | st.integers()
fractions = st.sampled_from(FRACTIONS) | st.floats()
texts = st.sampled_from(TEXTS) | st.text(max_size=8)
oddities = st.sampled_from(ODDITIES)
OF_TYPE = {int: numbers, float: numbers | fractions, str: texts, bool: st.booleans()}


def plain(value):
    return json.loads(msgspec.json.encode(value))


def as_json(value):
    return json.dumps(value).replace('"<deep>"', "[" * 5000 + "]" * 5000)


@st.composite
def mutated(draw, value, path="$"):
    """A copy with one part changed. Mostly the part keeps its type, so as to get past the first check."""
    if not value or not isinstance(value, dict | list):
        alike = OF_TYPE.get(type(value), oddities)
        changed = draw(draw(st.sampled_from([alike, alike, alike, oddities])))
        note(f"{path} = {changed!a:.80}")
        return changed
    copy = value.copy()
    key = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    match draw(st.sampled_from(["descend"] * 12 + ["remove", "repeat", "replace"])):
        case "descend":
            copy[key] = draw(mutated(value[key], f"{path}.{key}"))
        case "remove":
            del copy[key]
        case "repeat" if isinstance(value, list):
            copy += [value[key]] * draw(st.sampled_from([1, 30]))
        case "repeat":
            copy[draw(texts)] = value[key]
        case "replace":
            return draw(oddities)
    return copy


@st.composite
def mistyped(draw, text):
    at = draw(st.integers(0, len(text)))
    slip = draw(numbers | fractions | texts | st.sampled_from([*"ALRFlrf<>.,:=[]\"'", text * 50]))
    return f"{text[:at]}{slip}{text[at + draw(st.sampled_from([0, 1, 3, len(text)])) :]}"


def for_examples(count, strategy, check):
    """Runs `check` on seeded examples. Unlike a bare `given`, it lets a test do more before and after."""

    @settings(
        max_examples=count * TIMES,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(strategy)
    def run(example):
        check(example)

    run()


def is_accepted(attempt, example):
    """If not, it must have been refused in a sentence that can be shown."""
    try:
        attempt(example)
    except BadInput as error:
        sentence = str(error)
    else:
        return True
    assert " " in sentence
    assert len(sentence) < 1500
    assert sentence.encode(errors="replace").decode() == sentence
    return False


def accepted_or_refused(attempt, sound, spoil, count):
    """Each `sound` input is accepted. What `spoil` makes of them is accepted or clearly refused."""
    for example in sound:
        attempt(example)
    verdicts = set()
    spoilt = st.sampled_from(range(len(sound))).flatmap(lambda at: spoil(sound[at]))
    for_examples(count, spoilt, lambda example: verdicts.add(is_accepted(attempt, example)))
    assert False in verdicts, "No garbage was refused."


def show(match, step):
    """All that a screen does with a step."""
    for event in step.events:
        match.presenter.tell(event, step.state)
    view = match.game.view(step.state, None)
    msgspec.json.encode([step, match.presenter.standing(view), match.presenter.captions(view)])
    if step.outcome is None:
        match.presenter.ask(step.state)
        match.presenter.situation(step.state)


def play_on(match, step, most, seed=0):
    chance, dice, steps = Random(seed), RandomDice(seed), [step]
    while len(steps) <= most and steps[-1].outcome is None:
        state = steps[-1].state
        steps.append(next_step(match.game, state, chance.choice(match.game.options(state)), dice))
    return steps


@cache
def sound_game(name):
    definition = load_by_key(name)
    rules = with_changes(definition)
    setup = choose_setup(definition, rules)
    match = Match(definition, rules, setup, usual_seats(definition, setup))
    return match, play_on(match, first_step(match.game, setup, RandomDice(1)), 40)
