"""What imports and refusals cost: python -m benchmarks.importing [--rows N] [--against CHECKOUT]

Each case runs its command in a new process, start-up included, on a fresh copy of a prepared site
with the shipped bank. It reports CPU time, peak memory, and the longest that another writer would
have waited for SQLite's lock. Needs Linux.
"""

import os
import random
import shutil
import sqlite3
import string
import subprocess
import tempfile
import time
import zipfile
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

from openpyxl import Workbook

from benchmarks.site import (
    Checkout,
    Environment,
    argument_parser,
    in_turns,
    prepared_site,
    report,
)
from game.rules.lists.limits import MAX_BYTES, MAX_ROWS, MAX_UNPACKED_BYTES
from game.rules.words import MAX_LENGTH, MIN_LENGTH

POLL_SECONDS = 0.01


class Cost(NamedTuple):
    cpu_seconds: float
    megabytes: float
    lock_seconds: float
    exit_status: int


def invented_words(count: int) -> list[str]:
    chance = random.Random(0)
    words: dict[str, None] = {}
    while len(words) < count:
        length = chance.randint(MIN_LENGTH, MAX_LENGTH)
        words["".join(chance.choices(string.ascii_lowercase, k=length))] = None
    return list(words)


def write_workbook(path: Path, rows: list[tuple[str, ...]]) -> None:
    workbook = Workbook()
    sheet = workbook.worksheets[0]
    for row in rows:
        sheet.append(row)
    workbook.save(path)


def write_cases(folder: Path, count: int, export: bytes) -> dict[str, list[str]]:
    """Writes each case's file, and gives its command's arguments."""
    cases: dict[str, list[str]] = {}

    def file(name: str, command: str = "import_words", *flags: str) -> Path:
        path = folder / str(len(cases))
        cases[name] = [command, str(path), *flags]
        return path

    words = invented_words(count)
    table: list[tuple[str, ...]] = [("Word", "Definition")]
    table += [(word, f"What {word} means") for word in words]
    file("200 new targets").write_text("\n".join(words[:200]))
    file(f"{count // 10:,} new targets, one a line").write_text("\n".join(words[: count // 10]))
    file(f"{count:,} new targets, one a line").write_text("\n".join(words))
    file(f"{count:,} with definitions, CSV").write_text("\n".join(map(",".join, table)))
    write_workbook(file(f"{count:,} with definitions, xlsx"), table)
    file("The shipped bank's own export").write_bytes(export)
    scheduled = file("5,000 days", "import_words", "--schedule-from", "2900-01-01")
    scheduled.write_text("\n".join(words[:5000]))
    file("Too many bytes").write_bytes(b"a" * (MAX_BYTES + 1))
    file("Too many rows, text").write_text("heron\n" * (MAX_ROWS + 1))
    file("Too many names", "add_members").write_text("Al\n" * 3_000_000)
    write_workbook(file("Too many rows, xlsx"), [("heron",)] * (MAX_ROWS + 100))
    for name, part, content in [
        ("A workbook that unpacks too far", "sharedStrings", b" " * (MAX_UNPACKED_BYTES + 1)),
        ("Millions of cells in a row", "worksheets/sheet1", b"<row>" + b"<c/>" * 12_000_000),
        ("Millions of nested tags", "worksheets/sheet1", b"<row>" + b"<a>" * 3_000_000),
    ]:
        with zipfile.ZipFile(file(name), "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr(f"xl/{part}.xml", content)
    return cases


def is_locked(database: sqlite3.Connection) -> bool:
    try:
        database.executescript("BEGIN IMMEDIATE; ROLLBACK")
    except sqlite3.OperationalError:
        return True
    return False


def measure(arguments: list[str], site: tuple[Checkout, Environment]) -> Cost:
    checkout, environment = site
    with tempfile.TemporaryDirectory() as copy:
        shutil.copytree(environment["WORDLE_DATA_DIR"], copy, dirs_exist_ok=True)
        process = subprocess.Popen(
            [*checkout.manage, *arguments],
            env=environment | {"WORDLE_DATA_DIR": copy},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        longest, last_free = 0.0, time.perf_counter()
        with closing(sqlite3.connect(Path(copy, "wordle.sqlite3"), timeout=0)) as database:
            while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
                if is_locked(database):
                    longest = max(longest, time.perf_counter() - last_free)
                else:
                    last_free = time.perf_counter()
                time.sleep(POLL_SECONDS)
    _, status, usage = ended
    process.returncode = os.waitstatus_to_exitcode(status)
    return Cost(
        usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, longest, process.returncode
    )


def describe(costs: list[Cost]) -> str:
    cpu, megabytes, lock, status = map(median, zip(*costs, strict=True))
    return f"{cpu:.1f} s, {megabytes:.0f} MB, " + ("refused" if status else f"lock {lock:.1f} s")


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--rows", type=int, default=100_000)
    parser.add_argument("--runs", type=int, default=3, help="the median of this many is shown")
    parser.add_argument("--only", default="", help="run the cases whose names have this text")
    options = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        sites = {c: (c, stack.enter_context(prepared_site(c))) for c in options.checkouts}
        checkout, environment = sites[options.checkouts[0]]
        export = subprocess.check_output([*checkout.manage, "export_words"], env=environment)
        # In a process of its own, since a child's peak memory starts at its parent's.
        with ProcessPoolExecutor(1) as pool:
            cases = pool.submit(write_cases, folder, options.rows, export).result()
        for name, arguments in cases.items():
            if options.only in name:
                costs = in_turns(sites, options.runs, partial(measure, arguments))
                report(name, {checkout: describe(each) for checkout, each in costs.items()})


if __name__ == "__main__":
    main()
