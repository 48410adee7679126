"""What Python compiles on one visit serves the next."""

import subprocess
import sys
from zipfile import ZipFile

VISIT = """
import sys
library, packages = sys.argv[1:]
sys.path[:0] = library, packages
from wingroot.site.bytecode import keep_bytecode
bytecode = keep_bytecode(library)
import zipped.first, unpacked
compiled = [*iter(bytecode.compile_one, False)]
wrote = bytecode.write()
import zipped.second
print(zipped.first.WORD, unpacked.WORD, zipped.second.WORD, len(compiled), wrote, bytecode.write())
"""


def test_a_second_visit_compiles_nothing_that_the_first_kept(tmp_path):
    library, packages = tmp_path / "library.zip", tmp_path / "packages"
    with ZipFile(library, "w") as archive:
        for name in ("__init__", "first", "second"):
            archive.writestr(f"zipped/{name}.py", f"WORD = {name!r}")
    packages.mkdir()
    source = packages / "unpacked.py"

    def visit():
        return subprocess.check_output([sys.executable, "-c", VISIT, library, packages], text=True).split()

    source.write_text("WORD = 'kept'")
    assert visit() == ["first", "kept", "second", "2", "True", "False"]
    source.write_text("not Python")
    assert visit() == ["first", "kept", "second", "0", "False", "False"]
