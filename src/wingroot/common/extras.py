"""What to tell a user who lacks an optional part."""

import sys
from pathlib import Path


def how_to_install(extra: str) -> str:
    """The command that reaches the Python which is running. pip does not reach those of run.py and pipx."""
    prefix = Path(sys.prefix)
    if prefix.name == ".venv" and prefix.with_name("run.py").exists():
        command = f"{'py' if sys.platform == 'win32' else 'python3'} run.py install {extra}"
    elif (prefix / "pipx_metadata.json").exists():
        command = f'pipx install --force ".[{extra}]"'
    else:
        command = f'pip install ".[{extra}]"'
    return f"In your clone of Wingroot, run: {command}"
