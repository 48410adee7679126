"""Whether the pins have wheels for each machine in docs/playing/installing.md. Needs `uv` and the network."""

import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path

from benchmarks.harness import Report

PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
PLATFORMS = (
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-pc-windows-msvc",
    "aarch64-pc-windows-msvc",
)
# PyYAML has no wheel for the first, nor python-calamine for the second.
UNSUPPORTED = {("aarch64-pc-windows-msvc", "3.11"), ("aarch64-pc-windows-msvc", "3.15")}
RESOLVE = "uv pip compile pyproject.toml -c constraints.txt --only-binary :all: --no-header --no-annotate"


def resolve(machine: tuple[str, str]) -> subprocess.CompletedProcess[str]:
    platform, python = machine
    return subprocess.run(
        [*RESOLVE.split(), "--python-platform", platform, "--python-version", python],
        cwd=Path(__file__).parents[1],
        env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": "13.0"},
        capture_output=True,
        text=True,
    )


def main() -> None:
    machines = [each for each in product(PLATFORMS, PYTHONS) if each not in UNSUPPORTED]
    report, failed = Report(), 0
    with ThreadPoolExecutor(4) as pool:
        for machine, resolved in zip(machines, pool.map(resolve, machines), strict=True):
            without = [f"without {name}" for name in ("numba", "typst") if f"{name}==" not in resolved.stdout]
            print(
                *machine, *(resolved.stderr.split() if resolved.returncode else ["ok", *without]), flush=True
            )
            failed += bool(resolved.returncode)
    report.figure("Machines for which a pin has no wheel", failed, most=0)
    report.finish()


if __name__ == "__main__":
    main()
