"""Packages that the browser fetches only when one of their modules is first imported."""

import sys
from collections.abc import Iterable


class Wanted(BaseException):
    """Ends a call, for the worker to fetch the package and call again. `except Exception` lets it pass."""


class AbsentPackages:
    """The last finder, so it is asked only for a module that has not been unpacked."""

    def __init__(self, modules: Iterable[str]) -> None:
        self._modules = frozenset(modules)

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if name in self._modules:
            raise Wanted(name)


def watch_for(modules: Iterable[str]) -> None:
    sys.meta_path.append(AbsentPackages(modules))
