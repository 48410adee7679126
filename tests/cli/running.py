"""Running the `wingroot` command in this process, as a shell would."""

import io
import json
import shlex
from typing import NamedTuple
from unittest.mock import patch

from wingroot.cli.main import main


class Ran(NamedTuple):
    code: int
    out: str
    err: str


def run(command, *more, typed=""):
    """`more` are further arguments, such as paths, that must not be split."""
    out, err = (
        io.TextIOWrapper(io.BytesIO(), encoding="utf-8", newline="\n", write_through=True) for _ in "oe"
    )
    argv = ["wingroot", *shlex.split(command), *map(str, more)]
    code = 0
    with patch.multiple("sys", argv=argv, stdin=io.StringIO(typed), stdout=out, stderr=err):
        try:
            main()
        except SystemExit as stop:
            code = stop.code or 0
    return Ran(code, out.buffer.getvalue().decode(), err.buffer.getvalue().decode())


def output(command, *more, typed=""):
    ran = run(command, *more, typed=typed)
    assert ran.code == 0, ran.err
    return ran.out


def answer(command, *more):
    return json.loads(output(command, *more, "--json"))


def refusal(command, *more):
    """The sentence. Any other exception would come through, as a traceback would at a shell."""
    ran = run(command, *more)
    assert (ran.code, ran.out) == (2, "")
    assert ran.err.strip()
    return ran.err
