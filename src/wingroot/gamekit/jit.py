"""Compiling a search with numba. This is slow to import, so import it only when a search is wanted."""

import inspect
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

Search = TypeVar("Search", bound=Callable[..., Any])
Array = TypeVar("Array")
_registered: set[Callable[..., Any]] = set()


def cells(array: Array) -> Array:
    """An array of which only single cells will be read or written. Compiled, it is the array itself.

    In plain Python it is a view whose cells are floats, which are several times quicker than numpy's.
    """
    return cast(Array, memoryview(cast(Any, array)))


def compiled(
    entry: Callable[[int], Search], *helpers: Callable[..., Any], inline: tuple[Callable[..., Any], ...] = ()
) -> Search:
    """`entry(stamp)` returns the search, which may call the plain functions `helpers` and `inline`.

    numba's cache watches only a function's own file and what it closes over. So the search must use the
    stamp, which is a checksum of the helpers' files.

    Where numba is absent, or has nowhere to keep its cache, the same search runs as plain Python.
    """
    try:
        import numba
        from numba.extending import overload, register_jitable
    except ImportError:
        return entry(0)
    if not _registered:
        overload(cells, inline="always")(lambda array: lambda array: array)
    for helper in {*helpers, *inline} - _registered:
        register_jitable(forceinline=helper in inline)(helper)
        _registered.add(helper)
    files = sorted({inspect.getfile(helper) for helper in (*helpers, *inline)})
    stamp = zlib.crc32(b"".join(Path(file).read_bytes() for file in files))
    try:
        return cast(Search, numba.njit(cache=True, nogil=True, error_model="numpy")(entry(stamp)))
    except RuntimeError:  # no folder for the cache can be written to
        return entry(stamp)
