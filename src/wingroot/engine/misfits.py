"""Data that has the right types, but that the rules could never have made."""

import logging
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from wingroot.common.errors import BadInput

log = logging.getLogger(__name__)

# What the rules and the voice raise on such data. A fault in Wingroot raises the same.
MISFITS = (LookupError, ValueError, ArithmeticError, AssertionError, TypeError, AttributeError, StopIteration)
FRAMES_LOGGED = 3


class Misfit(BadInput):
    """The data is damaged, or Wingroot is at fault. The cause is kept, and logged."""


@contextmanager
def fitting(complaint: str) -> Iterator[None]:
    try:
        yield
    except MISFITS as error:
        frames = traceback.extract_tb(error.__traceback__)[::-1][:FRAMES_LOGGED]
        where = ", from ".join(
            f"{'/'.join(Path(each.filename).parts[-3:])}:{each.lineno} ({each.name})" for each in frames
        )
        log.warning("%s. The cause, for a bug report: %.200r in %s", complaint, error, where)
        raise Misfit(f"{complaint}.") from error
