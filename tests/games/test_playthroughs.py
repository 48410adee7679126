"""Stored games still read as they did.

Each scenario has two files in its game's `playthroughs/`: the actions and dice, a step to a line, and the
log that they give. No bot takes part, so tuning one changes neither.
"""

import os
from pathlib import Path

import pytest
from msgspec import json

from tests.games import common
from wingroot.campaigns.registry import load_game
from wingroot.cli.terminal import debrief_lines, log_lines
from wingroot.engine.dice import GivenDice
from wingroot.engine.record import first_step, next_step
from wingroot.lab.run.playing import play_recorded
from wingroot.settings.load import presets

REWRITE = "WINGROOT_REWRITE_PLAYTHROUGHS"


def record_anew(match, path):
    steps = play_recorded(match, seed=1, number=1)
    rows = ([step.action, [face for roll in step.rolls for face in roll.faces]] for step in steps)
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(json.Encoder().encode_lines(rows))


def replay(match, path):
    decoder = json.Decoder(tuple[match.definition.action_type | None, list[int]])
    steps = []
    for action, faces in decoder.decode_lines(path.read_bytes()):
        dice = GivenDice(faces)
        if steps:
            steps.append(next_step(match.game, steps[-1].state, action, dice))
        else:
            steps.append(first_step(match.game, match.setup, dice))
        assert not dice.left, f"Line {len(steps)} of {path.name} has dice left over."
    assert steps[-1].outcome, f"The game goes on past the end of {path.name}."
    return steps


@pytest.mark.parametrize(
    ("game", "scenario", "preset"),
    [*((*each, "") for each in common.SCENARIOS), ("dogfight", "melee", "tailchase")],
)
def test_a_stored_playthrough_reads_as_it_did(game, scenario, preset):
    """If new rules no longer allow the stored actions, delete the .jsonl file and rewrite."""
    changes = presets(load_game(game))[preset].changes if preset else None
    match = common.match_of(game, scenario, "veteran", changes=changes)
    name = f"{scenario}-{preset}" if preset else scenario
    log = Path(__file__).parent / game / "playthroughs" / f"{name}.txt"
    actions, rewriting = log.with_suffix(".jsonl"), os.environ.get(REWRITE)
    if rewriting and not actions.exists():
        record_anew(match, actions)
    steps = replay(match, actions)
    told = "\n".join([*log_lines(match, steps), *debrief_lines(match, steps)]).strip() + "\n"
    if rewriting:
        log.write_text(told, encoding="utf-8", newline="\n")
    assert told == log.read_text(encoding="utf-8"), f"If the change is meant, run again with {REWRITE}=1."
