"""Every game is an environment that the libraries' own checks accept."""

import re
import subprocess
import sys
from pathlib import Path
from random import Random

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

from wingroot.common.errors import BadInput
from wingroot.common.extras import how_to_install
from wingroot.engine.match import choose_setup
from wingroot.envs import SoloEnv, TwoSidedEnv
from wingroot.envs.episode import Episode
from wingroot.games import all_games
from wingroot.settings.load import load_rules

SIDES = {
    definition.name: len(definition.sides(choose_setup(definition, load_rules(definition))))
    for definition in all_games()
}
SOLO, TWO_SIDED = ([game for game in SIDES if SIDES[game] == sides] for sides in (1, 2))
MANUAL = (Path(__file__).parents[2] / "docs/tinkering/bots.md").read_text(encoding="utf-8")


# Its advice against masks in the observation spares only its own games, by name.
@pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")
@pytest.mark.parametrize("game", TWO_SIDED)
def test_a_two_sided_game_passes_pettingzoos_checks(game):
    api_test(TwoSidedEnv(game), num_cycles=200)
    seed_test(lambda: TwoSidedEnv(game))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("game", SOLO)
def test_a_solo_game_passes_gymnasiums_checks(game):
    check_env(SoloEnv(game), skip_render_check=True)


@pytest.mark.parametrize(
    ("game", "scenario"),
    [
        (definition.name, key)
        for definition in all_games()
        for key in definition.scenarios(load_rules(definition))
    ],
)
def test_each_option_has_a_row_of_its_own_and_a_place_in_the_mask(game, scenario):
    episode, chance = Episode(game, scenario, (), None, ()), Random(1)
    space = episode.observation_space()
    for seed in range(3):
        episode.start(seed)
        while episode.outcome is None:
            seen, count = episode.observe(episode.side), len(episode.options)
            _, rows = episode.split(seen["observation"])
            assert seen in space
            assert list(np.flatnonzero(seen["action_mask"])) == list(range(count))
            assert len({row.tobytes() for row in rows[:count]}) == len(set(episode.options))
            assert not rows[count:].any()
            episode.play(chance.randrange(count))


def test_the_columns_say_what_the_set_up_and_the_options_hold():
    episode = TwoSidedEnv("dogfight", "duel", ["pup", "dr1"], sets=["aircraft.pup.structure=31"]).episode
    view, rows = episode.split(episode.observe(episode.side)["observation"])
    assert np.sinh(view[episode.view_columns.index("aircraft.0.structure")]) == pytest.approx(31)
    inches = rows[: len(episode.options), episode.option_columns.index("Fly.path.0.number")]
    firsts = [float(option.path.split()[0].lstrip("LR")) for option in episode.options]
    assert list(np.sinh(inches)) == pytest.approx(firsts, rel=1e-5)


def test_an_agent_cannot_see_what_the_other_side_has_declared():
    def after(action):
        episode = TwoSidedEnv("sortie").episode
        first = episode.side
        while episode.side == first:
            episode.play(action % len(episode.options))
        return [episode.observe(side)["observation"] for side in (first, episode.side)]

    (own, others), (own_again, others_again) = after(0), after(-1)
    assert not np.array_equal(own, own_again)
    assert np.array_equal(others, others_again)


def test_each_side_is_rewarded_with_its_lead_at_the_end():
    env, chance, scores = TwoSidedEnv("dogfight"), Random(1), set()
    for seed in range(8):
        env.reset(seed=seed)
        totals = dict.fromkeys(env.agents, 0)
        for agent in env.agent_iter():
            _, reward, over, _, _ = env.last(observe=False)
            totals[agent] += reward
            env.step(None if over else chance.randrange(len(env.episode.options)))
        scores.add(score := env.episode.outcome.score)
        assert totals == {"side_0": score, "side_1": -score}
    assert scores != {0}


def test_a_seed_repeats_a_solo_game_whose_reward_is_its_score():
    env = SoloEnv("patrol")

    def flown(seed):
        env.reset(seed=seed)
        chance, steps = Random(1), []
        while env.episode.outcome is None:
            seen, reward, *_ = env.step(chance.randrange(len(env.episode.options)))
            steps.append((seen["observation"].tobytes(), reward))
        assert sum(reward for _, reward in steps) == env.episode.outcome.score
        return steps

    assert flown(1) == flown(1) != flown(2)
    assert any(flown(seed)[-1][1] for seed in range(10))
    with pytest.raises(BadInput, match="over"):
        env.step(0)


def test_a_masked_action_wraps_round_and_says_so():
    env = SoloEnv("patrol")
    env.reset(seed=1)
    wrapped, *_, info = env.step(len(env.episode.options))
    env.reset(seed=1)
    first, *_, legal = env.step(0)
    assert np.array_equal(wrapped["observation"], first["observation"])
    assert (info["masked"], legal["masked"]) == (True, False)


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda: SoloEnv("dogfight"), "use TwoSidedEnv"),
        (lambda: TwoSidedEnv("trench"), "use SoloEnv"),
        (lambda: TwoSidedEnv("squadron"), "use dogfight or trench"),
        (lambda: TwoSidedEnv("dogfight", aircraft="camel,dr1"), "as lists"),
        (lambda: SoloEnv("trench").step(128), "from 0 to 127"),
        (lambda: SoloEnv("trench").step(1.5), "whole number"),
    ],
)
def test_a_mistake_gets_a_sentence(mistake, words):
    with pytest.raises(BadInput, match=words):
        mistake()


def test_without_the_extra_it_says_how_to_install_it():
    script = "import sys; sys.modules['gymnasium'] = None; import wingroot.envs"
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert how_to_install("envs") in ran.stderr


@pytest.mark.parametrize(("name", "lines"), [("TwoSidedEnv", 2), ("SoloEnv", 1)])
def test_the_manuals_example_plays_to_the_end(name, lines, capsys):
    (example,) = re.findall(rf"(?s)```python\n(from wingroot.envs import {name}.*?)```", MANUAL)
    exec(example, {})
    assert len(capsys.readouterr().out.splitlines()) == lines
