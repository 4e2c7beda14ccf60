"""How long imports and refusals take: python -m benchmarks.importing [--rows N]

Each case runs `import_words` in a new process, start-up included, on a fresh copy of a prepared
site with the shipped bank. Needs Linux or macOS.
"""

import argparse
import os
import random
import shutil
import string
import subprocess
import tempfile
import time
import zipfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from openpyxl import Workbook

from benchmarks.site import MANAGE, child_seconds
from game.rules.wordlist.limits import MAX_BYTES, MAX_ROWS, MAX_UNPACKED_BYTES
from game.rules.words import MAX_LENGTH, MIN_LENGTH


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


def cases(path: Path, count: int, export: bytes) -> Iterator[str]:
    """Writes each case to `path` in turn, and yields its name."""
    words = invented_words(count)
    table: list[tuple[str, ...]] = [("Word", "Definition")]
    table += [(word, f"What {word} means") for word in words]
    path.write_text("\n".join(words[:200]))
    yield "200 new targets"
    path.write_text("\n".join(words))
    yield f"{count:,} new targets, one a line"
    path.write_text("\n".join(map(",".join, table)))
    yield f"{count:,} new targets with definitions, CSV"
    write_workbook(path, table)
    yield f"{count:,} new targets with definitions, xlsx"
    path.write_bytes(export)
    yield "The shipped bank's own export"
    path.write_bytes(b"a" * (MAX_BYTES + 1))
    yield "Too many bytes"
    path.write_text("heron\n" * (MAX_ROWS + 1))
    yield "Too many rows, text"
    write_workbook(path, [("heron",)] * (MAX_ROWS + 100))
    yield "Too many rows, xlsx"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * (MAX_UNPACKED_BYTES + 1))
    yield "A workbook that unpacks too far"
    for name, tags in [("cells", b"<c/>" * 12_000_000), ("nested tags", b"<a>" * 3_000_000)]:
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("xl/worksheets/sheet1.xml", b"<row>" + tags)
        yield f"Millions of {name} in a workbook's row"


def manage(data: Path, *arguments: str, check: bool = True) -> subprocess.CompletedProcess[bytes]:
    environment = os.environ | {"WORDLE_DATA_DIR": str(data), "WORDLE_DATABASE_URL": ""}
    return subprocess.run([*MANAGE, *arguments], env=environment, capture_output=True, check=check)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=100_000)
    parser.add_argument("--runs", type=int, default=3, help="the median of this many is shown")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        prepared, copy, path = (Path(name, part) for part in ("prepared", "copy", "list"))
        manage(prepared, "prepare")
        print(f"{'case':<46}{'wall s':>7}{'CPU s':>7}  outcome")
        for case in cases(path, options.rows, manage(prepared, "export_words").stdout):
            times = []
            for _ in range(options.runs):
                shutil.copytree(prepared, copy)
                wall, cpu = time.perf_counter(), child_seconds()
                done = manage(copy, "import_words", str(path), check=False)
                times.append((time.perf_counter() - wall, child_seconds() - cpu))
                shutil.rmtree(copy)
            wall, cpu = map(median, zip(*times, strict=True))
            outcome = (done.stdout + done.stderr).decode().splitlines()[-1]
            print(f"{case:<46}{wall:>7.1f}{cpu:>7.1f}  {outcome}", flush=True)


if __name__ == "__main__":
    main()
