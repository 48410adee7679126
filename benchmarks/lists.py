"""How long `wingroot card` takes over long lists, from start-up to the last card."""

import csv
import json
import subprocess
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from openpyxl import Workbook  # type: ignore[import-untyped]

from benchmarks.harness import WINGROOT, Report


def save(path: Path, count: int) -> None:
    chance = Random(1)
    rows: list[list[str | int]] = [["Model", "Engine type", "Top speed (km/h)", "Range (km)"]]
    rows += [
        [
            f"Type {at}",
            chance.choice(("piston", "turbofan", "helicopter")),
            chance.randint(100, 2500),
            chance.randint(100, 9000),
        ]
        for at in range(count)
    ]
    if path.suffix == ".csv":
        with path.open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows(rows)
    else:
        book = Workbook(write_only=True)
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
        book.save(path)


def main() -> None:
    report = Report()
    with TemporaryDirectory() as folder:
        for form in ("csv", "xlsx"):
            for count in (10_000, 100_000):
                save(path := Path(folder, f"list.{form}"), count)
                began = time.perf_counter()
                cards = subprocess.check_output([*WINGROOT, "card", str(path), "--json"])
                report.figure(
                    f"{form}: {count:,} aircraft", time.perf_counter() - began, "s", most=count / 5000
                )
                report.figure(f"{form}: cards made", len(json.loads(cards)), least=count)
    report.finish()


if __name__ == "__main__":
    main()
