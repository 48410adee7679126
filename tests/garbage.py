"""Seeded garbage, and sound input with one thing wrong in it."""

import json
import os
import traceback
from contextlib import contextmanager
from functools import cache
from random import Random

import msgspec

from wingroot.common.errors import BadInput
from wingroot.engine.dice import RandomDice
from wingroot.engine.match import Match, choose_setup, usual_seats
from wingroot.engine.record import first_step, next_step
from wingroot.games import all_games, load_by_key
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


def plain(value):
    return json.loads(msgspec.json.encode(value))


def as_json(value):
    return json.dumps(value).replace('"<deep>"', "[" * 5000 + "]" * 5000)


def mutated(value, chance):
    """A copy with one part changed. Mostly the part keeps its type, so as to get past the first check."""
    if isinstance(value, dict | list) and value and chance.random() < 0.9:
        copy = value.copy()
        key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
        luck = chance.random()
        if luck < 0.06:
            del copy[key]
        elif luck < 0.12 and isinstance(value, list):
            copy += [value[key]] * chance.choice([1, 30])
        elif luck < 0.09:
            copy[chance.choice(TEXTS)] = value[key]
        else:
            copy[key] = mutated(value[key], chance)
        return copy
    alike = {int: NUMBERS, float: NUMBERS + FRACTIONS, str: TEXTS, bool: [not value], list: [[]], dict: [{}]}
    return chance.choice(alike.get(type(value), ODDITIES) if chance.random() < 0.8 else ODDITIES)


def mistyped(text, chance):
    at = chance.randint(0, len(text))
    slip = str(chance.choice([*NUMBERS, *FRACTIONS, *TEXTS, *"ALRFlrf<>.,:=[]\"'", text * 50]))
    return text[:at] + slip + text[at + chance.choice([0, 1, 3, len(text)]) :]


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


class Faults(dict):
    """Whatever was raised that is not a refusal, by where it was raised."""

    @contextmanager
    def watching(self, given):
        try:
            yield
        except BadInput as error:
            sentence = str(error)
            if not (
                " " in sentence
                and len(sentence) < 1500
                and sentence.encode(errors="replace").decode() == sentence
            ):
                self[ascii(sentence[:80])] = "is not a clear sentence"
        except Exception as error:
            frames = [
                each for each in traceback.extract_tb(error.__traceback__) if "wingroot" in each.filename
            ]
            where = " < ".join(
                f"{each.filename.split('wingroot')[-1]}:{each.lineno}" for each in frames[:-4:-1]
            )
            self[f"{type(error).__name__} {where}"] = f"{ascii(error)[:100]} from {ascii(given)[:200]}"

    def check(self):
        assert not self, "\n".join(f"{where}: {what}" for where, what in self.items())


def difference(sound, changed, path=""):
    """Where a mutation is, to name it in a failure."""
    if isinstance(sound, list) and isinstance(changed, list):
        sound, changed = dict(enumerate(sound)), dict(enumerate(changed))
    if isinstance(sound, dict) and isinstance(changed, dict) and sound.keys() == changed.keys():
        for key in sound:
            if sound[key] is not changed[key]:
                return difference(sound[key], changed[key], f"{path}.{key}")
    return f"{path} = {changed!a:.80}"
