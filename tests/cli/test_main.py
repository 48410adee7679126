"""The command as a whole."""

import subprocess
import sys

import pytest

from tests.cli.running import output, refusal

COMMANDS = ["serve", "play", "replay", "rules", "check", "roll", "odds", "move", "simulate"]


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_is_listed_and_has_help(command):
    assert f"\n  {command} " in output("--help")
    assert f"Usage: wingroot {command}" in output(f"{command} --help")


def test_help_loads_no_heavy_library():
    ran = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "wingroot", "--help"],
        capture_output=True,
        text=True,
        check=True,
    )
    loaded = {line.rpartition("|")[2].strip() for line in ran.stderr.splitlines()}
    assert "typer" in loaded
    assert not loaded & {"numba", "numpy", "litestar", "uvicorn", "joblib"}


def test_at_a_shell_bad_input_exits_2_with_one_sentence():
    ran = subprocess.run(
        [sys.executable, "-m", "wingroot", "rules", "dogfihgt"], capture_output=True, text=True
    )
    assert (ran.returncode, ran.stdout) == (2, "")
    assert ran.stderr == "There is no game 'dogfihgt'. Did you mean dogfight?\n"


@pytest.mark.parametrize(
    ("command", "cause"),
    [("simulat dogfight", "simulate"), ("rules", "GAME"), ("rules dogfight --jsno", "--json")],
)
def test_a_mistyped_command_line_names_the_cause(command, cause):
    assert cause in refusal(command)
