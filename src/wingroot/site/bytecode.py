"""Keeping what Python compiles in the browser, so that a later visit need not compile it again.

It is all added to the standard library's zip, which Python reads from its very start.
"""

import marshal
import sys
from importlib.machinery import (
    EXTENSION_SUFFIXES,
    SOURCE_SUFFIXES,
    ExtensionFileLoader,
    FileFinder,
    SourceFileLoader,
)
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import CodeType
from zipfile import ZipFile
from zipimport import zipimporter

# Its flags say not to compare it with its source. A build's files never change, and each has its own zip.
PYC_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
# The folder in the zip for modules that are not the standard library's.
OTHERS = "bytecode"


class Bytecode:
    def __init__(self, library: str) -> None:
        self._library = library
        self._reader = zipimporter(library)
        self._fresh: dict[str, CodeType] = {}
        self._compiled: set[str] = set()

    def code_of(self, path: str) -> CodeType:
        name = f"{OTHERS}{path}c"
        try:
            code: CodeType = marshal.loads(self._reader.get_data(name)[len(PYC_HEADER) :])
        except OSError:
            code = self._fresh[name] = compile(Path(path).read_bytes(), path, "exec", dont_inherit=True)
        return code

    def compile_one(self) -> bool:
        """One more of the standard library's modules that came from source, whose code Python does not keep.

        False if none is left. They are done singly so that no move waits for them all.
        """
        for module in list(sys.modules.values()):
            path = getattr(getattr(module, "__spec__", None), "origin", None) or ""
            if path.startswith(self._library) and path.endswith(".py") and path not in self._compiled:
                code = compile(self._reader.get_data(path), path, "exec", dont_inherit=True)
                self._fresh[f"{path.removeprefix(self._library + '/')}c"] = code
                self._compiled.add(path)
                return True
        return False

    def write(self) -> bool:
        """Adds what is new to the zip. False if nothing is."""
        if not self._fresh:
            return False
        with ZipFile(self._library, "a") as library:
            for name, code in self._fresh.items():
                library.writestr(name, PYC_HEADER + marshal.dumps(code))
        self._fresh.clear()
        self._reader.invalidate_caches()
        return True


def keep_bytecode(library: str) -> Bytecode:
    """From now on, modules in folders take their code from the zip if it is there."""
    bytecode = Bytecode(library)

    class Loader(SourceFileLoader):
        def get_code(self, fullname: str) -> CodeType:
            return bytecode.code_of(self.path)

    sys.path_hooks.insert(
        0, FileFinder.path_hook((ExtensionFileLoader, EXTENSION_SUFFIXES), (Loader, SOURCE_SUFFIXES))
    )
    sys.path_importer_cache.clear()
    return bytecode
